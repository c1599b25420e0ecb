import type { Narration } from '../line.ts';

interface Typed {
  readonly type: string;
}

type Teller<Event, PlayerView> = (event: Event, seen: PlayerView, turn: number) => Narration;

/** The wording of each type of event. A long one can be written in parts, and spread together. */
export type Narrator<Event extends Typed, PlayerView = unknown> = {
  readonly [Type in Event['type']]: Teller<Event & { readonly type: Type }, PlayerView>;
};

/** Makes a game's `narrate`. */
export const narrateWith =
  <Event extends Typed, PlayerView = unknown>(narrator: Narrator<Event, PlayerView>): Teller<Event, PlayerView> =>
  (event, seen, turn) =>
    narrator[event.type as Event['type']](event, seen, turn);
