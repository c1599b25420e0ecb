import { isUserText, MAX_WORDS, MINUTE, type SeatId, type UserText, without } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { changeRole, makeLeader } from '../rules/actors.ts';
import { freePart } from '../rules/cast.ts';
import { showMercy } from '../rules/judgement.ts';
import { enter, strike } from '../rules/ledger.ts';
import { forgetPasses } from '../rules/offers.ts';
import {
  addressees,
  castByOrder,
  lasting,
  overrule,
  pronounce,
  type Span,
  seatsNamed,
  supersede,
  type Whom,
} from '../rules/orders.ts';
import { openWindow } from '../rules/round.ts';
import { RULES } from '../rules/terms.ts';
import { actors, type Court, isInPlay, type Role, type Room } from '../state.ts';
import { ARGS, TEXT } from '../text/actions.ts';
import { OFFICES, PARTS, RULE_WORDS } from '../text/usual-words.ts';
import {
  anytimeOverride,
  choice,
  howLong,
  openChoice,
  optional,
  text,
  warnOfProviso,
  whom,
  words,
} from './builders.ts';

// Stalin's overrides that write in the ledger.

const USUAL_DISGRACE = 5 * MINUTE;

export const decree = anytimeOverride({
  ...TEXT.decree,
  command: 'stalin decree',
  reply: 'public',
  oneForm: true,
  args: {
    text: text({ ...ARGS.order, max: MAX_WORDS }),
    player: optional(whom(ARGS.addressee)),
    for: howLong(ARGS.decreeTime),
  },
  warn: warnOfProviso,
  apply({ room }, me, { text: order, player = ['everyone'] as const, for: span }, ctx) {
    enter(room, { term: 'decree', by: me, words: order, ...addressees(room, player), ...lasting(span) }, ctx);
  },
});

interface Disgrace {
  readonly player: readonly Whom[];
  readonly for: Span | undefined;
  readonly words: UserText | undefined;
}

/** A second disgrace of the same sort replaces the first. */
const disgrace =
  (term: 'silence' | 'banishment') =>
  ({ room }: Court, me: SeatId, args: Disgrace, ctx: Ctx): void => {
    const named = addressees(room, args.player);
    pronounce(args.words, named.bound, room, ctx);
    supersede(room, named.bound, term === 'silence' ? [term] : [term, 'absence'], ctx);
    enter(room, { term, by: me, ...named, ...lasting(args.for ?? { lasts: ctx.stretch(USUAL_DISGRACE) }) }, ctx);
  };

export const silence = anytimeOverride({
  ...TEXT.silence,
  command: 'stalin silence',
  reply: 'public',
  oneForm: true,
  args: { player: whom(ARGS.silenced), for: howLong(ARGS.disgraceTime), words: words(ARGS.remark) },
  warn: warnOfProviso,
  apply: disgrace('silence'),
});

export const banish = anytimeOverride({
  ...TEXT.banish,
  command: 'stalin banish',
  reply: 'public',
  oneForm: true,
  args: { player: whom(ARGS.banished), for: howLong(ARGS.disgraceTime), words: words(ARGS.remark) },
  warn: warnOfProviso,
  apply: disgrace('banishment'),
});

/** Of several, the first leads. Stalin stays Stalin, so to make him an actor is to give him a part. */
function giveRole(room: Room, seats: SeatId[], as: Role | 'leader', ctx: Ctx): void {
  const appointed = as === 'leader' ? seats.slice(0, 1) : seats;
  overrule(room, { type: 'appointed', seats: appointed, as }, appointed, ctx);
  for (const seat of appointed) {
    if (seat !== room.stalin) changeRole(room, seat, as === 'leader' ? 'actor' : as, ctx);
    else if (as === 'actor') castByOrder(room, [seat], freePart(room), undefined, ctx);
    if (as === 'leader' && isInPlay(room, seat)) makeLeader(room, seat);
  }
}

function swapRoles(room: Room, seats: readonly SeatId[], ctx: Ctx): void {
  const raised = seats.filter((seat) => actors(room).includes(seat));
  const lowered = seats.filter((seat) => !raised.includes(seat));
  if (lowered.length > 0) giveRole(room, lowered, 'actor', ctx);
  if (raised.length > 0) giveRole(room, raised, 'courtier', ctx);
}

export const appoint = anytimeOverride({
  ...TEXT.appoint,
  command: 'stalin appoint',
  reply: 'public',
  oneForm: true,
  args: {
    player: whom(ARGS.appointee),
    as: openChoice({ ...ARGS.appointment, ...OFFICES, max: 100 }),
    words: words(ARGS.remark),
  },
  apply({ room }, me, { player, as, words: remark }, ctx) {
    const seats = seatsNamed(room, player);
    pronounce(remark, seats, room, ctx);
    if (isUserText(as)) enter(room, { term: 'title', by: me, targets: seats, words: as }, ctx);
    else if ('part' in as) castByOrder(room, seats, as.part, undefined, ctx);
    else if (as.office === 'swap') swapRoles(room, seats, ctx);
    else giveRole(room, seats, as.office, ctx);
  },
});

export const givePart = anytimeOverride({
  ...TEXT.givePart,
  command: 'stalin cast',
  reply: 'public',
  oneForm: true,
  args: {
    player: whom(ARGS.performer),
    part: openChoice({ ...ARGS.anyPart, ...PARTS, max: 100 }),
    for: howLong(ARGS.decreeTime),
  },
  warn: warnOfProviso,
  apply({ room }, _me, { player, part, for: span }, ctx) {
    castByOrder(room, seatsNamed(room, player), isUserText(part) ? part : part.part, span, ctx);
  },
});

/** These rules bear on cards, so a scene counts as the card that brings it on. */
function waiverSpan(span: Span): { forOneCard: boolean; span?: Span } {
  const cards = isUserText(span) ? undefined : span.countdown?.left;
  if (!cards) return { forOneCard: false, span };
  return cards === 1 ? { forOneCard: true } : { forOneCard: false, span: { countdown: { unit: 'card', left: cards } } };
}

export const waive = anytimeOverride({
  ...TEXT.waive,
  command: 'stalin waive',
  reply: 'public',
  oneForm: true,
  args: {
    rule: openChoice({ ...ARGS.anyRule, ...RULE_WORDS, max: 100 }),
    lasting: optional(choice(ARGS.lasting)),
    for: howLong(ARGS.waiverTime),
  },
  warn: warnOfProviso,
  apply(court, me, { rule: named, lasting: usual, for: given }, ctx) {
    const { room } = court;
    const asked = given ?? (usual === 'good' ? {} : { countdown: { unit: 'card' as const, left: 1 } });
    if (isUserText(named)) return enter(room, { term: 'waiver', by: me, words: named, ...lasting(asked) }, ctx);
    const { rule } = named;
    if (rule === 'death') return showMercy(room, ctx);
    const { forOneCard, span } = waiverSpan(asked);
    for (const each of rule === 'all' ? without(RULES, 'specials') : [rule]) {
      strike(room, ({ waives }) => waives?.rule === each, ctx);
      enter(room, { term: 'waiver', by: me, waives: { rule: each, forOneCard }, ...lasting(span) }, ctx);
    }
    if (rule === 'five-higher' || rule === 'specials') return;
    forgetPasses(court);
    if (room.step.kind === 'offers' || room.step.kind === 'stalled') openWindow(court);
  },
});
