import {
  type Aside,
  type Choice,
  need,
  type Random,
  type SeatId,
  type Understudy,
  vary,
  without,
} from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { PlayerView } from '../observe.ts';
import { expiringPower, nextTask, specialToAim, type Task } from '../rules/ahead.ts';
import { WEDDING } from '../rules/cards.ts';
import { partOf, spareActors, suggestedCasting } from '../rules/cast.ts';
import { isRecalled } from '../rules/judgement.ts';
import { deedsOwedTo, entriesOf, gagOf, naming, obligationsOn } from '../rules/ledger.ts';
import { standingOffers } from '../rules/offers.ts';
import { yetToPlay } from '../rules/scene.ts';
import { isPossible, pendingSpecial, powerOf, powersHeldBy, type Special } from '../rules/specials.ts';
import type { Entry } from '../rules/terms.ts';
import {
  actors,
  courtiers,
  fateOf,
  hasBowed,
  holders,
  isTold,
  mayGiveVerdict,
  type Question,
  questionOf,
  subjectAt,
  subjects,
} from '../state.ts';
import * as script from '../text/understudy.ts';

/** A stock line that is not soon repeated, and that none of the other `speakers` has this round. */
const stockLine = (seen: PlayerView, me: SeatId, lines: readonly string[], speakers = subjects(seen)): string =>
  vary(seen.played.length * 3 + speakers.indexOf(me) + 1, lines);

function aim(seen: PlayerView, me: SeatId, { among, pair, asks }: Special, random: Random): Choice['args'] {
  const drawn = random.shuffle(among?.(seen, me) ?? []);
  // Only with nobody else to name does it risk Stalin.
  const [player, second] = [...without(drawn, seen.stalin), seen.stalin];
  const targets = { player, second: pair && second };
  if (!asks || asks === 'card') return targets;
  if (asks === 'obligation') return { obligation: random.pick(obligationsOn(seen, me)).id };
  return {
    ...targets,
    [asks]:
      asks === 'accuser'
        ? without([seen.stalin, ...subjects(seen)], me, player)[0]
        : random.pick(script.WRITINGS[asks]),
  };
}

// Asides: what an understudy does or says unasked.

function introduce(seen: PlayerView, me: SeatId, random: Random): Aside<ActionKey> {
  return nextTask(seen, me) === 'introduce' ? TASKS.introduce(seen, me, random) : undefined;
}

/** A defence is called for only when there is something to be defended against. */
function hasOccasion(seen: PlayerView, { term, by }: Entry): boolean {
  if (term !== 'advocate') return term !== 'second-aim';
  return Boolean(fateOf(seen, by) ?? naming(seen, by, 'admission', 'guilt', 'anarchist', 'banker'));
}

function useLedger(seen: PlayerView, me: SeatId, random: Random): Aside<ActionKey> {
  if (isRecalled(seen, me)) return { action: 'comeBack' };
  const [deed] = deedsOwedTo(seen, me);
  if (deed) return { action: 'done', args: { obligation: deed.id } };
  const entry = powersHeldBy(seen, me).find((held) => hasOccasion(seen, held));
  const power = entry && powerOf(entry);
  if (!entry || !power || !isPossible(seen, me, power) || gagOf(seen, me) || random.chance(1, 2)) return undefined;
  // People take their seats before understudies do, so the last seat is the least likely to mind waiting outside.
  const player = without(power.among?.(seen, me) ?? [], seen.stalin).at(-1);
  if (!player) return undefined;
  const args = entry.term === 'dismissal' ? { player } : aim(seen, me, power, random);
  return { action: 'power', args: { power: entry.id, ...args } };
}

function argue(seen: PlayerView, me: SeatId, random: Random): Aside<ActionKey> {
  const isRival = standingOffers(seen).some(({ seat, plea }) => seat === me && !plea);
  if (!isRival || gagOf(seen, me) || !random.chance(1, 4)) return undefined;
  return { action: 'argue', args: { text: stockLine(seen, me, script.ARGUMENTS) } };
}

/** Stalin interrupts in about one scene in two, and never keeps anyone from playing it. */
function interrupt(seen: PlayerView, me: SeatId, random: Random): Aside<ActionKey> {
  const [quarrel] = entriesOf(seen, 'quarrel');
  if (quarrel && random.chance(1, 2)) return { action: 'release', args: { entry: quarrel.id } };
  const player = random.pick(subjects(seen).length > 0 ? subjects(seen) : [me]);
  const interruption = { say: stockLine(seen, me, script.INTERRUPTIONS) };
  const decree: Aside<ActionKey> = {
    action: 'decree',
    args: { text: stockLine(seen, me, script.DECREES), for: '3 min' },
  };
  const choices: Aside<ActionKey>[] = [
    interruption,
    interruption,
    entriesOf(seen, 'decree').length > 0 ? interruption : decree,
    holders(seen).includes(player) ? { action: 'inspect', args: { player } } : interruption,
    fateOf(seen, player)
      ? { action: 'pardon', args: { player } }
      : { action: 'sentence', args: { player, fate: 'gulag' } },
  ];
  return random.chance(1, 2) ? random.pick(choices) : undefined;
}

/** Whatever this card's Special has obliged it to say. */
const dutyOf = (seen: PlayerView, me: SeatId): string | undefined =>
  obligationsOn(seen, me).flatMap((entry) => (entry.card === seen.staged && script.DUTIES[entry.term]) || [])[0];

function sceneLine(seen: PlayerView, me: SeatId): string {
  const { staged } = seen;
  const [part, duty] = [partOf(seen, me), dutyOf(seen, me)];
  const line = typeof staged === 'number' && script.lineFor(staged, part);
  if (line) return duty ? script.withAside(line, duty) : line;
  const isSpare = typeof staged === 'number' && spareActors(seen).includes(me);
  return duty ?? stockLine(seen, me, !part ? script.HECKLES : isSpare ? script.FROM_THE_WINGS : script.IMPROVISED);
}

/** Those with a part are asked for their lines in turn. */
function heckle(seen: PlayerView, me: SeatId, random: Random): Aside<ActionKey> {
  if (!courtiers(seen).includes(me) || partOf(seen, me)) return undefined;
  const speaks = dutyOf(seen, me) || (!isTold(seen) && random.chance(1, 2 * courtiers(seen).length));
  return speaks ? { say: sceneLine(seen, me) } : undefined;
}

const ASIDES: Partial<Record<Question, (seen: PlayerView, me: SeatId, random: Random) => Aside<ActionKey>>> = {
  preparations: introduce,
  offers: useLedger,
  pick: argue,
  scene: (seen, me, random) =>
    hasBowed(seen) ? undefined : (me === seen.stalin ? interrupt : heckle)(seen, me, random),
};

// Moves: what it does when the table waits on it.

function judge(seen: PlayerView, _me: SeatId, random: Random): Choice<ActionKey> {
  const inPlay = subjects(seen);
  if (!mayGiveVerdict(seen)) {
    if (inPlay.length === 0 || random.chance(1, 8)) return { action: 'mercy' };
    return { action: 'sentence', args: { player: random.pick(inPlay), fate: random.pick(['death', 'gulag']) } };
  }
  const spared = actors(seen).filter((seat) => !fateOf(seen, seat));
  const enjoyed = random.chance(spared.length, inPlay.length + 1);
  const text = random.pick(script.CLOSING_WORDS[enjoyed ? 'enjoyed' : 'bored']);
  return { action: 'verdict', args: { enjoyed, raise: enjoyed ? [random.pick(spared)] : undefined, text } };
}

function lastPlea(seen: PlayerView, me: SeatId): string {
  const { role } = subjectAt(seen, me);
  return stockLine(seen, me, script.LAST_PLEAS[role], role === 'actor' ? actors(seen) : courtiers(seen));
}

type Decide = Understudy<PlayerView, ActionKey>['move'];

const MOVES: Readonly<Record<Question, Decide>> = {
  // People take their seats before understudies do, so this leaves the lead to a person where there is one.
  election: (seen) => ({ action: 'vote', args: { player: actors(seen)[0] } }),
  preparations: () => ({ action: 'next' }),
  offers: () => ({ action: 'autoOffer' }),
  pick: (seen, _me, random) =>
    seen.refused.length === 0 && random.chance(1, 15)
      ? { action: 'refuse' }
      : { action: 'pick', args: { card: random.pick(standingOffers(seen)).card } },
  stalled: ({ reopened }) => (reopened ? { action: 'demand', args: { card: WEDDING } } : { action: 'reopen' }),
  special(seen, me, random) {
    const card = seen.own?.glimpse.at(-1);
    if (card) return { action: 'keep', args: { card } };
    return { action: 'special', args: aim(seen, me, need(pendingSpecial(seen), 'a pending Special'), random) };
  },
  casting: (seen) => ({ action: suggestedCasting(seen).length > 0 ? 'recast' : 'curtain' }),
  scene(seen, me) {
    if (hasBowed(seen)) return { action: 'close' };
    // A bow gives whoever plays Stalin the last word on every card.
    return yetToPlay(seen).includes(me) ? { action: 'act', args: { words: sceneLine(seen, me) } } : { action: 'bow' };
  },
  pleas: (seen, me) => ({ action: 'plead', args: gagOf(seen, me) ? {} : { text: lastPlea(seen, me) } }),
  draft: (seen, _me, random) =>
    courtiers(seen).length > 0
      ? { action: 'appoint', args: { player: random.pick(courtiers(seen)), as: 'actor' } }
      : { action: 'next' },
  verdict: judge,
  over: judge,
};

/** What it would do on a visit to a game by post, when the table is not waiting on it. */
const TASKS: Readonly<Record<Task, Decide>> = {
  comeBack: () => ({ action: 'comeBack' }),
  plead: () => ({ action: 'plead', args: { text: script.LAST_WORDS } }),
  introduce: (seen, me) => ({
    action: 'introduce',
    args: { post: stockLine(seen, me, script.POSTS, courtiers(seen)) },
  }),
  act: (seen, me) => ({ action: 'act', args: { words: sceneLine(seen, me) } }),
  power(seen, me, random) {
    const entry = need(expiringPower(seen, me), 'a power');
    return { action: 'power', args: { power: entry.id, ...aim(seen, me, need(powerOf(entry), 'its use'), random) } };
  },
  offer: MOVES.offers,
  aimAhead: (seen, me, random) => ({
    action: 'aimAhead',
    args: aim(seen, me, need(specialToAim(seen, me), 'a Special'), random),
  }),
  pleadAhead: (seen, me) => ({ action: 'pleadAhead', args: { text: lastPlea(seen, me) } }),
};

export const understudy: Understudy<PlayerView, ActionKey> = {
  move: (seen, me, random) => MOVES[questionOf(seen)](seen, me, random),
  aside: (seen, me, random) => ASIDES[questionOf(seen)]?.(seen, me, random),
  ahead(seen, me, random) {
    const task = nextTask(seen, me);
    return task && TASKS[task](seen, me, random);
  },
};
