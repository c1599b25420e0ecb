import { type Logger, pino } from 'pino';
import { type Connection, connect } from '../discord/bot.ts';
import type { Game } from '../engine/game.ts';
import { Host } from '../host/host.ts';
import { keepHouse } from '../logs/retention.ts';
import { openStore } from '../store/store.ts';
import { GAMES } from './games.ts';
import type { Settings } from './settings.ts';

export interface BotSetup extends Partial<Settings> {
  readonly token: string;
  readonly databasePath: string;
  /** For a stand-in for Discord that has no global rate limit. */
  readonly requestsPerSecond?: number;
  readonly games?: readonly Game[];
  readonly log?: Logger;
  /** The wall clock. */
  readonly now?: () => number;
}

export interface RunningBot {
  readonly host: Host;
  readonly connection: Connection;
  /** Finishes what is in hand, disconnects, and closes the database. */
  stop(): Promise<void>;
}

/** The operator's log holds ids and timings. Discord's errors carry requests, and so players' words and tokens. */
export const makeLog = (level = 'info'): Logger =>
  pino({
    level,
    base: undefined,
    redact: { paths: ['err.requestBody', 'err.url', 'err.rawError', 'err.params'], remove: true },
  });

/** Wires the store, the host and Discord together. Resolves once people can reach the bot. */
export async function startBot(setup: BotSetup): Promise<RunningBot> {
  const { token, apiUrl, guildId, requestsPerSecond, games = GAMES, log = makeLog(setup.logLevel), now } = setup;
  const store = openStore(setup.databasePath);
  try {
    store.erasure.rewriteIfOwed('regardless');
    const { retentionDays } = setup;
    const host = new Host({ store, games, log, now, beat: setup.understudyBeat });
    const connection = await connect(host, { token, apiUrl, guildId, requestsPerSecond, retentionDays });
    const onFault = (err: unknown): void => log.error({ err }, 'old logs could not be purged');
    const stopPurging = keepHouse(store, { retentionDays, now: host.now, onFault });
    const stop = async (): Promise<void> => {
      await Promise.all([connection.close(), stopPurging()]);
      store.close();
    };
    return { host, connection, stop };
  } catch (error) {
    store.close();
    throw error;
  }
}
