import { pino } from 'pino';
import { startBot } from '../src/cli/bot.ts';
import { GAMES } from '../src/cli/games.ts';
import type { Game } from '../src/engine/game.ts';
import { BenchBot, type BenchTable } from './bench-bot.ts';
import { figure, mean, type Row } from './figures.ts';
import { scratchFile } from './local-tables.ts';
import { press } from './pressing.ts';
import type { Step } from './script.ts';
import { BETWEEN_MOVES, hasWords, scriptWithWords } from './words.ts';

const SEEDS = ['a'];
const MOST_A_MOVE = 1;
/** Made once for a face or a channel, and for no move in particular. */
const SETTING_UP = ['getEmojis', 'createEmoji', 'getWebhooks', 'createWebhook'] as const;

type Way = (bot: BenchBot, table: BenchTable, step: Step) => Promise<unknown>;

const type: Way = (bot, table, step) => bot.play(table, step);

/** Whole games. The bot runs in this process, so that its clock can be moved on between moves. */
async function costOf(game: Game, move: Way) {
  const [databasePath, log] = [scratchFile(), pino({ level: 'error' })];
  const bench = await BenchBot.open(databasePath);
  const { discord } = bench;
  const tables = SEEDS.flatMap((seed) => bench.addTables(scriptWithWords(game, seed), 1));
  for (const { channel } of tables) discord.setPermissions(channel, { ManageWebhooks: true });
  let skipped = 0;
  const setup = { token: discord.token, apiUrl: discord.apiUrl, databasePath, log, now: () => Date.now() + skipped };
  const bot = await startBot({ ...setup, requestsPerSecond: 100_000, answerWindow: 60_000 });
  const { requests } = discord;
  const spent = (): number =>
    SETTING_UP.reduce((left, route) => left - (requests.byRoute[route] ?? 0), requests.limited);

  const moves = [];
  for (const table of tables) {
    const dms = (): number => table.people.reduce((all, { dm }) => all + discord.messages(dm).length, 0);
    for (const [index, step] of table.script.steps.entries()) {
      const before = { spent: spent(), dms: dms() };
      skipped += BETWEEN_MOVES;
      await move(bench, table, step);
      await bot.connection.idle();
      bench.expectMoves(table, index + 1);
      moves.push({ requests: spent() - before.spent, dms: dms() - before.dms, hasWords: hasWords(game, step) });
    }
  }
  await bot.stop();
  await bench.close();
  const worded = moves.filter((each) => each.hasWords);
  return {
    withWords: mean(worded.map((each) => each.requests)),
    dms: mean(worded.map((each) => each.dms)),
    any: mean(moves.map((each) => each.requests)),
  };
}

export async function requests(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const game of GAMES) {
    const [pressed, typed] = [await costOf(game, press), await costOf(game, type)];
    const hasAny = !Number.isNaN(pressed.withWords);
    const both = (key: keyof typeof pressed): string =>
      `${figure(pressed[key])} by buttons, ${figure(typed[key])} by commands`;
    rows.push({
      what: `Requests for a move with words in ${game.title}`,
      ours: hasAny ? `${both('withWords')}, of which ${figure(pressed.dms)} are DMs` : 'No turn takes words',
      beside: `Any move: ${both('any')}`,
      target: hasAny ? `At most ${MOST_A_MOVE}` : '',
      isMet: hasAny ? Math.max(pressed.withWords, typed.withWords) <= MOST_A_MOVE : undefined,
    });
  }
  return rows;
}
