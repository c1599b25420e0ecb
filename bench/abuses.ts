import { need } from '../src/engine/need.ts';
import { BenchBot } from './bench-bot.ts';
import { figure, type Row, timedAsync } from './figures.ts';
import { gameCalled, scratchFile } from './local-tables.ts';
import { scriptOf } from './script.ts';
import { atRate, longestWait } from './waits.ts';

const seconds = (milliseconds: number): string => `${figure(milliseconds / 1000)} s`;

/** Starts a game for people whom the bot has never sent a DM. Resolves to their outboxes. */
async function beginAmongStrangers({ discord }: BenchBot, guild: { id: string }, players: number): Promise<string[]> {
  const channel = discord.addChannel(guild, 'table');
  const people = Array.from({ length: players }, (_, index) => discord.addPerson(guild, `Stranger ${index + 1}`));
  const host = need(people[0], 'a host');
  await host.command(channel, 'game new', { game: 'stalins-story' });
  for (const person of people.slice(1)) await person.command(channel, 'game join');
  await host.command(channel, 'game start');
  return people.map(({ id }) => `user:${id}`);
}

async function firstDms(bot: BenchBot): Promise<Row> {
  const [busy, quiet] = [bot.discord.addGuild('Busy'), bot.discord.addGuild('Quiet')];
  for (let table = 0; table < 8; table++) await beginAmongStrangers(bot, busy, 6);
  const watched: string[] = [];
  const begin = async () => watched.push(...(await beginAmongStrangers(bot, quiet, 4)));
  const wait = await longestWait(bot, begin, (destination) => watched.includes(destination));
  const what = "A new table's last first DM, behind another server's eight new tables";
  return { what, ours: seconds(wait), beside: 'The bot opens one DM channel every 3 s', target: '' };
}

/** What one member can do to others, with Discord's limits on. */
export async function abuses(): Promise<Row[]> {
  const bot = await BenchBot.open(scratchFile());
  const lesson = need(bot.addTables(scriptOf(gameCalled('soviet-survivor'), 31), 1)[0], 'a class');
  const unread = need(bot.addTables(scriptOf(gameCalled('white-dragon')), 1)[0], 'a table');
  bot.discord.setPermissions(unread.channel, { ReadMessageHistory: false });
  await bot.start('with-limits');
  const isTo =
    ({ id }: { id: string }) =>
    (destination: string) =>
      destination === `channel:${id}`;

  const pupil = need(lesson.people[1], 'a pupil');
  const stall = await timedAsync(async () => {
    for (let round = 0; round < 50; round++)
      for (const path of ['game pause', 'game resume']) await pupil.command(lesson.channel, path);
    await longestWait(bot, async () => {}, isTo(lesson.channel));
  });
  const play = () => atRate(12, 1, (move) => bot.play(unread, need(unread.script.steps[move], 'a step')));
  const [lag, dms] = await Promise.all([longestWait(bot, play, isTo(unread.channel)), firstDms(bot)]);
  bot.expectMoves(unread, 12);
  await bot.close();
  return [
    dms,
    {
      what: "A class's channel catches up with 50 tries at pausing and resuming",
      ours: seconds(stall),
      beside: 'A channel takes five posts in 5 s',
      target: '',
    },
    {
      what: 'The slowest post without Read Message History, at a move a second',
      ours: seconds(lag),
      beside: '',
      target: '',
    },
    await invalidRequests(),
  ];
}

const SHUT_TABLES = 1000;
const MOST_INVALID = 1000;

/** Members put the bot out of every table that their server can have, and go on using them. */
async function invalidRequests(): Promise<Row> {
  const bot = await BenchBot.open(scratchFile());
  const { discord } = bot;
  const guild = discord.addGuild('Server');
  const game = gameCalled('stalins-story');
  const tables = bot.addTables(scriptOf(game, game.seats.min), SHUT_TABLES, {
    guild,
    parent: discord.addChannel(guild, 'hall'),
  });
  // With the allowance lifted, all the requests of ten minutes are made at once. Each wait outlasts the run.
  await bot.start();
  for (const { channel, people } of tables) discord.setThread(channel, { memberIds: people.map(({ id }) => id) });
  const paths = ['game pause', 'game resume', 'game pause'];
  for (const path of paths)
    for (const { channel, people } of tables) await need(people[0], 'a host').command(channel, path);
  await bot.close();
  const { invalid } = discord.requests;
  return {
    what: `Invalid requests from ${figure(paths.length * SHUT_TABLES)} commands in ${figure(SHUT_TABLES)} threads that the bot is put out of`,
    ours: figure(invalid),
    beside: "Discord's limit: 10,000 in ten minutes",
    target: `Under ${figure(MOST_INVALID)}`,
    isMet: invalid < MOST_INVALID,
  };
}
