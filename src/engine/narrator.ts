import type { Line } from './line.ts';

interface Typed {
  readonly type: string;
}

type Teller<Event, Seen> = (event: Event, seen: Seen, turn: number) => Line;

/** The wording of each type of event. A long one can be written in parts, and spread together. */
export type Narrator<Event extends Typed, Seen = unknown> = {
  readonly [Type in Event['type']]: Teller<Event & { readonly type: Type }, Seen>;
};

/** Makes a game's `narrate`. */
export const narrateWith =
  <Event extends Typed, Seen = unknown>(narrator: Narrator<Event, Seen>): Teller<Event, Seen> =>
  (event, seen, turn) =>
    narrator[event.type as Event['type']](event, seen, turn);
