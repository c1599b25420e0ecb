import Sqlite from 'better-sqlite3';
import { onTestFinished, vi } from 'vitest';
import { startBot } from '../../src/cli/bot.ts';

const WAIT = { timeout: 60_000, interval: 10 };

export const eventually = (check) => vi.waitFor(check, WAIT);

/** Waits out the outbox's retries. */
export const drained = (world) =>
  vi.waitUntil(async () => {
    await world.settle();
    return world.bot.service.store.outbox.depth() === 0;
  }, WAIT);

/** Stops the bot, lets something happen, and starts it again. */
export async function whileDown(world, happen) {
  await world.bot.stop();
  happen();
  await world.restart();
}

/** Call it before the bot starts. The result sets a pragma on the bot's own connection. */
export function tapDatabase() {
  const pragma = vi.spyOn(Sqlite.prototype, 'pragma');
  onTestFinished(() => pragma.mockRestore());
  return (statement) => {
    const opened = pragma.mock.calls.findLastIndex(([each]) => each === 'synchronous = FULL');
    return pragma.mock.contexts[opened].pragma(statement);
  };
}

/** The result has the next commit of a change fail, as it would on a full disk. */
export function tapCommits() {
  const sqlite = new Sqlite(':memory:');
  const statements = Object.getPrototypeOf(sqlite.prepare('select 1'));
  sqlite.close();
  const { run } = statements;
  let state = 'idle';
  statements.run = function (...values) {
    if (state === 'armed' && this.source.startsWith('insert into "entries"')) state = 'failing';
    if (state !== 'failing' || this.source !== 'COMMIT') return run.apply(this, values);
    state = 'idle';
    throw new Sqlite.SqliteError('database or disk is full', 'SQLITE_FULL');
  };
  onTestFinished(() => {
    statements.run = run;
  });
  return () => {
    state = 'armed';
  };
}

/** Another bot with the same token and, unless told otherwise, the same database. */
export const startAnother = ({ discord, databasePath, bot }, setup = {}) =>
  startBot({
    ...{ token: discord.token, apiUrl: discord.apiUrl, databasePath },
    ...{ log: bot.service.log, games: [...bot.service.games.values()], ...setup },
  });
