import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { DAY } from '../../src/engine/time.ts';
import { openBot, textOf } from '../support/bot.ts';
import { openParlour, parlour } from '../support/parlour.ts';

const bytesOf = ({ databasePath }) =>
  readdirSync(dirname(databasePath))
    .map((file) => readFileSync(join(dirname(databasePath), file), 'latin1').toLowerCase())
    .join();

test("after forget, a person's id, name and words are in none of the database's files", async () => {
  const world = await openBot({ loopback: { messageContent: true }, bot: { games: [parlour] } });
  const [, boris, clara] = world.people;
  const zinaida = world.discord.addPerson(world.guild, 'Zinaida');
  const annex = world.discord.addChannel(world.guild, 'annex');
  const players = [zinaida, boris, clara];
  await world.begin('parlour', { players, where: annex });
  await world.run(zinaida, 'game end', {}, annex);
  await world.begin('parlour', { players, title: 'quixotic' });
  await world.run(zinaida, 'parlour throw', { words: 'xylophone' });
  await world.run(zinaida, 'parlour confide', { to: 's2', secret: 'marzipan' });
  await world.run(boris, 'say', { text: `samovar for <@${zinaida.id}>` });
  const chatted = zinaida.chat(world.channel, 'jackdaw');
  expect(textOf((await world.run(boris, 'log search', { text: 'jackdaw' })).message)).toContain('1 match');
  const reader = new Sqlite(world.databasePath, { readonly: true });
  reader.prepare('vacuum into ?').run(`${world.databasePath}.before-upgrade-${Date.now()}`);
  reader.close();

  const traces = [zinaida.id, 'zinaida', 'quixotic', 'xylophone', 'marzipan', 'jackdaw'];
  const { message } = await world.run(zinaida, 'privacy export');
  const copy = world.discord.file(message.attachments[0]).toString().toLowerCase();
  for (const text of [copy, bytesOf(world)]) expect(traces.filter((trace) => text.includes(trace))).toEqual(traces);
  expect(copy).not.toContain('samovar');

  const { message: question } = await world.run(zinaida, 'privacy forget');
  expect(world.table().seatOf(zinaida.id)).toBeDefined();
  expect(textOf((await world.click(zinaida, 'Forget me', question)).message)).toBe('You are forgotten.');
  zinaida.edit(chatted, 'jackdaw again');
  const log = textOf((await world.run(boris, 'log show')).message);
  expect(log).toContain('samovar for \\[forgotten\\]');
  expect(textOf((await world.run(boris, 'log search', { text: 'samovar' })).message)).toContain('1 match');
  const bytes = bytesOf(world);
  expect(traces.filter((trace) => bytes.includes(trace))).toEqual([]);

  expect(world.table().record.hostId).toBe(boris.id);
  await world.run(boris, 'parlour throw');
  expect(world.publicText()).toContain('Boris throws');
});

test('forgetting reaches a typed "@" and a name that the person has since changed', async () => {
  const { world, anna, boris, clara } = await openParlour();
  await world.run(anna, 'say', { text: `Come, @boris, with <@${boris.id}>, @Borisov and <@${clara.id}>.` });
  boris.rename('Borya');
  await world.run(boris, 'say', { text: 'Coming.' });
  const log = async () => textOf((await world.run(anna, 'log show')).message).replaceAll(/[\\\u200b]/g, '');
  expect(await log()).toContain('Come, @boris, with @Boris, @Borisov and @Clara.');
  await world.click(boris, 'Forget me', (await world.run(boris, 'privacy forget')).message);
  expect(await log()).toContain('Come, [forgotten], with [forgotten], @Borisov and @Clara.');
});

test('the policy states the retention, which is then applied', async () => {
  const { world, anna } = await openParlour({ bot: { retentionDays: 7 } });
  expect(textOf((await world.run(anna, 'privacy policy')).message)).toMatch(/cannot read ordinary[\s\S]*after 7 days/);
  await world.run(anna, 'game end');
  await world.restart(6 * DAY);
  expect(world.table()).toBeDefined();
  await world.restart(DAY);
  expect(world.table()).toBeUndefined();
});

test('a server is purged thirty days after it removes the bot, unless it asks it back', async () => {
  const { world } = await openParlour();
  world.discord.removeBot(world.guild);
  await world.restart();
  await world.restart(29 * DAY);
  world.discord.inviteBot(world.guild);
  await world.restart(2 * DAY);
  expect(world.table()).toBeDefined();
  world.discord.removeBot(world.guild);
  await world.restart();
  await world.restart(30 * DAY);
  expect(world.table()).toBeUndefined();
});
