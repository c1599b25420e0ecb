import { type Audience, everyone, hears } from '../engine/audience.ts';
import { type GameTime, need, type Phrase, type SeatId } from '../engine/index.ts';
import { isSpeech, type Line, line, resolveLine, type ShownLine } from '../engine/line.ts';
import type { Match } from '../engine/match.ts';
import type { Cause, Destination, OutboxMessage, Post } from '../store/column-types.ts';
import type { EntryRecord, MoveRecord } from '../store/history.ts';
import type { OutboxRow } from '../store/outbox.ts';
import type { NameOf } from '../store/user-text.ts';
import { splitAtSpeech } from './posts.ts';
import { type SeatRecord, Table, type TableRecord } from './table.ts';

/** What one committed change leaves to be delivered. */
export interface Change {
  readonly table: Table;
  /** The message for the channel, or the last of several. */
  readonly post: OutboxRow | undefined;
  /** Some of it is speech that goes out under its speaker's own name. */
  readonly isVoiced: boolean;
  /** No move was made, so whatever prompt a person has on screen still holds. */
  readonly isOnlySpeech: boolean;
  readonly destinations: readonly Destination[];
  /** When the earliest timer that it set is due, on the wall clock. */
  readonly wakeAt: number | undefined;
  /** A seat's private lines. Quiet public ones count too, where no post speaks for the move. */
  privateLinesFor(seat: SeatId): ShownLine[];
}

export type NewMove = Pick<MoveRecord, 'kind'> & Partial<MoveRecord>;

type EntryExtras = Partial<Pick<EntryRecord, 'move' | 'seat' | 'event' | 'strikesFrom'>>;

const isPosted = ({ to, quiet }: Audience): boolean => to === 'all' && !quiet;

const sentByDm = (audience: Audience): readonly SeatId[] =>
  audience.quiet ? [] : audience.to === 'all' ? (audience.copies ?? []) : audience.to;

/**
 * A table inside a transaction. Whatever is told during it is gathered, so that `close` queues one post for the
 * channel and one message for each seat.
 */
export class TableTransaction extends Table {
  /** How the channel is told. A ping asks for a message even if there are no lines. */
  readonly post: { -readonly [Key in 'ping' | 'manner']?: Post[Key] } = {};
  /** Knows what the person who is acting has mentioned. */
  mentioned: NameOf | undefined;
  /** Whether speech can go out under its speaker's own name, which takes a message of its own. */
  hasVoices = (): boolean => false;
  readonly #queued: OutboxRow[] = [];
  readonly #original: TableRecord;
  readonly #told: { audience: Audience; line: ShownLine }[] = [];
  readonly #changedTimers = new Set<string>();
  #isStale = false;
  #isVoiced = false;

  constructor(table: Table) {
    super(table.store, table.game, { ...table.record }, table.now, table.canReadChat);
    this.#original = table.record;
    this.takeOver(table);
  }

  /** Logs a line, and has it delivered. */
  tell(told: Line, audience: Audience, extras?: EntryExtras): void {
    this.deliver(this.log(told, audience, extras), audience);
  }

  /** Logs a line, and delivers nothing. */
  log(told: Line, audience: Audience, extras: EntryExtras = {}): ShownLine {
    const shown = resolveLine(told, this.textContext);
    const { move = null, seat = null, event = null, strikesFrom = null } = extras;
    const [tableId, seq, at, kind] = [this.id, ++this.record.lastEntry, this.now, told.kind];
    this.store.history.addEntry({ tableId, seq, move, at, kind, audience, seat, event, line: shown, strikesFrom });
    return { entry: seq, ...shown };
  }

  /** Tells the channel of the table's own business. */
  announce(text: Phrase): void {
    this.tell(line('table', text), everyone);
  }

  /** Tells the channel something that is no part of the log. */
  notify(text: Phrase): void {
    this.deliver(resolveLine(line('note', text), this.textContext), everyone);
  }

  /** Has a line delivered, and keeps it out of the log. */
  deliver(shown: ShownLine, audience: Audience): void {
    this.#told.push({ audience, line: shown });
  }

  /** Queues a DM for a person, whether or not they have a seat. It is kept out of the log. */
  writeTo(userId: string, texts: readonly Phrase[]): void {
    const lines = texts.map((text) => resolveLine(line('story', text), this.textContext));
    this.#queued.push(this.store.outbox.add(this.id, `user:${userId}`, { type: 'dm', lines }));
  }

  /** Queues a post of its own, with no buttons, for what the channel has been told so far. */
  postSoFar(): void {
    const lines = this.#lines(isPosted);
    this.#told.splice(0, this.#told.length, ...this.#told.filter(({ audience }) => !isPosted(audience)));
    this.#queuePost({ type: 'post', lines, manner: 'speech' });
  }

  /** Queues a message for the channel, or for that of another table of its series. */
  queue(message: OutboxMessage, { id, channelId } = this.record): OutboxRow {
    const row = this.store.outbox.add(id, `channel:${channelId}`, message);
    this.#queued.push(row);
    return row;
  }

  readonly nameOf: NameOf = (id) => {
    const seat = this.seatOf(id);
    return seat ? this.plain(seat.name) : this.mentioned?.(id);
  };

  /** Stores any new user text in a value under its author. */
  keep<T>(value: T, authorId: string | null): T {
    return this.store.userText.save(value, this.record.seriesId, authorId, this.nameOf);
  }

  addMove({ kind, seat = null, name = null, args = null, draws = null, board = null, cast = null }: NewMove): number {
    const [tableId, seq, at] = [this.id, ++this.record.lastMove, this.now];
    this.store.history.addMove({ tableId, seq, at, kind, seat, name, args, draws, board, cast });
    return seq;
  }

  /** The channel's latest message may no longer be true. */
  markStale(): void {
    this.#isStale = true;
  }

  saveSeat(seat: SeatRecord): void {
    const index = this.allSeats.findIndex((other) => other.seat === seat.seat);
    this.allSeats.splice(index < 0 ? this.allSeats.length : index, 1, seat);
    this.store.seats.save(seat);
    this.markStale();
  }

  removeSeat(seat: SeatRecord): void {
    this.allSeats.splice(this.allSeats.indexOf(seat), 1);
    this.store.seats.remove(this.id, seat.seat);
    this.store.admissions.withdrawOffer(this.record, seat.seat);
    this.markStale();
  }

  /** Begins the stack of snapshots. */
  startMatch(match: Match): void {
    this.setSnapshot({ tableId: this.id, depth: 0, cause: null, match: '' }, match);
  }

  /** Saves the match. With a cause it becomes a step that can be undone; without, it joins the step before. */
  saveMatch(cause?: Cause): void {
    const { snapshot, match } = this;
    const saved = { ...snapshot, ...(cause && { cause, depth: snapshot.depth + 1 }), match: JSON.stringify(match) };
    this.store.snapshots.save(saved);
    this.setSnapshot(saved, match);
  }

  /** No undo may go back past this moment. */
  forbidUndo(): void {
    this.store.snapshots.dropBelow(this.id, this.store.snapshots.top(this.id)?.depth ?? 0);
  }

  /** Goes back to the snapshot before, if one was kept. */
  popMatch(): boolean {
    const before = this.store.snapshots.get(this.id, this.snapshot.depth - 1);
    if (!before) return false;
    this.store.snapshots.drop(this.id, this.snapshot.depth);
    this.setSnapshot(before);
    return true;
  }

  setTimer(key: string, due: GameTime, detail: unknown = null): void {
    this.clearTimer(key);
    this.timers.push({ tableId: this.id, key, due: Math.round(due), wakeAt: null, detail });
    this.#changedTimers.add(key);
  }

  clearTimer(key: string): void {
    const index = this.timers.findIndex((timer) => timer.key === key);
    if (index < 0) return;
    this.timers.splice(index, 1);
    this.#changedTimers.add(key);
  }

  /** Sets the game clock. It runs while the game is being played, and its players can be reached. */
  setClock(time: GameTime): void {
    const { record } = this;
    record.clockOffset = this.now - time;
    record.stoppedAt = record.status === 'playing' && !record.isCutOff ? null : time;
    for (const { key } of this.timers) this.#changedTimers.add(key);
  }

  close(): Change {
    this.store.tables.save(this.record, this.#original);
    const wakeTimes = [...this.#changedTimers].flatMap((key) => this.#saveTimer(key) ?? []);

    const toChannel = this.#queueForChannel();
    const rows = [...this.#queued, ...this.#queueDms()];
    const post = toChannel?.type === 'post' ? toChannel : undefined;
    return {
      table: this,
      post,
      isVoiced: this.#isVoiced,
      isOnlySpeech: this.post.manner === 'speech',
      destinations: rows.map(({ destination }) => destination),
      wakeAt: wakeTimes.length > 0 ? Math.min(...wakeTimes) : undefined,
      privateLinesFor: (seat) =>
        this.#lines(
          (audience) => hears(audience, seat) && (audience.to !== 'all' || (audience.quiet === true && !post)),
        ),
    };
  }

  #saveTimer(key: string): number | null {
    const timer = this.timers.find((each) => each.key === key);
    const wakeAt = timer && this.record.stoppedAt === null ? timer.due + this.record.clockOffset : null;
    if (timer) this.store.timers.save({ ...timer, wakeAt });
    else this.store.timers.remove(this.id, key);
    return wakeAt;
  }

  #lines(isFor: (audience: Audience) => boolean): ShownLine[] {
    return this.#told.filter(({ audience }) => isFor(audience)).map((told) => told.line);
  }

  #queueForChannel(): OutboxRow | undefined {
    const { outbox } = this.store;
    const destination = `channel:${this.record.channelId}` as const;
    const lines = this.#lines(isPosted);
    const { ping, manner } = this.post;
    const isPost = lines.length > 0 || ping !== undefined;
    if (!isPost && !this.#isStale) return undefined;
    // A waiting refresh is covered by this message, unless it is speech, which leaves the prompt alone.
    if (manner !== 'speech') outbox.dropRefresh(this.id, destination);
    if (!isPost) return this.queue({ type: 'refresh' });
    if (!this.#leavesPrompt(lines)) return this.#queuePost({ type: 'post', lines, ping, manner });
    const words = this.#queuePost({ type: 'post', lines, manner: 'speech' });
    this.queue({ type: 'refresh' });
    return words;
  }

  /** A move that is only a character's words, and asks nothing new, would otherwise post the same question again. */
  #leavesPrompt(lines: readonly ShownLine[]): boolean {
    const { ping, manner } = this.post;
    const isSameQuestion = !ping && this.record.openPrompts === this.#original.openPrompts;
    return isSameQuestion && (!manner || manner === 'understudy') && lines.every(isSpeech) && this.hasVoices();
  }

  #queuePost(post: Post): OutboxRow {
    if (!post.lines.some(isSpeech) || !this.hasVoices()) return this.queue(post);
    this.#isVoiced = true;
    return need(
      splitAtSpeech(post)
        .map((each) => this.queue(each))
        .at(-1),
      'a post',
    );
  }

  #queueDms(): OutboxRow[] {
    const addressed = new Set(this.#told.flatMap(({ audience }) => sentByDm(audience)));
    return [...addressed].flatMap((seat) => {
      const { userId } = this.seat(seat);
      if (userId === null) return [];
      const lines = this.#lines((audience) => sentByDm(audience).includes(seat));
      return this.store.outbox.add(this.id, `user:${userId}`, { type: 'dm', seat, lines });
    });
  }
}
