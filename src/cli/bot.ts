import { type BotOptions, type Connection, connect } from '../discord/bot.ts';
import { startCleanup } from '../logs/retention.ts';
import { logService } from '../logs/service.ts';
import { restrictToOwner } from '../store/files.ts';
import { lockDatabase } from '../store/lock.ts';
import { openStore, type Store } from '../store/store.ts';
import { forgetAgain } from '../tables/forgetting.ts';
import { reseedIfRestored } from '../tables/reseeding.ts';
import { TableService, type TableServiceOptions } from '../tables/service.ts';
import { GAMES } from './games.ts';
import { makeLog } from './operator-log.ts';
import type { Settings } from './settings.ts';

export interface BotSetup
  extends Partial<Settings & Omit<TableServiceOptions, 'store'>>,
    Pick<BotOptions, 'dmOpeningGap' | 'answerWindow' | 'pngRenderer' | 'signal'> {
  readonly token: string;
  readonly databasePath: string;
}

export interface RunningBot {
  readonly service: TableService;
  readonly connection: Connection;
  /** Finishes the work in progress, disconnects, and closes the database. */
  stop(): Promise<void>;
}

/** Opens the database, unless another bot has it. */
function openAlone(path: string): { store: Store; close(): void } {
  const unlock = lockDatabase(path);
  try {
    const store = openStore(path);
    const close = (): void => {
      store.close();
      unlock();
    };
    return { store, close };
  } catch (error) {
    unlock();
    throw error;
  }
}

/** Wires the store, the tables and Discord together. Resolves once people can reach the bot. */
export async function startBot(setup: BotSetup): Promise<RunningBot> {
  const { retentionDays, games = GAMES, log = makeLog(setup.logLevel) } = setup;
  const { store, close } = openAlone(setup.databasePath);
  try {
    for (const file of restrictToOwner(setup.databasePath)) log.warn({ file }, 'other accounts can read this file');
    const service = new TableService({ ...setup, store, games, log });
    reseedIfRestored(service);
    forgetAgain(service);
    const logs = logService(store, service.games);
    const connection = await connect(service, { ...setup, apiUrl: setup.apiUrl, logs, memory: store.meta });
    const onFault = (err: unknown): void => log.error({ err }, 'old logs or erased rows could not be deleted');
    const afterPurge = (): void => connection.services.threadNames.removeOutdated();
    const stopCleanup = startCleanup(store, { retentionDays, now: service.now, onFault, afterPurge });
    const stop = async (): Promise<void> => {
      await Promise.all([connection.close(), stopCleanup()]);
      close();
    };
    return { service, connection, stop };
  } catch (error) {
    close();
    throw error;
  }
}
