import { GAMES } from '../src/cli/games.ts';
import { need } from '../src/engine/need.ts';
import { seededRandom } from '../src/engine/random.ts';
import { SECOND } from '../src/engine/time.ts';
import { BenchBot, type BenchTable } from './bench-bot.ts';
import { figure, type Row } from './figures.ts';
import { scratchFile } from './local-tables.ts';
import { press } from './pressing.ts';
import { atRate, longestWait } from './waits.ts';
import { BETWEEN_MOVES, scriptWithWords } from './words.ts';

const WANTED = 1000;
const STEPS = [400, 600, 700, 800, 900, WANTED];
const WARM_UP_MOVES = 150;
const LONGEST_WAIT = 2 * SECOND;
/** Tables are up to this many moves into their games, so that they are not all dealing at once. */
const HEAD_START = 17;

/** More and more tables of all four games each move once in twenty seconds, by buttons, until a post is late. */
export async function liveTables(): Promise<Row[]> {
  const bot = await BenchBot.open(scratchFile());
  const local = need(bot.local, 'a database');
  const scripts = GAMES.map((game) => scriptWithWords(game, 'live'));
  const made = new Map<BenchTable, number>();
  local.service.store.transaction(() => {
    for (let index = 0; index < WANTED; index++) {
      const table = need(bot.addTables(need(scripts[index % scripts.length], 'a script'), 1)[0], 'a table');
      const { channel, people, script } = table;
      bot.discord.setPermissions(channel, { ManageWebhooks: true });
      const seated = { id: need(local.service.latestIn(channel.id), 'the table').id, channelId: channel.id, people };
      made.set(table, index % HEAD_START);
      for (const step of script.steps.slice(0, made.get(table))) local.move(seated, step);
      local.dropMessages(seated);
    }
  });
  const inTurn = seededRandom('turns').shuffle(bot.tables);
  const move = async (index: number): Promise<void> => {
    const table = need(inTurn[index], 'a table');
    const next = made.get(table) ?? 0;
    made.set(table, next + 1);
    await press(bot, table, need(table.script.steps[next], 'a step'));
    bot.expectMoves(table, next + 1);
  };
  const speak = async (index: number): Promise<void> => {
    const { channel, people } = need(inTurn[index], 'a table');
    const table = need(local.service.latestIn(channel.id), 'the table');
    const silent = table.seats.find(({ seat }) => !table.game.speechCountsAs?.(table.seen(seat), seat));
    await need(
      people.find(({ id }) => id === silent?.userId),
      'a player whose speech is no move',
    ).command(channel, 'say', { text: 'Where were we?' });
  };

  // Each table is first given its webhook and its buttons. The bot keeps a webhook's token only while it runs.
  await bot.start();
  for (let index = 0; index < WANTED; index++) await speak(index).then(() => move(index));
  await bot.settle();
  await bot.stop();
  await bot.start('with-limits');
  await longestWait(bot, () => atRate(WANTED, 45, speak));
  await longestWait(bot, () => atRate(WARM_UP_MOVES, 15, move));

  const tried: string[] = [];
  let held = 0;
  for (const tables of STEPS) {
    const before = bot.discord.requests.limited;
    const wait = await longestWait(bot, () => atRate(tables, (tables * SECOND) / BETWEEN_MOVES, move));
    const cost = (bot.discord.requests.limited - before) / tables;
    tried.push(
      `At ${figure(tables)}, the slowest post took ${figure(wait / SECOND)} s, with ${figure(cost)} requests a move`,
    );
    if (wait > LONGEST_WAIT) break;
    held = tables;
  }
  await bot.close();
  return [
    {
      what: 'Live tables with every post out within 2 s',
      ours: held > 0 ? figure(held) : `Under ${STEPS[0]}`,
      beside: tried.slice(-2).join('. '),
      target: figure(WANTED),
      isMet: held >= WANTED,
    },
  ];
}
