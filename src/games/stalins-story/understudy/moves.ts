import { type Choice, need, type Random, type SeatId, type Understudy } from '../../../engine/index.ts';
import { WEDDING } from '../cards.ts';
import {
  actors,
  courtiers,
  fateOf,
  hasBowed,
  mayGiveVerdict,
  type PlayerView,
  type Question,
  questionOf,
  subjectAt,
  subjects,
} from '../court.ts';
import { obligationsOn } from '../ledger.ts';
import { sift } from '../offers.ts';
import { shownOffers } from '../round.ts';
import { pendingSpecial, type Special } from '../specials.ts';
import { suggestedCasting } from '../troupe.ts';
import * as script from './script.ts';

export function aim(seen: PlayerView, me: SeatId, { among, pair, asks }: Special, random: Random): Choice['args'] {
  const [player, second] = random.shuffle(among?.(seen, me) ?? []);
  const targets = { player, second: pair && second };
  if (!asks || asks === 'card') return targets;
  if (asks === 'obligation') return { obligation: random.pick(obligationsOn(seen, me)).id };
  return { ...targets, [asks]: asks === 'accuser' ? seen.stalin : random.pick(script.WRITINGS[asks]) };
}

function judge(seen: PlayerView, _me: SeatId, random: Random): Choice {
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

const MOVES: Readonly<Record<Question, Understudy<PlayerView>['move']>> = {
  // People take their seats before understudies do, so this leaves the lead to a person where there is one.
  election: (seen) => ({ action: 'vote', args: { player: actors(seen)[0] } }),
  preparations: () => ({ action: 'next' }),
  offers: () => ({ action: 'autoOffer' }),
  pick: (seen, _me, random) =>
    seen.refused.length === 0 && random.chance(1, 15)
      ? { action: 'refuse' }
      : { action: 'pick', args: { card: random.pick(sift(seen, shownOffers(seen)).standing).card } },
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
    return { action: 'plead', args: { text: script.stock(seen, me, script.LAST_PLEAS[role], peers) } };
  },
  draft: (seen, _me, random) => ({ action: 'appoint', args: { player: random.pick(courtiers(seen)), as: 'actor' } }),
  verdict: judge,
  over: judge,
};

export const move: Understudy<PlayerView>['move'] = (seen, me, random) => MOVES[questionOf(seen)](seen, me, random);
