import { expect, onTestFinished, test, vi } from 'vitest';
import { everyone, only } from '../../src/engine/audience.ts';
import { line } from '../../src/engine/line.ts';
import { PngRenderer } from '../../src/pictures/png-renderer.ts';
import { controlsOf, nameOf, openBot, textOf } from '../support/bot.ts';
import { openParlour, parlour } from '../support/parlour.ts';

const menuOf = (message, name) => controlsOf(message).find((control) => nameOf(control) === name);

const download = ({ discord }, { message }) => discord.file(discord.message(message).attachments[0]).toString();

const read = async (world, person, path, options = {}, where = world.channel) => {
  const { message } = await world.run(person, path, options, where);
  expect(message.onlyFor).toBe(person.id);
  return textOf(message);
};

test('a secret is for its seat until the end, in pages, searches and exports', async () => {
  const { world, anna, boris, clara, dmitri } = await openParlour();
  await world.run(anna, 'parlour confide', { to: 's2', secret: 'beetroot' });
  const knows = async (person) => [
    (await read(world, person, 'log show')).includes('beetroot'),
    (await read(world, person, 'log search', { text: 'BEET' })).includes('beetroot'),
    download(world, await world.run(person, 'log export')).includes('beetroot'),
  ];
  expect(await knows(boris)).toEqual([true, true, true]);
  expect(await read(world, boris, 'log recap')).toMatch(/So far[\s\S]*In secret:.*beetroot/);
  expect(await knows(clara)).toEqual([false, false, false]);

  const warning = await world.run(anna, 'parlour win');
  await world.click(anna, controlsOf(warning.message)[0].custom_id, warning.message);
  expect(await knows(clara)).toEqual([true, true, true]);
  expect(await knows(dmitri)).toEqual([false, false, false]);
  expect(world.publicText()).toMatch(/Anna wins[\s\S]*Anna has won/);
  expect(textOf((await world.click(clara, 'Read the log')).message)).toContain('Secret, for Boris\nPsst: beetroot');
  expect(await read(world, dmitri, 'log recap')).toMatch(/^\W*Previously.*Anna wins\W+How it ended\W+Anna has won/s);
});

test('a match opens on its own page, though its move began on an earlier one and told a secret', async () => {
  const setup = (lobby, ctx) => {
    ctx.emit({ line: line('story', 'Psst') }, only([lobby.seats[1]], 'end'));
    for (const [title, story] of [
      ['Dawn', 'A turnip grows.'],
      ['Dusk', 'A cabbage wilts.'],
    ]) {
      ctx.emit({ line: line('chapter', title) }, everyone);
      ctx.emit({ line: line('story', story) }, everyone);
    }
    return parlour.setup(lobby, ctx);
  };
  const { world, anna, boris } = await openParlour({ bot: { games: [{ ...parlour, setup }] } });
  for (const person of [anna, boris]) {
    for (const text of ['turnip', 'Dusk', 'cabbage']) {
      const { message } = await world.run(person, 'log search', { text });
      const [{ value }] = menuOf(message, 'Read one in its place').options;
      expect(textOf((await person.pick(message, 'Read one in its place', value)).message)).toContain(text);
    }
  }
});

test('asking again for an export that is being written gets it, once, and another must wait', async () => {
  const world = await openBot();
  const [anna] = world.people;
  await world.begin('white-dragon');
  for (const person of world.people) await world.click(person, 'Ready');
  let finish;
  const released = new Promise((resolve) => (finish = resolve));
  const { png } = PngRenderer.prototype;
  const held = vi.spyOn(PngRenderer.prototype, 'png').mockImplementation(function (svg) {
    return released.then(() => png.call(this, svg));
  });
  onTestFinished(() => held.mockRestore());

  const asked = [anna.command(world.channel, 'log export'), anna.command(world.channel, 'log export')];
  const other = await anna.command(world.channel, 'log export', { format: 'md' });
  finish();
  expect(textOf(other.message)).toMatch(/still being written/);
  const [first, second] = await Promise.all(asked);
  expect([textOf(first.message), first.message.attachments]).toEqual([expect.stringMatching(/asked again/), []]);
  expect(download(world, second)).toMatch(/^<!doctype html>/);
  expect(download(world, await world.run(anna, 'log export', { format: 'md' }))).toMatch(/^# White Dragon/);
});

test('a hidden channel and another server give nothing away', async () => {
  const { world, anna, dmitri } = await openParlour();
  const { discord, guild, channel } = world;
  const lounge = discord.addChannel(guild, 'lounge');
  const town = discord.addGuild('Town');
  const square = discord.addChannel(town, 'square');
  anna.join(town);
  await world.run(anna, 'say', { text: 'samovar' });
  const listed = await world.run(dmitri, 'log list', { game: 'parlour', player: anna }, lounge);
  expect(textOf(listed.message)).toContain('Anna, Boris, Clara');
  expect(await read(world, anna, 'log list', { player: dmitri })).toMatch(/no such logs/);

  discord.setPermissions(channel, { ViewChannel: false }, dmitri);
  for (const [person, where] of [
    [dmitri, lounge],
    [anna, square],
  ]) {
    expect(await read(world, person, 'log list', {}, where)).toMatch(/no such logs/);
    expect(await read(world, person, 'log search', { text: 'samovar' }, where)).toMatch(/^Nothing/);
    expect((await person.autocomplete(where, 'log show', 'table')).choices).toEqual([]);
    for (const path of ['log show', 'log recap', 'log export', 'log search']) {
      const options = { table: '1', ...(path === 'log search' && { text: 'samovar' }) };
      expect(await read(world, person, path, options, where)).toMatch(/no such log that/);
    }
  }
  expect(textOf((await dmitri.pick(listed.message, 'Read one', '1')).message)).toMatch(/no such log that/);
});

test('a real game is paged by chapter and by filter, and a match opens in its place', async () => {
  const world = await openBot();
  const [anna] = world.people;
  await world.begin('white-dragon');
  for (const person of world.people) await world.click(person, 'Ready');
  for (let index = 0; index < 8; index++)
    await world.run(anna, 'say', { text: `toast${index} 100%| [] ${'la '.repeat(400)}` });
  await world.run(anna, 'roll', { dice: '2d6' });

  const { message: first } = await world.run(anna, 'log show');
  expect(textOf(first)).toMatch(/page 1 of/);
  expect(textOf((await anna.click(first, 'Next')).message)).toMatch(/page 2 of/);
  const day = menuOf(first, 'Go to a chapter').options.find(({ label }) => label.startsWith('Day 1'));
  expect(textOf((await anna.pick(first, 'Go to a chapter', day.value)).message)).toMatch(/^### Day 1/);
  const dice = textOf((await anna.pick(first, 'What to show', 'dice')).message);
  expect(dice).toContain('rolls 2d6');
  expect(dice).not.toContain('toast0');
  expect(await read(world, anna, 'log show', { filter: 'overrides' })).toMatch(/nothing of that kind/);

  const { message: found } = await world.run(anna, 'log search', { text: `toast 100${'%|'.repeat(25)}` });
  expect(textOf(found)).toContain('8 matches · page 1 of 2');
  const { message: rest } = await anna.click(found, 'Next');
  const { value } = menuOf(rest, 'Read one in its place').options[0];
  expect(textOf((await anna.pick(rest, 'Read one in its place', value)).message)).toContain('toast2 100%\\| \\[\\]');
});

test("seated players' chat is recorded, and its edits and deletions are followed", async () => {
  const world = await openBot({ loopback: { messageContent: true }, bot: { games: [parlour] } });
  const [anna, boris, , watcher] = world.people;
  await world.begin('parlour', { players: [anna, boris] });
  const chat = async () => {
    const log = JSON.parse(download(world, await world.run(anna, 'log export', { format: 'json' })));
    return log.entries.filter(({ kind }) => kind === 'chat').map(({ speaker, text }) => `${speaker}: ${text}`);
  };
  const hello = anna.chat(world.channel, `Hello <@${boris.id}>\n(( back in five`);
  const regret = boris.chat(world.channel, 'I regret this');
  boris.chat(world.channel, '// out of character');
  watcher.chat(world.channel, 'I only watch');
  expect(await chat()).toEqual(['Lord Anna: Hello @Boris', 'Lord Boris: I regret this']);
  expect(world.publicText().split('I regret this')).toHaveLength(2);

  anna.edit(hello, 'Good evening');
  boris.delete(regret);
  await world.run(anna, 'game pause');
  boris.chat(world.channel, 'That was too much for me');
  await world.run(anna, 'game resume');
  await world.run(anna, 'game options', { option: 'chat', value: 'off' });
  const unrecorded = boris.chat(world.channel, 'Off the record');
  expect(textOf((await anna.messageCommand(unrecorded, 'Add to log')).message)).toMatch(/only their own/);
  expect(await chat()).toEqual(['Lord Anna: Good evening']);
});

test('without the intent, "Add to log" keeps a message, once', async () => {
  const { world, anna, boris, dmitri } = await openParlour();
  const add = async (person, message) => textOf((await person.messageCommand(message, 'Add to log')).message);
  const line = boris.chat(world.channel, 'Worth keeping');
  expect(await read(world, anna, 'log show')).not.toContain('Worth keeping');
  expect(await add(dmitri, line)).toMatch(/no seat/);
  expect(await add(anna, dmitri.chat(world.channel, 'Me too'))).toMatch(/people who are seated/);
  expect(await add(anna, line)).toMatch(/Worth keeping/);
  expect(await add(anna, line)).toMatch(/already/);
  boris.edit(line, 'The bot cannot read this');
  expect(await read(world, anna, 'log show')).toContain('Worth keeping');
  boris.delete(line);
  expect(await read(world, anna, 'log show')).not.toContain('Worth keeping');
});
