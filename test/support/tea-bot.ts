import { button, COMMANDS, connect, menu, row } from './fake-discord.ts';

const DOT = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==',
  'base64',
);

const label = (text, component) => ({ type: 18, label: text, component });
const subcommand = (name, options = []) => ({ type: 1, name, description: `Does ${name}`, options });

const TOAST = {
  custom_id: 'toast',
  title: 'Make a toast',
  components: [
    { type: 10, content: 'Keep it **short**.' },
    label('Words', { type: 4, custom_id: 'words', style: 2 }),
    label('Glass', menu('glass', ['small', 'tall'])),
    label('Snacks', menu('snacks', ['bread', 'salt', 'herring'], { max_values: 2 })),
    label('Notes', { type: 19, custom_id: 'notes', required: false }),
  ],
};

const prompt = (userId) => ({
  content: `## Tea is served\n<@${userId}>, pour <t:${Math.floor(Date.now() / 1000) + 50}:R>, or use </ping:1>.`,
  embeds: [
    { title: 'The table', fields: [{ name: 'Cups', value: '- one\n- two' }], image: { url: 'attachment://a.png' } },
  ],
  files: [{ attachment: DOT, name: 'a.png', description: 'A samovar' }],
  components: [
    row(button('speak', 'Make a toast'), button('peek', 'Peek')),
    row(menu('drink', ['tea', 'wine'], { placeholder: 'Choose a drink' })),
    row(menu('sides', ['jam', 'lemon', 'sugar'], { placeholder: 'Choose sides', max_values: 2 })),
  ],
});

async function answer(interaction) {
  const { user, fields, options } = interaction;
  if (interaction.isAutocomplete()) {
    const titles = ['Supper', 'Sunrise', 'Lunch'].filter((title) => title.startsWith(options.getFocused()));
    return interaction.respond(titles.map((name) => ({ name, value: `id-${name}` })));
  }
  if (interaction.isModalSubmit()) {
    const chosen = [...fields.getStringSelectValues('glass'), ...fields.getStringSelectValues('snacks')];
    const files = [...(fields.getUploadedFiles('notes')?.values() ?? [])].map(({ url }) => url);
    return interaction.reply({ content: `${fields.getTextInputValue('words')} (${chosen.join(', ')})`, files });
  }
  if (interaction.isStringSelectMenu()) return interaction.reply(`Poured ${interaction.values.join(' and ')}`);
  if (interaction.isMessageContextMenuCommand())
    return interaction.reply(`Quoted ${interaction.targetMessage.content}`);
  if (interaction.customId === 'speak') return interaction.showModal(TOAST);
  if (interaction.customId === 'peek') return interaction.reply({ content: 'The pot is empty', flags: 64 });
  if (options.getSubcommand(false) === 'start') {
    await user.send('Your cup is cracked');
    return interaction.reply(prompt(user.id));
  }
  const given = (options.data[0]?.options ?? []).map(({ name, value }) => `${name}=${JSON.stringify(value)}`);
  return interaction.reply(['Ran', options.getSubcommand(false) ?? interaction.commandName, ...given].join(' '));
}

/** A small bot that uses every kind of control once, and says back what it was given. */
export async function startTeaBot(discord) {
  const client = await connect(discord);
  const extra = [subcommand('understudy', [{ type: 5, name: 'fill', description: 'Every seat' }]), subcommand('start')];
  await client.application.commands.set(
    COMMANDS.map((it) => (it.name === 'game' ? { ...it, options: [...it.options, ...extra] } : it)),
  );
  client.on('interactionCreate', answer);
  return client;
}
