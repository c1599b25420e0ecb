import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import { DAY, type Duration, type Game, HOUR, need } from '../engine/index.ts';
import { type Random, makeSeed as randomSeed, type Seed, seededRandom } from '../engine/random.ts';
import { isRefusal, type Refusal } from '../engine/refusal.ts';
import type { Destination } from '../store/column-types.ts';
import { isStorageFault } from '../store/connection.ts';
import type { Store } from '../store/store.ts';
import type { Actor } from './guards.ts';
import { type Metrics, NO_METRICS } from './metrics.ts';
import { missingGame } from './missing-game.ts';
import { setCutOff, stopPlay } from './pausing.ts';
import { type Place, Table, type TableRecord } from './table.ts';
import { announcements } from './text/announcements.ts';
import { refused } from './text/refusals.ts';
import { syncAbsences } from './time/extensions.ts';
import { idle, isDueForIdling, MIN_IDLE_TIME, touch } from './time/idleness.ts';
import { Scheduler } from './time/scheduler.ts';
import { fireDue, nextDue } from './time/timers.ts';
import { Uptime } from './time/uptime.ts';
import { type Change, TableTransaction } from './transaction.ts';
import { USUAL_PAUSE } from './understudies/delay.ts';
import { fireUnderstudyTimer, scheduleUnderstudies } from './understudies/turns.ts';

export { isStorageFault };

export interface TableServiceOptions {
  readonly store: Store;
  readonly games: readonly Game[];
  readonly log: Logger;
  /** How long an understudy waits before it moves. */
  readonly understudyPause?: Duration;
  /** The wall clock. */
  readonly now?: () => number;
  /** A clock that is never set. Without it, a `now` that was given is taken never to jump. */
  readonly steady?: () => number;
  readonly metrics?: Metrics;
  /** The source of all chance, for a run that must be repeatable. */
  readonly makeSeed?: () => Seed;
}

/** What the service needs of whatever delivers its messages. */
export interface Delivery {
  /** There are new messages for these destinations. */
  wake(destinations: readonly Destination[]): void;
  canPost(place: Place): boolean;
  /** Whether characters can speak there under their own names. */
  hasVoices(place: Place): boolean;
  /** Resolves once it is known whether people can reach the bot. If they cannot, `goDown` has been called by then. */
  checkConnection(): Promise<void>;
}

/** Changes a table, or refuses to. */
// biome-ignore lint/suspicious/noConfusingVoidType: work that cannot be refused returns nothing
export type Work = (tx: TableTransaction) => Refusal | undefined | void;

/** Thrown to roll a transaction back. */
class Refused {
  constructor(readonly refusal: Refusal) {}
}

/** An id for a bug, which the player is shown and the operator can look up. */
export const makeReference = (): string => randomBytes(4).toString('hex');

/** Runs every table. Each change is made whole or not at all, and nothing is sent until it has committed. */
export class TableService {
  readonly store: Store;
  readonly games: ReadonlyMap<string, Game>;
  readonly log: Logger;
  readonly now: () => number;
  readonly metrics: Metrics;
  readonly makeSeed: () => Seed;
  readonly scheduler: Scheduler;
  /** Whether the bot can read ordinary messages, which the lobby must then say. */
  canReadChat = false;
  readonly #understudyPause: Duration;
  /** The understudies' own, so that they can never foresee or disturb a game's dice. */
  readonly #understudyRandom: Random;
  readonly #uptime: Uptime;
  #delivery: Delivery | undefined;
  #sweptAt = Number.NEGATIVE_INFINITY;

  constructor({ store, games, log, now = Date.now, ...options }: TableServiceOptions) {
    this.store = store;
    this.games = new Map(games.map((game) => [game.id, game]));
    this.log = log;
    this.now = now;
    this.metrics = options.metrics ?? NO_METRICS;
    this.makeSeed = options.makeSeed ?? randomSeed;
    this.#understudyPause = options.understudyPause ?? USUAL_PAUSE;
    this.#understudyRandom = seededRandom(this.makeSeed());
    this.#uptime = new Uptime(store, log, now, options.steady ?? (now === Date.now ? () => performance.now() : now));
    this.scheduler = new Scheduler(store, log, {
      now,
      housekeeping: () => this.#notingStorageFaults(() => this.#housekeeping()),
      checkConnection: async () => this.#delivery?.checkConnection(),
      fire: (tableId, lateness) => this.#fire(tableId, lateness),
    });
  }

  /** People can reach the bot, at start or again after an outage. */
  comeUp(delivery: Delivery): void {
    this.#uptime.comeUp();
    this.#delivery = delivery;
    this.scheduler.start();
  }

  /** People cannot reach the bot, so no deadline may pass. */
  goDown(): void {
    this.#uptime.goDown();
    this.scheduler.stop();
  }

  #tableOf(record: TableRecord): Table {
    const game = this.games.get(record.game) ?? missingGame(record.game);
    return new Table(this.store, game, record, this.now(), this.canReadChat);
  }

  table(id: number): Table | undefined {
    const record = this.store.tables.get(id);
    return record && this.#tableOf(record);
  }

  /** The channel's open table, or else the last that was played there. */
  latestIn(channelId: string): Table | undefined {
    const record = this.store.tables.latestIn(channelId);
    return record && this.#tableOf(record);
  }

  /** Reads a channel's table again only if something has been written since. It is for one task's own use. */
  readerOf(channelId: string): () => Table | undefined {
    let last: { table: Table | undefined; revision: number } | undefined;
    return () => {
      const revision = this.store.revision();
      if (last?.revision !== revision) last = { table: this.latestIn(channelId), revision };
      return last.table;
    };
  }

  openTablesOf(userId: string): Table[] {
    return this.store.tables.openFor(userId).map((record) => this.#tableOf(record));
  }

  /** Those of a person's tables whose clocks are running. One that cannot be read must not hold up the others. */
  readonly tablesInPlay = (userId: string): Table[] =>
    this.openTablesOf(userId).filter((table) => {
      try {
        return table.record.stoppedAt === null && table.prompts.length > 0;
      } catch (error) {
        this.log.error({ err: error, table: table.id }, 'the prompts could not be read');
        return false;
      }
    });

  openTablesIn(guildId: string): Table[] {
    return this.store.tables.openIn(guildId).map((record) => this.#tableOf(record));
  }

  /** Whether an interaction has changed a table. */
  hasActedOn(interactionId: string): boolean {
    return this.store.interactions.has(interactionId);
  }

  /** The table as it is once its overdue timers have fired. */
  current(table: Table): Table {
    const reload = (): Table => need(this.table(table.id), 'the table');
    const after = (work: Work): Table => {
      this.changeOrPause(table.id, work);
      return reload();
    };
    const found = this.#checkClock() ? reload() : table;
    const swept = isDueForIdling(found.record, found.now) ? after(idle) : found;
    return nextDue(swept) ? after((tx) => this.#fireDue(tx)) : swept;
  }

  /** Stops the clock of a channel's table while nothing can be posted there, and starts it again after. */
  recheckChannel(channelId: string): void {
    const record = this.store.tables.latestIn(channelId);
    if (record?.endedAt !== null) return;
    const isCutOff = this.#delivery?.canPost(record) === false;
    if (isCutOff !== record.isCutOff) this.changeOrPause(record.id, (tx) => setCutOff(tx, isCutOff));
  }

  /** Fires the table's overdue timers, and then does the work. */
  change(tableId: number, work: Work, actor?: Actor): Change | Refusal {
    const table = this.table(tableId);
    return table ? this.changeCurrent(this.current(table), work, actor) : refused('table-gone');
  }

  /** Reads nothing again, so the table must be one that `current` has just given. */
  changeCurrent(table: Table, work: Work, actor?: Actor): Change | Refusal {
    return this.#commit(() => new TableTransaction(table), work, actor);
  }

  create(blank: Omit<TableRecord, 'id'>, actor: Actor, work: Work): Change | Refusal {
    return this.#commit(() => new TableTransaction(this.#tableOf(this.store.tables.insert(blank))), work, actor);
  }

  #commit(begin: () => TableTransaction, work: Work, actor?: Actor): Change | Refusal {
    const interactionId = actor?.interactionId;
    if (interactionId && this.hasActedOn(interactionId)) return refused('repeated');
    const transact = (): Change => {
      const tx = begin();
      const { prompt } = tx.record;
      tx.mentioned = actor?.mentioned;
      tx.hasVoices = () => this.#delivery?.hasVoices(tx.record) ?? false;
      const result = work(tx);
      if (isRefusal(result)) throw new Refused(result);
      if (actor) touch(tx);
      if (interactionId) this.store.interactions.add(interactionId, tx.now);
      if (tx.record.status === 'playing')
        scheduleUnderstudies(tx, this.#understudyPause, tx.record.prompt !== prompt, actor !== undefined);
      syncAbsences(tx);
      return tx.close();
    };
    try {
      const change = this.#notingStorageFaults(() => this.store.transaction(transact));
      if (change.wakeAt !== undefined) this.scheduler.expect(change.wakeAt);
      this.#delivery?.wake(change.destinations);
      return change;
    } catch (error) {
      if (error instanceof Refused) return error.refusal;
      throw error;
    }
  }

  /** While the disk is full or failing nobody can act, so a deadline that has passed starts again. */
  #notingStorageFaults<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (isStorageFault(error)) this.#uptime.noteOutage();
      throw error;
    }
  }

  #checkClock(): boolean {
    const hasJumped = this.#uptime.checkClock();
    if (hasJumped) this.scheduler.recheck();
    return hasJumped;
  }

  #fireDue(tx: TableTransaction): void {
    fireDue(tx, this.#uptime, this.tablesInPlay);
  }

  #fire(tableId: number, lateness: Duration): void {
    this.metrics.fired(lateness);
    this.changeOrPause(tableId, (tx) =>
      nextDue(tx) ? this.#fireDue(tx) : fireUnderstudyTimer(tx, this.#understudyPause, this.#understudyRandom),
    );
  }

  /** For work that nobody asked for. A table at which it throws is paused, so that it cannot hold up the others. */
  changeOrPause(tableId: number, work: Work): void {
    const begin = (): TableTransaction => new TableTransaction(need(this.table(tableId), 'the table'));
    try {
      this.#commit(begin, work);
    } catch (error) {
      if (isStorageFault(error)) throw error;
      const reference = makeReference();
      this.log.error({ err: error, table: tableId, reference }, 'table paused after a fault');
      this.store.timers.suspend(tableId);
      try {
        this.#commit(begin, (tx) => {
          if (tx.record.status === 'playing') stopPlay(tx, announcements.fault(reference));
        });
      } catch (unreadable) {
        this.log.error({ err: unreadable, table: tableId, reference }, 'table could not be paused');
      }
    }
  }

  /** Pauses and closes the tables that nobody touches. */
  sweep(): void {
    const now = this.now();
    for (const record of this.store.tables.untouchedSince(now - MIN_IDLE_TIME)) {
      if (isDueForIdling(record, now)) this.changeOrPause(record.id, idle);
    }
    this.store.interactions.dropBefore(now - DAY);
  }

  #housekeeping(): void {
    this.#checkClock();
    this.#uptime.noteRunning();
    if (Math.abs(this.now() - this.#sweptAt) < HOUR) return;
    this.#sweptAt = this.now();
    this.sweep();
  }
}
