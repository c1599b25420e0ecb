import type { Preset } from './args.ts';
import { compact } from './helpers/lists.ts';
import type { SeatId } from './seat.ts';
import { bold, join, type Phrase, type Text, t } from './text.ts';

export interface Section<Content = Phrase> {
  /** Unique within its board or hand. */
  readonly title: string;
  readonly lines: readonly Content[];
  /** Shown in private to a player who is awaited, or is catching up. The rest is one button away. */
  readonly glance?: boolean;
  /** Its player's own, such as a choice given ahead. `sendHand` leaves it out, since others may read that in the log. */
  readonly personal?: true;
}

/** A button. Pressing it asks for whatever the action needs beyond `args`. */
export interface Control<Key extends string = string> {
  readonly action: Key;
  /** The action's own label by default. */
  readonly label?: Phrase;
  readonly args?: Preset;
  readonly style?: 'primary' | 'danger';
  /** The id of the scene whose prompt it answers, and goes stale with. By default, the prompt that awaits its presser. */
  readonly scene?: string;
  /** Does not ask for optional arguments. */
  readonly atOnce?: boolean;
  /** Offered in the menu below the buttons, so that the usual moves stand out. */
  readonly folded?: boolean;
  /** Explains it in a menu, in at most 100 characters. The action's description by default. */
  readonly hint?: string;
  /** In the public view, whom it is meant for: by default, whoever the channel is told that it waits on. */
  readonly by?: readonly SeatId[] | { readonly but: readonly SeatId[] };
}

export const anyone: Control['by'] = { but: [] };

/** The style of a button that stands out only when it is the advised move. */
export const primaryIf = (isAdvised: boolean): Control['style'] => (isAdvised ? 'primary' : undefined);

/** Most moves show nobody the board or a hand, so a game may make those getters. */
export interface View<Key extends string = string> {
  /** What is wanted now, in a sentence or two. A seat's view may say "you". */
  readonly prompt: Phrase;
  /** The same for each scene that runs side by side with others, by its id. */
  readonly scenes?: Readonly<Record<string, Phrase>>;
  /** How to answer it well. A seat's is shown in its private steps, and the channel's never. */
  readonly tip?: Phrase;
  /** The same for each scene that awaits the viewer, by its id. */
  readonly tips?: Readonly<Record<string, Phrase | undefined>>;
  /** A second part in the step, such as a teacher's. It is left out while only understudies could play it. */
  readonly cue?: { readonly text: Phrase; readonly by: readonly SeatId[] };
  /** The same for every viewer. */
  readonly board: readonly Section[];
  /** A seat's own cards, sheet or secrets. */
  readonly hand?: readonly Section[];
  /**
   * The public view's controls go on the channel's latest message, where anyone may press them. A seat's go in its
   * DMs and in `/game me`, less those that it would be refused; its other legal actions follow in a menu.
   */
  readonly controls: readonly Control<Key>[];
}

export interface Download {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A private answer to a lookup. */
export interface Page<Key extends string = string> {
  readonly sections: readonly Section[];
  readonly controls?: readonly Control<Key>[];
  readonly files?: readonly Download[];
}

export const wholePrompt = ({ prompt, tip, cue }: View): Text => join(compact([prompt, tip, cue?.text]), '\n');

/** Those that have something to show. */
export const filled = (sections: readonly Section[]): Section[] => sections.filter(({ lines }) => lines.length > 0);

export const sectionsAsText = (sections: readonly Section[]): Text =>
  join(
    sections.map(({ title, lines }) => t`${bold(title)}\n${join(lines, '\n')}`),
    '\n\n',
  );
