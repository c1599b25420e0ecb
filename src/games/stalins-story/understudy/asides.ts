import { type Aside, need, type Random, type SeatId, vary } from '../../../engine/index.ts';
import {
  courtiers,
  fateOf,
  hasBowed,
  holders,
  isTold,
  type PlayerView,
  type Question,
  questionOf,
  subjectAt,
  subjects,
} from '../court.ts';
import { deedsOwedTo, entriesOf, exileOf, naming, obligationsOn } from '../ledger.ts';
import { sift } from '../offers.ts';
import { powerOf, powersHeldBy } from '../powers.ts';
import { shownOffers } from '../round.ts';
import { isPossible } from '../specials.ts';
import type { Entry } from '../terms.ts';
import { spareActors } from '../troupe.ts';
import { aim } from './moves.ts';
import * as script from './script.ts';

function introduce(seen: PlayerView, me: SeatId): Aside {
  if (!courtiers(seen).includes(me) || subjectAt(seen, me).post) return undefined;
  return { action: 'introduce', args: { post: script.stock(seen, me, script.POSTS, courtiers(seen)) } };
}

/** A defence is called for only when there is something to be defended against. */
function hasOccasion(seen: PlayerView, { term, by }: Entry): boolean {
  if (term !== 'advocate') return term !== 'second-aim';
  return Boolean(fateOf(seen, by) ?? naming(seen, by, 'admission', 'guilt', 'anarchist', 'banker'));
}

function scheme(seen: PlayerView, me: SeatId, random: Random): Aside {
  const [deed] = deedsOwedTo(seen, me);
  if (deed) return { action: 'done', args: { obligation: deed.id } };
  const entry = powersHeldBy(seen, me).find((held) => hasOccasion(seen, held));
  const power = entry && powerOf(entry);
  if (!entry || !power || !isPossible(seen, me, power) || random.chance(1, 2)) return undefined;
  // People take their seats before understudies do, so the last seat is the least likely to mind waiting outside.
  const args = entry.term === 'dismissal' ? { player: power.among?.(seen, me).at(-1) } : aim(seen, me, power, random);
  return { action: 'power', args: { power: entry.id, ...args } };
}

function argue(seen: PlayerView, me: SeatId, random: Random): Aside {
  const isRival = sift(seen, shownOffers(seen)).standing.some(({ seat, plea }) => seat === me && !plea);
  if (!isRival || !random.chance(1, 4)) return undefined;
  return { action: 'argue', args: { text: script.stock(seen, me, script.ARGUMENTS) } };
}

/** Stalin meddles in about one scene in two, and never keeps anyone from playing it. */
function caprice(seen: PlayerView, me: SeatId, random: Random): Aside {
  const [quarrel] = entriesOf(seen, 'quarrel');
  if (quarrel && random.chance(1, 2)) return { action: 'release', args: { entry: quarrel.id } };
  const player = random.pick(subjects(seen));
  const interruption = { say: script.stock(seen, me, script.INTERRUPTIONS) };
  const decree = { action: 'decree', args: { text: script.stock(seen, me, script.DECREES), for: '3 min' } };
  const whims: Aside[] = [
    interruption,
    interruption,
    entriesOf(seen, 'decree').length > 0 ? interruption : decree,
    holders(seen).includes(player) ? { action: 'inspect', args: { player } } : interruption,
    fateOf(seen, player)
      ? { action: 'pardon', args: { player } }
      : { action: 'sentence', args: { player, fate: 'gulag' } },
  ];
  return random.chance(1, 2) ? random.pick(whims) : undefined;
}

/** A heckle, or a line from the wings. */
function adLib(seen: PlayerView, me: SeatId, random: Random): string | undefined {
  if (courtiers(seen).includes(me)) {
    const heckles = !isTold(seen) && random.chance(1, 2 * courtiers(seen).length);
    return heckles ? script.stock(seen, me, script.HECKLES) : undefined;
  }
  const isPrompted = spareActors(seen).at(-1) === me && random.chance(1, 3);
  return isPrompted ? vary(seen.played.length, script.FROM_THE_WINGS) : undefined;
}

/** Its line in the scene, and whatever this card's Special has obliged it to say. */
function perform(seen: PlayerView, me: SeatId, random: Random): Aside {
  if (exileOf(seen, me) || naming(seen, me, 'silence')) return undefined;
  const { card } = need(seen.current, 'a current card');
  const line = script.lineFor(card, subjectAt(seen, me).part);
  const [duty] = obligationsOn(seen, me).flatMap((entry) => (entry.card === card && script.DUTIES[entry.term]) || []);
  const say = line && duty ? `${line} (Aside: ${duty})` : (line ?? duty ?? adLib(seen, me, random));
  return say ? { say } : undefined;
}

const ASIDES: Partial<Record<Question, (seen: PlayerView, me: SeatId, random: Random) => Aside>> = {
  preparations: introduce,
  offers: scheme,
  pick: argue,
  scene: (seen, me, random) =>
    hasBowed(seen) ? undefined : (me === seen.stalin ? caprice : perform)(seen, me, random),
};

export const aside = (seen: PlayerView, me: SeatId, random: Random): Aside =>
  ASIDES[questionOf(seen)]?.(seen, me, random);
