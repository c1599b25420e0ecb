import type { Arg, Args } from './args.ts';
import type { Audience, Opens } from './audience.ts';
import type { Random } from './random.ts';
import type { Refusal } from './refusal.ts';
import type { SeatId } from './seat.ts';
import type { Name, Phrase } from './text.ts';
import type { Duration, GameTime, Pace } from './time.ts';
import type { UserText } from './user-text.ts';
import type { Page } from './view.ts';

/** All that rules may do, besides change their state. */
export interface Context<Event> {
  /** Chance that decides something. Every draw is published, with its seed, when the game ends. */
  readonly dice: Random;
  /**
   * Dice that belong to one roller, numbered from 1, for rolls that people make in any order. Whoever rolls first
   * after an undo, each roller's dice fall as they did.
   */
  diceOf(roller: number): Random;
  /** Chance that only invents, such as a name or a random character's secret. It is never published. */
  readonly privateRandom: Random;
  readonly now: GameTime;
  /** The host may change it during play. */
  readonly pace: Pace;
  /** Whether a seat's player has spoken or chatted since this step began. If so, invent no speech, place or motive. */
  hasWritten(seat: SeatId): boolean;
  /** Whether its author has been forgotten, so that it now reads "[forgotten]". */
  isErased(name: Name): boolean;
  /** Whether a reader would take these for one name. */
  isSameName(a: Name, b: Name): boolean;
  /** Whether a seated player goes by this one word, alone or as part of their name. Deal it to no character. */
  isPlayerName(word: string): boolean;
  /** Whether they are the same, letter for letter. */
  isSameText(a: Name, b: Name): boolean;
  /** In characters, for deciding whether it is short enough to quote. */
  lengthOf(text: Name): number;
  /** The same words, showing at most this many characters. */
  beginningOf(text: UserText, most: number): UserText;
  /** A duration from the rule book, at this table's pace. */
  stretch(printed: Duration): Duration;
  emit(event: Event, to: Audience): void;
  /**
   * Takes out of the public log the words of the chosen events, wherever they were repeated, if the seat's present
   * player told them. Only `to` reads them from now on. No undo brings them back.
   */
  withdraw(by: SeatId, isWithdrawn: (event: Event) => boolean, to: Audience): void;
  /** Sends a seat its hand, as it stands at the end of this move. */
  sendHand(seat: SeatId, opens: Opens): void;
  /** Calls `onTimer` with this key. Scheduling a key again moves it. */
  schedule(key: string, at: GameTime): void;
  cancel(key: string): void;
  /** The seat is out of the game for good, and its player is free. `onLeave` is not called. No undo passes this. */
  dismiss(seat: SeatId): void;
  /** The seat's player loses it, and the host is asked to fill it. No undo passes this. */
  vacate(seat: SeatId, theirLeaving: 'for-now' | 'for-good'): void;
}

/** What actions and lookups share. Commands, buttons, forms, help and random play all derive from it. */
interface Declared<PlayerView, Given = Args> {
  /** Its slash command: `'dragon inform'`, or `'teacher sheet upload'` within a group. */
  readonly command: string;
  /** Its button and its form's title, in at most 45 characters. */
  readonly label: string;
  /** In at most 100 characters. */
  readonly describe: string;
  /** Asked in this order. Each name is also the slash option's, so it is lower case. */
  readonly args: Readonly<Record<string, Arg<PlayerView>>>;
  /** Its arguments do not depend on each other, so one form can ask for them all. */
  readonly oneForm?: boolean;
  /** It is about a game already played, so it reaches a person's last one while the next is in its lobby. */
  readonly looksBack?: boolean;
  /** Asked with no arguments, then again as each is added. It sees only what the player does, so it cannot leak. */
  refuse(seen: PlayerView, me: SeatId, args: Partial<Given>): Refusal | undefined;
  /** Shown while the player chooses, such as the odds so far. */
  preview?(seen: PlayerView, me: SeatId, args: Partial<Given>): Phrase | undefined;
}

/** A move that a player can make. */
export interface Action<State = unknown, PlayerView = unknown, Event = unknown, Given = Args>
  extends Declared<PlayerView, Given> {
  /** A public reply shows the channel who acted and what they typed. */
  readonly reply: 'public' | 'private';
  /** It answers no particular prompt, so its buttons never go stale. */
  readonly anytime?: boolean;
  /** It is offered to, and taken from, whoever is the table's host at the time. */
  readonly hostOnly?: boolean;
  readonly evenWhenPaused?: boolean;
  /** It is still taken once the game is finished or has been ended early, and cannot change the outcome. */
  readonly evenWhenFinished?: boolean;
  /**
   * It only writes, and rolls no dice. An undo passes over it: its lines stay in the log, and its change is made
   * again on the restored state if it is still legal there.
   */
  readonly survivesUndo?: boolean;
  /**
   * It takes its maker's words out of the public log. They stay their author's to take, so the table does this much
   * for someone whom the rules no longer know, such as a player who has left. Such a person can use no menu.
   */
  readonly withdraws?: {
    isChosen(event: Event, args: Partial<Given>): boolean;
    /** Drops whatever would post those words later. */
    drop(state: State, isWithdrawn: (words: UserText) => boolean): void;
  };
  /** Its maker may take it back, as the host may any move. */
  readonly makerMayUndo?: boolean;
  /** Whether its words will never be posted. Others that are typed in a DM need the player's confirmation. */
  staysPrivate?(args: Given): boolean;
  /** How likely random play is to choose it: 1 by default, 0 for never. */
  readonly weight?: number;
  /** A consequence that the player must confirm. */
  warn?(seen: PlayerView, me: SeatId, args: Given): Phrase | undefined;
  apply(state: State, me: SeatId, args: Given, ctx: Context<Event>): void;
}

/** Someone who has held a seat. */
export interface Holder {
  /** The same for one person throughout a game, and different for each. */
  readonly id: number;
  readonly name: Phrase;
}

export interface PastEvent<Event> {
  readonly event: Event;
  /** Whether everyone may still read it. */
  readonly isPublic: boolean;
  /** Who held a seat when it happened. */
  holder(seat: SeatId): Holder;
}

/** Speech, chat or a `/roll`, which are no moves. */
export interface Remark {
  readonly seat: SeatId;
  readonly author: Holder;
  /** A roll has none. */
  readonly speaker?: Phrase;
  readonly text: Phrase;
}

export interface Reader<Event> {
  /** Every event that this person may read in this seat and that was not undone, oldest first. */
  events(): Event[];
  /**
   * The same, for crediting work to whoever did it, and read without holding up other tables. Among them are the seat's
   * own public remarks or, for a reserved seat, everyone's.
   */
  history(): Promise<(PastEvent<Event> | Remark)[]>;
  /** Who holds a seat now, or last did. */
  holder(seat: SeatId): Holder;
  /** Plain text, for a file. Whoever writes the file must keep it text. */
  plain(phrase: Phrase): string;
}

/** Something that a player can read or download in private. It changes nothing, and works after the game too. */
export interface Lookup<PlayerView = unknown, Event = unknown, Given = Args, Key extends string = string>
  extends Declared<PlayerView, Given> {
  show(seen: PlayerView, me: SeatId, args: Given, reader: Reader<Event>): Page<Key> | Promise<Page<Key>>;
}

export type Command<State = unknown, PlayerView = unknown, Event = unknown> =
  Action<State, PlayerView, Event> | Lookup<PlayerView, Event>;

export const isAction = <State, PlayerView, Event>(
  command: Command<State, PlayerView, Event>,
): command is Action<State, PlayerView, Event> => 'apply' in command;
