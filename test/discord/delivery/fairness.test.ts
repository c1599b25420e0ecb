import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SECOND } from '../../../src/engine/time.ts';
import { openTable } from '../../../src/tables/opening.ts';
import { drained } from '../../faults/helpers.ts';
import { textOf } from '../../support/bot.ts';
import { openParlour } from '../../support/parlour.ts';

/** Does something while the outbox sends nothing. Resolves to the public messages that are then made or edited. */
async function afterBacklog(world, work) {
  const { outbox } = world.bot.connection.services;
  await outbox.stop();
  await work();
  const written = [];
  world.discord.onChange(({ type, message }) => type === 'message' && !message.onlyFor && written.push(message));
  outbox.start();
  await drained(world);
  return written;
}

test("a quiet server's post goes out ahead of most of another's flood", async () => {
  const { world, anna } = await openParlour({ bot: { requestsPerSecond: 20 } });
  const { discord, bot } = world;
  const flooding = discord.addGuild('Flood');
  const channels = Array.from({ length: 40 }, (_, index) => discord.addChannel(flooding, `table-${index}`));
  await vi.waitUntil(() => bot.connection.services.client.channels.cache.has(channels.at(-1).id), 60_000);
  const written = [];
  discord.onChange(({ type, message }) => type === 'message' && written.push(message));
  // The allowance is then never renewed.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 2 * SECOND);
  onTestFinished(() => clock.mockRestore());
  for (const { id } of channels)
    openTable(bot.service, { id, name: 'Host' }, { game: 'parlour', guildId: flooding.id, channelId: id });
  await discord.until(() => written.length >= 10);
  await anna.click(world.latest(), 'Throw');
  const prompt = await discord.until(() => written.find((message) => textOf(message).includes('Boris to throw')));
  expect(
    written.slice(0, written.indexOf(prompt)).filter(({ channelId }) => channelId !== prompt.channelId),
  ).toHaveLength(10);
  clock.mockRestore();
  await drained(world);
  expect(channels.filter((channel) => !world.latest(channel))).toEqual([]);
});

describe('a backlog', () => {
  test('of pauses and resumes becomes one post, with every logged line in order', async () => {
    const { world, anna, boris, times } = await openParlour();
    const written = await afterBacklog(world, async () => {
      for (let round = 0; round < 8; round++)
        for (const path of ['game pause', 'game resume']) await boris.command(world.channel, path);
    });
    const logged = world.bot.service.store.history.entries(world.table().id).slice(-16);
    const said = logged.map(({ line }) => world.bot.connection.services.renderer.markup.line(line));
    const shown = world.publicText().split('\n');
    expect(shown.filter((line) => said.includes(line))).toEqual(said);
    // The first may have been sent before the outbox stopped, so it goes alone.
    expect(written.filter(({ editedAt }) => !editedAt).length).toBeLessThanOrEqual(4);
    expect([times('story so far') <= 1, world.latest().pinged]).toEqual([true, [anna.id]]);
  });

  test("keeps each player's words in a message of their own, where they can be edited", async () => {
    const { world, anna, boris, clara } = await openParlour();
    const written = await afterBacklog(world, async () => {
      for (const person of [anna, boris, clara])
        await person.command(world.channel, 'parlour throw', { words: `Words of ${person.name}` });
      await anna.command(world.channel, 'say', { text: 'Words at last' });
    });
    const posts = written.filter(({ editedAt }) => !editedAt);
    expect(posts.flatMap(({ content }) => content.match(/Words \w+ \w+/g)?.join() ?? [])).toEqual([
      'Words of Boris',
      'Words of Clara',
      'Words at last',
    ]);
  });

  test("never lets words that AutoMod blocks take another player's with them", async () => {
    const { world, anna, boris, clara, times } = await openParlour();
    await world.run(anna, 'say', { text: 'A toast to the host' });
    world.discord.faults.blockText(/toast/);
    await afterBacklog(world, async () => {
      for (const path of ['game pause', 'game resume']) await anna.command(world.channel, path);
      await anna.command(world.channel, 'parlour throw', { words: 'Harmless words' });
      for (const person of [anna, boris, clara]) await person.command(world.channel, 'parlour clap');
    });
    expect(['The game goes on', 'Harmless words', 'claps'].map(times)).toEqual([1, 1, 3]);
  });

  test('sends its prompt before it takes old buttons off', async () => {
    const { world, anna, boris } = await openParlour();
    const written = await afterBacklog(world, async () => {
      await world.run(anna, 'parlour throw');
      await world.run(boris, 'game pause');
    });
    expect(written.map(({ components }) => components.length > 0)).toEqual([true, true, false, false]);
  });
});

test("without Read Message History, posts that outrun a channel's limit wait for it, and count as no fault", async () => {
  const { world, anna, times } = await openParlour({ loopback: { rateLimits: true } });
  world.discord.setPermissions(world.channel, { ReadMessageHistory: false });
  for (let clap = 0; clap < 10; clap++) await anna.command(world.channel, 'parlour clap');
  await drained(world);
  expect([times('Anna claps'), world.logged.filter(({ level }) => level >= 40)]).toEqual([10, []]);
});
