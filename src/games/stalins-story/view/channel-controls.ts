import { anyone, type Control, compact, type Phrase, type SeatId, seatsOf } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { PlayerView } from '../observe.ts';
import { leading } from '../rules/actors.ts';
import { type CardNumber, WEDDING } from '../rules/cards.ts';
import { performers, suggestedCasting } from '../rules/cast.ts';
import { isRecalled } from '../rules/judgement.ts';
import { entriesOf } from '../rules/ledger.ts';
import { eligible, shownOffers, standingOffers, takesOffers } from '../rules/offers.ts';
import { sceneOf, yetToPlay } from '../rules/scene.ts';
import { pendingSpecial, powersHeldBy } from '../rules/specials.ts';
import { actors, courtiers, hasBowed, mayGiveVerdict, type Question, questionOf, subjects } from '../state.ts';
import { cardLabel, LABELS, type NamingAction, seatLabel, stalinsLabel } from '../text/controls.ts';

export type Button = Control<ActionKey>;

const primary = (action: ActionKey, label?: Phrase): Button => ({ action, label, style: 'primary' });

const forSeat = (action: NamingAction, seat: SeatId, args = {}): Button => ({
  ...primary(action, seatLabel(action, seat)),
  args: { ...args, player: seat },
  atOnce: action !== 'special',
});

export const forCard = (action: NamingAction, card: CardNumber): Button => ({
  ...primary(action, cardLabel(action, card)),
  args: { card },
  atOnce: true,
});

function special(seen: PlayerView): Button[] {
  const { step } = seen;
  if (step.kind !== 'special') return [];
  const targets = pendingSpecial(seen)?.among?.(seen, step.chooser) ?? [];
  if (targets.length > 0) return targets.map((seat) => forSeat('special', seat));
  if (step.stage === 'take')
    return seen.own?.glimpse.map((card) => forCard('keep', card)).reverse() ?? [primary('keep')];
  return [primary('special', step.stage === 'ban' ? LABELS.writeBan : undefined)];
}

const casting = (seen: PlayerView): Button[] =>
  suggestedCasting(seen).length > 0
    ? [primary('recast'), { action: 'curtain', label: LABELS.keepCast }, { action: 'cast' }]
    : [primary('curtain'), { action: 'cast' }];

function scene(seen: PlayerView): Button[] {
  const mayClose = sceneOf(seen)?.mayClose;
  const leader = compact([leading(seen)]);
  if (hasBowed(seen)) {
    const again: Button = { action: 'replay', label: LABELS.again, atOnce: true };
    return [{ ...primary('close'), by: mayClose ? anyone : undefined }, { action: 'decree' }, again];
  }
  const act: Button = { action: 'act', by: performers(seen) };
  const cast: Button = { action: 'cast', by: leader, folded: true };
  if (yetToPlay(seen).length > 0)
    return compact<Button>([
      { ...act, style: 'primary' },
      mayClose && !seen.isByPost && { action: 'close', by: leader },
      cast,
    ]);
  return mayClose ? [primary('close'), { action: 'bow' }, act, cast] : [primary('bow'), act, cast];
}

const judgement = (seen: PlayerView): Button[] =>
  mayGiveVerdict(seen)
    ? compact<Button>([primary('verdict'), { action: 'sentence' }, seen.sentences.length > 0 && { action: 'pardon' }])
    : [primary('sentence'), { action: 'mercy' }];

const arguing = (seen: PlayerView): Button => ({
  action: 'argue',
  by: shownOffers(seen).flatMap(({ seat, plea }) => (plea ? [] : seat)),
});

/** What each step is about. Its first button is the usual answer. */
export const STEPS: Readonly<Record<Question, (seen: PlayerView) => Button[]>> = {
  election: (seen) => actors(seen).map((seat) => forSeat('vote', seat)),
  preparations: () => [primary('next', LABELS.begin)],
  offers: () => [primary('offer'), { action: 'autoOffer' }, { action: 'pass' }, { action: 'hand' }],
  pick: (seen) => [
    ...standingOffers(seen).map(({ card }) => forCard('pick', card)),
    { action: 'refuse' },
    arguing(seen),
  ],
  stalled: ({ reopened }) => {
    const wedding: Button = { action: 'demand', label: LABELS.wedding, args: { card: WEDDING }, atOnce: true };
    return reopened ? [{ ...wedding, style: 'primary' }] : [primary('reopen'), wedding];
  },
  special,
  casting,
  scene,
  pleas: () => [primary('plead'), { action: 'plead', label: LABELS.sayNothing, atOnce: true }],
  draft: (seen) => [...courtiers(seen).map((seat) => forSeat('appoint', seat, { as: 'actor' })), ...judgement(seen)],
  verdict: judgement,
  over: () => [],
};

export function vetoes({ current, interlude, staged }: PlayerView): Button[] {
  const card = interlude ? staged : current?.card;
  return compact<Button>([
    card && { action: 'veto', label: LABELS.veto(card), args: { what: 'card' } },
    current?.owner && { action: 'veto', label: LABELS.vetoSpecial, args: { what: 'special' } },
  ]);
}

/** A quarrel has no clock, and only Stalin can end it. */
export const quarrels = (seen: PlayerView): Button[] =>
  entriesOf(seen, 'quarrel').map(({ id }) => ({
    action: 'release',
    label: LABELS.stopQuarrel,
    args: { entry: id },
    atOnce: true,
  }));

function commonOrders(seen: PlayerView): Button[] {
  const plain = (action: ActionKey): Button => ({ action });
  const orders = compact<Button>([
    ...(['decree', 'silence', 'sentence', 'banish', 'appoint'] as const).map(plain),
    ...vetoes(seen),
    ...quarrels(seen),
    seen.staged && plain('replay'),
    ...(['givePart', 'invent', 'demand', 'inspect', 'confiscate', 'pardon'] as const).map(plain),
    { action: 'deal', label: LABELS.dealUndealt, atOnce: true },
    seen.ledger.length > 0 && plain('release'),
    questionOf(seen) !== 'verdict' && plain('next'),
  ]);
  return orders.map((order) => ({ ...order, label: stalinsLabel(order), by: [seen.stalin] }));
}

/** The moves that take words and can be made out of turn, so that none is more than a menu away. */
function outOfTurn(seen: PlayerView): Button[] {
  const question = questionOf(seen);
  const those = (seats: readonly SeatId[], control: Button): Button[] =>
    seats.length > 0 ? [{ ...control, by: seats }] : [];
  return [
    ...those(
      seatsOf(seen.dead).filter((seat) => isRecalled(seen, seat)),
      { action: 'comeBack' },
    ),
    ...those(seatsOf(seen.dead.filter(({ hasLastWords }) => hasLastWords)), {
      action: 'plead',
      label: LABELS.lastWords,
    }),
    ...those(seen.played.length === 0 ? courtiers(seen) : [], { action: 'introduce' }),
    ...those(takesOffers(seen) && question !== 'offers' ? eligible(seen) : [], {
      action: 'offer',
      label: LABELS.offerAhead,
    }),
    ...those(
      [...subjects(seen), seen.stalin].filter((seat) => powersHeldBy(seen, seat).length > 0),
      { action: 'power' },
    ),
  ];
}

export function channelControls(seen: PlayerView): Button[] {
  const question = questionOf(seen);
  if (question === 'over') return [];
  const folded = [...outOfTurn(seen), ...commonOrders(seen)].map((control) => ({ ...control, folded: true }));
  return [...STEPS[question](seen), ...folded];
}
