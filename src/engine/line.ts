import { need } from './need.ts';
import type { Picture } from './picture.ts';
import type { SeatId } from './seat.ts';
import { type Phrase, resolveText, type Shown, type Text, type TextContext, toText } from './text.ts';
import { userTextsIn } from './user-text.ts';

/**
 * `chapter` heads a part of the story; `story` is what happened; `speech` is said in character; `dice` is mechanics;
 * `decree` is someone overruling or correcting the rules; `note` is the bot teaching or reminding; `hand` is a seat's
 * private view; `table` is the table's own business (arrivals, pauses, undos); `chat` is an ordinary message;
 * `whisper` is said to one character.
 */
export const LINE_KINDS = [
  'chapter',
  'story',
  'speech',
  'dice',
  'decree',
  'note',
  'hand',
  'table',
  'chat',
  'whisper',
] as const;

export type LineKind = (typeof LINE_KINDS)[number];

/** The words of a chat entry whose message has pictures and no text. */
export const ONLY_A_PICTURE = '[picture]';

/** One of several scenes that run side by side. */
export interface Scene<Content = Text> {
  /** Short, public, and never used again in that game. */
  readonly id: string;
  /** Tells it from the others at a glance, such as by its characters' names. */
  readonly title: Content;
}

export interface Line<Content = Text> {
  readonly scene?: Scene<Content>;
  readonly kind: LineKind;
  readonly text: Content;
  readonly speaker?: Content;
  /** Its speaker is no character of the game's, but someone whom a player has invented. */
  readonly isBystander?: true;
  /** The seat that an answer to a whisper goes to. */
  readonly whisperer?: SeatId;
  /** How many had left that seat by then, which tells the whisperer from a substitute. */
  readonly handovers?: number;
  /** A turning point. Recaps are made of these, so it must make sense alone. */
  readonly highlight?: true;
  /** When a finished game is retold, the weightier turning points are chosen first. 1 by default. */
  readonly weight?: number;
  /** One blow of many, whose outcome a later line tells. Someone who is catching up is spared it. */
  readonly fleeting?: true;
  /** The same in fewer words, for someone who is catching up. */
  readonly gist?: Content;
  /** It makes a secret public, which an undo must own up to. */
  readonly reveals?: true;
  readonly picture?: Picture<unknown, Content>;
  /** Its author has changed it since it was posted. */
  readonly isEdited?: true;
}

/** What a game says of an event. */
export interface Narration extends Line {
  /** How to work the bot, such as a command to try. It follows as a `note` of its own, and so stays out of the story. */
  readonly footnote?: Phrase;
}

/** Someone's words, which can go out under their name and face. */
export const isSpeech = ({ kind, speaker, picture }: Line<unknown>): boolean =>
  (kind === 'speech' || kind === 'decree') && speaker !== undefined && !picture;

/** It holds something that a person wrote, other than a name. */
export const hasProse = ({ text }: Line<unknown>): boolean => userTextsIn(text).some(({ isProse }) => isProse);

/** On its way to be delivered, a line that was logged has the number of its `entry`. */
export type ShownLine = Line<Shown> & { readonly entry?: number };

type Marks = Pick<Line, 'scene' | 'highlight' | 'weight' | 'fleeting' | 'gist' | 'reveals'>;

export const line = (kind: Exclude<LineKind, 'speech' | 'chat' | 'whisper'>, text: Phrase, marks?: Marks): Line => ({
  kind,
  text: toText(text),
  ...marks,
});

export const speech = (speaker: Phrase, text: Phrase, scene?: Scene): Line => ({
  ...(scene && { scene }),
  kind: 'speech',
  speaker: toText(speaker),
  text: toText(text),
});

export const resolvePicture = (
  { subject, captions, alt }: Picture,
  textContext: TextContext,
): Picture<unknown, Shown> => ({
  subject,
  captions: captions.map((caption) => resolveText(caption, textContext)),
  alt: resolveText(alt, textContext),
});

export const resolveLine = (
  { text, speaker, gist, picture, scene, ...rest }: Line,
  textContext: TextContext,
): ShownLine => ({
  text: resolveText(text, textContext),
  ...rest,
  ...(speaker && { speaker: resolveText(speaker, textContext) }),
  ...(scene && { scene: { id: scene.id, title: resolveText(scene.title, textContext) } }),
  ...(gist && { gist: resolveText(gist, textContext) }),
  ...(picture && { picture: resolvePicture(picture, textContext) }),
});

/** A line as one run of text, its speaker first. */
export const spoken = ({ speaker, text }: ShownLine): Shown => (speaker ? [...speaker, ': ', ...text] : text);

/** Goes round a list of wordings. Give it a number that counts up, and it repeats itself as late as it can. */
export const vary = <T>(turn: number, wordings: readonly T[]): T => need(wordings[turn % wordings.length], 'a wording');
