import { type Control, player, type SeatId, t } from '../../../engine/index.ts';
import { type CardNumber, WEDDING } from '../cards.ts';
import { actors, courtiers, isTold, mayGiveVerdict, type Question, questionOf, type Seen } from '../court.ts';
import { entriesOf } from '../ledger.ts';
import { offerable, sift, takesOffers } from '../offers.ts';
import { shownOffers } from '../round.ts';
import { pendingSpecial, powerOf } from '../specials.ts';
import { natureOf } from '../terms.ts';
import { leading, spareActors, wantedParts } from '../troupe.ts';
import { asPart, cardName } from './names.ts';

const MOST_CARD_BUTTONS = 5;
const LARGEST_DEAL = 8;

const primary = (action: string, label?: string): Control => ({ action, label, style: 'primary' });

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

function special(seen: Seen): Control[] {
  const { step } = seen;
  const pending = pendingSpecial(seen);
  if (step.kind !== 'special' || !pending) return [];
  if (pending.among) return forEach('special', 'Name', pending.among(seen, step.chooser));
  const keeps = (seen.own?.glimpse ?? []).map((card) => forCard('keep', 'Keep', card));
  if (keeps.length > 0 && keeps.length <= LARGEST_DEAL) return keeps;
  if (step.stage === 'take') return [primary('keep')];
  return [primary('special', step.stage === 'ban' ? 'Write the ban' : undefined)];
}

/** One press gives a part that the scene lacks to an actor whom it does not need. */
function recasts(seen: Seen): Control[] {
  const [part] = wantedParts(seen);
  if (!part) return [];
  return spareActors(seen).map((actor) => ({
    action: 'cast',
    label: t`Cast ${player(actor)} as ${asPart(part)}`,
    args: { actor, part },
    atOnce: true,
  }));
}

const judgement = (seen: Seen): Control[] =>
  mayGiveVerdict(seen)
    ? [
        primary('verdict'),
        { action: 'sentence', style: 'danger' },
        ...(seen.sentences.length > 0 ? [{ action: 'pardon' }] : []),
      ]
    : [{ action: 'sentence', style: 'danger' }, { action: 'mercy' }];

const STALINS_DECREE: Control = { action: 'decree', label: 'Decree, as Stalin' };

/** A quarrel has no clock, and only Stalin can end it. */
const quarrels = (seen: Seen): Control[] =>
  entriesOf(seen, 'quarrel').map(({ id }) => ({
    action: 'release',
    label: 'Stop the quarrel, as Stalin',
    args: { entry: id },
    atOnce: true,
  }));

const STEPS: Readonly<Record<Question, (seen: Seen) => Control[]>> = {
  election: (seen) => forEach('vote', 'Vote for', actors(seen)),
  preparations: () => [primary('next', 'Begin the tale'), { action: 'introduce' }, STALINS_DECREE],
  offers: () => [primary('offer'), { action: 'pass' }],
  pick: (seen) => [
    ...sift(seen, shownOffers(seen)).standing.map(({ card }) => forCard('pick', 'Pick', card)),
    { action: 'refuse', style: 'danger' },
    { action: 'argue' },
  ],
  stalled: ({ reopened }) => [
    ...(reopened ? [] : [primary('reopen')]),
    { action: 'demand', label: 'On to the Wedding', args: { card: WEDDING }, style: reopened ? 'primary' : undefined },
  ],
  special,
  casting: (seen) => [primary('curtain'), ...recasts(seen), { action: 'cast' }],
  scene: (seen) => [
    { action: 'close' },
    ...(isTold(seen) ? [] : [{ action: 'offer', label: 'Offer the next card' }]),
    ...(seen.own && seen.own.seat !== leading(seen) ? [{ action: 'call' }] : []),
    STALINS_DECREE,
    ...quarrels(seen),
  ],
  pleas: () => [primary('plead'), { action: 'plead', label: 'Say nothing', atOnce: true }],
  draft: (seen) => [...forEach('appoint', 'Draft', courtiers(seen), { as: 'actor' }), ...judgement(seen)],
  verdict: judgement,
  over: () => [],
};

const STALINS_DESK = ['decree', 'silence', 'veto', 'sentence', 'release', 'next'];

/** The ledger's buttons, for as long as it holds something that they could act on. */
const ledgerControls = ({ ledger, own }: Seen): Control[] => [
  ...(ledger.some(powerOf) ? [{ action: 'power' }] : []),
  ...(own && ledger.some((entry) => natureOf(entry).deed) ? [{ action: 'done' }] : []),
  ...(ledger.length > 0 ? [{ action: 'ledger' }] : []),
];

function offerControls(seen: Seen): Control[] {
  if (!takesOffers(seen)) return [];
  const cards = offerable(seen).slice(0, MOST_CARD_BUTTONS);
  const style: Control['style'] = questionOf(seen) === 'offers' && !seen.own?.answer ? 'primary' : undefined;
  return [
    ...cards.map((card) => ({ ...forCard('offer', 'Offer', card), style })),
    { action: 'offer', label: 'Offer with a plea' },
    { action: 'pass' },
  ];
}

const MOST_CONTROLS = 15;

export function controls(seen: Seen): Control[] {
  const question = questionOf(seen);
  const step = STEPS[question](seen);
  if (!seen.own) return question === 'scene' ? [...step, ...ledgerControls(seen)] : step;
  if (seen.own.seat === seen.stalin) {
    const desk = STALINS_DESK.filter((action) => !step.some((control) => control.action === action && !control.args));
    return [...step, ...desk.map((action) => ({ action }))].slice(0, MOST_CONTROLS);
  }
  const own = step.filter(({ action }) => action !== 'offer' && action !== 'pass');
  return [...own, ...offerControls(seen), ...ledgerControls(seen)].slice(0, MOST_CONTROLS);
}
