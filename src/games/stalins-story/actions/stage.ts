import { everyone, type Refusal, type SeatId, type UserText } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import { leading } from '../rules/actors.ts';
import { isCastByStalin, recast as recastParts, suggestedCasting } from '../rules/cast.ts';
import { exileOf } from '../rules/ledger.ts';
import { turnBar } from '../rules/offers.ts';
import { castByOrder, overrule } from '../rules/orders.ts';
import { closeScene } from '../rules/round.ts';
import { hear, raiseCurtain, sceneOf, turnToStalin } from '../rules/scene.ts';
import { actors, type Court, courtiers, hasBowed, isTold, questionOf, subjectAt } from '../state.ts';
import { ARGS, TEXT } from '../text/actions.ts';
import { refusal } from '../text/refusals.ts';
import { action, choice, optional, seat, text, words } from './builders.ts';
import { unlessAsked, unlessHeard, unlessMaySay, unlessSubject } from './guards.ts';

/** While there is a leader, it is a vote for their successor, and can be changed. */
export const vote = action({
  ...TEXT.vote,
  command: 'story vote',
  reply: 'public',
  args: { player: seat({ ...ARGS.leader, among: actors }) },
  refuse(seen, me, { player }) {
    if (!actors(seen).includes(me)) return refusal('actors-vote');
    if (exileOf(seen, me)) return refusal('out-of-room');
    if (seen.leader) return player === seen.leader ? refusal('leads-already', player) : undefined;
    return unlessAsked(seen, 'election') ?? (seen.votes[me] ? refusal('has-voted') : undefined);
  },
  apply({ room }, me, { player }, ctx) {
    room.votes[me] = player;
    ctx.emit({ type: 'voted', seat: me, candidate: player, isAhead: room.leader !== null }, everyone);
  },
});

export const introduce = action({
  ...TEXT.introduce,
  command: 'story introduce',
  reply: 'public',
  anytime: true,
  survivesUndo: true,
  weight: 0.2,
  args: { post: text({ ...ARGS.post, max: 50 }), words: words(ARGS.introduction) },
  refuse: (seen, me) => unlessHeard(seen, me) ?? (courtiers(seen).includes(me) ? undefined : refusal('no-background')),
  apply({ room }, me, { post, words: introduction }, ctx) {
    subjectAt(room, me).post = post;
    if (introduction) ctx.emit({ type: 'spoke', seat: me, words: introduction }, everyone);
    ctx.emit({ type: 'introduced', seat: me, post }, everyone);
  },
});

/** Stalin may do whatever the leader may. */
export function unlessLeading(seen: PlayerView, me: SeatId): Refusal | undefined {
  const leader = leading(seen);
  return me === leader || me === seen.stalin ? undefined : refusal('not-leader', leader);
}

export const castingArgs = {
  actor: seat({ ...ARGS.actor, among: actors }),
  part: choice(ARGS.part),
  name: optional(text({ ...ARGS.ownPart, max: 40 })),
};

export function unlessMayCast(seen: PlayerView, me: SeatId, actor: SeatId | undefined): Refusal | undefined {
  if (!actor || me === seen.stalin) return unlessLeading(seen, me);
  if (exileOf(seen, actor)) return refusal('is-out', actor);
  return isCastByStalin(seen, actor) ? refusal('cast-by-stalin', actor) : undefined;
}

export const cast = action({
  ...TEXT.cast,
  command: 'story cast',
  reply: 'public',
  oneForm: true,
  args: castingArgs,
  refuse: (seen, me, { actor }) => unlessAsked(seen, 'casting', 'scene') ?? unlessMayCast(seen, me, actor),
  apply({ room }, me, { actor, part, name }, ctx) {
    if (me === room.stalin) castByOrder(room, [actor], name ?? part, undefined, ctx);
    else recastParts(room, [{ seat: actor, part: name ?? part }], ctx);
  },
});

export const curtain = action({
  ...TEXT.curtain,
  command: 'story curtain',
  reply: 'public',
  refuse: (seen, me) => unlessAsked(seen, 'casting') ?? unlessLeading(seen, me),
  apply: ({ room }, _me, _args, ctx) => raiseCurtain(room, ctx),
});

export const recast = action({
  ...TEXT.recast,
  command: 'story recast',
  reply: 'public',
  refuse: (seen, me) => unlessAsked(seen, 'casting') ?? unlessLeading(seen, me),
  apply({ room }, _me, _args, ctx) {
    recastParts(room, suggestedCasting(room), ctx);
    raiseCurtain(room, ctx);
  },
});

/** An actor's line, or anyone else's interruption. Speaking during the scene counts as one too. */
export const act = action({
  ...TEXT.act,
  command: 'story act',
  reply: 'public',
  survivesUndo: true,
  args: { words: words(ARGS.line) },
  refuse: (seen, me) => unlessAsked(seen, 'scene') ?? unlessHeard(seen, me),
  apply: ({ room }, me, args, ctx) => hear(room, me, args.words, ctx),
});

export const bow = action({
  ...TEXT.bow,
  command: 'story bow',
  reply: 'public',
  refuse: (seen, me) =>
    unlessAsked(seen, 'scene') ??
    unlessSubject(seen, me) ??
    unlessLeading(seen, me) ??
    (hasBowed(seen) ? refusal('has-bowed') : undefined),
  apply({ room }, me, _args, ctx) {
    if (!ctx.hasWritten(me)) ctx.emit({ type: 'bowed', seat: me }, everyone);
    turnToStalin(room);
  },
});

const unlessPlayed = (seen: PlayerView): Refusal | undefined =>
  sceneOf(seen)?.mayClose ? undefined : refusal('too-soon');

function unlessMayClose(seen: PlayerView, me: SeatId): Refusal | undefined {
  if (me === seen.stalin) return undefined;
  if (exileOf(seen, me)) return refusal('out-of-room');
  const mayClose = me === leading(seen) || hasBowed(seen);
  return unlessSubject(seen, me) ?? (mayClose ? unlessPlayed(seen) : refusal('cannot-close'));
}

function closeWith(court: Court, by: SeatId, said: UserText | undefined, called: boolean, ctx: Ctx): void {
  const { room } = court;
  if (said) ctx.emit({ type: 'spoke', seat: by, words: said }, everyone);
  if (sceneOf(room)?.mayClose || hasBowed(room))
    ctx.emit({ type: 'scene-closed', by, called, written: said !== undefined || ctx.hasWritten(by) }, everyone);
  else overrule(room, { type: 'moved-on', from: 'scene' }, [], ctx);
  closeScene(court, ctx);
}

export const close = action({
  ...TEXT.close,
  command: 'story close',
  reply: 'public',
  args: { words: words(ARGS.reaction) },
  refuse: (seen, me, args) =>
    unlessAsked(seen, 'scene') ??
    unlessMayClose(seen, me) ??
    (me === seen.stalin ? undefined : unlessMaySay(seen, me, args.words)),
  apply: (court, me, args, ctx) => closeWith(court, me, args.words, false, ctx),
});

export const call = action({
  ...TEXT.call,
  command: 'story call',
  reply: 'public',
  refuse(seen, me) {
    if (questionOf(seen) === 'scene' && isTold(seen)) return refusal('tale-told');
    const bar = turnBar(seen, me);
    return unlessSubject(seen, me) ?? unlessAsked(seen, 'scene') ?? (bar ? refusal(bar, seen) : unlessPlayed(seen));
  },
  apply: (court, me, _args, ctx) => closeWith(court, me, undefined, true, ctx),
});
