import { MessageFlags } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { button, menu, openServer, row } from '../../support/fake-discord.ts';

const label = (text, component) => ({ type: 18, label: text, component });
const FORM = {
  custom_id: 'toast',
  title: 'A toast',
  components: [
    { type: 10, content: 'Raise your glass.' },
    label('Words', { type: 4, custom_id: 'words', style: 2, max_length: 20 }),
    label('Drinks', menu('drinks', ['tea', 'wine', 'kvass'], { max_values: 2 })),
    label('Sheet', { type: 19, custom_id: 'sheet', required: false }),
  ],
};

test('a command carries options of every type', async () => {
  const { anna, boris, channel, receive, discord } = await openServer();
  const options = { game: 'tea', seats: 4, thread: false, guest: boris, sheet: { name: 'a.csv', data: 'x,y' } };
  const { interaction, answer } = await receive(anna.command(channel, 'game new', options));

  expect(interaction.options.getSubcommand()).toBe('new');
  expect(interaction.options.getInteger('seats')).toBe(4);
  expect(interaction.options.getBoolean('thread')).toBe(false);
  expect(interaction.options.getMember('guest').displayName).toBe('Boris');
  expect(await (await fetch(interaction.options.getAttachment('sheet').url)).text()).toBe('x,y');
  const response = await interaction.reply({ content: 'Open', withResponse: true });
  expect(await answer).toMatchObject({ kind: 'message', message: { id: response.resource.message.id } });
  expect(discord.rejections).toEqual([]);
});

test('a command may sit in a group, and be used in a DM', async () => {
  const { anna, receive } = await openServer();
  const { interaction } = await receive(anna.command(anna.dm, 'game seat take'));
  expect([interaction.options.getSubcommandGroup(), interaction.guildId]).toEqual(['seat', null]);
  expect(interaction.user.id).toBe(anna.id);
});

test.each([
  ['game', {}, 'no command /game'],
  ['admin', {}, 'no command /admin'],
  ['game new', {}, 'needs “game”'],
  ['game new', { game: 'chess' }, 'one of: tea'],
  ['game new', { game: 'tea', seats: 9 }, '8 or less'],
  ['game new', { game: 'tea', seats: 2.5 }, 'whole number'],
  ['game new', { game: 'tea', colour: 'red' }, 'no option “colour”'],
])('the app refuses /%s with %j', async (path, options, reason) => {
  const { anna, channel } = await openServer();
  await expect(anna.command(channel, path, options)).rejects.toThrow(reason);
});

test("a manager's permissions reach the bot", async () => {
  const { discord, guild, channel, receive } = await openServer();
  const { interaction } = await receive(discord.addPerson(guild, 'Vera', ['ManageGuild']).command(channel, 'admin'));
  expect(interaction.memberPermissions.has('ManageGuild')).toBe(true);
  expect(interaction.appPermissions.has('ManageGuild')).toBe(false);
});

test('autocomplete is answered with choices, and with nothing else', async () => {
  const { anna, channel, receive, client } = await openServer();
  const { interaction, answer } = await receive(anna.autocomplete(channel, 'game new', 'title', 'Su', { seats: 3 }));
  expect(interaction.options.getFocused()).toBe('Su');
  const body = { type: 4, data: { content: 'No' } };
  const reply = client.rest.post(`/interactions/${interaction.id}/${interaction.token}/callback`, { body });
  await expect(reply).rejects.toMatchObject({ code: 50035 });
  await interaction.respond([{ name: 'Supper', value: 'supper' }]);
  expect((await answer).choices).toEqual([{ name: 'Supper', value: 'supper' }]);
});

test('an ephemeral reply has one reader, whose click can update it', async () => {
  const { anna, boris, channel, receive } = await openServer();
  const first = await receive(anna.command(channel, 'ping'));
  await first.interaction.reply({ content: 'Psst', components: [row(button('go', 'Go'))], flags: 64 });
  const { message } = await first.answer;
  expect([anna.sees(channel), boris.sees(channel)]).toEqual([[message], []]);
  await expect(boris.click(message, 'Go')).rejects.toThrow('sees no such message');

  const second = await receive(anna.click(message, 'Go'));
  await second.interaction.update({ components: [] });
  expect(await second.answer).toMatchObject({ kind: 'update', message: { content: 'Psst', onlyFor: anna.id } });
  await expect(anna.click(message, 'Go')).rejects.toThrow('has no “Go”');
  expect((await receive(anna.forge(message, 'altered'))).interaction.customId).toBe('altered');
});

test('menus take only what they offer', async () => {
  const { anna, boris, post, receive } = await openServer();
  const message = await post({ components: [row(menu('drink', ['tea', 'wine'])), row({ type: 5, custom_id: 'who' })] });
  await expect(anna.pick(message, 'drink', 'milk')).rejects.toThrow('does not offer milk');
  await expect(anna.pick(message, 'drink', ['tea', 'wine'])).rejects.toThrow('takes 1, not 2');
  expect((await receive(anna.pick(message, 'drink', 'WINE'))).interaction.values).toEqual(['wine']);
  expect((await receive(anna.pick(message, 'who', boris))).interaction.users.first().username).toBe('Boris');
});

test('a form carries text, choices and files, and may update the message that opened it', async () => {
  const { anna, post, receive } = await openServer();
  const opened = await receive(anna.click(await post({ components: [row(button('speak'))] }), 'speak'));
  await opened.interaction.showModal(FORM);
  const { form } = await opened.answer;
  await expect(anna.submit(form, { drinks: 'tea' })).rejects.toThrow('“Words” takes text of 1 to 20');

  const fields = { Words: 'To us', drinks: ['tea', 'wine'], sheet: { name: 'a.csv', data: 'x' } };
  const { interaction, answer } = await receive(anna.submit(form, fields));
  expect(interaction.fields.getTextInputValue('words')).toBe('To us');
  expect(interaction.fields.getStringSelectValues('drinks')).toEqual(['tea', 'wine']);
  expect(interaction.fields.getUploadedFiles('sheet').first().name).toBe('a.csv');
  await interaction.update('Drunk');
  expect((await answer).kind).toBe('update');
});

test("a command's form can neither open another nor update anything", async () => {
  const { anna, channel, receive, client } = await openServer();
  const opened = await receive(anna.command(channel, 'ping'));
  await opened.interaction.showModal(FORM);
  const { interaction } = await receive(anna.submit((await opened.answer).form, { words: 'Hi', drinks: 'tea' }));
  for (const body of [{ type: 9, data: FORM }, { type: 7, data: { content: 'x' } }, { type: 6 }]) {
    const callback = client.rest.post(`/interactions/${interaction.id}/${interaction.token}/callback`, { body });
    await expect(callback).rejects.toMatchObject({ code: 50035 });
  }
});

test('a follow-up straight after a public deferral is public, whatever it asks', async () => {
  const { anna, boris, channel, receive } = await openServer();
  const { interaction, answer } = await receive(anna.command(channel, 'ping'));
  await interaction.deferReply();
  await interaction.followUp({ content: 'Leaked', flags: MessageFlags.Ephemeral });
  await interaction.followUp({ content: 'Kept', flags: MessageFlags.Ephemeral });
  expect((await answer).message.content).toBe('Leaked');
  expect(boris.sees(channel).map(({ content }) => content)).toEqual(['Leaked']);

  await interaction.editReply('Mended');
  expect((await interaction.fetchReply()).content).toBe('Mended');
  await interaction.deleteReply();
  expect(boris.sees(channel)).toEqual([]);
});

test('a second acknowledgement is a rejection, unless the interaction came twice', async () => {
  const { anna, channel, receive, discord } = await openServer();
  const { interaction, answer } = await receive(anna.command(channel, 'ping'));
  await Promise.allSettled([interaction.reply('One'), interaction.reply('Two')]);
  expect(discord.rejections).toMatchObject([{ code: 40060 }]);

  const again = await receive(discord.redeliver(await answer));
  expect(again.interaction.id).toBe(interaction.id);
  await expect(again.interaction.reply('Three')).rejects.toMatchObject({ code: 40060 });
  expect([discord.rejections.length, discord.messages(channel).length]).toEqual([1, 1]);
});

test('an answer after the window is refused', async () => {
  const { anna, channel, receive } = await openServer({ answerWindowMs: 1 });
  const { interaction, answer } = await receive(anna.command(channel, 'ping'));
  expect((await answer).kind).toBe('none');
  await expect(interaction.reply('Late')).rejects.toMatchObject({ code: 10062 });
});

test('a token lasts fifteen minutes', async () => {
  const { anna, channel, receive } = await openServer();
  const { interaction } = await receive(anna.command(channel, 'ping'));
  await interaction.reply('Now');
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 15 * 60_000 + 1);
  onTestFinished(() => clock.mockRestore());
  await expect(interaction.editReply('Later')).rejects.toMatchObject({ code: 50027 });
});

test('a message command shows its target even without Message Content', async () => {
  const { anna, boris, channel, receive } = await openServer();
  const { interaction } = await receive(anna.messageCommand(boris.chat(channel, 'A good line'), 'Quote this'));
  expect(interaction.targetMessage.content).toBe('A good line');
});
