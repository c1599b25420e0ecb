import { Client, Events, GatewayIntentBits } from 'discord.js';

// The baseline: a discord.js bot that only replies. Given a database, it first commits one small row.

const path = process.env.DATABASE_PATH;
const commit = path ? (await import('./bare-commit.js')).bareCommit(path) : () => {};

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, (interaction) => {
  commit();
  return interaction.reply('Done.');
});
client.once(Events.ClientReady, async () => {
  await client.application.commands.set([{ name: 'ping', description: 'Replies' }]);
  console.log('{"msg":"ready"}');
});
await client.login(process.env.DISCORD_TOKEN);
