import { anyone, type Control, compact, type Phrase, primaryIf, type SeatId } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { Own, PlayerView } from '../observe.ts';
import { leading, suggestedCasting } from '../rules/actors.ts';
import { type CardNumber, WEDDING } from '../rules/cards.ts';
import { deedsOwedTo, entriesOf } from '../rules/ledger.ts';
import { offerable, shownOffers, standingOffers, takesOffers, usualOffer } from '../rules/offers.ts';
import { PERSONAL, pendingSpecial } from '../rules/specials.ts';
import type { Entry } from '../rules/terms.ts';
import { actors, courtiers, hasBowed, mayGiveVerdict, type Question, questionOf } from '../state.ts';
import { cardLabel, LABELS, type NamingAction, seatLabel } from '../text/controls.ts';

type Button = Control<ActionKey>;

/** Past these, My seat has one button that opens a menu. */
const MOST_CARD_BUTTONS = 3;

const primary = (action: ActionKey, label?: Phrase): Button => ({ action, label, style: 'primary' });

const forSeats = (action: NamingAction, seats: readonly SeatId[], args = {}): Button[] =>
  seats.map((seat) => ({
    action,
    label: seatLabel(action, seat),
    args: { ...args, player: seat },
    style: 'primary',
    atOnce: true,
  }));

const forCard = (action: NamingAction, card: CardNumber): Button => ({
  ...primary(action, cardLabel(action, card)),
  args: { card },
  atOnce: true,
});

function special(seen: PlayerView): Button[] {
  const { step } = seen;
  const pending = pendingSpecial(seen);
  if (step.kind !== 'special' || !pending) return [];
  const targets = pending.among?.(seen, step.chooser) ?? [];
  if (targets.length > 0) return forSeats('special', targets);
  if (step.stage === 'take') return seen.own?.glimpse.map((card) => forCard('keep', card)) ?? [primary('keep')];
  return [{ ...primary('special', step.stage === 'ban' ? LABELS.writeBan : undefined), atOnce: true }];
}

const casting = (seen: PlayerView): Button[] =>
  suggestedCasting(seen).length > 0
    ? [primary('recast'), { action: 'curtain', label: LABELS.keepCast }, { action: 'cast' }]
    : [primary('curtain'), { action: 'cast' }];

function vetoes({ current }: PlayerView): Button[] {
  if (!current) return [];
  const card: Button = { action: 'veto', label: LABELS.veto(current.card), args: { what: 'card' } };
  return current.owner ? [card, { action: 'veto', label: LABELS.vetoSpecial, args: { what: 'special' } }] : [card];
}

const judgement = (seen: PlayerView): Button[] =>
  mayGiveVerdict(seen)
    ? compact<Button>([primary('verdict'), { action: 'sentence' }, seen.sentences.length > 0 && { action: 'pardon' }])
    : [primary('sentence'), { action: 'mercy' }];

/** The channel's buttons: only what this step is about. The rest is under My seat. */
const STEPS: Readonly<Record<Question, (seen: PlayerView) => Button[]>> = {
  election: (seen) => forSeats('vote', actors(seen)),
  preparations: (seen) => [
    primary('next', LABELS.begin),
    { action: 'introduce', label: LABELS.introduce, by: courtiers(seen) },
  ],
  // Nobody has read their cards before the first round.
  offers: ({ played }) => [
    { action: 'hand', style: primaryIf(played.length === 0) },
    { action: 'autoOffer', style: primaryIf(played.length > 0) },
    { action: 'pass' },
  ],
  pick: (seen) => [
    ...standingOffers(seen).map(({ card }) => forCard('pick', card)),
    { action: 'refuse' },
    { action: 'argue', by: shownOffers(seen).flatMap(({ seat, plea }) => (plea ? [] : seat)) },
  ],
  stalled: ({ reopened }) => [
    ...(reopened ? [] : [primary('reopen')]),
    { action: 'demand', label: LABELS.wedding, args: { card: WEDDING }, style: reopened ? 'primary' : undefined },
  ],
  special,
  casting,
  scene: (seen) =>
    hasBowed(seen)
      ? [{ ...primary('close'), by: anyone }, { action: 'decree' }, ...vetoes(seen)]
      : [{ action: 'close' }, { action: 'cast' }],
  pleas: () => [primary('plead'), { action: 'plead', label: LABELS.sayNothing, atOnce: true }],
  draft: (seen) => [...forSeats('appoint', courtiers(seen), { as: 'actor' }), ...judgement(seen)],
  verdict: judgement,
  over: () => [],
};

function stalinsControls(seen: PlayerView, step: readonly Button[]): Button[] {
  const usual: Button[] = [{ action: 'decree' }, { action: 'silence' }, ...vetoes(seen), { action: 'sentence' }];
  // A quarrel has no clock, and only Stalin can end it.
  const quarrels = entriesOf(seen, 'quarrel').map(
    ({ id }): Button => ({ action: 'release', label: LABELS.stopQuarrel, args: { entry: id }, atOnce: true }),
  );
  return [...step, ...quarrels, ...usual.filter(({ action }) => !step.some((control) => control.action === action))];
}

/** A seat's own ways to answer the call for cards, of which the usual one stands out. */
export function cardControls(seen: PlayerView, most = Number.POSITIVE_INFINITY): Button[] {
  if (!takesOffers(seen)) return [];
  const cards = offerable(seen);
  const isAsked = questionOf(seen) === 'offers';
  const usual = isAsked && !seen.own?.answer && (usualOffer(seen) ?? 'pass');
  return compact<Button>([
    ...cards.slice(0, most).map((card) => ({ ...forCard('offer', card), style: primaryIf(card === usual) })),
    { action: 'offer', label: cards.length > most ? LABELS.offerAnother : LABELS.offerWithPlea },
    isAsked && { action: 'pass', style: primaryIf(usual === 'pass') },
  ]);
}

const markDone = (entry: Entry): Button => ({
  action: 'done',
  label: LABELS.done(entry),
  args: { obligation: entry.id },
});

/** Those that this seat would be refused are left out later. */
function subjectsControls(seen: PlayerView, own: Own, step: readonly Button[]): Button[] {
  const mustCall = !hasBowed(seen) && own.seat !== leading(seen);
  const isPersonal = PERSONAL.includes(seen.current?.card ?? 0);
  return [
    ...step.filter(({ action }) => !['hand', 'autoOffer', 'pass'].includes(action)),
    ...cardControls(seen, MOST_CARD_BUTTONS),
    ...compact<ActionKey>([mustCall && 'call', 'power', isPersonal && 'elsewhere']).map((action) => ({ action })),
    ...deedsOwedTo(seen, own.seat).map(markDone),
  ];
}

export function controls(seen: PlayerView): Button[] {
  const step = STEPS[questionOf(seen)](seen);
  if (!seen.own) return step;
  return seen.own.seat === seen.stalin ? stalinsControls(seen, step) : subjectsControls(seen, seen.own, step);
}
