import { expect, test } from 'vitest';
import { eventually } from '../faults/helpers.ts';
import { openBot } from '../support/bot.ts';

/** A server that the bot has yet to join. */
async function openTown() {
  const world = await openBot();
  const {
    discord,
    people: [anna],
  } = world;
  const town = { id: '1100000000000000001', name: 'Town', permissions: world.guild.permissions };
  discord.state.apply({ type: 'guild', guild: town });
  const channels = ['rules', 'general', 'welcome'].map((name) => discord.addChannel(town, name));
  anna.join(town);
  const posted = () => channels.map((channel) => discord.messages(channel).length);
  /** Events arrive in order, so by the time that a command is answered, those before it have been handled. */
  const caughtUp = () => world.run(anna, 'game list');
  return { world, discord, town, channels, posted, caughtUp };
}

test('a server that adds the bot is told how to start once, whatever reconnections follow', async () => {
  const { world, discord, town, channels, posted, caughtUp } = await openTown();
  discord.setGuild(town, { systemChannelId: channels[2].id });
  discord.faults.fail({ with: 502, route: 'createMessage', stored: true });
  discord.inviteBot(town);
  await eventually(() => expect(discord.requests.byRoute.createMessage).toBe(2));
  const [greeting] = discord.messages(channels[2]);
  expect(greeting.content).toMatch(/^.{0,80}<\/game new:\d+>.{0,200}$/);

  discord.faults.forgetNonces();
  discord.setAvailable(town, false);
  discord.setAvailable(town, true);
  await caughtUp();
  discord.faults.dropGateway({ loseSession: true });
  await eventually(() => expect([discord.logins, world.bot.connection.isUp()]).toEqual([2, true]));
  await caughtUp();
  await world.restart();
  await caughtUp();
  expect(posted()).toEqual([0, 0, 1]);
  expect(world.publicMessages()).toEqual([]);
});

test('where the bot may not write in the system channel, it takes the first channel that is open to all', async () => {
  const { discord, town, channels, posted } = await openTown();
  discord.setGuild(town, { systemChannelId: channels[2].id });
  discord.setPermissions(channels[2], { SendMessages: false });
  discord.setPermissions(channels[0], { SendMessages: false }, town);
  discord.setPermissions(channels[0], { SendMessages: true });
  discord.inviteBot(town);
  await discord.until(() => posted().includes(1));
  expect(posted()).toEqual([0, 1, 0]);
  expect(discord.refusals).toEqual([]);
});
