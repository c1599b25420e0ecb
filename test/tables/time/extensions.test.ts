import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../src/engine/time.ts';
import { returnWords } from '../../../src/tables/lost-words.ts';
import { controlsOf, nameOf, textOf } from '../../support/bot.ts';
import { openParlour, parlour, varied } from '../../support/parlour.ts';

const buttonsOn = (message) => controlsOf(message).map(nameOf);
const seatOf = async (world, person) => (await world.run(person, 'game me')).message;

const secretly = (awaited) =>
  varied({
    prompts: ({ turn }) => [
      { key: `${turn}`, waitingOn: [awaited], named: ['s2', 's3'], deadline: true, topic: 'turns' },
    ],
  });

test('More time is on the reminder, and adds one wait, once', async () => {
  const { world, anna, boris, times, refuses } = await openParlour();
  expect(buttonsOn(world.latest())).not.toContain('More time');
  await world.pass(3 * MINUTE);
  const seat = await seatOf(world, anna);
  await refuses(() => world.click(boris, 'More time'), /No deadline is running for you/);
  await world.click(anna, 'More time');
  expect(times('Anna asks for more time.')).toBe(1);
  await refuses(() => world.click(anna, 'More time', seat), /has had its extra time/);
  expect(buttonsOn(await seatOf(world, anna))).not.toContain('More time');
  await world.pass(6 * MINUTE);
  expect(times('Anna passes')).toBe(0);
  await world.pass(MINUTE);
  expect(times('Anna passes')).toBe(1);
  expect(buttonsOn(await seatOf(world, boris))).toContain('More time');
});

test('someone who is awaited in secret asks for more time unnamed', async () => {
  const { world, boris } = await openParlour(secretly('s2'));
  await world.click(boris, 'More time', await seatOf(world, boris));
  expect(world.latest().content).toContain('Someone asks for more time.');
  expect(world.latest().interaction).toBeUndefined();
});

test.each([
  ['2 min', 2 * MINUTE],
  ['4 days', 4 * DAY],
  ['two weeks', 14 * DAY],
])('the host sets deadlines of %s, and a whole round of them passes before the table pauses', async (typed, wait) => {
  const { world, times } = await openParlour({ options: { deadlines: typed } });
  const missed = [];
  for (let half = 0; half < 6; half++) {
    await world.pass(wait / 2);
    missed.push(times('passes.'));
  }
  expect(missed).toEqual([0, 1, 1, 2, 2, 3]);
  expect([times('A whole round'), times('Nobody has played here')]).toEqual([1, 0]);
});

test.each(['1 min', '15 days', 'soon', '90'])('a deadline of "%s" is refused with the limits', async (value) => {
  const { world, anna, refuses } = await openParlour();
  await refuses(() => world.run(anna, 'game options', { option: 'deadlines', value }), /from 2 minutes to 14 days/);
});

test("the Options menu takes any time, and On or a new pace brings back the pace's", async () => {
  const { world, anna } = await openParlour();
  const pick = async (value) => {
    const { message } = await world.run(anna, 'game options');
    const menu = controlsOf(message).find(({ options }) => options?.some((each) => each.value === 'other'));
    return anna.pick(message, menu.custom_id, value);
  };
  const { message } = await anna.submit((await pick('other')).form, { time: '36 hours' });
  const chosen = controlsOf(message).flatMap(({ options }) => options.filter((each) => each.default));
  expect(chosen.map(({ label }) => label)).toContain('Deadlines: 1 day 12 hours');
  expect(world.table().wait).toBe(1.5 * DAY);
  await pick('on');
  expect(world.table().wait).toBe(5 * MINUTE);
  await pick('2 minutes');
  await world.run(anna, 'game options', { option: 'pace', value: 'daily' });
  expect(world.table().wait).toBe(DAY);
});

test('an understudy moves before a short deadline', async () => {
  const prompts = (state) => parlour.prompts(state).map((prompt) => ({ ...prompt, understudyDelay: MINUTE }));
  const { bot } = varied({ prompts });
  const options = { deadlines: '10 min' };
  const { world, anna, boris, times } = await openParlour({
    bot: { ...bot, understudyPause: 2000 },
    pace: 'daily',
    options,
  });
  await world.run(boris, 'game leave');
  await world.click(anna, 'Seat an understudy');
  await world.run(anna, 'parlour throw');
  await world.pass(6 * MINUTE);
  expect([times(' throws '), times('passes')]).toEqual([2, 0]);
});

test("no deadline falls on someone who has a move's form open, even across a restart", async () => {
  const { world, anna, times } = await openParlour();
  await world.pass(4 * MINUTE);
  const { form } = await world.click(anna, 'throw');
  await world.restart();
  await world.pass(8 * MINUTE);
  await anna.submit(form, { words: 'At last' });
  await world.settle();
  expect([times('Anna passes'), times('At last')]).toEqual([0, 1]);
  await world.pass(5 * MINUTE);
  expect(times('Boris passes')).toBe(1);
});

test('once a speech is sent, the deadline that waited for it leaves a minute', async () => {
  const { world, anna, times } = await openParlour();
  await world.pass(4 * MINUTE);
  const { form } = await world.click(anna, 'Speak');
  await world.pass(2 * MINUTE);
  await anna.submit(form, { text: 'Hear me' });
  await world.settle();
  await world.pass(MINUTE / 2);
  expect(times('Anna passes')).toBe(0);
  await world.pass(MINUTE / 2);
  expect(times('Anna passes')).toBe(1);
});

test('forms put a deadline off by ten minutes in all, however often they are opened', async () => {
  const { world, anna, times } = await openParlour();
  for (let minute = 0; minute < 15; minute++) {
    expect(times('Anna passes')).toBe(0);
    await world.click(anna, 'Speak');
    await world.pass(MINUTE);
  }
  expect(times('Anna passes')).toBe(1);
});

test("an onlooker's form holds up nothing", async () => {
  const { world, boris, times } = await openParlour();
  await world.click(boris, 'Speak');
  await world.pass(5 * MINUTE);
  expect(times('Anna passes')).toBe(1);
});

const subjectForm = async (world, person) =>
  (await world.click(person, 'Avoid a subject', (await world.run(person, 'avoid')).message)).form;

test('a form for a subject to avoid holds up nothing', async () => {
  const { world, anna, times } = await openParlour();
  await subjectForm(world, anna);
  await world.pass(5 * MINUTE);
  expect(times('Anna passes')).toBe(1);
});

test('sending a subject does not bring forward a deadline that waits for another form', async () => {
  const { world, anna, times } = await openParlour();
  await world.pass(4 * MINUTE);
  await world.click(anna, 'Speak');
  await world.pass(2 * MINUTE);
  await anna.submit(await subjectForm(world, anna), { subject: 'Spiders', how: 'out' });
  await world.settle();
  await world.pass(7 * MINUTE);
  expect([times('Spiders'), times('Anna passes')]).toEqual([1, 0]);
});

test.each(['s2', 's3'])('a form holds a secret prompt alike, whoever is awaited (%s)', async (awaited) => {
  const { world, boris, times } = await openParlour(secretly(awaited));
  await world.click(boris, 'Speak');
  await world.pass(9 * MINUTE);
  expect(times('passes')).toBe(0);
  await world.pass(MINUTE);
  expect(times('passes')).toBe(1);
});

const PARAGRAPHS = Array.from({ length: 40 }, (_, index) =>
  `Part${index} *sighs* ${'la '.repeat(30)}`.slice(0, 97).concat('.'),
);
const LONG = PARAGRAPHS.join('\n\n').padEnd(4000, '!');

/** Less escapes, and with a paragraph break between messages. */
const readBy = (person, channel) =>
  person
    .sees(channel)
    .map(textOf)
    .join('\n\n')
    .replaceAll('\\', '')
    .replace(/\n{3,}/g, '\n\n');

const { throw: throwing } = parlour.actions;
const withLongWords = varied({
  actions: { throw: { ...throwing, args: { words: { ...throwing.args.words, max: 4000 } } } },
});

test.each([
  ['the deadline has passed', 'throw', 'words', (world) => world.pass(20 * MINUTE)],
  ['the table is paused', 'throw', 'words', (world) => world.run(world.people[1], 'game pause')],
  ['the game is over', 'throw', 'words', (world) => world.run(world.people[0], 'game end')],
  ['their seat has gone', 'throw', 'words', (world) => world.run(world.people[0], 'game leave')],
  ['their seat has gone', 'Speak', 'text', (world) => world.run(world.people[0], 'game leave')],
])('4,000 characters come back whole when %s (%s)', async (_when, button, field, meanwhile) => {
  const { world, anna } = await openParlour(withLongWords);
  const { form } = await world.click(anna, button);
  await meanwhile(world);
  await anna.submit(form, { [field]: LONG });
  await world.settle();
  expect(readBy(anna, world.channel)).toContain(LONG);
});

test('4,000 characters that a command brings too late come back with their paragraphs', async () => {
  const { world, boris } = await openParlour(withLongWords);
  await world.run(boris, 'parlour throw', { words: LONG });
  expect(readBy(boris, world.channel)).toContain(LONG);
});

test('4,000 characters that can no longer be answered come back by DM', async () => {
  const { world, boris } = await openParlour();
  returnWords(world.bot.service, world.table().id, boris.id, [LONG]);
  await world.settle();
  expect(readBy(boris, boris.dm)).toContain(LONG);
});

test('words that can no longer be answered reach someone who has since left their seat', async () => {
  const { world, boris, dms } = await openParlour();
  await world.run(boris, 'game leave');
  returnWords(world.bot.service, world.table().id, boris.id, ['My long speech']);
  await world.settle();
  expect(dms(boris)).toContain('My long speech');
});
