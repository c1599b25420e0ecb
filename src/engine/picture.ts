import type { Text } from './text.ts';

/** What to draw, as data that a log can keep. It says nothing that the text beside it does not. */
export interface Picture<Subject = unknown, Content = Text> {
  /** Plain JSON, with nothing in it that a person typed. */
  readonly subject: Subject;
  /** Names and other words to letter on it. `draw` gets them opened, in this order. */
  readonly captions: readonly Content[];
  readonly alt: Content;
}

/** A game's pictures. Each is chosen from an event or a view, so it can show only what its reader may know. */
export interface Pictures<PlayerView = unknown, Event = unknown, Subject = unknown> {
  /** `seen` is the public view at the end of the move. */
  ofEvent(event: Event, seen: PlayerView): Picture<Subject> | undefined;
  ofHand?(seen: PlayerView): Picture<Subject> | undefined;
  /** For `/game status`. */
  ofBoard?(seen: PlayerView): Picture<Subject> | undefined;
  /** An SVG document. */
  draw(subject: Subject, captions: readonly string[]): string;
}
