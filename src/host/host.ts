import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import type { Game } from '../engine/game.ts';
import { need } from '../engine/need.ts';
import { type Random, makeSeed as randomSeed, type Seed, seededRandom } from '../engine/random.ts';
import { isRefusal, type Refusal } from '../engine/refusal.ts';
import { command, t } from '../engine/text.ts';
import { DAY, type Duration, HOUR, MINUTE } from '../engine/time.ts';
import { isStorageFault } from '../store/connection.ts';
import type { Store } from '../store/store.ts';
import type { Actor } from './actor.ts';
import { fireBeat, fireDue, nextDue } from './alarms.ts';
import { ClockWatch, SMALLEST_JUMP } from './clock.ts';
import { stopPlay } from './closing.ts';
import { setCutOff } from './cut-off.ts';
import { Downtime } from './downtime.ts';
import { idle, isDueForIdling, SOONEST_IDLE, touch } from './idleness.ts';
import { USUAL_BEAT } from './lingering.ts';
import { type Meter, NO_METER } from './meter.ts';
import { missingGame } from './missing-game.ts';
import { Outbox } from './outbox.ts';
import { refused } from './refusals.ts';
import { Scheduler } from './scheduler.ts';
import { type Receipt, Sitting } from './sitting.ts';
import { Table, type TableRecord } from './table.ts';
import type { Transport } from './transport.ts';
import { cueUnderstudies } from './understudies.ts';

export { isStorageFault };

export interface HostOptions {
  readonly store: Store;
  readonly games: readonly Game[];
  readonly log: Logger;
  /** How long an understudy waits before it moves. */
  readonly beat?: Duration;
  /** The wall clock. */
  readonly now?: () => number;
  /** A clock that is never set. Without it, a `now` that was given is taken never to jump. */
  readonly steady?: () => number;
  readonly meter?: Meter;
  /** The source of all chance, for a run that must be repeatable. */
  readonly makeSeed?: () => Seed;
}

/** Changes a table, or refuses to. */
// biome-ignore lint/suspicious/noConfusingVoidType: work that cannot be refused returns nothing
export type Work = (sitting: Sitting) => Refusal | undefined | void;

/** When the bot was last known to be running, by which the next start tells how long it was down. */
const LAST_UP = 'last-up';

/** Thrown to roll a transaction back. */
class Refused {
  constructor(readonly refusal: Refusal) {}
}

/** An id for a bug, which the player is shown and the operator can look up. */
export const makeReference = (): string => randomBytes(4).toString('hex');

/** Runs every table. Each change is made whole or not at all, and nothing is sent until it has committed. */
export class Host {
  readonly store: Store;
  readonly games: ReadonlyMap<string, Game>;
  readonly log: Logger;
  readonly now: () => number;
  readonly meter: Meter;
  readonly makeSeed: () => Seed;
  readonly outbox: Outbox;
  readonly scheduler: Scheduler;
  /** Whether the bot can read ordinary messages, which the lobby must then say. */
  canReadChat = false;
  readonly #beat: Duration;
  /** The understudies' own, so that they can never foresee or disturb a game's dice. */
  readonly #whim: Random;
  readonly #clock: ClockWatch;
  readonly #downtime: Downtime;
  #transport: Transport | undefined;
  #sweptAt = Number.NEGATIVE_INFINITY;
  #notedUpAt = Number.NEGATIVE_INFINITY;

  constructor({
    store,
    games,
    log,
    beat = USUAL_BEAT,
    meter = NO_METER,
    makeSeed = randomSeed,
    ...clocks
  }: HostOptions) {
    const { now = Date.now, steady = clocks.now ?? (() => performance.now()) } = clocks;
    this.store = store;
    this.games = new Map(games.map((game) => [game.id, game]));
    this.log = log;
    this.now = now;
    this.meter = meter;
    this.makeSeed = makeSeed;
    this.#whim = seededRandom(makeSeed());
    this.#clock = new ClockWatch(now, steady);
    this.#beat = beat;
    this.#downtime = new Downtime(now(), Number(store.meta.get(LAST_UP) ?? now()));
    this.outbox = new Outbox(this);
    this.scheduler = new Scheduler(
      store,
      {
        now,
        upkeep: () => this.#upkeep(),
        checkConnection: async () => this.#transport?.checkConnection(),
        ring: (tableId, lateness) => this.#ring(tableId, lateness),
      },
      log,
    );
    // The clock may have been set back while the bot was stopped.
    const sincePrompt = now() - (store.timers.lastPrompt() ?? 0);
    if (sincePrompt <= -SMALLEST_JUMP) this.#heedJump(sincePrompt);
  }

  /** People can reach the bot, at start or again after an outage. */
  arrive(transport: Transport): void {
    this.#downtime.end(this.now());
    this.#transport = transport;
    this.outbox.start(transport);
    this.scheduler.start();
  }

  /** People cannot reach the bot, so no deadline may pass. */
  depart(): void {
    this.#downtime.begin(this.now());
    this.scheduler.stop();
  }

  /** Resolves when the sends in hand have finished. */
  async stop(): Promise<void> {
    this.depart();
    await this.outbox.stop();
  }

  view(record: TableRecord): Table {
    return new Table(this.store, this.games.get(record.game) ?? missingGame(record.game), record, this.now());
  }

  table(id: number): Table | undefined {
    const record = this.store.tables.get(id);
    return record && this.view(record);
  }

  /** The channel's open table, or else the last that was played there. */
  latestIn(channelId: string): Table | undefined {
    const record = this.store.tables.latestIn(channelId);
    return record && this.view(record);
  }

  /** The table as it is once its overdue timers have fired. */
  current(table: Table): Table {
    const reload = (): Table => need(this.table(table.id), 'the table');
    const found = this.#checkClock() ? reload() : table;
    if (isDueForIdling(found.record, found.now)) this.changeOrSetAside(table.id, idle);
    else if (nextDue(found)) this.changeOrSetAside(table.id, (sitting) => fireDue(sitting, this.#downtime));
    else return found;
    return reload();
  }

  /** Stops the clock of a channel's table while nothing can be posted there, and starts it again after. */
  reviewReach(channelId: string): void {
    const record = this.store.tables.latestIn(channelId);
    if (record?.endedAt !== null) return;
    const isCutOff = this.#transport?.canPost(record) === false || this.outbox.isStuck(channelId);
    if (isCutOff !== record.isCutOff) this.changeOrSetAside(record.id, (sitting) => setCutOff(sitting, isCutOff));
  }

  /** Fires the table's overdue timers, and then does the work. */
  change(tableId: number, work: Work, actor?: Actor): Receipt | Refusal {
    const table = this.table(tableId);
    return table ? this.changeCurrent(this.current(table), work, actor) : refused('table-gone');
  }

  /** Reads nothing again, so the table must be one that `current` has just given. */
  changeCurrent(table: Table, work: Work, actor?: Actor): Receipt | Refusal {
    return this.#commit(() => Sitting.at(table), work, actor);
  }

  /** Does the work in a commit that it shares with others. Nobody may be told of it until this resolves. */
  async share<T>(work: () => T): Promise<T> {
    try {
      this.#checkClock();
      return await this.store.share(work);
    } catch (error) {
      if (isStorageFault(error)) this.#excuseAbsence();
      throw error;
    }
  }

  create(blank: Omit<TableRecord, 'id'>, actor: Actor, work: Work): Receipt | Refusal {
    return this.#commit(() => Sitting.at(this.view(this.store.tables.insert(blank))), work, actor);
  }

  #commit(sit: () => Sitting, work: Work, actor?: Actor): Receipt | Refusal {
    const interactionId = actor?.interactionId;
    if (interactionId && this.store.interactions.has(interactionId)) return refused('repeated');
    try {
      const receipt = this.store.transaction(() => {
        const sitting = sit();
        const { prompt } = sitting.record;
        const result = work(sitting);
        if (actor) touch(sitting);
        if (isRefusal(result)) throw new Refused(result);
        if (interactionId) this.store.interactions.add(interactionId, sitting.now);
        const occasion = { isNewPrompt: sitting.record.prompt !== prompt, isByPerson: actor !== undefined };
        if (sitting.record.status === 'playing') cueUnderstudies(sitting, this.#beat, occasion);
        return sitting.close();
      });
      if (receipt.wakeAt !== undefined) this.scheduler.expect(receipt.wakeAt);
      this.outbox.expect(receipt.destinations);
      return receipt;
    } catch (error) {
      if (error instanceof Refused) return error.refusal;
      if (isStorageFault(error)) this.#excuseAbsence();
      throw error;
    }
  }

  /** Until now nobody could have acted, so a deadline that has passed starts again. */
  #excuseAbsence(lasted: Duration = 0): void {
    this.#downtime.excuse(this.now(), this.now() - lasted);
  }

  #checkClock(): boolean {
    const hasJumped = this.#clock.check((jump) => this.#heedJump(jump));
    if (hasJumped) this.scheduler.recheck();
    return hasJumped;
  }

  /** A jump forward counts as time away. After a jump back, every game keeps the time that it had. */
  #heedJump(jump: Duration): void {
    if (jump < 0) {
      this.store.transaction(() => this.store.timers.shift(jump));
      this.#downtime.shift(jump);
    } else this.#excuseAbsence(jump);
    this.log.warn({ ms: jump }, 'the clock has jumped');
  }

  #ring(tableId: number, lateness: Duration): void {
    this.meter.fired(lateness);
    this.changeOrSetAside(tableId, (sitting) =>
      nextDue(sitting) ? fireDue(sitting, this.#downtime) : fireBeat(sitting, this.#beat, this.#whim),
    );
  }

  /** For work that nobody asked for. A table at which it throws is paused, so that it cannot hold up the others. */
  changeOrSetAside(tableId: number, work: Work): void {
    const sit = (): Sitting => Sitting.at(need(this.table(tableId), 'the table'));
    try {
      this.#commit(sit, work);
    } catch (error) {
      if (isStorageFault(error)) throw error;
      const reference = makeReference();
      this.log.error({ err: error, table: tableId, reference }, 'table set aside');
      const wayOn = t`The host can try ${command('game undo')} and ${command('game resume')}, or ${command('game end')} it.`;
      this.store.timers.suspend(tableId);
      try {
        this.#commit(sit, (sitting) => {
          if (sitting.record.status === 'playing')
            stopPlay(sitting, t`I hit a fault (${reference}), so this table is paused. ${wayOn}`);
        });
      } catch (unreadable) {
        this.log.error({ err: unreadable, table: tableId, reference }, 'table could not be paused');
      }
    }
  }

  /** Pauses and closes the tables that nobody touches. */
  sweep(): void {
    const now = this.now();
    for (const record of this.store.tables.untouchedSince(now - SOONEST_IDLE)) {
      if (isDueForIdling(record, now)) this.changeOrSetAside(record.id, idle);
    }
    this.store.interactions.dropBefore(now - DAY);
  }

  #upkeep(): void {
    this.#checkClock();
    const now = this.now();
    if (Math.abs(now - this.#notedUpAt) >= MINUTE / 2 && !this.#downtime.isDown) {
      try {
        this.store.meta.set(LAST_UP, String(now));
      } catch (error) {
        this.#excuseAbsence();
        throw error;
      }
      this.#notedUpAt = now;
    }
    if (Math.abs(now - this.#sweptAt) < HOUR) return;
    this.#sweptAt = now;
    this.sweep();
  }
}
