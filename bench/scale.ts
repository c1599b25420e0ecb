import { execFileSync } from 'node:child_process';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { GAMES } from '../src/cli/games.ts';
import { Outbox } from '../src/discord/delivery/outbox.ts';
import { everyone } from '../src/engine/audience.ts';
import { speech } from '../src/engine/line.ts';
import { need } from '../src/engine/need.ts';
import { seededRandom } from '../src/engine/random.ts';
import { operatorAccess } from '../src/logs/access.ts';
import { search } from '../src/logs/search.ts';
import type { Place } from '../src/store/tables.ts';
import { BenchBot, TAMADA } from './bench-bot.ts';
import { figure, median, percentile, type Row, timed, timedAsync, within } from './figures.ts';
import { accepted, gameCalled, LocalTables, scratchFile } from './local-tables.ts';
import { playTimed } from './moves.ts';
import { scriptOf } from './script.ts';

const TABLES = 10_000;
const ENTRIES_A_TABLE = 100;
const TABLES_A_SERVER = 10;
const EMPTY = 'An empty database';
const VOCABULARY = 'dragon vodka chairman harvest secret potato comrade winter icon grain toast barn'.split(' ');

const guildOf = (index: number): string => String(10n ** 17n + BigInt(Math.floor(index / TABLES_A_SERVER)));

/** Adds running tables of all four games, each with a log of a hundred entries. */
function fill(local: LocalTables, from: number, to: number): void {
  const scripts = GAMES.map((game) => scriptOf(game, game.seats.min + 1));
  const random = seededRandom('chatter');
  const remarks = Array.from({ length: 97 }, () => random.shuffle(VOCABULARY).slice(0, 6).join(' '));
  for (let first = from; first < to; first += 100) {
    local.service.store.transaction(() => {
      for (let index = first; index < Math.min(to, first + 100); index++) {
        const seated = local.seat(need(scripts[index % scripts.length], 'a script'), { guildId: guildOf(index) });
        accepted(
          local.service.change(seated.id, (tx) => {
            while (tx.record.lastEntry < ENTRIES_A_TABLE) {
              tx.tell(speech('A player', remarks[(index + tx.record.lastEntry) % remarks.length] ?? ''), everyone);
            }
          }),
        );
        local.dropMessages(seated);
      }
    });
  }
}

let large: { path: string; places: Place[] } | undefined;

/** A database with 10,000 open tables and a million entries, made once. */
function largeDatabase(): { path: string; places: Place[] } {
  if (large) return large;
  const local = new LocalTables();
  fill(local, 0, TABLES);
  large = { path: local.path, places: local.service.store.tables.openPlaces() };
  local.close();
  return large;
}

/** Whatever its database, a bot is in all the large one's servers, which discord.js keeps in memory. */
const botInAllServers = async (databasePath?: string): Promise<BenchBot> =>
  (await BenchBot.open(databasePath)).addPlaces(largeDatabase().places);

/** A bot ends the tables whose channel has gone, and would then have measured none. */
function expectAllOpen({ local }: BenchBot): void {
  const open = local?.service.store.tables.openPlaces().length ?? TABLES;
  if (open < TABLES) throw new Error(`Only ${open} tables are still open`);
}

export async function largeStore(): Promise<Row[]> {
  const script = scriptOf(gameCalled('white-dragon'));
  const [full, empty] = [new LocalTables(largeDatabase().path), new LocalTables()];
  const games = Array.from({ length: 12 }, () => ({
    full: playTimed(full, script),
    empty: playTimed(empty, script),
  })).slice(4);
  for (const local of [full, empty]) local.close();

  const [fullBot, emptyBot] = [await botInAllServers(largeDatabase().path), await botInAllServers(scratchFile())];
  const starts = { full: [] as number[], empty: [] as number[] };
  for (let run = 0; run < 5; run++) {
    for (const [bot, times] of [
      [fullBot, starts.full],
      [emptyBot, starts.empty],
    ] as const) {
      times.push(await timedAsync(() => bot.start()));
      await bot.stop();
    }
  }
  expectAllOpen(fullBot);
  await Promise.all([fullBot.close(), emptyBot.close()]);
  return [
    within(
      'A move, with 10,000 open tables and a million entries',
      median(games.flatMap((game) => game.full)),
      [EMPTY, median(games.flatMap((game) => game.empty))],
      'ms',
      1.5,
    ),
    within('Start-up, with the same', median(starts.full), [EMPTY, median(starts.empty)], 'ms', 1.5),
  ];
}

const MEMORY_MOVES = Number(process.env.BENCH_MOVES ?? 100_000);
const SAMPLES = 100;
const AT_ONCE = 8;

/** Resident memory at a hundred even steps, over whole games, eight at a time. */
async function residentOver(bot: BenchBot): Promise<number[]> {
  const scripts = GAMES.map((game) => scriptOf(game));
  for (let moves = 0, made = 0; moves < MEMORY_MOVES; made++) {
    const script = need(scripts[made % scripts.length], 'a script');
    bot.addTables(script, 1);
    moves += script.steps.length;
  }
  await bot.start();
  const samples: number[] = [];
  const waiting = [...bot.tables];
  let moves = 0;
  const playOn = async (): Promise<void> => {
    for (let table = waiting.shift(); table; table = waiting.shift()) {
      for (const step of table.script.steps) {
        await bot.confirm(table, step, await bot.type(table, step));
        if (++moves % Math.ceil(MEMORY_MOVES / SAMPLES) === 0) samples.push(bot.resident);
      }
      bot.expectMoves(table, table.script.steps.length);
      await bot.allSent(table);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, playOn));
  expectAllOpen(bot);
  await bot.close();
  return samples;
}

export async function memory(): Promise<Row[]> {
  const ours = await residentOver(await botInAllServers(largeDatabase().path));
  const echo = await residentOver(await botInAllServers());
  const [early, late] = [median(ours.slice(20, 40)), median(ours.slice(-20))];
  return [
    within(
      `Resident memory in that state, after ${figure(MEMORY_MOVES)} moves, on Node ${process.versions.node.split('.')[0]}`,
      late,
      ['A bot that only replies', median(echo.slice(-20))],
      'MB',
      1.5,
    ),
    within('Its growth', late, [`Around move ${figure(MEMORY_MOVES * 0.3)}`, early], 'MB', 1.1),
  ];
}

const TIMERS_FIRED = 2000;
const OVER_MS = 20_000;

/** Every table has a reminder pending. A fifth of them fall due at random within twenty seconds, and are delivered. */
export async function timers(): Promise<Row[]> {
  const local = new LocalTables(largeDatabase().path);
  const { service } = local;
  const random = seededRandom('timers');
  const begins = Date.now() + 5000;
  const dueAt = new Map<number, number>();
  service.store.transaction(() => {
    for (let id = 1; id <= TIMERS_FIRED; id++) {
      const due = begins + random.roll(OVER_MS);
      const { table } = accepted(service.change(id, (tx) => tx.setTimer('reminder', due - tx.record.clockOffset)));
      if (table.prompts.some((prompt) => table.namedIn(prompt).length > 0)) dueAt.set(id, due);
    }
  });
  const lateness: number[] = [];
  const outbox = new Outbox(service, {
    async send(_to, { tableId }) {
      lateness.push(Date.now() - need(dueAt.get(tableId), 'a timer'));
      await setImmediate();
      return String(tableId);
    },
    edit: async () => {},
    fits: () => true,
    isMember: async () => true,
    canPost: () => true,
    checkConnection: async () => {},
  });
  outbox.start();
  service.comeUp(outbox);
  await sleep(begins + OVER_MS + 2000 - Date.now());
  service.goDown();
  await outbox.stop();
  local.close();
  if (lateness.length !== dueAt.size) throw new Error(`${lateness.length} of ${dueAt.size} reminders were sent`);
  const p99 = percentile(lateness, 0.99);
  return [
    {
      what: 'p99 lateness of timers, with 10,000 pending',
      ours: `${figure(p99)} ms`,
      beside: '100 fall due a second',
      target: 'Under 250 ms',
      isMet: p99 < 250,
    },
  ];
}

/** Every other server's entries are in the index too, and hold the same words. */
export async function searching(): Promise<Row[]> {
  const [full, alone] = [new LocalTables(largeDatabase().path), new LocalTables()];
  fill(alone, 0, TABLES_A_SERVER);
  const find = ({ service: { store } }: LocalTables, guildId: string) =>
    search(store, store.tables.openIn(guildId).map(operatorAccess), 'dragon vodka');
  for (let index = 0; index < TABLES; index += TABLES_A_SERVER) await find(full, guildOf(index));
  if ((await find(alone, guildOf(0))).length === 0) throw new Error('The search found nothing');
  const times = { full: [] as number[], alone: [] as number[] };
  for (let run = 0; run < 200; run++) {
    times.full.push(await timedAsync(() => find(full, guildOf(0))));
    times.alone.push(await timedAsync(() => find(alone, guildOf(0))));
  }
  for (const local of [full, alone]) local.close();
  return [
    within(
      "A search of one server's logs, with a million entries in others",
      median(times.full),
      ['With none', median(times.alone)],
      'ms',
      2,
    ),
  ];
}

export function help(): Row[] {
  const run = (...args: string[]): number => timed(() => execFileSync(process.execPath, args));
  const times = Array.from({ length: 30 }, () => ({ ours: run(TAMADA, '--help'), node: run('-e', '0') }));
  return [
    within(
      '`tamada --help`',
      median(times.map(({ ours }) => ours)),
      ['`node -e 0`', median(times.map(({ node }) => node))],
      'ms',
      3,
    ),
  ];
}
