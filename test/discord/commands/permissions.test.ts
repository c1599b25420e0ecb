import { describe, expect, test } from 'vitest';
import { builders } from '../../../src/engine/index.ts';
import { HOUR } from '../../../src/engine/time.ts';
import { textOf } from '../../support/bot.ts';
import { openParlour, parlour, varied } from '../../support/parlour.ts';

const WORDS = 'Rude words';
const REFUSAL = /may not send messages[\s\S]*Rude words/;

const mute = (world, person, isMuted = true) =>
  world.discord.setPermissions(world.channel, { SendMessages: !isMuted }, person);

const SILENCINGS = [
  ['may not send messages', mute],
  ['is timed out', (world, person, isOn = true) => world.discord.timeOut(world.guild, person, isOn ? HOUR : 0)],
];

/** Each gets as far as it can while its player is still free, and gives the last step. */
const BY_CONTROLS = {
  async 'the Speak form'(world, anna) {
    const { form } = await world.click(anna, 'Speak');
    return () => anna.submit(form, { text: WORDS });
  },
  async "a move's form"(world, anna) {
    const { form } = await world.click(anna, 'throw');
    return () => anna.submit(form, { words: WORDS });
  },
  async '/say in a DM'(world, anna) {
    const { message } = await world.run(anna, 'say', { text: WORDS }, anna.dm);
    return () => anna.click(message, 'Post it');
  },
  async 'a move in a DM'(world, anna) {
    const { message } = await world.run(anna, 'parlour throw', { words: WORDS }, anna.dm);
    return () => anna.click(message, 'throw');
  },
};

describe.each(SILENCINGS)('someone who %s', (_, silence) => {
  test.each(Object.entries(BY_CONTROLS))('gets back the words of %s, and none is posted', async (_, begin) => {
    const { world, anna, refuses, times } = await openParlour();
    const finish = await begin(world, anna);
    silence(world, anna);
    await refuses(finish, REFUSAL);
    await world.settle();
    expect(times(WORDS)).toBe(0);

    silence(world, anna, false);
    await (await begin(world, anna))();
    await world.settle();
    expect(times(WORDS)).toBe(1);
  });

  test('can still move without words, pause and leave', async () => {
    const { world, anna, times } = await openParlour();
    silence(world, anna);
    await anna.submit((await world.click(anna, 'throw')).form);
    await world.run(anna, 'game pause', {}, anna.dm);
    await world.run(anna, 'game leave', {}, anna.dm);
    expect([times('Anna throws'), times('has paused'), world.table().seatOf(anna.id)]).toEqual([1, 1, undefined]);
  });

  test('cannot write through their name, at a table or by joining one', async () => {
    const { world, anna, dmitri, times } = await openParlour({ begun: false });
    for (const person of [anna, dmitri]) {
      silence(world, person);
      person.rename(WORDS);
    }
    await world.click(dmitri, 'Join');
    await world.click(anna, 'Start');
    expect([times('with Anna and Dmitri'), times(WORDS)]).toEqual([1, 0]);
  });
});

describe('someone who may use commands but not send messages', () => {
  test.each([
    ['say', { text: WORDS }],
    ['parlour throw', { words: WORDS }],
    ['roll', { dice: `d6 # ${WORDS}` }],
  ])('gets back the words of /%s', async (path, options) => {
    const { world, anna, refuses } = await openParlour();
    mute(world, anna);
    await refuses(() => world.run(anna, path, options), REFUSAL);
  });

  test('cannot give a table a title', async () => {
    const { world, anna } = await openParlour();
    await world.run(anna, 'game end');
    mute(world, anna);
    expect(textOf((await world.run(anna, 'game new', { game: 'parlour', title: WORDS })).message)).toMatch(REFUSAL);
    expect(world.table().isOpen).toBe(false);
  });

  test('cannot give a new thread a title, where it is threads that they may not write in', async () => {
    const { world, dmitri } = await openParlour();
    world.discord.setPermissions(world.channel, { SendMessagesInThreads: false }, dmitri);
    const { message } = await world.run(dmitri, 'game new', { game: 'parlour', thread: true, title: WORDS });
    expect(textOf(message)).toMatch(REFUSAL);
    expect(world.bot.service.openTablesIn(world.guild.id)).toHaveLength(1);
  });

  test('is never answered in public, which would show what they typed', async () => {
    const { world, anna, dmitri, times } = await openParlour();
    for (const person of [anna, dmitri]) mute(world, person);
    expect((await world.run(anna, 'parlour throw')).message.onlyFor).toBe(anna.id);
    expect((await world.run(dmitri, 'roll', { dice: 'd6' })).message.onlyFor).toBe(dmitri.id);
    expect(times('Anna throws')).toBe(1);
  });

  test('is told so before writing a speech', async () => {
    const { world, anna, refuses } = await openParlour();
    mute(world, anna);
    await refuses(() => world.click(anna, 'Speak'), /may not send messages/);
  });

  test('can send words that stay private, and a form just as it began', async () => {
    const how = builders().text({ label: 'How', max: 50, prefill: () => 'Politely' });
    const clap = { ...parlour.actions.clap, args: { how } };
    const confide = { ...parlour.actions.confide, staysPrivate: () => true };
    const { world, anna, boris, times, dms } = await openParlour(varied({ actions: { clap, confide } }));
    mute(world, anna);
    await anna.submit((await world.click(anna, 'clap')).form);
    await world.run(anna, 'parlour confide', { to: 's2', secret: 'A note' });
    expect([times('Anna claps'), dms(boris)]).toEqual([1, expect.stringContaining('A note')]);
  });
});

async function inPrivateThread() {
  const opened = await openParlour({ begun: false });
  const { world, anna, boris, clara } = opened;
  const thread = world.discord.addPrivateThread(world.channel, 'back room', [anna, boris, clara, world.discord.bot]);
  await world.run(anna, 'game end');
  await world.begin('parlour', { players: [anna, boris], where: thread });
  const sayByDm = async () =>
    world.click(boris, 'Post it', (await world.run(boris, 'say', { text: WORDS }, boris.dm)).message);
  return { ...opened, thread, sayByDm };
}

describe('in a thread', () => {
  test('it is the permission for threads that counts', async () => {
    const { world, boris, thread, sayByDm } = await inPrivateThread();
    mute(world, boris);
    await world.run(boris, 'say', { text: WORDS }, thread);
    await sayByDm();
    world.discord.setPermissions(world.channel, { SendMessages: true, SendMessagesInThreads: false }, boris);
    expect(textOf((await world.run(boris, 'say', { text: WORDS }, thread)).message)).toMatch(REFUSAL);
    expect(textOf((await sayByDm()).message)).toMatch(REFUSAL);
    expect(world.publicText(thread).split(WORDS)).toHaveLength(3);
  });

  test.each([
    [
      'has been put out of it',
      ({ world, thread }) => world.discord.setThread(thread, { memberIds: [world.discord.bot.id] }),
    ],
    ['finds it locked', ({ world, thread }) => world.discord.setThread(thread, { locked: true })],
    ['has left the server', ({ world, boris }) => boris.leave(world.guild)],
  ])('a player who %s cannot speak from a DM', async (_, happen) => {
    const opened = await inPrivateThread();
    happen(opened);
    expect(textOf((await opened.sayByDm()).message)).toMatch(REFUSAL);
  });

  test('words are held back while Discord will not say whether their author may write', async () => {
    const { world, sayByDm } = await inPrivateThread();
    world.discord.faults.fail({ with: 503, route: 'getMember', times: Infinity });
    expect(textOf((await sayByDm()).message)).toMatch(/would not tell me[\s\S]*Rude words/);
  });
});

describe.each(['open', 'archived'])("from elsewhere, an %s private thread's log", (state) => {
  test.each([
    ['is read by a member of the thread', 'clara', true],
    ['is read by a holder of Manage Threads', 'moderator', true],
    ['is hidden from anyone else', 'dmitri', false],
  ])('%s', async (_, who, isRead) => {
    const opened = await inPrivateThread();
    const { world, thread } = opened;
    const reader = opened[who] ?? world.discord.addPerson(world.guild, 'Moderator');
    if (who === 'moderator') world.discord.setPermissions(world.channel, { ManageThreads: true }, reader);
    world.discord.setThread(thread, { archived: state === 'archived' });
    await world.restart();

    const answerTo = async (path, options) => textOf((await world.run(reader, path, options)).message);
    const { choices } = await reader.autocomplete(world.channel, 'log show', 'table');
    expect([
      /In the red room/.test(await answerTo('log show', { table: '2' })),
      /table 2/.test(await answerTo('log list')),
      /table 2/.test(await answerTo('game list')),
      /table 2/.test(await answerTo('log search', { text: 'red' })),
      choices.some(({ value }) => value === '2'),
    ]).toEqual(Array(5).fill(isRead));
  });
});
