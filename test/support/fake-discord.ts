import { once } from 'node:events';
import { Client, GatewayIntentBits, Partials } from 'discord.js';
import { onTestFinished } from 'vitest';
import { startFakeDiscord } from '../../src/practice/fake-discord/index.ts';

export const COMMANDS = [
  { name: 'ping', description: 'Answers' },
  {
    name: 'game',
    description: 'Tables',
    options: [
      {
        type: 1,
        name: 'new',
        description: 'Opens a lobby',
        options: [
          {
            type: 3,
            name: 'game',
            description: 'Which game',
            required: true,
            choices: [{ name: 'Tea: pour it and drink it', value: 'tea' }],
          },
          { type: 4, name: 'seats', description: 'How many', min_value: 2, max_value: 8 },
          { type: 5, name: 'thread', description: 'In a thread' },
          { type: 6, name: 'guest', description: 'Whom to invite' },
          { type: 11, name: 'sheet', description: 'A file' },
          { type: 3, name: 'title', description: 'Its name', autocomplete: true },
        ],
      },
      { type: 2, name: 'seat', description: 'Seats', options: [{ type: 1, name: 'take', description: 'Sits down' }] },
    ],
  },
  { name: 'admin', description: 'For managers', default_member_permissions: '32', contexts: [0] },
  { type: 3, name: 'Quote this' },
];

export const button = (id, label = id) => ({ type: 2, style: 1, custom_id: id, label });
export const row = (...components) => ({ type: 1, components });
export const menu = (id, values, rest = {}) => ({
  type: 3,
  custom_id: id,
  options: values.map((value) => ({ label: value.toUpperCase(), value })),
  ...rest,
});

/** Unmodified discord.js, logged in and ready. */
export async function connect(discord, { token = discord.token, rest = {}, ...options } = {}) {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    partials: [Partials.Channel],
    rest: { api: discord.apiUrl, globalRequestsPerSecond: 10_000, ...rest },
    ...options,
  });
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, 'clientReady'), client.login(token)]);
  return client;
}

export async function openFakeDiscord(options = {}) {
  const discord = await startFakeDiscord({ answerWindowMs: 60_000, ...options });
  onTestFinished(() => discord.close());
  return discord;
}

/** A server with one channel and two people, and a bot that does only what the test has it do. */
export async function openServer(discordOptions = {}, clientOptions = {}) {
  const discord = await openFakeDiscord(discordOptions);
  const guild = discord.addGuild('Village');
  const channel = discord.addChannel(guild, 'table');
  const [anna, boris] = ['Anna', 'Boris'].map((name) => discord.addPerson(guild, name));
  const client = await connect(discord, clientOptions);
  await client.application.commands.set(COMMANDS);
  return {
    discord,
    guild,
    channel,
    anna,
    boris,
    client,
    /** Posts a raw body, past the library's own checks. */
    post: (body, where = channel, files = undefined) =>
      client.rest.post(`/channels/${where.id}/messages`, { body, files }),
    /** Gives the interaction that a person's action caused, and their answer to come. */
    async receive(answer) {
      const [interaction] = await once(client, 'interactionCreate');
      return { interaction, answer };
    },
  };
}
