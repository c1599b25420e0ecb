import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { pino } from 'pino';
import { GAMES } from '../src/cli/games.ts';
import { need } from '../src/engine/need.ts';
import { isRefusal, type Refusal } from '../src/engine/refusal.ts';
import { DAY } from '../src/engine/time.ts';
import { openStore } from '../src/store/store.ts';
import type { Person } from '../src/tables/guards.ts';
import { start } from '../src/tables/lobby.ts';
import { checkMove, makeMove } from '../src/tables/moves.ts';
import { openTable } from '../src/tables/opening.ts';
import { startWaiting } from '../src/tables/prompts.ts';
import { join } from '../src/tables/seats/offers.ts';
import { TableService } from '../src/tables/service.ts';
import type { Change } from '../src/tables/transaction.ts';
import type { Script, Step } from './script.ts';

const scratch = mkdtempSync(joinPath(tmpdir(), 'tamada-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

let made = 0;

export const scratchFile = (): string => joinPath(scratch, `${++made}.db`);

const freshId = (): string => String(10n ** 18n + BigInt(++made));

export const gameCalled = (id: string) =>
  need(
    GAMES.find((game) => game.id === id),
    id,
  );

export function accepted(result: Change | Refusal): Change {
  if (isRefusal(result)) throw new Error(`The benchmark was refused: ${result.code}`);
  return result;
}

export interface Seated {
  readonly id: number;
  readonly channelId: string;
  readonly people: readonly Person[];
}

/** A `TableService` and its database, with no Discord. */
export class LocalTables {
  readonly service: TableService;

  constructor(
    readonly path = scratchFile(),
    now?: () => number,
  ) {
    this.service = new TableService({ store: openStore(path), games: GAMES, log: pino({ level: 'error' }), now });
  }

  /** Starts a game that can replay the script. It has a reminder pending, too far off to fall in a run. */
  seat(
    { game, players, pace, seeds }: Script,
    place: { guildId?: string; channelId?: string; people?: readonly Person[] } = {},
  ): Seated {
    const { guildId = freshId(), channelId = freshId() } = place;
    const people =
      place.people ?? Array.from({ length: players }, (_, index) => ({ id: freshId(), name: `Player ${index + 1}` }));
    const first = need(people[0], 'a host');
    const { id } = accepted(openTable(this.service, first, { game: game.id, guildId, channelId, pace })).table;
    const begun = this.service.change(id, (tx) => {
      for (const person of people.slice(1)) join(tx, person);
      Object.assign(tx.record, seeds);
      const why = start(tx, first);
      tx.record.wait = DAY;
      startWaiting(tx);
      return why;
    });
    accepted(begun);
    const seated = { id, channelId, people };
    this.dropMessages(seated);
    return seated;
  }

  move({ id, people }: Seated, { player, action, input }: Step): Change {
    const actor = { ...need(people[player], 'a player'), interactionId: freshId() };
    const table = this.service.current(need(this.service.table(id), 'the table'));
    const checked = checkMove(table, actor.id, { action, input });
    return accepted(this.service.changeCurrent(table, (tx) => makeMove(tx, actor, checked), actor));
  }

  /** Drops a table's queued messages, as delivering them would. */
  dropMessages({ channelId, people }: Seated): void {
    const { store } = this.service;
    store.transaction(() => {
      store.outbox.dropAll(`channel:${channelId}`);
      for (const { id } of people) store.outbox.dropAll(`user:${id}`);
    });
  }

  close(): void {
    this.service.store.close();
  }
}
