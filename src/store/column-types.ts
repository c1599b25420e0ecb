import type { ShownLine } from '../engine/line.ts';
import type { Move } from '../engine/match.ts';
import type { SeatId } from '../engine/seat.ts';
import type { Name, Phrase, Shown, Text } from '../engine/text.ts';
import type { GameTime } from '../engine/time.ts';
import type { UserText } from '../engine/user-text.ts';
import type { Section } from '../engine/view.ts';

// What the schema's text and JSON columns hold.

export type Status = 'lobby' | 'playing' | 'paused' | 'finished' | 'abandoned';

/** A `vacant` seat is still in the game, and waits for a player. A `gone` one is out of it. */
export type Occupancy = 'person' | 'understudy' | 'vacant' | 'gone';

/** A person's display name as it was when they sat down, or an understudy's. */
export type SeatName = readonly Name[];

/** One of the game's parts, or a bystander that a player has invented. */
export type Persona = { readonly part: Phrase } | { readonly bystander: UserText };

/** Something that a player wants left `out` of the story, or kept `offstage`. Its text has no author. */
export interface Subject {
  readonly text: UserText;
  readonly limit: 'out' | 'offstage';
  /** Those that announced it, which may be in an earlier game of the series. */
  readonly entries: readonly { readonly tableId: number; readonly seq: number }[];
}

/** `removed` by the host; `forgotten` while they had a seat; put `out` for good by the rules, and then forgotten. */
export type Exclusion = 'removed' | 'forgotten' | 'out';

/** On the wall clock. One that is still going on has no end. */
export interface Pause {
  readonly from: number;
  readonly to?: number;
  /** Only while it lasts, and if a person asked for it: when the host may lift it, and who else is ready to go on. */
  readonly hold?: { readonly hostMayLiftAt: number; readonly ready?: SeatId };
}

/** In minutes after midnight, on the sleeper's own clock. */
export interface Sleep {
  readonly from: number;
  readonly to: number;
}

/** On the wall clock. */
export interface Away {
  readonly from: number;
  readonly until: number;
}

/** A seed that was replaced when a backup was restored, and the last move that drew on it. */
export interface EarlierSeed {
  readonly seed: string;
  readonly lastMove: number;
}

/** A `writing` is an action that survives an undo. */
export type MoveKind = Move['kind'] | 'writing' | 'start' | 'undo' | 'roll';

/** The move that a snapshot follows, as an undo needs it. */
export interface Cause {
  readonly label: Text;
  readonly firstMove: number;
  readonly firstEntry: number;
  readonly madeAt: GameTime;
}

export interface BoardChange {
  /** Every section that the board now has, in order. */
  readonly titles: readonly string[];
  readonly changed: readonly Section<Shown>[];
}

export interface CastMember {
  readonly name: Shown;
  /** A student's character has none. */
  readonly seat?: SeatId;
}

/** What a table keeps of a prompt that is open. */
export interface PromptRecord {
  readonly key: string;
  /** Buttons carry it, and are stale once no prompt has it. */
  readonly number: number;
  readonly openedAt: GameTime;
  /** The log's last entry when it opened. */
  readonly afterEntry: number;
}

export type Destination = `channel:${string}` | `user:${string}`;

export interface Post {
  readonly type: 'post';
  readonly lines: readonly ShownLine[];
  /** Pings these seats, or else any, where they are named in those of these prompts that are still open. */
  readonly ping?: { readonly prompts: readonly number[]; readonly seats?: readonly SeatId[] };
  /**
   * `speech` leaves the prompt where it is. `understudy` may be added to the latest message. `reminder` first checks
   * that the awaited are still in the server. `recap` shows the whole board. `idle` pings everyone who is seated.
   */
  readonly manner?: 'speech' | 'understudy' | 'reminder' | 'recap' | 'idle';
}

export type OutboxMessage =
  | Post
  /** Brings the latest message's board and buttons up to date. */
  | { readonly type: 'refresh' }
  /** Takes the board and buttons off a message that is no longer the latest. */
  | { readonly type: 'trim'; readonly messageId: string; readonly lines: readonly ShownLine[] }
  /** Writes a post's messages again, after a line in it has been edited or deleted. */
  | { readonly type: 'rewrite'; readonly messageIds: readonly string[]; readonly lines: readonly ShownLine[] }
  /** For a seat, it is sent only while its addressee still sits there. */
  | { readonly type: 'dm'; readonly seat?: SeatId; readonly lines: readonly ShownLine[] };
