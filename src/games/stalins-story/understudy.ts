import { type Choice, need, type Random, type SeatId, type Understudy, vary, without } from '../../engine/index.ts';
import { cardOf, WEDDING } from './cards.ts';
import {
  actors,
  courtiers,
  fateOf,
  holders,
  isTold,
  mayGiveVerdict,
  type Question,
  questionOf,
  type Seen,
  subjectAt,
  subjects,
} from './court.ts';
import { deedsOwedTo, entriesOf, exileOf, naming, obligationsOn } from './ledger.ts';
import { lastCard, offerable, sift } from './offers.ts';
import { shownOffers } from './round.ts';
import { isPossible, pendingSpecial, powerOf, powersHeldBy, type Special } from './specials.ts';
import { spareActors, wantedParts } from './troupe.ts';
import * as script from './wording/script.ts';

type Aside = ReturnType<NonNullable<Understudy<Seen>['aside']>>;

/** A stock line that is not soon repeated, and that none of the other `speakers` has this round. */
const stock = (seen: Seen, me: SeatId, lines: readonly string[], speakers = subjects(seen)): string =>
  vary(seen.played.length * 3 + speakers.indexOf(me) + 1, lines);

function aim(seen: Seen, me: SeatId, { among, pair, asks }: Special, random: Random): Choice['args'] {
  const [player, second] = random.shuffle(among?.(seen, me) ?? []);
  const targets = { player, second: pair && second };
  if (!asks || asks === 'card') return targets;
  if (asks === 'obligation') return { obligation: random.pick(obligationsOn(seen, me)).id };
  return { ...targets, [asks]: asks === 'accuser' ? seen.stalin : random.pick(script.WRITINGS[asks]) };
}

/** It keeps a card that would skip most of the tale, until the tale has stalled. */
const LONGEST_JUMP = 7;

function offerOrPass(seen: Seen, me: SeatId, random: Random): Choice {
  const [card] = offerable(seen);
  if (!card || (card - lastCard(seen) > LONGEST_JUMP && !seen.reopened)) return { action: 'pass' };
  return { action: 'offer', args: { card, plea: random.chance(1, 4) ? stock(seen, me, script.ARGUMENTS) : undefined } };
}

function castOrBegin(seen: Seen): Choice {
  const [part] = wantedParts(seen);
  const actor = spareActors(seen).at(-1);
  return part && actor ? { action: 'cast', args: { actor, part } } : { action: 'curtain' };
}

function judge(seen: Seen, _me: SeatId, random: Random): Choice {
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

const MOVES: Readonly<Record<Question, Understudy<Seen>['move']>> = {
  // People take their seats before understudies do, so this leaves the lead to a person where there is one.
  election: (seen) => ({ action: 'vote', args: { player: actors(seen)[0] } }),
  preparations: () => ({ action: 'next' }),
  offers: offerOrPass,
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
  casting: castOrBegin,
  scene: () => ({ action: 'close' }),
  pleas(seen, me) {
    const { role } = subjectAt(seen, me);
    const peers = role === 'actor' ? actors(seen) : courtiers(seen);
    return { action: 'plead', args: { text: stock(seen, me, script.LAST_PLEAS[role], peers) } };
  },
  draft: (seen, _me, random) => ({ action: 'appoint', args: { player: random.pick(courtiers(seen)), as: 'actor' } }),
  verdict: judge,
  over: judge,
};

/** Stalin meddles in about one scene in two, and never puts anyone out of the game. */
function caprice(seen: Seen, me: SeatId, random: Random): Aside {
  const [quarrel] = entriesOf(seen, 'quarrel');
  if (quarrel && random.chance(1, 2)) return { action: 'release', args: { entry: quarrel.id } };
  const player = random.pick(subjects(seen));
  const whims: Aside[] = [
    { say: stock(seen, me, script.INTERRUPTIONS) },
    { say: stock(seen, me, script.INTERRUPTIONS) },
    entriesOf(seen, 'decree').length > 0
      ? undefined
      : { action: 'decree', args: { text: stock(seen, me, script.DECREES), for: '3 min' } },
    { action: 'silence', args: { player, for: '30s' } },
    holders(seen).includes(player) ? { action: 'inspect', args: { player } } : undefined,
    fateOf(seen, player)
      ? { action: 'pardon', args: { player } }
      : { action: 'sentence', args: { player, fate: 'gulag' } },
  ];
  return random.chance(3, 5) ? random.pick(whims.filter(Boolean)) : undefined;
}

function scheme(seen: Seen, me: SeatId, random: Random): Aside {
  const [deed] = deedsOwedTo(seen, me);
  if (deed) return { action: 'done', args: { obligation: deed.id } };
  const [entry] = powersHeldBy(seen, me).filter(({ term }) => term !== 'second-aim');
  const power = entry && powerOf(entry);
  if (!entry || !power || !isPossible(seen, me, power) || random.chance(1, 2)) return undefined;
  return { action: 'power', args: { power: entry.id, ...aim(seen, me, power, random) } };
}

function perform(seen: Seen, me: SeatId, random: Random): Aside {
  if (exileOf(seen, me) || naming(seen, me, 'silence')) return undefined;
  const { role, part } = subjectAt(seen, me);
  if (role === 'courtier') {
    const heckles = !isTold(seen) && random.chance(1, 2 + without(courtiers(seen), me).length * 2);
    return heckles ? { say: stock(seen, me, script.HECKLES) } : undefined;
  }
  const { card } = need(seen.current, 'a current card');
  const parts: readonly unknown[] = cardOf(card).parts;
  const say = script.SCENE_LINES[card]?.[parts.indexOf(part)];
  if (say) return { say };
  const isPrompted = spareActors(seen).at(-1) === me && random.chance(1, 2);
  return isPrompted ? { say: vary(seen.played.length, script.FROM_THE_WINGS) } : undefined;
}

export const understudy: Understudy<Seen> = {
  move: (seen, me, random) => MOVES[questionOf(seen)](seen, me, random),
  aside(seen, me, random) {
    const question = questionOf(seen);
    if (question === 'scene') return (me === seen.stalin ? caprice : perform)(seen, me, random);
    if (question === 'offers') return scheme(seen, me, random);
    if (question !== 'preparations' || !courtiers(seen).includes(me) || subjectAt(seen, me).post) return undefined;
    return { action: 'introduce', args: { post: stock(seen, me, script.POSTS, courtiers(seen)) } };
  },
};
