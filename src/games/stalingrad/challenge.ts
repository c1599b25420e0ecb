import { everyone, need, type Option, only, quietly, type Refusal, type SeatId, t } from '../../engine/index.ts';
import type { Campaign, Challenge, Danger, Dread, Lethal, Seen, Table, Terms } from './campaign.ts';
import { COMPLICATION, CRAZY, DANGEROUS, DIFFICULT, HARDEST, ROUTINE } from './campaign.ts';
import { dreadOf, isFacing, returnHelp } from './danger.ts';
import { who } from './events.ts';
import { action, byName, type Ctx, choice, legible, list, optional, text, unlessReferee, when } from './kit.ts';
import { characterOf, present, without } from './party.ts';
import { type Situation, situationsFor } from './situations.ts';
import { at, during, storyOf } from './step.ts';
import { FEARS } from './wording/civilians.ts';
import { deskAdvice } from './wording/desk.ts';
import { difficultyName, LETHAL_LABELS } from './wording/phrases.ts';
import { notNow, refusal } from './wording/refusals.ts';

const DIFFICULTIES = [
  ROUTINE,
  COMPLICATION,
  DIFFICULT,
  DANGEROUS,
  ...Array.from({ length: HARDEST - CRAZY + 1 }, (_, step) => CRAZY + step),
];
const LETHALS: readonly Lethal[] = ['failing', 'declining', 'both'];
const LESSER_PENALTY = 2;
const PENALTIES = [LESSER_PENALTY, 3].map((value) => ({ value, label: `−${value}` }));

/** One fear of one character, by its place on the sheet counted from 1. */
type FearId = `${SeatId}-${number}`;

const fearId = (seat: SeatId, place: number): FearId => `${seat}-${place + 1}`;

function parseFear(id: FearId, penalty: number): Dread {
  const [seat, place] = id.split('-') as [SeatId, string];
  return { seat, fear: Number(place) - 1, penalty };
}

export const unplayed = (table: Table): Situation[] =>
  situationsFor(table.scenario).filter(({ id }) => !storyOf(table)?.played.includes(id));

const findUnplayed = (table: Table, id: string | undefined) => unplayed(table).find((situation) => situation.id === id);

/** The fears that a situation names. Only a ready-made character's are recognised. */
export const fearsTouched = (seen: Seen, { hazard }: Situation): FearId[] =>
  present(seen).flatMap(({ seat, fears }) => {
    const place = hazard ? legible(fears).indexOf(FEARS[hazard]) : -1;
    return place < 0 ? [] : [fearId(seat, place)];
  });

function fearOptions(seen: Seen, _me: SeatId, { situation }: { situation?: string }): Option<FearId>[] {
  const chosen = findUnplayed(seen, situation);
  const touched = chosen ? fearsTouched(seen, chosen) : [];
  return present(seen).flatMap(({ seat, name, fears }) =>
    legible(fears).map((fear, place) => {
      const value = fearId(seat, place);
      return {
        value,
        label: t`${name}: ${fear}`,
        hint: touched.includes(value) ? 'This danger touches it' : undefined,
      };
    }),
  );
}

const party = list({
  label: 'Who must face it?',
  describe: 'Several characters face it one after another.',
  options: (seen) =>
    byName(present(seen)).map((option) =>
      characterOf(seen, option.value).challenged ? option : { ...option, hint: 'Has had no challenge yet' },
    ),
});

const fears = optional(
  list({
    label: 'Does it touch anyone’s fear?',
    describe: 'A fear counts only if you mark it. It weighs on that character’s roll, and bars their help.',
    options: fearOptions,
  }),
);

const penalty = optional(choice({ label: 'Is the fear −2, as usual, or −3?', options: () => PENALTIES }));

function unlessFreeToPose(table: Table, me: SeatId): Refusal | undefined {
  const nobody = present(table).length === 0 ? refusal('nobody-present') : undefined;
  return unlessReferee(table, me) ?? (at(table, 'story') ? nobody : notNow(table));
}

function announceDread(campaign: Campaign, danger: Danger, { seat, fear, penalty }: Dread, ctx: Ctx): void {
  const character = characterOf(campaign, seat);
  const { words, known } = need(character.fears[fear], 'a fear');
  const facing = isFacing(danger, seat);
  const ruled = { type: 'dread-ruled', who: who(character), penalty, facing } as const;
  if (facing) ctx.emit({ ...ruled, fear: known ? words : null }, everyone);
  else ctx.emit({ ...ruled, fear: words }, quietly(only([campaign.referee, seat], 'end')));
}

interface Cast {
  readonly who: readonly SeatId[];
  readonly fears: readonly FearId[] | undefined;
  readonly penalty: number | undefined;
}

function poseDanger(campaign: Campaign, terms: Terms, cast: Cast, ctx: Ctx): void {
  const story = during(campaign, 'story');
  story.posed++;
  ctx.emit({ type: 'posed', party: cast.who.map((seat) => who(characterOf(campaign, seat))), ...terms }, everyone);
  if (terms.difficulty === ROUTINE) return;

  const challenges = cast.who.map(
    (seat): Challenge => ({ seat, helps: [], vetoed: [], result: null, margin: null, strong: false, peril: null }),
  );
  const touched = (cast.fears ?? []).map((id) => parseFear(id, cast.penalty ?? LESSER_PENALTY));
  const dreads = touched.filter((dread) => dread === touched.find(({ seat }) => seat === dread.seat));
  story.danger = { ...terms, challenges, dreads };
  for (const dread of dreads) announceDread(campaign, story.danger, dread, ctx);
}

export const challenge = action({
  command: 'charmed referee challenge',
  label: 'Write a danger',
  describe: 'Name who acts, the difficulty and the stakes',
  reply: 'private',
  oneForm: true,
  args: {
    who: party,
    difficulty: choice({
      label: 'How hard is it?',
      options: () => DIFFICULTIES.map((value) => ({ value, label: difficultyName(value) })),
    }),
    lethal: optional(
      choice({
        label: 'Can it kill?',
        options: () => LETHALS.map((value) => ({ value, label: LETHAL_LABELS[value] })),
      }),
    ),
    fears,
    penalty: when((_seen, _me, earlier: { fears?: FearId[] }) => earlier.fears !== undefined, penalty),
    task: text({ label: 'What is happening, and what must be done?', max: 800 }),
    stakes: text({ label: 'What does failing or declining cost?', max: 200 }),
  },
  refuse: unlessFreeToPose,
  preview: deskAdvice,
  apply(campaign, _me, { task, stakes, difficulty, lethal = null, ...cast }, ctx) {
    poseDanger(campaign, { task, stakes, difficulty, lethal, situation: null }, cast, ctx);
  },
});

export const pose = action({
  command: 'charmed referee suggestion',
  label: 'Pose a ready-made danger',
  describe: 'Pose one of the prompter’s situations as it is written',
  reply: 'private',
  oneForm: true,
  args: {
    situation: choice({
      label: 'Which situation?',
      options: (seen) =>
        unplayed(seen).map(({ id, title, difficulty }) => ({
          value: id,
          label: title,
          hint: difficultyName(difficulty),
        })),
    }),
    who: party,
    fears,
    penalty,
  },
  refuse: unlessFreeToPose,
  apply(campaign, _me, { situation, ...cast }, ctx) {
    const { task, stakes, difficulty, lethal = null } = need(findUnplayed(campaign, situation), 'a situation');
    during(campaign, 'story').played.push(situation);
    poseDanger(campaign, { task, stakes, difficulty, lethal, situation }, cast, ctx);
  },
});

const unlessRuling = (table: Table, me: SeatId): Refusal | undefined =>
  unlessReferee(table, me) ?? (at(table, 'challenge') ? undefined : refusal('no-challenge'));

export const fear = action({
  command: 'charmed referee fear',
  label: 'Rule on a fear',
  describe: 'Before the roll, rule that the open challenge touches a fear, or that it does not',
  reply: 'private',
  weight: 0.4,
  args: {
    fear: choice({ label: 'Whose fear, and which?', options: fearOptions }),
    penalty: choice({
      label: 'How heavy is it?',
      options: () => [...PENALTIES, { value: 0, label: 'It does not apply' }],
    }),
  },
  refuse(seen, me, { fear, penalty }) {
    const barred = unlessRuling(seen, me);
    if (barred || !fear || penalty !== 0) return barred;
    const named = parseFear(fear, penalty);
    return dreadOf(during(seen, 'challenge').danger, named.seat)?.fear === named.fear ? undefined : refusal('no-dread');
  },
  apply(campaign, me, { fear, penalty }, ctx) {
    const { danger, challenge } = during(campaign, 'challenge');
    const dread = parseFear(fear, penalty);
    const subject = who(characterOf(campaign, dread.seat));
    danger.dreads = without(danger.dreads, dread.seat);
    if (penalty === 0) {
      const facing = isFacing(danger, dread.seat);
      ctx.emit({ type: 'dread-lifted', who: subject }, facing ? everyone : quietly(only([me, dread.seat], 'end')));
      return;
    }
    danger.dreads.push(dread);
    announceDread(campaign, danger, dread, ctx);
    const help = challenge.helps.find(({ seat }) => seat === dread.seat);
    if (!help) return;
    returnHelp(campaign, challenge, help);
    ctx.emit({ type: 'help-vetoed', who: subject, die: help.die }, everyone);
  },
});

export const withdraw = action({
  command: 'charmed referee withdraw',
  label: 'Withdraw the challenge',
  describe: 'Call off the open challenge, and any that wait behind it',
  reply: 'public',
  weight: 0.1,
  args: {},
  refuse: unlessRuling,
  apply(campaign, _me, _args, ctx) {
    const { danger, challenge } = during(campaign, 'challenge');
    for (const help of challenge.helps) returnHelp(campaign, challenge, help);
    danger.challenges = danger.challenges.filter(({ result }) => result);
    ctx.emit({ type: 'withdrawn' }, everyone);
  },
});
