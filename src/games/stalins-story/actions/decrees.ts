import { isUserText, MAX_WORDS, MINUTE, type UserText, without } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { depose, giveOffice, swapRoles } from '../rules/appointments.ts';
import { showMercy } from '../rules/judgement.ts';
import { enter, strike } from '../rules/ledger.ts';
import { forgetPasses } from '../rules/offers.ts';
import {
  addressees,
  asNamedNow,
  castByOrder,
  lasting,
  leaveToTable,
  type Named,
  pronounce,
  type Span,
  seatsNamed,
  supersede,
} from '../rules/orders.ts';
import { openWindow } from '../rules/round.ts';
import { RULES } from '../rules/terms.ts';
import type { Room } from '../state.ts';
import { ARGS, TEXT, WARNINGS } from '../text/actions.ts';
import { OFFICES, PARTS, RULE_WORDS } from '../text/usual-words.ts';
import {
  anytimeOverride,
  choice,
  choiceOrWords,
  howLong,
  openChoice,
  optional,
  text,
  warnOfOwnWords,
  warnOfUnknown,
  whomever,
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
    player: optional(whomever(ARGS.addressee)),
    for: howLong(ARGS.decreeTime),
  },
  warn: warnOfOwnWords,
  apply({ room }, me, { text: order, player = ['everyone'] as const, for: span }, ctx) {
    enter(room, { term: 'decree', by: me, words: order, ...addressees(room, player), ...lasting(span) }, ctx);
  },
});

interface Disgrace {
  readonly player: Named;
  readonly for: Span | undefined;
  readonly from?: string | UserText;
  readonly words: UserText | undefined;
}

/** Cards are offered between scenes, so a turn to be missed is counted in cards. */
function barSpan(span: Span): Span {
  if (isUserText(span) || !span.countdown || span.from === 'this') return span;
  return { countdown: { unit: 'card', left: span.countdown.left } };
}

/** A second disgrace of the same sort replaces the first. */
function disgrace(room: Room, term: 'silence' | 'bar' | 'banishment' | 'prohibition', args: Disgrace, ctx: Ctx): void {
  const named = addressees(room, args.player);
  pronounce(args.words, named.bound, room, ctx);
  const words = isUserText(args.from) ? args.from : undefined;
  if (!words) supersede(room, named.bound, term === 'banishment' ? [term, 'absence'] : [term], ctx);
  const span = args.for ?? { lasts: ctx.stretch(USUAL_DISGRACE) };
  enter(room, { term, by: room.stalin, words, ...named, ...lasting(term === 'bar' ? barSpan(span) : span) }, ctx);
}

export const silence = anytimeOverride({
  ...TEXT.silence,
  command: 'stalin silence',
  reply: 'public',
  oneForm: true,
  args: {
    player: whomever(ARGS.silenced),
    for: howLong(ARGS.disgraceTime),
    from: optional(choiceOrWords(ARGS.forbidden)),
    words: words(ARGS.remark),
  },
  warn: (seen, me, args) => warnOfUnknown(args.from) ?? warnOfOwnWords(seen, me, args),
  apply: ({ room }, _me, args, ctx) =>
    disgrace(room, isUserText(args.from) ? 'prohibition' : args.from === 'offering' ? 'bar' : 'silence', args, ctx),
});

export const banish = anytimeOverride({
  ...TEXT.banish,
  command: 'stalin banish',
  reply: 'public',
  oneForm: true,
  args: { player: whomever(ARGS.banished), for: howLong(ARGS.disgraceTime), words: words(ARGS.remark) },
  warn: warnOfOwnWords,
  apply: ({ room }, _me, args, ctx) => disgrace(room, 'banishment', args, ctx),
});

export const appoint = anytimeOverride({
  ...TEXT.appoint,
  command: 'stalin appoint',
  reply: 'public',
  oneForm: true,
  args: {
    player: whomever(ARGS.appointee),
    as: openChoice({ ...ARGS.appointment, ...OFFICES, max: 100 }),
    for: howLong(ARGS.decreeTime),
    words: words(ARGS.remark),
  },
  warn: warnOfOwnWords,
  apply({ room }, me, { player, as, for: span, words: remark }, ctx) {
    const seats = seatsNamed(room, player);
    pronounce(remark, seats, room, ctx);
    if (isUserText(as))
      enter(room, { term: 'title', by: me, ...asNamedNow(room, player), words: as, ...lasting(span) }, ctx);
    else if ('part' in as) castByOrder(room, player, as.part, span, ctx);
    else if ('office' in as) giveOffice(room, player, as.office, span, ctx);
    else if (as.change === 'depose') depose(room, ctx);
    else if (isUserText(player)) leaveToTable(room, { term: 'swap', whoever: player, ...lasting(span) }, ctx);
    else swapRoles(room, seats, span, ctx);
  },
});

export const givePart = anytimeOverride({
  ...TEXT.givePart,
  command: 'stalin cast',
  reply: 'public',
  oneForm: true,
  args: {
    player: whomever(ARGS.performer),
    part: openChoice({ ...ARGS.anyPart, ...PARTS, max: 100 }),
    for: howLong(ARGS.decreeTime),
  },
  warn: warnOfOwnWords,
  apply({ room }, _me, { player, part, for: span }, ctx) {
    castByOrder(room, player, isUserText(part) ? part : part.part, span, ctx);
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
  warn: (seen, me, args) => (isUserText(args.rule) ? WARNINGS.ownRule(args.rule) : warnOfOwnWords(seen, me, args)),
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
