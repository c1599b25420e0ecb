import {
  anyone,
  type Control,
  compact,
  type Phrase,
  player,
  primaryIf,
  type SeatId,
  t,
} from '../../../engine/index.ts';
import { type CardNumber, WEDDING } from '../cards.ts';
import {
  actors,
  courtiers,
  hasBowed,
  mayGiveVerdict,
  type Own,
  type PlayerView,
  type Question,
  questionOf,
} from '../court.ts';
import { deedsOwedTo, entriesOf } from '../ledger.ts';
import { offerable, sift, takesOffers, usualOffer } from '../offers.ts';
import { shownOffers } from '../round.ts';
import { PERSONAL, pendingSpecial } from '../specials.ts';
import type { Entry, Term } from '../terms.ts';
import { leading, suggestedCasting } from '../troupe.ts';
import { cardName, players } from './names.ts';

/** Past these, My seat has one button that opens a menu. */
const MOST_CARD_BUTTONS = 3;

const primary = (action: string, label?: Phrase): Control => ({ action, label, style: 'primary' });

const forEach = (action: string, verb: string, seats: readonly SeatId[], args = {}): Control[] =>
  seats.map((seat) => ({
    action,
    label: t`${verb} ${player(seat)}`,
    args: { ...args, player: seat },
    style: 'primary',
    atOnce: true,
  }));

const forCard = (action: string, verb: string, card: CardNumber): Control => ({
  ...primary(action, `${verb} ${cardName(card)}`),
  args: { card },
  atOnce: true,
});

function special(seen: PlayerView): Control[] {
  const { step } = seen;
  const pending = pendingSpecial(seen);
  if (step.kind !== 'special' || !pending) return [];
  const targets = pending.among?.(seen, step.chooser) ?? [];
  if (targets.length > 0) return forEach('special', 'Name', targets);
  if (step.stage === 'take') return seen.own?.glimpse.map((card) => forCard('keep', 'Keep', card)) ?? [primary('keep')];
  return [{ ...primary('special', step.stage === 'ban' ? 'Write the ban' : undefined), atOnce: true }];
}

const casting = (seen: PlayerView): Control[] =>
  suggestedCasting(seen).length > 0
    ? [primary('recast'), { action: 'curtain', label: 'Keep this cast' }, { action: 'cast' }]
    : [primary('curtain'), { action: 'cast' }];

function vetoes({ current }: PlayerView): Control[] {
  if (!current) return [];
  const card = { action: 'veto', label: `Veto ${cardName(current.card)}`, args: { what: 'card' } };
  return current.owner ? [card, { action: 'veto', label: 'Veto its Special', args: { what: 'special' } }] : [card];
}

const judgement = (seen: PlayerView): Control[] =>
  mayGiveVerdict(seen)
    ? [primary('verdict'), { action: 'sentence' }, ...(seen.sentences.length > 0 ? [{ action: 'pardon' }] : [])]
    : [primary('sentence'), { action: 'mercy' }];

/** The channel's buttons: only what this step is about. The rest is under My seat. */
const STEPS: Readonly<Record<Question, (seen: PlayerView) => Control[]>> = {
  election: (seen) => forEach('vote', 'Vote for', actors(seen)),
  preparations: (seen) => [
    primary('next', 'Begin the tale'),
    { action: 'introduce', label: 'Take a title at court', by: courtiers(seen) },
  ],
  // Nobody has read their cards before the first round.
  offers: ({ played }) => [
    { action: 'hand', style: primaryIf(played.length === 0) },
    { action: 'autoOffer', style: primaryIf(played.length > 0) },
    { action: 'pass' },
  ],
  pick: (seen) => [
    ...sift(seen, shownOffers(seen)).standing.map(({ card }) => forCard('pick', 'Pick', card)),
    { action: 'refuse' },
    { action: 'argue', by: shownOffers(seen).flatMap(({ seat, plea }) => (plea ? [] : seat)) },
  ],
  stalled: ({ reopened }) => [
    ...(reopened ? [] : [primary('reopen')]),
    { action: 'demand', label: 'On to the Wedding', args: { card: WEDDING }, style: reopened ? 'primary' : undefined },
  ],
  special,
  casting,
  scene: (seen) =>
    hasBowed(seen)
      ? [{ ...primary('close'), by: anyone }, { action: 'decree' }, ...vetoes(seen)]
      : [{ action: 'close' }, { action: 'cast' }],
  pleas: () => [primary('plead'), { action: 'plead', label: 'Say nothing', atOnce: true }],
  draft: (seen) => [...forEach('appoint', 'Draft', courtiers(seen), { as: 'actor' }), ...judgement(seen)],
  verdict: judgement,
  over: () => [],
};

function stalinsControls(seen: PlayerView, step: readonly Control[]): Control[] {
  const desk = [{ action: 'decree' }, { action: 'silence' }, ...vetoes(seen), { action: 'sentence' }];
  // A quarrel has no clock, and only Stalin can end it.
  const quarrels = entriesOf(seen, 'quarrel').map(
    ({ id }): Control => ({ action: 'release', label: 'Stop the quarrel', args: { entry: id }, atOnce: true }),
  );
  return [...step, ...quarrels, ...desk.filter(({ action }) => !step.some((control) => control.action === action))];
}

/** A seat's own ways to answer the call for cards, of which the usual one stands out. */
export function cardControls(seen: PlayerView, most = Number.POSITIVE_INFINITY): Control[] {
  if (!takesOffers(seen)) return [];
  const cards = offerable(seen);
  const isAsked = questionOf(seen) === 'offers';
  const usual = isAsked && !seen.own?.answer && (usualOffer(seen) ?? 'pass');
  return [
    ...cards.slice(0, most).map((card) => ({ ...forCard('offer', 'Offer', card), style: primaryIf(card === usual) })),
    { action: 'offer', label: cards.length > most ? 'Another card, or a plea' : 'Offer with a plea' },
    ...(isAsked ? [{ action: 'pass', style: primaryIf(usual === 'pass') }] : []),
  ];
}

const DEEDS_DONE: Partial<Record<Term, string>> = {
  defence: 'has defended me',
  petition: 'has pleaded for me',
  suspension: 'has asked Stalin',
  argument: 'has lost our argument',
  scapegoat: 'has owned up',
  denunciation: 'has made the accusation',
  order: 'has obeyed my order',
  praise: 'has praised me',
  kneeling: 'has begged for mercy',
};

/** The deed may be many scenes back, so its button says what it was. */
const markDone = ({ id, term, targets }: Entry): Control => ({
  action: 'done',
  label: t`Done: ${players(targets.slice(0, 1))} ${DEEDS_DONE[term] ?? 'has done it'}`,
  args: { obligation: id },
});

/** The host leaves out those that this seat would be refused. */
function subjectsControls(seen: PlayerView, own: Own, step: readonly Control[]): Control[] {
  const mustCall = !hasBowed(seen) && own.seat !== leading(seen);
  const isPersonal = PERSONAL.includes(seen.current?.card ?? 0);
  return [
    ...step.filter(({ action }) => !['hand', 'autoOffer', 'pass'].includes(action)),
    ...cardControls(seen, MOST_CARD_BUTTONS),
    ...compact([mustCall && 'call', 'power', isPersonal && 'elsewhere']).map((action) => ({ action })),
    ...deedsOwedTo(seen, own.seat).map(markDone),
  ];
}

export function controls(seen: PlayerView): Control[] {
  const step = STEPS[questionOf(seen)](seen);
  if (!seen.own) return step;
  return seen.own.seat === seen.stalin ? stalinsControls(seen, step) : subjectsControls(seen, seen.own, step);
}
