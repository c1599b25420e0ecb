import { expect, test } from 'vitest';
import { DAY } from '../../src/engine/time.ts';
import { eventually, whileDown } from '../faults/helpers.ts';
import { openBot } from '../support/bot.ts';
import { parlour } from '../support/parlour.ts';

async function openChat({ messageContent = true, voices = false } = {}) {
  const world = await openBot({ voices, loopback: { messageContent }, bot: { games: [parlour] } });
  const [anna, boris, clara, watcher] = world.people;
  await world.begin('parlour', { players: [anna, boris, clara] });
  const logged = () => {
    const { history, userText } = world.bot.service.store;
    return history.entries(1).flatMap(({ kind, line }) => (kind === 'chat' ? userText.read(line.text[0]) : []));
  };
  /** Its answer comes after the gateway has brought all that was said before. */
  const catchUp = () => world.run(anna, 'game status');
  const requests = () => world.discord.requests.byRoute.getMessages ?? 0;
  return { world, anna, boris, clara, watcher, logged, catchUp, requests };
}

test('edits and deletions made while the bot was stopped are followed, however much was said around them', async () => {
  const { world, anna, boris, watcher, logged, catchUp } = await openChat();
  const [first, typo] = [anna.chat(world.channel, 'Oldest'), anna.chat(world.channel, `Helo <@${boris.id}>`)];
  for (let line = 0; line < 250; line++) watcher.chat(world.channel, 'Chatter');
  const [aside, , last] = ['Aside', 'Stays', 'Newest'].map((text) => boris.chat(world.channel, text));
  await catchUp();
  await whileDown(world, () => {
    anna.delete(first);
    anna.edit(typo, `Hello <@${boris.id}>`);
    boris.edit(aside, '((never mind))');
    boris.delete(last);
  });
  expect(logged()).toEqual(['Hello @Boris', 'Stays']);
});

test.each([true, false])("so is a moderator's deletion of a character's line, with voices %s", async (voices) => {
  const { world, anna } = await openChat({ messageContent: false, voices });
  for (const text of ['Kept', 'Vile', 'Kept too']) await world.run(anna, 'say', { text });
  const vile = world.publicMessages().find(({ content }) => content.includes('Vile'));
  await whileDown(world, () => world.discord.deleteMessage(vile));
  const { history, userText } = world.bot.service.store;
  const speech = history.entries(1).flatMap(({ kind, line }) => (kind === 'speech' ? userText.read(line.text[0]) : []));
  expect(speech).toEqual(['Kept', 'Kept too']);
});

test('so are those that a lost session missed, even after the game', async () => {
  const { world, anna, logged } = await openChat();
  const said = anna.chat(world.channel, 'Regret');
  await world.run(anna, 'game end');
  world.discord.faults.dropGateway({ loseSession: true });
  anna.edit(said, 'Better');
  await eventually(() => expect(logged()).toEqual(['Better']));
});

test.each([
  ['may not be read', ({ discord, channel }) => discord.setPermissions(channel, { ReadMessageHistory: false })],
  ['is hidden', ({ discord, channel }) => discord.setPermissions(channel, { ViewChannel: false })],
  ['has gone with its channel', ({ discord, channel }) => discord.deleteChannel(channel)],
  ['fails to come', ({ discord }) => discord.faults.fail({ with: 500, route: 'getMessages', times: 20 })],
])('a history that %s deletes nothing', async (_how, happen) => {
  const { world, anna, logged, catchUp } = await openChat();
  anna.chat(world.channel, 'Stays');
  await catchUp();
  await whileDown(world, () => happen(world));
  expect(logged()).toEqual(['Stays']);
});

test('without the intent a deletion is followed, and an edit is not taken for one', async () => {
  const { world, anna, logged } = await openChat({ messageContent: false });
  const [edited, deleted] = ['Edited', 'Deleted'].map((text) => anna.chat(world.channel, text));
  for (const message of [edited, deleted]) await anna.messageCommand(message, 'Add to log');
  await whileDown(world, () => {
    anna.edit(edited, 'Unreadable');
    anna.delete(deleted);
  });
  expect(logged()).toEqual(['Edited']);
});

test('reading a message again does not bring back a name that was forgotten', async () => {
  const { world, anna, boris, clara, logged } = await openChat();
  anna.edit(
    anna.chat(world.channel, `<@${clara.id}> <@${boris.id}>`),
    `To <@${clara.id}>, <@${boris.id}> (and @Clara)?`,
  );
  const { message } = await world.run(clara, 'privacy forget');
  await world.click(clara, 'Forget me', message);
  await world.restart();
  expect(logged()).toEqual(['To [forgotten], @Boris (and [forgotten])?']);
});

test('a table costs at most five requests, and none with no words or a month after its end', async () => {
  const { world, anna, watcher, catchUp, requests } = await openChat();
  const spentOnRestart = async (away) => {
    const before = requests();
    await world.restart(away);
    return requests() - before;
  };
  expect(await spentOnRestart()).toBe(0);
  for (let page = 0; page < 7; page++) {
    anna.chat(world.channel, 'Kept');
    for (let line = 0; line < 100; line++) watcher.chat(world.channel, 'Chatter');
  }
  await catchUp();
  await world.run(anna, 'game end');
  expect([await spentOnRestart(), await spentOnRestart(31 * DAY)]).toEqual([5, 0]);
});
