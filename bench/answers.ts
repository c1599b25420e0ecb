import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES } from '../src/cli/games.ts';
import { need } from '../src/engine/need.ts';
import { BenchBot, type BenchTable } from './bench-bot.ts';
import { figure, median, percentile, type Row, timedAsync, within } from './figures.ts';
import { scratchFile } from './local-tables.ts';
import { type Script, type Step, scriptOf } from './script.ts';

const ECHO = 'A bot that only replies';
const SAMPLES = 1200;

async function answerTime(bot: BenchBot, table: BenchTable, step: Step): Promise<number> {
  const started = performance.now();
  const answer = await bot.type(table, step);
  const time = performance.now() - started;
  await bot.confirm(table, step, answer);
  return time;
}

/** One interaction at a time, to each bot in turn, each when the bot has finished with the last. The first half warms up. */
export async function answerTimes(): Promise<Row[]> {
  const [ours, echo, floor] = [await BenchBot.open(scratchFile()), await BenchBot.open(), await BenchBot.open()];
  const scripts = GAMES.map((game) => scriptOf(game));
  const tablesOf = scripts.map((script) => ours.addTables(script, Math.ceil(SAMPLES / script.steps.length)));
  const [talking] = ours.addTables(need(scripts[0], 'a script'), 1);
  const [echoing] = echo.addTables(need(scripts[0], 'a script'), 1);
  const [committing] = floor.addTables(need(scripts[0], 'a script'), 1);
  await Promise.all([ours.start(), echo.start(), floor.start(scratchFile())]);
  const ping = (bot: BenchBot, table?: BenchTable) =>
    answerTime(bot, need(table, 'a table'), { player: 0, action: '', input: {} });

  const compare = async (what: string, most: number, tries: (() => Promise<number>)[]): Promise<Row> => {
    const times = { ours: [] as number[], echo: [] as number[] };
    for (const attempt of tries) {
      times.ours.push(await attempt());
      await ours.settle();
      await sleep(2);
      times.echo.push(await ping(echo, echoing));
      await sleep(2);
    }
    const warm = (samples: number[]): number => median(samples.slice(samples.length >> 1));
    return within(what, warm(times.ours), [ECHO, warm(times.echo)], 'ms', most);
  };

  const rows: Row[] = [];
  for (const tables of tablesOf) {
    const tries = tables.flatMap((table) => table.script.steps.map((step) => () => answerTime(ours, table, step)));
    rows.push(await compare(`Median answer to a move of ${tables[0]?.script.game.title}`, 3, tries));
    for (const table of tables) ours.expectMoves(table, table.script.steps.length);
  }
  const { people, channel } = need(talking, 'a table');
  const say = () =>
    timedAsync(() => need(people[0], 'a player').command(channel, 'say', { text: 'To your health, comrades!' }));
  rows.unshift(await compare('Median answer to `/say`', 2, Array(SAMPLES).fill(say)));
  const least = await compare(
    'Median answer by a bot that commits one row, and replies',
    1,
    Array(SAMPLES).fill(() => ping(floor, committing)),
  );
  await Promise.all([ours.close(), echo.close(), floor.close()]);
  return [...rows, { ...least, target: '', isMet: undefined }];
}

const BUSY_TABLES = 1000;
const MOVES_A_SECOND = 200;
const WARM_UP_SECONDS = 15;
const SECONDS = 45;

/** Moves fall due on a fixed timetable, and are timed from then, so a slow bot cannot slow the load down. */
async function underLoad(bot: BenchBot, scripts: readonly Script[]) {
  for (let made = 0; made < BUSY_TABLES; made++) bot.addTables(need(scripts[made % scripts.length], 'a script'), 1);
  await bot.start();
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
  const depth = (): number => bot.local?.service.store.outbox.depth() ?? 0;
  const backlog = depth();
  const catchingUp = await timedAsync(async () => {
    while (depth() > 0) await sleep(100);
  });
  for (const table of bot.tables) bot.expectMoves(table, total / BUSY_TABLES);
  await bot.close();
  return { times, backlog, catchingUp };
}

export async function busyTables(): Promise<Row[]> {
  const scripts = GAMES.map((game) => scriptOf(game));
  const { times: ours, backlog, catchingUp } = await underLoad(await BenchBot.open(scratchFile()), scripts);
  const { times: echo } = await underLoad(await BenchBot.open(), scripts);
  const slowest = Math.max(...ours);
  return [
    within(
      'p99 answer at 1,000 tables and 200 moves a second',
      percentile(ours, 0.99),
      [ECHO, percentile(echo, 0.99)],
      'ms',
      5,
    ),
    {
      what: 'The slowest of those',
      ours: `${figure(slowest)} ms`,
      beside: `${ECHO}: ${figure(Math.max(...echo))} ms`,
      target: 'Under 3,000 ms',
      isMet: slowest < 3000,
    },
    {
      what: `Messages still unsent after those ${SECONDS} s`,
      ours: figure(backlog),
      beside: `All sent ${figure(catchingUp / 1000)} s later`,
      target: '',
    },
  ];
}
