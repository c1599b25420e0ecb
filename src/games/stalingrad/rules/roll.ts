import {
  everyone,
  highest,
  howMany,
  type Name,
  need,
  quietly,
  type SeatId,
  seatNumber,
  sum,
} from '../../../engine/index.ts';
import { type Ctx, who, whoAt } from '../events.ts';
import { type Campaign, characterOf, nameOf, type Table, type Trait } from '../state.ts';
import { endChallenge, kills, speakInDanger } from './danger.ts';
import { type Chance, chanceOf, type Die, kindsOf, take } from './dice.ts';
import { COMPLICATION } from './difficulty.ts';
import { rulingOn } from './fears.ts';
import { type ChallengeStep, dangerOf, during } from './step.ts';

/** A die from the bowl, a die of one's own, or nothing beyond what helpers have lent. */
export type DiePick = `d${Die}` | `my-d${Die}` | 'lent';

const MOST_PICKS = 25;

export const lentDice = ({ challenge }: ChallengeStep): Die[] => challenge.helps.flatMap(({ die }) => die ?? []);

/** Everything that the character could roll. Where one menu cannot hold it all, the commonest kinds are thinned. */
export function picksFor(table: Table, step: ChallengeStep): DiePick[] {
  const lent: DiePick[] = lentDice(step).length > 0 ? ['lent'] : [];
  const own = [...characterOf(table, step.challenge.seat).pool];
  const bowl = [...table.bowl];
  while (lent.length + own.length + bowl.length > MOST_PICKS) {
    const kinds = [bowl, own].flatMap((from) => kindsOf(from).map((die) => ({ from, die })));
    const commonest = need(highest(kinds, ({ from, die }) => howMany(from, die))[0], 'a die');
    take(commonest.from, commonest.die);
  }
  const largestFirst = (dice: Die[]): Die[] => dice.sort((a, b) => b - a);
  return [
    ...lent,
    ...largestFirst(own).map((die): DiePick => `my-d${die}`),
    ...largestFirst(bowl).map((die): DiePick => `d${die}`),
  ];
}

export function parsePicks(picks: readonly DiePick[]): { bowl: Die[]; own: Die[] } {
  const after = (prefix: string): Die[] =>
    picks.filter((pick) => pick.startsWith(prefix)).map((pick) => Number(pick.slice(prefix.length)) as Die);
  return { bowl: after('d'), own: after('my-d') };
}

export function diceRolled(step: ChallengeStep, picks: readonly DiePick[]): Die[] {
  const { bowl, own } = parsePicks(picks);
  return [...bowl, ...own, ...lentDice(step)];
}

/** A complication succeeds whatever is rolled. */
export const modifiersCount = (table: Table): boolean => dangerOf(table)?.difficulty !== COMPLICATION;

/** Something that is added to a roll. A trait is given by its place on the sheet of `seat`. */
export type Adjustment = { readonly seat: SeatId; readonly amount: number } & (
  | { readonly source: 'help' }
  | { readonly source: 'strength' | 'fear'; readonly place: number }
);

export function adjustmentsFor({ danger, challenge }: ChallengeStep, strength: number | null): Adjustment[] {
  if (danger.difficulty === COMPLICATION) return [];
  const claimed = (seat: SeatId, place: number | null): Adjustment[] =>
    place === null ? [] : [{ source: 'strength', seat, place, amount: 1 }];
  const helps = challenge.helps.flatMap(({ seat, die, strength: theirs }): Adjustment[] =>
    die ? claimed(seat, theirs) : [{ source: 'help', seat, amount: 1 }, ...claimed(seat, theirs)],
  );
  const ruling = rulingOn(danger, challenge.seat);
  const fear: Adjustment[] = ruling
    ? [{ source: 'fear', seat: ruling.seat, place: ruling.fear, amount: -ruling.penalty }]
    : [];
  return [...claimed(challenge.seat, strength), ...helps, ...fear];
}

export const bonusFor = (step: ChallengeStep, strength: number | null): number =>
  sum(adjustmentsFor(step, strength).map(({ amount }) => amount));

export const chanceFor = (step: ChallengeStep, picks: readonly DiePick[], strength: number | null): Chance =>
  chanceOf(diceRolled(step, picks), step.danger.difficulty - bonusFor(step, strength));

function takeDice(campaign: Campaign, me: SeatId, picks: DiePick[], pocketed: Die | null, ctx: Ctx): void {
  const character = characterOf(campaign, me);
  const { bowl, own } = parsePicks(picks);
  const taken = pocketed ? [...bowl, pocketed] : bowl;
  for (const die of own) take(character.pool, die);
  for (const die of taken) character.took.push(take(campaign.bowl, die));
  if (pocketed) character.pool.push(pocketed);
  // The roll's own line names its dice.
  const to = pocketed ? everyone : quietly(everyone);
  if (taken.length + own.length > 0) ctx.emit({ type: 'took', who: who(character), bowl, own, pocketed }, to);
}

function traitBehind(campaign: Campaign, adjustment: Adjustment): Trait | undefined {
  if (adjustment.source === 'help') return undefined;
  const { strengths, fears } = characterOf(campaign, adjustment.seat);
  return need((adjustment.source === 'fear' ? fears : strengths)[adjustment.place], 'a trait');
}

const MORE_THAN_ANY_SIDES = 100;

/** Each seat has its own run of each kind of die, so after an undo no order of characters or of dice changes a roll. */
const rollOwn = (seat: SeatId, die: Die, ctx: Ctx): number =>
  ctx.diceOf(seatNumber(seat) * MORE_THAN_ANY_SIDES + die).roll(die);

interface Attempt {
  readonly picks: DiePick[];
  /** A strength, by its place on the sheet. */
  readonly claim: number | null;
  readonly pocket?: Die;
  readonly words?: Name;
}

export function rollChallenge(campaign: Campaign, { picks, claim, pocket, words }: Attempt, ctx: Ctx): void {
  const step = during(campaign, 'challenge');
  const { danger, challenge } = step;
  const me = challenge.seat;
  const dice = diceRolled(step, picks);
  const adjustments = adjustmentsFor(step, claim);
  const hadDice = campaign.bowl.length > 0;
  speakInDanger(campaign, me, words, ctx);
  takeDice(campaign, me, picks, pocket ?? null, ctx);
  for (const { seat } of challenge.helps.splice(0)) {
    const helper = characterOf(campaign, seat);
    helper.helped = (helper.helped ?? 0) + 1;
  }
  campaign.spent.push(...dice);

  const traits = adjustments.flatMap((adjustment) => traitBehind(campaign, adjustment) ?? []);
  const reveals = traits.some(({ known }) => !known);
  for (const trait of traits) trait.known = true;
  const modifiers = adjustments.map((adjustment) => ({
    source: adjustment.source,
    amount: adjustment.amount,
    helper: adjustment.seat === me ? null : nameOf(campaign, adjustment.seat),
    trait: traitBehind(campaign, adjustment)?.words ?? null,
  }));

  const faces = dice.map((die) => rollOwn(me, die, ctx));
  const total = sum(faces) + sum(modifiers.map(({ amount }) => amount));
  const { difficulty, situation } = danger;
  const succeeded = total >= difficulty;
  const thrown = { dice, faces, modifiers, total, difficulty, succeeded };
  ctx.emit({ type: 'rolled', who: whoAt(campaign, me), ...thrown, reveals, written: words !== undefined }, everyone);
  if (hadDice && campaign.bowl.length === 0) ctx.emit({ type: 'emptied' }, everyone);
  challenge.margin = total - difficulty;
  challenge.strong = claim !== null;
  endChallenge(campaign, challenge, succeeded ? 'succeeded' : 'failed', !succeeded && kills(danger, 'failing'));
  const allThrough = danger.challenges.every(({ result }) => result === 'succeeded' || result === 'miracle');
  if (situation && allThrough && !danger.written) ctx.emit({ type: 'came-through', situation }, everyone);
}
