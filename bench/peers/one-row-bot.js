import { Client, Events, GatewayIntentBits } from 'discord.js';
import { bareCommit } from './bare-commit.js';

// The baseline: a discord.js bot that commits one small row, and replies.

const commit = bareCommit(process.env.DATABASE_PATH);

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
