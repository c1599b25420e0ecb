import { everyone, type Game, type Phrase, type SeatId } from '../../engine/index.ts';
import { unlessHeard } from './actions/guards.ts';
import type { ActionKey } from './actions/keys.ts';
import type { Event } from './events.ts';
import type { PlayerView } from './observe.ts';
import { partOf, partsOf } from './rules/cast.ts';
import { nameable } from './rules/orders.ts';
import { isUnheard, sceneOf } from './rules/scene.ts';
import type { Court, Room } from './state.ts';
import { STALIN_NAME, speakerName } from './text/names.ts';

/** Every name that a player can speak under, the usual one first: on stage that is their part, unless they are Stalin. */
function namesOf(room: Room, seat: SeatId): [Phrase, ...Phrase[]] {
  const own = speakerName(room, seat);
  const [part, ...earlier] = partsOf(room, seat).map((each) => speakerName(room, seat, each));
  if (!part) return [own];
  const isOnStage = seat !== room.stalin && ['casting', 'scene'].includes(room.step.kind);
  return isOnStage ? [part, ...earlier, own] : [own, part, ...earlier];
}

export const voices = {
  roles: [STALIN_NAME],
  voice: (seen, me) =>
    (seen.step.kind === 'over' ? undefined : unlessHeard(seen, me)) ?? { name: namesOf(seen, me)[0], to: everyone },
  parts: (seen, me) => namesOf(seen, me).slice(1),
  characters: ({ room }) => nameable(room).flatMap((seat) => namesOf(room, seat).map((name) => ({ name, seat }))),
  speechCountsAs(seen, me) {
    const hasPart = partOf(seen, me) !== undefined;
    const isFirstLine = hasPart && sceneOf(seen)?.mayClose === false;
    return isFirstLine || (isUnheard(seen, me) && (hasPart || me !== seen.stalin)) ? 'act' : undefined;
  },
} satisfies Partial<Game<Court, PlayerView, Event, ActionKey>>;
