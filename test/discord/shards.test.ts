import { expect, test } from 'vitest';
import { openBot } from '../support/bot.ts';
import { parlour } from '../support/parlour.ts';

const shardOf = (guild) => Number((BigInt(guild.id) >> 22n) % 2n);

test("a DM's button, which arrives on shard 0, reaches a table on shard 1", async () => {
  const world = await openBot({ loopback: { shards: 2 }, bot: { games: [parlour] } });
  const { discord } = world;
  const { client } = world.bot.connection.services;
  const guild = Array.from({ length: 8 }, () => discord.addGuild('Far')).find((each) => shardOf(each) === 1);
  const where = discord.addChannel(guild, 'table');
  const players = ['Anna', 'Boris'].map((name) => discord.addPerson(guild, name));
  await world.begin('parlour', { players, where });
  expect([client.ws.shards.size, client.guilds.cache.get(guild.id).shardId]).toEqual([2, 1]);

  const shards = [];
  client.ws.on('INTERACTION_CREATE', (_data, shard) => shards.push(shard));
  const [anna] = players;
  await world.click(anna, 'Throw', anna.sees(anna.dm).at(-1));
  expect(shards).toEqual([0]);
  expect(world.publicText(where)).toContain('Anna throws');
});
