import { everyone, labelled, type Refusal, type SeatId } from '../../../engine/index.ts';
import { STOCK_PARTS, type StockPart } from '../cards.ts';
import { actors, courtiers, hasBowed, isTold, type PlayerView, questionOf, stepTo, subjectAt } from '../court.ts';
import { exileOf } from '../ledger.ts';
import { turnBar } from '../offers.ts';
import { closeScene, raiseCurtain } from '../round.ts';
import { givePart, leading, suggestedCasting } from '../troupe.ts';
import { barred } from '../wording/bars.ts';
import { PART_NAMES } from '../wording/names.ts';
import { refusal } from '../wording/refusals.ts';
import { action, choice, optional, seat, text, unlessAsked, unlessSubject } from './declaration.ts';

export const vote = action({
  command: 'story vote',
  label: 'Vote for a leader',
  describe: 'As an actor, vote for who leads the troupe',
  reply: 'public',
  args: { player: seat({ label: 'Who should lead the actors?', among: actors }) },
  refuse(seen, me) {
    if (!actors(seen).includes(me)) return refusal('actors-vote');
    if (exileOf(seen, me)) return barred(seen, 'out-of-room');
    return unlessAsked(seen, 'election') ?? (seen.votes[me] ? refusal('has-voted') : undefined);
  },
  apply({ room }, me, { player }, ctx) {
    room.votes[me] = player;
    ctx.emit({ type: 'voted', seat: me, candidate: player }, everyone);
  },
});

export const introduce = action({
  command: 'story introduce',
  label: 'Say who I am at court',
  describe: 'As a courtier, say what you are at Stalin’s court',
  reply: 'public',
  anytime: true,
  survivesUndo: true,
  weight: 0.2,
  args: {
    post: text({ label: 'What are you at court?', describe: 'Such as: Commissar for Railways', max: 50 }),
  },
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
  command: 'story cast',
  label: 'Change a part',
  describe: 'As leader, give an actor a part',
  reply: 'public',
  oneForm: true,
  args: {
    actor: seat({ label: 'Which actor?', among: actors }),
    part: choice<StockPart | 'extra'>({
      label: 'Which part?',
      options: () => [
        ...labelled(STOCK_PARTS, (part) => PART_NAMES[part]),
        { value: 'extra', label: 'Another part', hint: 'Write its name, or leave them an extra' },
      ],
    }),
    name: optional(text({ label: 'Or a part of your own', describe: 'Such as: The Hero’s Mother', max: 40 })),
  },
  refuse: (seen, me, { actor }) =>
    unlessAsked(seen, 'casting', 'scene') ??
    unlessLeading(seen, me) ??
    (actor && exileOf(seen, actor) ? refusal('is-out', actor) : undefined),
  apply: ({ room }, _me, { actor, part, name }, ctx) => givePart(room, { seat: actor, part: name ?? part }, ctx),
});

export const curtain = action({
  command: 'story curtain',
  label: 'Curtain up',
  describe: 'As leader, start the scene with the cast as it stands',
  reply: 'public',
  args: {},
  refuse: (seen, me) => unlessAsked(seen, 'casting') ?? unlessLeading(seen, me),
  apply: (court, _me, _args, ctx) => raiseCurtain(court, ctx),
});

export const recast = action({
  command: 'story recast',
  label: 'Recast and begin',
  describe: 'As leader, fill the parts that the scene lacks as suggested, and start it',
  reply: 'public',
  args: {},
  refuse: (seen, me) => unlessAsked(seen, 'casting') ?? unlessLeading(seen, me),
  apply(court, _me, _args, ctx) {
    for (const casting of suggestedCasting(court.room)) givePart(court.room, casting, ctx);
    raiseCurtain(court, ctx);
  },
});

export const bow = action({
  command: 'story bow',
  label: 'Bow to Stalin',
  describe: 'As leader, leave the scene open until Stalin has had his say',
  reply: 'public',
  args: {},
  refuse: (seen, me) =>
    unlessAsked(seen, 'scene') ?? unlessLeading(seen, me) ?? (hasBowed(seen) ? refusal('has-bowed') : undefined),
  apply({ room }, me, _args, ctx) {
    ctx.emit({ type: 'bowed', seat: me }, everyone);
    stepTo(room, { kind: 'scene', bowed: true });
  },
});

function unlessMayClose(seen: PlayerView, me: SeatId): Refusal | undefined {
  if (me === seen.stalin || me === leading(seen)) return undefined;
  if (exileOf(seen, me)) return barred(seen, 'out-of-room');
  return hasBowed(seen) ? undefined : refusal('cannot-close');
}

export const close = action({
  command: 'story close',
  label: 'Close the scene',
  describe: 'As leader or Stalin, end the scene',
  reply: 'public',
  args: {},
  refuse: (seen, me) => unlessAsked(seen, 'scene') ?? unlessMayClose(seen, me),
  apply(court, me, _args, ctx) {
    ctx.emit({ type: 'scene-closed', by: me, called: false, bowed: hasBowed(court.room) }, everyone);
    closeScene(court, ctx);
  },
});

export const call = action({
  command: 'story call',
  label: 'Call for cards',
  describe: 'Once the scene’s beat has been played, end it so that you can offer a card',
  reply: 'public',
  args: {},
  refuse(seen, me) {
    if (questionOf(seen) === 'scene' && isTold(seen)) return refusal('tale-told');
    const bar = turnBar(seen, me);
    return unlessSubject(seen, me) ?? unlessAsked(seen, 'scene') ?? (bar && barred(seen, bar));
  },
  apply(court, me, _args, ctx) {
    ctx.emit({ type: 'scene-closed', by: me, called: true }, everyone);
    closeScene(court, ctx);
  },
});
