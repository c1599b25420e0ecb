import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES } from '../src/cli/games.ts';
import { need } from '../src/engine/need.ts';
import { BenchBot, type BenchTable, ONE_ROW } from './bench-bot.ts';
import { median, percentile, type Row, within } from './figures.ts';
import { scratchFile } from './local-tables.ts';
import { type Script, type Step, scriptOf } from './script.ts';

const SAMPLES = 400;

async function answerTime(bot: BenchBot, table: BenchTable, step: Step): Promise<number> {
  const started = performance.now();
  const answer = await bot.type(table, step);
  const time = performance.now() - started;
  await bot.confirm(table, step, answer);
  return time;
}

/** One interaction at a time, to each bot in turn, each when the bot has finished with the last. The first half warms up. */
export async function answerTimes(): Promise<Row[]> {
  const [ours, baseline] = [await BenchBot.open(scratchFile()), await BenchBot.open()];
  const scripts = GAMES.map((game) => scriptOf(game));
  const tablesOf = scripts.map((script) => ours.addTables(script, Math.ceil(SAMPLES / script.steps.length)));
  const pinged = need(baseline.addTables(need(scripts[0], 'a script'), 1)[0], 'a table');
  await Promise.all([ours.start(), baseline.start()]);

  const rows: Row[] = [];
  for (const tables of tablesOf) {
    const times = { ours: [] as number[], baseline: [] as number[] };
    for (const table of tables) {
      for (const step of table.script.steps) {
        times.ours.push(await answerTime(ours, table, step));
        await ours.settle();
        await sleep(2);
        times.baseline.push(await answerTime(baseline, pinged, { ...step, player: 0 }));
        await sleep(2);
      }
      ours.expectMoves(table, table.script.steps.length);
    }
    const warm = (samples: number[]): number => median(samples.slice(samples.length >> 1));
    const what = `Median answer to a move of ${tables[0]?.script.game.title}`;
    rows.push(within(what, warm(times.ours), [ONE_ROW, warm(times.baseline)], 'ms', 2));
  }
  await Promise.all([ours.close(), baseline.close()]);
  return rows;
}

const BUSY_TABLES = 250;
/** The most that Discord's limit allows, at one request a move. */
const MOVES_A_SECOND = 50;
const WARM_UP_SECONDS = 10;
const SECONDS = 25;

/** Moves fall due on a fixed timetable, and are timed from then, so a slow bot cannot slow the load down. */
async function underLoad(bot: BenchBot, scripts: readonly Script[]) {
  for (let made = 0; made < BUSY_TABLES; made++) bot.addTables(need(scripts[made % scripts.length], 'a script'), 1);
  await bot.start('with-limits');
  const times: number[] = [];
  const lastOf: Promise<unknown>[] = [];
  const started = performance.now();
  const total = SECONDS * MOVES_A_SECOND;
  for (let move = 0; move < total; move++) {
    const due = started + (move * 1000) / MOVES_A_SECOND;
    if (due > performance.now()) await sleep(due - performance.now());
    const index = move % BUSY_TABLES;
    const table = need(bot.tables[index], 'a table');
    const step = need(table.script.steps[Math.floor(move / BUSY_TABLES)], 'a step');
    lastOf[index] = (lastOf[index] ?? Promise.resolve()).then(async () => {
      const lateness = Math.max(0, performance.now() - due);
      const time = lateness + (await answerTime(bot, table, step));
      if (move >= WARM_UP_SECONDS * MOVES_A_SECOND) times.push(time);
    });
  }
  await Promise.all(lastOf);
  for (const table of bot.tables) bot.expectMoves(table, total / BUSY_TABLES);
  await bot.close();
  return percentile(times, 0.99);
}

export async function busyTables(): Promise<Row[]> {
  const scripts = GAMES.map((game) => scriptOf(game));
  const ours = await underLoad(await BenchBot.open(scratchFile()), scripts);
  const baseline = await underLoad(await BenchBot.open(), scripts);
  return [within(`p99 answer at ${MOVES_A_SECOND} moves a second`, ours, [ONE_ROW, baseline], 'ms', 5)];
}
