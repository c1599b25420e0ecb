import type { Game, Lobby, Prompt } from '../engine/game.ts';
import { type Match, upgraded } from '../engine/match.ts';
import { need } from '../engine/need.ts';
import type { Refusal } from '../engine/refusal.ts';
import type { SeatId, Viewer } from '../engine/seat.ts';
import { type Phrase, plain, resolveText, type Shown, type TextContext, unmarked } from '../engine/text.ts';
import { type Duration, type GameTime, PACES } from '../engine/time.ts';
import type { Section, View } from '../engine/view.ts';
import type { PromptRecord } from '../store/column-types.ts';
import type { Departure, SeatRecord } from '../store/seats.ts';
import type { Snapshot } from '../store/snapshots.ts';
import type { Store } from '../store/store.ts';
import type { Place, TableRecord } from '../store/tables.ts';
import type { TimerRecord } from '../store/timers.ts';
import { stoppedCountdown } from './text/announcements.ts';

export type { Place, SeatRecord, TableRecord };

export const timersOf = (sceneId: string) => ({
  reminderTimer: `reminder ${sceneId}`.trim(),
  deadlineTimer: `deadline ${sceneId}`.trim(),
});

/** One of a game's prompts, as the table is waiting on it. */
export interface OpenPrompt extends Prompt, PromptRecord {
  readonly reminderTimer: string;
  readonly deadlineTimer: string;
}

/** The game as it stands, with what has been worked out from it so far. */
interface LoadedMatch {
  readonly snapshot: Snapshot;
  readonly match: Match;
  readonly seen: Map<Viewer, unknown>;
  readonly views: Map<Viewer, View>;
  prompts?: readonly Prompt[];
  /** With the record that they were joined to, which a transaction replaces when they change. */
  open?: { readonly prompts: readonly OpenPrompt[]; readonly records: TableRecord['openPrompts'] };
}

/** One table at one instant, for reading. Each part is loaded when it is first needed. */
export class Table {
  #seats: SeatRecord[] | undefined;
  #timers: TimerRecord[] | undefined;
  #loaded: LoadedMatch | undefined;

  constructor(
    readonly store: Store,
    readonly game: Game,
    readonly record: TableRecord,
    /** On the wall clock. */
    readonly now: number,
    /** Whether the bot can read ordinary messages. */
    readonly canReadChat = false,
  ) {}

  get id(): number {
    return this.record.id;
  }

  get isOpen(): boolean {
    return this.record.endedAt === null;
  }

  /** Playing or paused. */
  get isUnderWay(): boolean {
    return this.isOpen && this.record.status !== 'lobby';
  }

  /** Whether its game has a state to show. */
  get isReadable(): boolean {
    return this.record.status === 'abandoned' ? this.#hasSoundState() : this.record.status !== 'lobby';
  }

  get hasBegun(): boolean {
    return this.record.lastMove > 0;
  }

  get gameTime(): GameTime {
    return this.record.stoppedAt ?? this.now - this.record.clockOffset;
  }

  /** How long a prompt waits for its answer. */
  get wait(): Duration {
    return this.record.wait ?? PACES[this.record.pace].wait;
  }

  /** Those that have gone from the game included. */
  get allSeats(): SeatRecord[] {
    this.#seats ??= this.store.seats.at(this.id);
    return this.#seats;
  }

  get seats(): SeatRecord[] {
    return this.allSeats.filter(({ occupancy }) => occupancy !== 'gone');
  }

  seatsWith(occupancy: SeatRecord['occupancy']): SeatRecord[] {
    return this.allSeats.filter((seat) => seat.occupancy === occupancy);
  }

  seat(id: SeatId): SeatRecord {
    return need(
      this.allSeats.find(({ seat }) => seat === id),
      `seat ${id}`,
    );
  }

  seatOf(userId: string): SeatRecord | undefined {
    return this.allSeats.find((seat) => seat.userId === userId);
  }

  get lobby(): Lobby {
    const seats = this.seats.map(({ seat }) => seat);
    const host = this.seatOf(this.record.hostId ?? '')?.seat ?? seats[0];
    return { seats, host: need(host, 'someone seated'), pace: this.record.pace };
  }

  get timers(): TimerRecord[] {
    this.#timers ??= this.store.timers.at(this.id);
    return this.#timers;
  }

  get snapshot(): Snapshot {
    return this.#loadMatch().snapshot;
  }

  get match(): Match {
    return this.#loadMatch().match;
  }

  /** The game's prompts as its state has them, which the table's record follows at the end of each move. */
  get gamePrompts(): readonly Prompt[] {
    const loaded = this.#loadMatch();
    loaded.prompts ??= this.game.prompts(loaded.match.state);
    return loaded.prompts;
  }

  get prompts(): readonly OpenPrompt[] {
    const [loaded, records] = [this.#loadMatch(), this.record.openPrompts];
    if (loaded.open?.records === records) return loaded.open.prompts;
    const prompts = this.gamePrompts.map((prompt): OpenPrompt => {
      const scene = prompt.scene?.id ?? '';
      return Object.assign(timersOf(scene), need(records[scene], `the prompt of scene "${scene}"`), prompt);
    });
    loaded.open = { prompts, records };
    return prompts;
  }

  /** It may be a secret. */
  promptsAwaiting(seat: SeatId): OpenPrompt[] {
    return this.prompts.filter(({ waitingOn }) => waitingOn.includes(seat));
  }

  /** For a person's own eyes: whether they are awaited, and their first deadline. */
  turnOf(userId: string): { due: GameTime | undefined } | undefined {
    const seat = this.seatOf(userId)?.seat;
    const prompts = seat ? this.promptsAwaiting(seat) : [];
    const deadlines = prompts.flatMap(({ deadlineTimer }) => this.dueAt(deadlineTimer) ?? []);
    return prompts.length > 0 ? { due: deadlines.sort((a, b) => a - b)[0] } : undefined;
  }

  /** The prompt of a scene, or else the first that awaits a seat, or else the whole table's, or else the first. */
  promptFor(seat: SeatId | undefined, sceneId?: string): OpenPrompt {
    const { prompts } = this;
    const named = sceneId === undefined ? undefined : prompts.find(({ scene }) => scene?.id === sceneId);
    const own = prompts.find(({ waitingOn }) => seat && waitingOn.includes(seat));
    return need(named ?? own ?? prompts.find(({ scene }) => !scene) ?? prompts[0], 'a prompt');
  }

  /** The number for a button or a draft to carry. */
  promptNumberFor(seat: SeatId | undefined, sceneId?: string): number {
    return this.isUnderWay ? this.promptFor(seat, sceneId).number : this.record.prompt;
  }

  /** Whether a button or a message that carries this number still has its prompt. */
  isOpenPrompt(number: number): boolean {
    return Object.values(this.record.openPrompts).some((open) => open.number === number);
  }

  /** Whom the channel may be told that a prompt waits on. */
  namedIn(prompt: Prompt): SeatRecord[] {
    const idler = this.idlerIn(prompt);
    return (prompt.named ?? prompt.waitingOn).flatMap((seat) => (seat === idler ? [] : this.seat(seat)));
  }

  /** Someone who plays alone, and has nothing to do now. In company, sparing the idle would show who they are. */
  idlerIn({ waitingOn, idle = [] }: Prompt): SeatId | undefined {
    const [person, another] = this.seatsWith('person');
    const seat = another ? undefined : person?.seat;
    return seat && idle.includes(seat) && !waitingOn.includes(seat) ? seat : undefined;
  }

  /** When a timer is due, in game time. */
  dueAt(key: string): GameTime | undefined {
    return this.timers.find((timer) => timer.key === key)?.due;
  }

  /** Whether a seat is filled only by appointment. */
  isReserved(seat: SeatId): boolean {
    return this.isReadable && (this.game.isReserved?.(this.seen('public'), seat) ?? false);
  }

  /** Why a latecomer has no part in the table yet. */
  refuseLatecomer(seat: SeatId): Refusal | undefined {
    return this.isUnderWay ? this.game.refuseLatecomer?.(this.seen('public'), seat) : undefined;
  }

  /** The people in its seats, less latecomers who have no part in it yet. */
  get admitted(): SeatRecord[] {
    return this.seatsWith('person').filter(({ seat }) => !this.refuseLatecomer(seat));
  }

  /** Those who have left a seat, in the order that they left. Understudies are among them. */
  get departures(): Departure[] {
    return this.store.seats.departuresFrom(this.id);
  }

  /** Whether a person has ever left one of its seats. They may have one again. */
  hasLeft(userId: string): boolean {
    return this.departures.some((left) => left.userId === userId);
  }

  seen(viewer: Viewer): unknown {
    const { match, seen } = this.#loadMatch();
    if (!seen.has(viewer)) seen.set(viewer, this.game.observe(match.state, viewer));
    return seen.get(viewer);
  }

  view(viewer: Viewer): View {
    const { views } = this.#loadMatch();
    const view = views.get(viewer) ?? this.game.view(this.seen(viewer));
    views.set(viewer, view);
    return view;
  }

  readonly textContext: TextContext = {
    player: (seat) => this.seat(seat).name,
    until: (time) =>
      this.record.stoppedAt === null
        ? [{ clock: time + this.record.clockOffset }]
        : [stoppedCountdown(time - this.record.stoppedAt)],
  };

  readonly show = (phrase: Phrase): Shown => resolveText(phrase, this.textContext);

  readonly showSection = ({ title, lines }: Section): Section<Shown> => ({ title, lines: lines.map(this.show) });

  /** For matching what was typed, and for media that have no markup. */
  readonly plain = (phrase: Phrase): string => plain(this.show(phrase), this.store.userText.read);

  readonly unmarked = (phrase: Phrase): string => unmarked(this.show(phrase), this.store.userText.read);

  protected setSnapshot(snapshot: Snapshot, match: Match = upgraded(this.game, JSON.parse(snapshot.match))): void {
    this.#loaded = { snapshot, match, seen: new Map(), views: new Map() };
  }

  /** Takes what another `Table` of the same table has loaded, to change it. That one would have to load it again. */
  protected takeOver(other: Table): void {
    [this.#seats, this.#timers, this.#loaded] = [other.#seats, other.#timers, other.#loaded];
    [other.#seats, other.#timers, other.#loaded] = [undefined, undefined, undefined];
  }

  /** A game may have been ended because its state is broken, and earlier releases kept none of one that ended early. */
  #hasSoundState(): boolean {
    const snapshot = this.#loaded?.snapshot ?? this.store.snapshots.top(this.id);
    if (!snapshot) return false;
    try {
      if (!this.#loaded) this.setSnapshot(snapshot);
      // The board may be a getter, which must run.
      return Array.isArray(this.view('public').board);
    } catch {
      return false;
    }
  }

  #loadMatch(): LoadedMatch {
    if (!this.#loaded) this.setSnapshot(need(this.store.snapshots.top(this.id), `a snapshot of table ${this.id}`));
    return need(this.#loaded, 'a snapshot');
  }
}
