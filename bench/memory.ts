import { GAMES } from '../src/cli/games.ts';
import { need } from '../src/engine/need.ts';
import type { Place } from '../src/store/tables.ts';
import { BenchBot, ONE_ROW } from './bench-bot.ts';
import { figure, median, type Row, within } from './figures.ts';
import { LocalTables } from './local-tables.ts';
import { scriptOf } from './script.ts';

const TABLES = 10_000;
const TABLES_A_SERVER = 10;
const MOVES = Number(process.env.BENCH_MOVES ?? 3000);
const SAMPLES = 25;
const AT_ONCE = 8;

/** A database of running tables of all four games. */
function largeDatabase(): { path: string; places: Place[] } {
  const local = new LocalTables();
  const scripts = GAMES.map((game) => scriptOf(game, game.seats.min + 1));
  local.service.store.transaction(() => {
    for (let index = 0; index < TABLES; index++) {
      const guildId = String(10n ** 17n + BigInt(Math.floor(index / TABLES_A_SERVER)));
      local.seat(need(scripts[index % scripts.length], 'a script'), { guildId });
    }
  });
  const places = local.service.store.tables.openPlaces();
  local.close();
  return { path: local.path, places };
}

/** Resident memory in the last fifth of some whole games, played eight at a time. */
async function residentAfterPlay(bot: BenchBot): Promise<number> {
  const scripts = GAMES.map((game) => scriptOf(game));
  for (let moves = 0, made = 0; moves < MOVES; made++) {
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
        await bot.play(table, step);
        if (++moves % Math.ceil(MOVES / SAMPLES) === 0) samples.push(bot.resident);
      }
      bot.expectMoves(table, table.script.steps.length);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, playOn));
  // A bot ends the tables whose channel has gone, and would then have measured none.
  const open = bot.local?.service.store.tables.openPlaces().length ?? TABLES;
  if (open < TABLES) throw new Error(`Only ${open} tables are still open`);
  await bot.close();
  return median(samples.slice(-SAMPLES / 5));
}

/** Both bots are in all those tables' servers, which discord.js keeps in memory. */
export async function memory(): Promise<Row[]> {
  const { path, places } = largeDatabase();
  const ours = await residentAfterPlay((await BenchBot.open(path)).addPlaces(places));
  const baseline = await residentAfterPlay((await BenchBot.open()).addPlaces(places));
  return [
    within(`Memory at ${figure(TABLES)} tables, after ${figure(MOVES)} moves`, ours, [ONE_ROW, baseline], 'MB', 1.5),
  ];
}
