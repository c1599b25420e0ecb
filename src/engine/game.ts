import type { Command, Context } from './action.ts';
import type { Option, Preset } from './args.ts';
import type { Audience } from './audience.ts';
import type { Narration, Scene } from './line.ts';
import type { Pictures } from './picture.ts';
import type { Random } from './random.ts';
import type { Refusal } from './refusal.ts';
import type { SeatId, Viewer } from './seat.ts';
import type { Name, Phrase } from './text.ts';
import type { Duration, Pace } from './time.ts';
import type { View } from './view.ts';

export interface Lobby {
  readonly seats: readonly SeatId[];
  /** The host's seat, or the first if the host has none. */
  readonly host: SeatId;
  readonly pace: Pace;
}

/** One of a game's own options, chosen in the lobby. */
export interface Setting {
  readonly label: string;
  readonly describe: string;
  choices(lobby: Lobby): readonly Option<string>[];
  fallback(lobby: Lobby): string;
}

export interface Setup<State> extends Lobby {
  /** A valid value for each of the game's settings. */
  readonly options: Readonly<Record<string, string>>;
  /** In a sequel, how the last game ended. Seats keep their ids; some may have gone, and some may be new. */
  readonly previous?: State;
}

/** A question that the table is answering. */
export interface Prompt {
  /** Where scenes run side by side, which it belongs to. A scene, or the table as a whole, has one prompt at a time. */
  readonly scene?: Scene;
  /** When it changes, old buttons go stale, the deadline starts again, and the named are pinged. It is public. */
  readonly key: string;
  /** Who must still act. Never empty, and each has a legal action. */
  readonly waitingOn: readonly SeatId[];
  /** Whom the channel is told that it waits on, where `waitingOn` would leak something or ping a crowd. */
  readonly named?: readonly SeatId[];
  /** Open-ended play has reminders only. */
  readonly deadline: boolean;
  /** The help topic for this step. Each person is shown its gist once, in private. */
  readonly topic: string;
  /** How long, as printed, an awaited understudy leaves people to play before it moves on. */
  readonly understudyDelay?: Duration;
  /** Who has nothing to choose meanwhile. It is kept secret, so only a lone player is spared the pause and the ping. */
  readonly idle?: readonly SeatId[];
}

export interface Topic {
  readonly title: string;
  /** The rule in a sentence or two. */
  readonly gist: Phrase;
  /** The rest of it. */
  readonly more: Phrase;
}

export interface Outcome {
  /** Which way it ended, in a word or two that statistics can count. */
  readonly ending: string;
  readonly losers: readonly SeatId[];
  readonly summary: Phrase;
  /** How many scenes were played, for statistics. */
  readonly scenes?: number;
}

/** A move, as a player would put it. */
export interface Choice<Key extends string = string> {
  readonly action: Key;
  readonly args?: Preset;
}

/** A move out of turn, a remark, or nothing. */
export type Aside<Key extends string = string> = Choice<Key> | { readonly say: Phrase } | undefined;

/** An automatic player. It sees its seat's view alone, and never the game's dice. */
export interface Understudy<PlayerView, Key extends string = string> {
  /** A legal move, for when the table waits on this seat. */
  move(seen: PlayerView, me: SeatId, random: Random): Choice<Key>;
  /** Asked once a prompt, awaited or not, before any understudy moves. */
  aside?(seen: PlayerView, me: SeatId, random: Random): Aside<Key>;
  /** What a visitor who is not awaited can usefully do, such as giving an answer ahead. It must run out. */
  ahead?(seen: PlayerView, me: SeatId, random: Random): Choice<Key> | undefined;
}

export interface Voice {
  readonly name: Phrase;
  readonly to: Audience;
  readonly scene?: Scene;
}

/**
 * A game's rules. `State` is plain JSON that rules change in place, `PlayerView` is what one viewer may know of it, and
 * `Event` is what happened. Everything that anyone is shown is built from a `PlayerView` or an `Event`. `Key` names
 * its actions, so that a button for a move that does not exist does not compile.
 */
export interface Game<State = unknown, PlayerView = unknown, Event = unknown, Key extends string = string> {
  readonly id: string;
  readonly title: string;
  /** With the title, at most 98 characters. */
  readonly pitch: string;
  readonly credit: string;
  /** The lobby's few lines on what is about to happen. */
  readonly premise: string;
  readonly contentNote: string;
  /** For a reader of the book who did not play, in at most 90 words: the stakes, the terms and how it ends. */
  readonly readersKey?: string;
  readonly seats: { readonly min: number; readonly best: number; readonly max: number };
  readonly settings: Readonly<Record<string, Setting>>;
  /** The description of each slash command and group that its actions name: `{ dragon: '…' }`. */
  readonly commands: Readonly<Record<string, string>>;
  /** Keys are short and never change: they travel in buttons. */
  readonly actions: Readonly<Record<Key, Command<State, PlayerView, Event>>>;
  /** At most 25 topics. The first is the overview. */
  readonly help: Readonly<Record<string, Topic>>;
  readonly understudy: Understudy<PlayerView, Key>;
  readonly pictures?: Pictures<PlayerView, Event>;
  /** The button that starts a sequel, in a game that has one. */
  readonly sequel?: string;
  /** The `evenWhenFinished` action that its ending offers in place of the table's own last words. */
  readonly lastWords?: Key;

  /** The version of `State`. To raise it, add `upgrade`. */
  readonly format: number;
  upgrade?(state: unknown, format: number): State;

  setup(setup: Setup<State>, ctx: Context<Event>): State;
  outcome(state: State): Outcome | undefined;
  /** Asked only until there is an outcome. There is at least one. */
  prompts(state: State): readonly Prompt[];

  /** Built up from what the viewer may know, never stripped down from the state. */
  observe(state: State, viewer: Viewer): PlayerView;
  view(seen: PlayerView): View<Key>;
  /** The view's board alone, which the log keeps at each move that tells something. It spares drawing the rest. */
  board?(seen: PlayerView): View['board'];
  /** `seen` is the public view at the end of the move. `turn` counts public lines, for `vary`. */
  narrate(event: Event, seen: PlayerView, turn: number): Narration;
  /** Under what name, and to whom, a seat's `/say` goes. */
  voice(seen: PlayerView, me: SeatId): Voice | Refusal;
  /** The names that the game's own roles speak under. No player's name or character's may pass for one. */
  readonly roles?: readonly string[];
  /** The action, if any, that a seat's speech or chat also counts as now. It is given no arguments. */
  speechCountsAs?(seen: PlayerView, me: SeatId): Key | undefined;
  /** The other names that a seat may speak under now, such as a part that it has been cast in. */
  parts?(seen: PlayerView, me: SeatId): readonly Phrase[];
  /** Every name that is in play, and whose it is, if anyone's. By default, each seat's voice. Only the names are shown. */
  characters?(state: State): readonly { readonly name: Phrase; readonly seat?: SeatId }[];

  /** Words that are held, to be posted later. Any that a move drops unposted are given back to their author. */
  wordsAhead?(state: State): readonly Name[];

  /** The default for a prompt, on a missed deadline or the host's skip. It must move the game on. */
  onDeadline(state: State, ctx: Context<Event>, prompt: Prompt): void;
  onTimer?(state: State, key: string, ctx: Context<Event>): void;

  /** Why the table cannot go on without this seat. It then waits for a substitute. */
  refuseLeave(seen: PlayerView, seat: SeatId): Refusal | undefined;
  /** With `movedTo`, its player has not gone, but has given it up for that seat. */
  onLeave(state: State, seat: SeatId, ctx: Context<Event>, movedTo?: SeatId): void;
  /** Without it, a game takes no latecomers. */
  onJoin?(state: State, seat: SeatId, ctx: Context<Event>): void;
  /** Why a latecomer has no part in the table yet. Until then they cannot speak, roll, pause or host. */
  refuseLatecomer?(seen: PlayerView, seat: SeatId): Refusal | undefined;
  /** Whether a seat reads other people's private words, as a teacher's does. It is filled only by an offer. */
  isReserved?(seen: PlayerView, seat: SeatId): boolean;
  /** Those words are kept from the other players for good, so only a reserved seat can offer one of them such a seat. */
  readonly shieldsPlayers?: boolean;
  /** Someone else, or an understudy, has taken the seat. Whatever was its last player's own must leave its view. */
  onHandover?(state: State, seat: SeatId, ctx: Context<Event>): void;
  /** Someone has been forgotten, or a line deleted. Whatever play needs and `ctx.isErased` must be dealt afresh. */
  onErasure?(state: State, ctx: Context<Event>): void;
  /** Who keeps a public event, words and all, when those words are deleted from the channel. By default, nobody. */
  keepersOf?(state: State, event: Event): Audience | undefined;
}

export function commandOf<State, PlayerView, Event>(
  game: Game<State, PlayerView, Event>,
  name: string,
): Command<State, PlayerView, Event> | undefined {
  return Object.hasOwn(game.actions, name) ? game.actions[name] : undefined;
}

/** Each setting's chosen value, or its default where none was chosen or the choice no longer stands. */
export function optionsFor(game: Game, lobby: Lobby, chosen: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(game.settings).map(([name, setting]) => [
      name,
      setting.choices(lobby).find(({ value }) => value === chosen[name])?.value ?? setting.fallback(lobby),
    ]),
  );
}
