import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/engine/time.ts';
import { purge } from '../../src/logs/retention.ts';
import { PICTURE_LIMITS } from '../../src/tables/chat-pictures.ts';
import { controlsOf, nameOf, textOf } from '../support/bot.ts';
import { openParlour } from '../support/parlour.ts';

const LIMITED = /Discord has limited file uploads in this server/;

const lastPrivate = (world, person) => person.sees(world.channel).findLast(({ onlyFor }) => onlyFor);

const booksIn = (world) => world.publicMessages().flatMap(({ attachments }) => attachments);

async function playToEnd(options = {}) {
  const opened = await openParlour(options);
  const { world, anna } = opened;
  await world.run(anna, 'parlour confide', { to: 's2', secret: 'beetroot' });
  await world.run(anna, 'game end');
  const ending = world.latest();
  const press = async (person) => {
    await world.click(person, 'Post the book', ending);
    return textOf(lastPrivate(world, person));
  };
  return { ...opened, press };
}

async function finish(world, host) {
  const warning = await world.run(host, 'parlour win');
  await world.click(host, controlsOf(warning.message)[0].custom_id, warning.message);
}

describe('the host’s button', () => {
  test('posts the public book of the series once, and again after last words', async () => {
    const { world, anna, boris } = await openParlour();
    await world.run(anna, 'parlour confide', { to: 's2', secret: 'beetroot' });
    await finish(world, anna);
    await world.click(anna, 'Play again');
    await world.run(anna, 'game start');
    await finish(world, anna);
    const ending = world.latest();
    expect(textOf((await world.click(boris, 'Post the book')).message)).toMatch(/^Only the host can post the book/);

    await Promise.all([anna.click(ending, 'Post the book'), anna.click(ending, 'Post the book')]);
    await world.settle();
    await world.pass(60_000);
    expect(booksIn(world).map(({ filename }) => filename)).toEqual(['parlour-1-to-2-public.html']);
    const book = world.discord.file(booksIn(world)[0]).toString();
    expect(book).toMatch(/round 1.*round 2/s);
    expect(book).not.toMatch(/beetroot|Card of/);
    expect(controlsOf(world.latest()).map(nameOf)).not.toContain('Post the book');

    await world.run(boris, 'say', { text: 'Farewell' });
    await world.pass(60_000);
    await world.click(anna, 'Post the book');
    expect(world.discord.file(booksIn(world)[1]).toString()).toContain('Farewell');
  });

  test.each([
    ['uploads are limited', ({ discord, guild }) => discord.faults.limitUploads(guild), LIMITED],
    [
      'the bot may not attach files',
      ({ discord, channel }) => discord.setPermissions(channel, { AttachFiles: false }),
      /allow Attach Files/,
    ],
  ])('says so where %s, and works once that is mended', async (_why, hinder, sentence) => {
    const { world, anna, press } = await playToEnd();
    hinder(world);
    expect(await press(anna)).toMatch(sentence);
    world.discord.faults.heal();
    world.discord.setPermissions(world.channel, { AttachFiles: true });
    expect(await press(anna)).toBe('The book is in the channel.');
    expect(booksIn(world)).toHaveLength(1);
  });
});

test('where uploads are limited, an export says so, and comes in a DM', async () => {
  const { world, anna } = await openParlour();
  world.discord.faults.limitUploads(world.guild);
  for (const path of ['log export', 'privacy export']) {
    await world.run(anna, path);
    expect(textOf(lastPrivate(world, anna))).toMatch(LIMITED);
    expect((await world.run(anna, path, {}, anna.dm)).message.attachments).toHaveLength(1);
  }
});

test('a player’s public export has none of their secrets', async () => {
  const { world, boris } = await playToEnd();
  const exported = async (options) =>
    world.discord.file((await world.run(boris, 'log export', options)).message.attachments[0]).toString();
  expect(await exported({})).toContain('beetroot');
  expect(await exported({ public: true })).not.toContain('beetroot');
});

describe('ordinary chat', () => {
  const noise = (side) =>
    sharp(createHash('shake256', { outputLength: 3 * side * side }).digest(), {
      raw: { width: side, height: side, channels: 3 },
    });
  const photo = async (side = 64) => ({
    name: 'photo.jpg',
    data: await noise(side)
      .withExif({ IFD0: { Copyright: 'My street' } })
      .jpeg()
      .toBuffer(),
    description: 'A "fence"',
  });

  async function openChat() {
    const opened = await openParlour({ loopback: { messageContent: true } });
    const { world, boris, logOf } = opened;
    const chat = async (person, ...message) => {
      const posted = person.chat(world.channel, ...message);
      await world.run(person, 'game status');
      return posted;
    };
    const chatted = async () => JSON.parse(await logOf(boris)).entries.filter(({ kind }) => kind === 'chat');
    const kept = async () => Buffer.from((await chatted())[0].attachments[0].data.split(',')[1], 'base64');
    const isOnDisk = (bytes) =>
      ['', '-wal'].some((ending) => readFileSync(world.databasePath + ending).includes(bytes.subarray(200, 232)));
    return { ...opened, chat, chatted, kept, isOnDisk };
  }

  test('keeps its replies, edits and pictures in the book', async () => {
    const { world, anna, boris, chat, chatted } = await openChat();
    const first = await chat(anna, 'Look at ||the fence||', { files: [await photo()] });
    const reply = await chat(boris, 'It is burnt', { replyTo: first });
    boris.edit(reply, 'It is *gone*');
    await chat(anna, '', { files: [{ ...(await photo()), name: 'SPOILER_ash.jpg' }] });

    const [shown, answer, wordless] = await chatted();
    expect(shown.attachments).toEqual([{ alt: 'A "fence"', data: expect.stringMatching(/^data:image\/webp/) }]);
    expect(answer).toMatchObject({ repliesTo: shown.seq, edited: true });
    expect(wordless.attachments[0].spoiler).toBe(true);
    const html = world.discord.file((await world.run(boris, 'log export')).message.attachments[0]).toString();
    expect(html).toContain(`<img src="${shown.attachments[0].data}" width="64" height="64" alt="A &#34;fence&#34;">`);
    expect(html).toMatch(/<a href="#t1e\d+">.*Lord Anna: Look at …<\/a>.*It is <i>gone<\/i> <small>\(edited\)/);
    expect(html).not.toContain('[picture]');
  });

  test('keeps a picture small and without its metadata, and marks the place of a file that is none', async () => {
    const { anna, chat, chatted, kept } = await openChat();
    await chat(anna, 'Two', { files: [await photo(1600), { name: 'false.png', data: '<svg onload="alert(1)"/>' }] });
    expect((await kept()).length).toBeLessThanOrEqual(PICTURE_LIMITS.keptBytes);
    expect((await kept()).includes('My street')).toBe(false);
    expect((await chatted())[0].attachments[1]).toEqual({});
  });

  test('loses a picture that is taken off its message', async () => {
    const { anna, chat, chatted } = await openChat();
    const message = await chat(anna, 'One', { files: [await photo()] });
    anna.removeAttachment(message, message.attachments[0]);
    expect((await chatted())[0]).not.toHaveProperty('attachments');
  });

  test('gives its pictures to their owner, and keeps no byte of them once they are forgotten', async () => {
    const { world, anna, chat, chatted, kept, isOnDisk, forget } = await openChat();
    await chat(anna, 'One', { files: [await photo()] });
    const bytes = await kept();
    await world.run(anna, 'privacy export');
    const copy = world.discord.file(lastPrivate(world, anna).attachments[0]);
    expect(Object.values(unzipSync(copy)).map((file) => Buffer.from(file))).toEqual([bytes]);
    expect(isOnDisk(bytes)).toBe(true);

    await forget(anna);
    expect((await chatted())[0]).not.toHaveProperty('attachments');
    expect(isOnDisk(bytes)).toBe(false);
  });

  test('keeps no byte of its pictures once their game has expired', async () => {
    const { world, anna, chat, kept, isOnDisk } = await openChat();
    await chat(anna, 'One', { files: [await photo()] });
    const bytes = await kept();
    await world.run(anna, 'game end');
    const { store } = world.bot.service;
    expect(await purge(store, Date.now() + 8 * DAY, 7)).toBe(1);
    await store.wiping.run();
    expect(isOnDisk(bytes)).toBe(false);
  });
});
