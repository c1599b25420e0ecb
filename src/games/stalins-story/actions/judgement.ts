import { atSeat, everyone, isUserText, seatOptions } from '../../../engine/index.ts';
import { STOCK_PARTS } from '../rules/cards.ts';
import { giveVerdict, grantPardon, hearPlea, pardonDescribed, passSentence, showMercy } from '../rules/judgement.ts';
import { asNamedNow, leaveToTable, pronounce, seatsNamed, supersede } from '../rules/orders.ts';
import { actors, hasShownMercy, isTold, mayGiveVerdict } from '../state.ts';
import { ARGS, TEXT, WARNINGS } from '../text/actions.ts';
import { PART_NAMES } from '../text/names.ts';
import { refusal } from '../text/refusals.ts';
import { FATE_WORDS } from '../text/usual-words.ts';
import {
  action,
  anytimeOverride,
  choiceOrWords,
  flag,
  list,
  openChoice,
  optional,
  warnOfOwnWords,
  warnOfUnknown,
  whomever,
  words,
} from './builders.ts';
import { unlessAsked, unlessMaySay, unlessSubject } from './guards.ts';

export const plead = action({
  ...TEXT.plead,
  command: 'story plead',
  reply: 'public',
  args: { text: words(ARGS.lastPlea) },
  refuse(seen, me, { text }) {
    if (atSeat(seen.dead, me)?.hasLastWords) return undefined;
    const hasPleaded = seen.step.kind === 'pleas' && seen.step.heard.includes(me);
    return (
      unlessSubject(seen, me) ??
      unlessAsked(seen, 'pleas') ??
      (hasPleaded ? refusal('has-pleaded') : unlessMaySay(seen, me, text))
    );
  },
  apply: ({ room }, me, { text }, ctx) => hearPlea(room, me, text, ctx),
});

export const sentence = anytimeOverride({
  ...TEXT.sentence,
  command: 'stalin sentence',
  reply: 'public',
  weight: 0.3,
  oneForm: true,
  args: {
    player: whomever(ARGS.condemned),
    fate: openChoice({ ...ARGS.fate, ...FATE_WORDS, max: 200 }),
    when: optional(choiceOrWords(ARGS.when)),
    words: words(ARGS.remark),
  },
  warn: (seen, me, args) =>
    warnOfOwnWords(seen, me, args) ??
    warnOfUnknown(args.when) ??
    (args.when === 'now' && isUserText(args.fate) ? WARNINGS.atOnce : undefined),
  apply(court, _me, { player, fate, when, words: remark }, ctx) {
    const { room } = court;
    const seats = seatsNamed(room, player);
    pronounce(remark, seats, room, ctx);
    supersede(room, seats, ['sentence-time'], ctx);
    if (isUserText(player))
      leaveToTable(room, { term: 'sentence', whoever: player, ...(isUserText(fate) ? { words: fate } : fate) }, ctx);
    else passSentence(court, seats, isUserText(fate) ? fate : fate.fate, when === 'now', ctx);
    if (isUserText(when)) leaveToTable(room, { term: 'sentence-time', ...asNamedNow(room, player), words: when }, ctx);
  },
});

export const pardon = anytimeOverride({
  ...TEXT.pardon,
  command: 'stalin pardon',
  reply: 'public',
  weight: 0.5,
  args: { player: whomever(ARGS.pardoned), words: words(ARGS.remark) },
  warn: warnOfOwnWords,
  apply({ room }, _me, { player, words: remark }, ctx) {
    // An amnesty for a group takes in its dead.
    const seats = seatsNamed({ ...room, subjects: [...room.subjects, ...room.dead], dead: [] }, player);
    pronounce(remark, seats, room, ctx);
    if (isUserText(player)) {
      pardonDescribed(room, player, ctx);
      return leaveToTable(room, { term: 'pardon', whoever: player }, ctx);
    }
    for (const part of STOCK_PARTS) if (player.includes(part)) pardonDescribed(room, PART_NAMES[part], ctx);
    grantPardon(room, seats, ctx);
  },
});

export const mercy = anytimeOverride({
  ...TEXT.mercy,
  command: 'stalin mercy',
  reply: 'public',
  refuse: (seen) => (hasShownMercy(seen) ? refusal('has-shown-mercy') : undefined),
  apply: ({ room }, _me, _args, ctx) => showMercy(room, ctx),
});

export const verdict = anytimeOverride({
  ...TEXT.verdict,
  command: 'stalin verdict',
  reply: 'public',
  oneForm: true,
  weight: 0.01,
  args: {
    enjoyed: flag(ARGS.enjoyed),
    raise: optional(list({ ...ARGS.raised, options: (seen) => seatOptions(actors(seen)) })),
    text: words(ARGS.closingWords),
  },
  warn: (seen) => WARNINGS.verdict(!isTold(seen) && seen.step.kind !== 'verdict', !mayGiveVerdict(seen)),
  apply(court, me, { enjoyed, raise = [], text }, ctx) {
    if (!mayGiveVerdict(court.room)) showMercy(court.room, ctx);
    if (text) ctx.emit({ type: 'spoke', seat: me, words: text }, everyone);
    giveVerdict(court, enjoyed, raise, ctx);
  },
});
