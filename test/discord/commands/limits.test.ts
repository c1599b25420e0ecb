import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/engine/time.ts';
import { textOf } from '../../support/bot.ts';
import { openParlour } from '../../support/parlour.ts';

/** The limits that people have, on a clock that moves only when it is told to. */
async function open(options) {
  let time = Date.now();
  const parlour = await openParlour({ ...options, bot: { requestsPerSecond: undefined, now: () => time } });
  const wait = (milliseconds) => {
    time += milliseconds;
  };
  wait(10 * MINUTE);
  return { ...parlour, wait };
}

async function repeat(times, work) {
  for (let time = 0; time < times; time++) await work(time);
}

test('past 120 commands a minute a person is told so, gets their words back, and can still pause', async () => {
  const { world, anna, boris, refuses, times, wait } = await open();
  await repeat(120, () => anna.command(world.channel, 'game list'));
  await refuses(
    () => world.run(anna, 'parlour throw', { words: 'My best line.' }),
    /120 commands.*a minute.*My best line/s,
  );
  await world.run(boris, 'parlour clap');
  await world.run(anna, 'game pause');
  expect([times('Boris claps'), world.table().record.status]).toEqual([1, 'paused']);
  wait(MINUTE);
  await world.run(anna, 'game resume');
  expect(world.table().record.status).toBe('playing');
});

test('typing into an option uses none of them up', async () => {
  const { world, anna, times } = await open();
  await repeat(121, () => anna.autocomplete(world.channel, 'game help', 'topic', ''));
  await world.run(anna, 'parlour clap');
  expect(times('Anna claps')).toBe(1);
});

test('resuming is limited, and pausing never', async () => {
  const { world, anna, boris, clara, refuses } = await open();
  await repeat(10, () => world.run(boris, 'game pause').then(() => world.run(boris, 'game resume')));
  await world.run(boris, 'game pause');
  await refuses(() => world.run(boris, 'game resume'), /resume 10 times in 10 minutes/);
  for (const person of [anna, clara]) await world.run(person, 'game resume');
  expect(world.table().record.status).toBe('playing');
});

test('asking to resume uses none of the limit until it lifts a pause', async () => {
  const { world, anna, boris, clara } = await open();
  await repeat(10, () => world.run(anna, 'game resume'));
  await world.run(boris, 'game pause');
  await repeat(10, () => world.run(anna, 'game resume'));
  await world.run(clara, 'game resume');
  await world.run(anna, 'game pause');
  await world.run(anna, 'game resume');
  expect(world.table().record.status).toBe('playing');
});

test('a line past thirty a minute is given back', async () => {
  const { world, anna, refuses } = await open();
  await repeat(30, (line) => world.run(anna, 'say', { text: `Line ${line}` }));
  await refuses(() => world.run(anna, 'say', { text: 'One too many.' }), /30 lines a minute.*One too many/s);
});

test('exports of both kinds share a limit', async () => {
  const { world, anna, refuses, wait } = await open();
  await repeat(20, () => world.run(anna, 'log export', { format: 'json' }));
  for (const path of ['log export', 'privacy export'])
    await refuses(() => world.run(anna, path), /20 exports in 10 minutes/);
  wait(10 * MINUTE);
  expect((await world.run(anna, 'privacy export')).message.attachments).toHaveLength(1);
});

test('one host can have fifty tables open in a server, and others can still open theirs', async () => {
  const { world, anna, boris } = await open({ begun: false });
  await repeat(49, () => world.run(anna, 'game new', { game: 'parlour', thread: true }));
  const where = world.discord.addChannel(world.guild, 'other');
  const { message } = await world.run(anna, 'game new', { game: 'parlour', title: 'My title' }, where);
  expect(textOf(message)).toMatch(/can host 50 open tables.*My title/s);
  await world.run(boris, 'game new', { game: 'parlour' }, where);
  expect(world.table(where).record.hostId).toBe(boris.id);
});

async function finished() {
  const parlour = await open({ options: { deadlines: 'off' } });
  const { world, anna } = parlour;
  await world.click(anna, 'win', (await world.run(anna, 'parlour win')).message);
  expect(world.table().record.status).toBe('finished');
  return parlour;
}

test("a sequel counts among its host's fifty, whoever asks for it", async () => {
  const { world, anna, boris, refuses } = await finished();
  await repeat(50, () => world.run(anna, 'game new', { game: 'parlour', thread: true }));
  await refuses(() => world.click(anna, 'Play again'), /can host 50 open tables in a server, and you do/);
  await refuses(() => world.click(boris, 'Play again'), /can host 50 open tables in a server, and this table’s host/);
});

test("a sequel counts among a server's thousand tables", async () => {
  const { world, anna, refuses } = await finished();
  const { store, record } = world.table();
  const { id: _, ...other } = { ...record, status: 'lobby', endedAt: null, hostId: null, lastMove: 0 };
  store.transaction(() => {
    for (let count = 0; count < 1000; count++) store.tables.insert({ ...other, channelId: `${count}` });
  });
  await refuses(() => world.click(anna, 'Play again'), /A server can have 1000 open tables/);
});

test('being forgotten leaves no table open that nobody else has sat at, so it is no way past the fifty', async () => {
  const { world, anna, boris, clara, forget } = await open();
  const alone = world.discord.addChannel(world.guild, 'alone');
  await world.run(anna, 'game new', { game: 'parlour' }, alone);
  await world.run(anna, 'game understudy', { fill: true }, alone);
  await world.run(anna, 'game start', {}, alone);
  for (const person of [boris, clara]) await world.run(person, 'game leave');
  await forget(anna);
  expect([world.table(alone).record.status, world.table().record.status]).toEqual(['abandoned', 'paused']);
});
