import { setTimeout as sleep } from 'node:timers/promises';
import { need } from '../src/engine/need.ts';
import { BenchBot, type BenchTable } from './bench-bot.ts';
import { figure, median, percentile, type Row, within } from './figures.ts';
import { gameCalled, scratchFile } from './local-tables.ts';
import { scriptOf } from './script.ts';
import { atRate } from './waits.ts';

const QUIET_TABLES = 12;
const QUIET_MOVES_A_SECOND = 10;
const SECONDS = 24;
const WARM_UP_SECONDS = 12;
const FLOODING_TABLES = 50;
/** More than the whole of the bot's allowance, and within each person's limit. */
const FLOOD_A_SECOND = 60;

/** The time from each move to the post that has its prompt. */
async function timesToPost(bot: BenchBot, tables: readonly BenchTable[], seconds: number): Promise<number[]> {
  const movedAt = new Map<string, number>();
  const times: number[] = [];
  const unsubscribe = bot.discord.onChange((change) => {
    if (change.type !== 'message') return;
    const { channelId, onlyFor, editedAt, components } = change.message;
    const at = movedAt.get(channelId);
    if (at === undefined || onlyFor || editedAt || components.length === 0) return;
    times.push(performance.now() - at);
    movedAt.delete(channelId);
  });
  await atRate(seconds * QUIET_MOVES_A_SECOND, QUIET_MOVES_A_SECOND, (move) => {
    const table = need(tables[move % tables.length], 'a table');
    movedAt.set(table.channel.id, performance.now());
    return bot.play(table, need(table.script.steps[Math.floor(move / tables.length)], 'a step'));
  });
  for (const table of tables) await bot.allSent(table);
  for (const table of tables) bot.expectMoves(table, (seconds * QUIET_MOVES_A_SECOND) / tables.length);
  unsubscribe();
  return times;
}

/** No channel allows Read Message History, so no reply carries a post, nor Attach Files, so no picture is timed. */
export async function besideAFlood(): Promise<Row[]> {
  const bot = await BenchBot.open(scratchFile());
  const script = scriptOf(gameCalled('white-dragon'));
  const addServer = (tables: number) =>
    bot.addTables(script, tables, {
      guild: bot.discord.addGuild('Server', { without: ['ReadMessageHistory', 'AttachFiles'] }),
    });
  const addQuiet = () => Array.from({ length: QUIET_TABLES }).flatMap(() => addServer(1));
  const [first, second, third, flooding] = [addQuiet(), addQuiet(), addQuiet(), addServer(FLOODING_TABLES)];
  await bot.start('with-limits');

  await timesToPost(bot, first, WARM_UP_SECONDS);
  const flood = atRate((SECONDS + 2) * FLOOD_A_SECOND, FLOOD_A_SECOND, (line) => {
    const { channel, people } = need(flooding[line % FLOODING_TABLES], 'a table');
    const person = need(people[Math.floor(line / FLOODING_TABLES) % people.length], 'a player');
    return person.command(channel, 'say', { text: `Line ${line}` });
  });
  await sleep(2000);
  const beside = await timesToPost(bot, third, SECONDS);
  await flood;
  const backlog = bot.local?.service.store.outbox.depth() ?? 0;
  if (backlog < FLOOD_A_SECOND) throw new Error('The flood did not outrun the limit');
  // It comes second, so that the bot is no colder.
  for (const { channel } of flooding) bot.local?.service.store.outbox.dropAll(`channel:${channel.id}`);
  await sleep(2000);
  const alone = await timesToPost(bot, second, SECONDS);
  await bot.close();

  const what = "A quiet table's p99 from move to post, beside a server that floods the bot";
  const row = within(what, percentile(beside, 0.99), ['Alone', percentile(alone, 0.99)], 'ms', 1.5);
  return [{ ...row, beside: `${row.beside}. Medians: ${figure(median(beside))} and ${figure(median(alone))}` }];
}
