import {
  type Aside,
  type Choice,
  need,
  type Random,
  type SeatId,
  type Understudy,
  vary,
} from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { PlayerView } from '../observe.ts';
import { spareActors, suggestedCasting } from '../rules/actors.ts';
import { WEDDING } from '../rules/cards.ts';
import { deedsOwedTo, entriesOf, exileOf, naming, obligationsOn } from '../rules/ledger.ts';
import { standingOffers } from '../rules/offers.ts';
import { isPossible, pendingSpecial, powerOf, powersHeldBy, type Special } from '../rules/specials.ts';
import type { Entry } from '../rules/terms.ts';
import {
  actors,
  courtiers,
  currentOf,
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
  const [player, second] = random.shuffle(among?.(seen, me) ?? []);
  const targets = { player, second: pair && second };
  if (!asks || asks === 'card') return targets;
  if (asks === 'obligation') return { obligation: random.pick(obligationsOn(seen, me)).id };
  return { ...targets, [asks]: asks === 'accuser' ? seen.stalin : random.pick(script.WRITINGS[asks]) };
}

// Asides: what an understudy does or says unasked.

function introduce(seen: PlayerView, me: SeatId): Aside<ActionKey> {
  if (!courtiers(seen).includes(me) || subjectAt(seen, me).post) return undefined;
  return { action: 'introduce', args: { post: stockLine(seen, me, script.POSTS, courtiers(seen)) } };
}

/** A defence is called for only when there is something to be defended against. */
function hasOccasion(seen: PlayerView, { term, by }: Entry): boolean {
  if (term !== 'advocate') return term !== 'second-aim';
  return Boolean(fateOf(seen, by) ?? naming(seen, by, 'admission', 'guilt', 'anarchist', 'banker'));
}

function useLedger(seen: PlayerView, me: SeatId, random: Random): Aside<ActionKey> {
  const [deed] = deedsOwedTo(seen, me);
  if (deed) return { action: 'done', args: { obligation: deed.id } };
  const entry = powersHeldBy(seen, me).find((held) => hasOccasion(seen, held));
  const power = entry && powerOf(entry);
  if (!entry || !power || !isPossible(seen, me, power) || random.chance(1, 2)) return undefined;
  // People take their seats before understudies do, so the last seat is the least likely to mind waiting outside.
  const args = entry.term === 'dismissal' ? { player: power.among?.(seen, me).at(-1) } : aim(seen, me, power, random);
  return { action: 'power', args: { power: entry.id, ...args } };
}

function argue(seen: PlayerView, me: SeatId, random: Random): Aside<ActionKey> {
  const isRival = standingOffers(seen).some(({ seat, plea }) => seat === me && !plea);
  if (!isRival || !random.chance(1, 4)) return undefined;
  return { action: 'argue', args: { text: stockLine(seen, me, script.ARGUMENTS) } };
}

/** Stalin interrupts in about one scene in two, and never keeps anyone from playing it. */
function interrupt(seen: PlayerView, me: SeatId, random: Random): Aside<ActionKey> {
  const [quarrel] = entriesOf(seen, 'quarrel');
  if (quarrel && random.chance(1, 2)) return { action: 'release', args: { entry: quarrel.id } };
  const player = random.pick(subjects(seen));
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

/** A heckle, or a line from the wings. */
function adLib(seen: PlayerView, me: SeatId, random: Random): string | undefined {
  if (courtiers(seen).includes(me)) {
    const heckles = !isTold(seen) && random.chance(1, 2 * courtiers(seen).length);
    return heckles ? stockLine(seen, me, script.HECKLES) : undefined;
  }
  const isPrompted = spareActors(seen).at(-1) === me && random.chance(1, 3);
  return isPrompted ? vary(seen.played.length, script.FROM_THE_WINGS) : undefined;
}

/** Its line in the scene, and whatever this card's Special has obliged it to say. */
function perform(seen: PlayerView, me: SeatId, random: Random): Aside<ActionKey> {
  if (exileOf(seen, me) || naming(seen, me, 'silence')) return undefined;
  const { card } = currentOf(seen);
  const line = script.lineFor(card, subjectAt(seen, me).part);
  const [duty] = obligationsOn(seen, me).flatMap((entry) => (entry.card === card && script.DUTIES[entry.term]) || []);
  const say = line && duty ? script.withAside(line, duty) : (line ?? duty ?? adLib(seen, me, random));
  return say ? { say } : undefined;
}

const ASIDES: Partial<Record<Question, (seen: PlayerView, me: SeatId, random: Random) => Aside<ActionKey>>> = {
  preparations: introduce,
  offers: useLedger,
  pick: argue,
  scene: (seen, me, random) =>
    hasBowed(seen) ? undefined : (me === seen.stalin ? interrupt : perform)(seen, me, random),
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

const MOVES: Readonly<Record<Question, Understudy<PlayerView, ActionKey>['move']>> = {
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
  // A bow gives whoever plays Stalin the last word on every card.
  scene: (seen) => ({ action: hasBowed(seen) ? 'close' : 'bow' }),
  pleas(seen, me) {
    const { role } = subjectAt(seen, me);
    const peers = role === 'actor' ? actors(seen) : courtiers(seen);
    return { action: 'plead', args: { text: stockLine(seen, me, script.LAST_PLEAS[role], peers) } };
  },
  draft: (seen, _me, random) => ({ action: 'appoint', args: { player: random.pick(courtiers(seen)), as: 'actor' } }),
  verdict: judge,
  over: judge,
};

export const understudy: Understudy<PlayerView, ActionKey> = {
  move: (seen, me, random) => MOVES[questionOf(seen)](seen, me, random),
  aside: (seen, me, random) => ASIDES[questionOf(seen)]?.(seen, me, random),
};
