import { everyone, type Refusal, type SeatId } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { givePart, leading, suggestedCasting } from '../rules/actors.ts';
import { exileOf } from '../rules/ledger.ts';
import { turnBar } from '../rules/offers.ts';
import { closeScene, raiseCurtain } from '../rules/round.ts';
import { actors, courtiers, hasBowed, isTold, questionOf, stepTo, subjectAt } from '../state.ts';
import { ARGS, TEXT } from '../text/actions.ts';
import { refusal } from '../text/refusals.ts';
import { action, choice, optional, seat, text } from './builders.ts';
import { unlessAsked, unlessSubject } from './guards.ts';

export const vote = action({
  ...TEXT.vote,
  command: 'story vote',
  reply: 'public',
  args: { player: seat({ ...ARGS.leader, among: actors }) },
  refuse(seen, me) {
    if (!actors(seen).includes(me)) return refusal('actors-vote');
    if (exileOf(seen, me)) return refusal('out-of-room');
    return unlessAsked(seen, 'election') ?? (seen.votes[me] ? refusal('has-voted') : undefined);
  },
  apply({ room }, me, { player }, ctx) {
    room.votes[me] = player;
    ctx.emit({ type: 'voted', seat: me, candidate: player }, everyone);
  },
});

export const introduce = action({
  ...TEXT.introduce,
  command: 'story introduce',
  reply: 'public',
  anytime: true,
  survivesUndo: true,
  weight: 0.2,
  args: { post: text({ ...ARGS.post, max: 50 }) },
  refuse: (seen, me) => (courtiers(seen).includes(me) ? undefined : refusal('no-background')),
  apply({ room }, me, { post }, ctx) {
    subjectAt(room, me).post = post;
    ctx.emit({ type: 'introduced', seat: me, post }, everyone);
  },
});

const unlessLeading = (seen: PlayerView, me: SeatId): Refusal | undefined => {
  const leader = leading(seen);
  return leader && leader !== me ? refusal('not-leader', leader) : undefined;
};

export const cast = action({
  ...TEXT.cast,
  command: 'story cast',
  reply: 'public',
  oneForm: true,
  args: {
    actor: seat({ ...ARGS.actor, among: actors }),
    part: choice(ARGS.part),
    name: optional(text({ ...ARGS.ownPart, max: 40 })),
  },
  refuse: (seen, me, { actor }) =>
    unlessAsked(seen, 'casting', 'scene') ??
    unlessLeading(seen, me) ??
    (actor && exileOf(seen, actor) ? refusal('is-out', actor) : undefined),
  apply: ({ room }, _me, { actor, part, name }, ctx) => givePart(room, { seat: actor, part: name ?? part }, ctx),
});

export const curtain = action({
  ...TEXT.curtain,
  command: 'story curtain',
  reply: 'public',
  refuse: (seen, me) => unlessAsked(seen, 'casting') ?? unlessLeading(seen, me),
  apply: (court, _me, _args, ctx) => raiseCurtain(court, ctx),
});

export const recast = action({
  ...TEXT.recast,
  command: 'story recast',
  reply: 'public',
  refuse: (seen, me) => unlessAsked(seen, 'casting') ?? unlessLeading(seen, me),
  apply(court, _me, _args, ctx) {
    for (const casting of suggestedCasting(court.room)) givePart(court.room, casting, ctx);
    raiseCurtain(court, ctx);
  },
});

export const bow = action({
  ...TEXT.bow,
  command: 'story bow',
  reply: 'public',
  refuse: (seen, me) =>
    unlessAsked(seen, 'scene') ?? unlessLeading(seen, me) ?? (hasBowed(seen) ? refusal('has-bowed') : undefined),
  apply({ room }, me, _args, ctx) {
    ctx.emit({ type: 'bowed', seat: me }, everyone);
    stepTo(room, { kind: 'scene', bowed: true });
  },
});

function unlessMayClose(seen: PlayerView, me: SeatId): Refusal | undefined {
  if (me === seen.stalin || me === leading(seen)) return undefined;
  if (exileOf(seen, me)) return refusal('out-of-room');
  return hasBowed(seen) ? undefined : refusal('cannot-close');
}

export const close = action({
  ...TEXT.close,
  command: 'story close',
  reply: 'public',
  refuse: (seen, me) => unlessAsked(seen, 'scene') ?? unlessMayClose(seen, me),
  apply(court, me, _args, ctx) {
    ctx.emit({ type: 'scene-closed', by: me, called: false, bowed: hasBowed(court.room) }, everyone);
    closeScene(court, ctx);
  },
});

export const call = action({
  ...TEXT.call,
  command: 'story call',
  reply: 'public',
  refuse(seen, me) {
    if (questionOf(seen) === 'scene' && isTold(seen)) return refusal('tale-told');
    const bar = turnBar(seen, me);
    return unlessSubject(seen, me) ?? unlessAsked(seen, 'scene') ?? (bar && refusal(bar, seen));
  },
  apply(court, me, _args, ctx) {
    ctx.emit({ type: 'scene-closed', by: me, called: true }, everyone);
    closeScene(court, ctx);
  },
});
