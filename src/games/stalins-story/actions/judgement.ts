import { everyone, seatOptions, seatsOf, withoutSeat } from '../../../engine/index.ts';
import { changeRole } from '../rules/actors.ts';
import { exit } from '../rules/departures.ts';
import { handOf } from '../rules/hands.ts';
import { actors, fateOf, isInPlay, isTold, mayGiveVerdict, stepTo, subjects } from '../state.ts';
import { ARGS, TEXT, WARNINGS } from '../text/actions.ts';
import { refusal } from '../text/refusals.ts';
import { action, anySubject, anytimeOverride, choice, flag, list, optional, seat, text } from './builders.ts';
import { unlessAsked, unlessSubject } from './guards.ts';

export const plead = action({
  ...TEXT.plead,
  command: 'story plead',
  reply: 'public',
  args: { text: optional(text({ ...ARGS.lastPlea, max: 400 })) },
  refuse(seen, me) {
    const hasPleaded = seen.step.kind === 'pleas' && seen.step.heard.includes(me);
    return unlessSubject(seen, me) ?? unlessAsked(seen, 'pleas') ?? (hasPleaded ? refusal('has-pleaded') : undefined);
  },
  apply({ room: { step } }, me, { text: words }, ctx) {
    if (step.kind === 'pleas') step.heard.push(me);
    ctx.emit(words ? { type: 'spoke', seat: me, words } : { type: 'kept-silent', seat: me }, everyone);
  },
});

export const sentence = anytimeOverride({
  ...TEXT.sentence,
  command: 'stalin sentence',
  reply: 'public',
  oneForm: true,
  args: { player: anySubject(ARGS.condemned), fate: choice(ARGS.fate), when: optional(choice(ARGS.when)) },
  warn: (_seen, _me, { player, when }) => (when === 'now' ? WARNINGS.atOnce(player) : undefined),
  apply(court, _me, { player, fate, when }, ctx) {
    const { room } = court;
    room.sentences = [...withoutSeat(room.sentences, player), { seat: player, fate }];
    ctx.emit({ type: 'sentenced', seat: player, fate, atOnce: when === 'now' }, everyone);
    if (when !== 'now') return;
    exit(court, player, 'taken-away', ctx);
    ctx.dismiss(player);
  },
});

export const pardon = anytimeOverride({
  ...TEXT.pardon,
  command: 'stalin pardon',
  reply: 'public',
  args: { player: seat({ ...ARGS.pardoned, among: (seen) => seatsOf(seen.sentences) }) },
  refuse: (seen) => (seen.sentences.length > 0 ? undefined : refusal('nobody-condemned')),
  apply({ room }, _me, { player }, ctx) {
    room.sentences = withoutSeat(room.sentences, player);
    ctx.emit({ type: 'pardoned', seat: player, tooLate: !isInPlay(room, player) }, everyone);
  },
});

export const mercy = anytimeOverride({
  ...TEXT.mercy,
  command: 'stalin mercy',
  reply: 'public',
  refuse: (seen) => (seen.mercy ? refusal('has-shown-mercy') : undefined),
  apply({ room }, _me, _args, ctx) {
    room.mercy = true;
    ctx.emit({ type: 'showed-mercy' }, everyone);
  },
});

export const verdict = anytimeOverride({
  ...TEXT.verdict,
  command: 'stalin verdict',
  reply: 'public',
  oneForm: true,
  weight: 0.03,
  args: {
    enjoyed: flag(ARGS.enjoyed),
    raise: optional(
      list({ ...ARGS.raised, options: (seen) => seatOptions(actors(seen).filter((actor) => !fateOf(seen, actor))) }),
    ),
    text: optional(text({ ...ARGS.closingWords, max: 400 })),
  },
  refuse: (seen) => (mayGiveVerdict(seen) ? undefined : refusal('rule-of-death')),
  warn: (seen) => (isTold(seen) || seen.step.kind === 'verdict' ? undefined : WARNINGS.earlyVerdict),
  apply(court, _me, { enjoyed, raise: raised = [], text: words }, ctx) {
    const { room } = court;
    const given = { enjoyed, raised, condemned: structuredClone(room.sentences) };
    const hands = subjects(room).map((seat) => ({ seat, cards: handOf(court, seat) }));
    for (const actor of raised) changeRole(room, actor, 'courtier', ctx);
    stepTo(room, { kind: 'over', verdict: given });
    if (words) ctx.emit({ type: 'pronounced', words }, everyone);
    ctx.emit({ type: 'judged', verdict: given }, everyone);
    ctx.emit({ type: 'hands-shown', hands, undealt: court.undealt }, everyone);
  },
});
