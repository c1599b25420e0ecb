import { describe, expect, test } from 'vitest';
import { verify } from '../../../src/logs/verification.ts';
import { textOf } from '../../support/bot.ts';
import { fileIn, lastPrivate, moveOn, openClass, stepUntil } from './class-on-discord.ts';

const LINE = 'We burnt the fence';

/** A class in its first event, with one onlooker. */
async function openEvent(students = 1) {
  const group = await openClass(students, 1);
  const { world, teacher, pupils, room } = group;
  await moveOn(world, teacher);
  const answerTo = async (person, path, options = {}) => {
    await world.run(person, path, options);
    return lastPrivate(world, person);
  };
  const studentOf = ({ id }) => room().students.find(({ seat }) => seat === world.table().seatOf(id).seat);
  return {
    ...group,
    pupil: pupils[0],
    studentOf,
    answerTo,
    ask: async (...request) => textOf(await answerTo(...request)),
    write: (pupil, options = {}) =>
      world.run(pupil, 'survivor write', { character: `${studentOf(pupil).characters[0]}`, line: LINE, ...options }),
    workbook: async () => fileIn(world, await answerTo(teacher, 'teacher workbook'), 'survivor-workbook.csv'),
    async exported(person, format) {
      const message = await answerTo(person, 'log export', { format });
      return fileIn(world, message, message.attachments[0].filename);
    },
    toDebrief: () =>
      stepUntil(
        () => room().phase === 'over',
        () => moveOn(world, teacher),
      ),
  };
}

describe('a stranger', () => {
  test('who takes a student’s seat gets neither their private line nor the credit', async () => {
    const { world, teacher, pupil, stranger, write, ask, workbook, exported } = await openEvent();
    await world.run(pupil, 'survivor roll');
    await write(pupil);
    await world.run(pupil, 'game leave');
    await world.run(stranger, 'game join');
    await moveOn(world, teacher);

    const sheet = await ask(stranger, 'survivor sheet');
    expect(sheet).toContain('Rolled before you took the seat');
    expect([sheet, await exported(stranger, 'md'), ...stranger.sees(stranger.dm).map(textOf)].join()).not.toContain(
      LINE,
    );
    const rows = (await workbook()).trim().split('\r\n').slice(1);
    expect(rows.map((row) => row.split(',')[0])).toEqual(['Pupil 1', 'Pupil 1']);
    expect(rows.join()).toContain(LINE);
  });

  test('does not get the desk of a teacher who has left, until they are appointed', async () => {
    const { world, teacher, pupil, stranger, write, answerTo, ask } = await openEvent();
    await world.run(pupil, 'survivor roll');
    await write(pupil);
    await world.run(teacher, 'game leave');
    await world.run(stranger, 'game join');
    expect(await ask(stranger, 'teacher workbook')).toContain('That is for the teacher');

    await world.run(teacher, 'game join');
    expect(fileIn(world, await answerTo(teacher, 'teacher workbook'), 'survivor-workbook.csv')).toContain(LINE);
  });

  test('at the door can neither speak nor pause the class, until they are let in', async () => {
    const { world, teacher, stranger, ask } = await openEvent();
    await world.run(stranger, 'game join');
    expect(await ask(stranger, 'say', { text: 'Boo' })).toContain('has not let you in');
    expect(await ask(stranger, 'game pause')).toContain('has not let you in');
    await world.run(teacher, 'teacher admit');
    await world.run(stranger, 'game pause');
    expect(world.table().record.status).toBe('paused');
  });
});

describe('an undo', () => {
  test('leaves each student’s dice as they fell, and the export can be verified', async () => {
    const { world, teacher, pupils, studentOf, toDebrief, exported } = await openEvent(2);
    const [first, second] = pupils;
    await world.run(first, 'survivor roll');
    const { rolls } = studentOf(first);
    await world.run(teacher, 'game undo');
    expect(studentOf(first).rolls).toEqual([]);
    await world.run(second, 'survivor roll');
    await world.run(first, 'survivor roll');
    expect(studentOf(first).rolls).toEqual(rolls);

    await toDebrief();
    expect(verify(await exported(teacher, 'json'))).toMatchObject({ draws: expect.any(Number) });
  });

  test('of a private move is told to its maker and to whoever had word of it, and to nobody else', async () => {
    const { world, teacher, pupils, studentOf } = await openEvent(3);
    const [first, second] = pupils;
    await world.run(first, 'survivor roll');
    await world.run(teacher, 'teacher correct status', { character: `${studentOf(second).characters[0]}`, to: 'dead' });
    await world.run(teacher, 'game undo');
    await world.run(teacher, 'game undo');
    await world.pass(10_000);
    const toldOf = (person) =>
      person
        .sees(person.dm)
        .map(textOf)
        .join('\n')
        .match(/A move .*taken back.*(\n.*)?/g);
    expect([teacher, ...pupils].map(toldOf)).toEqual([
      null,
      [expect.stringContaining('A move of yours was taken back: “Roll”')],
      [expect.stringMatching(/no longer stands.*from free to dead/s)],
      null,
    ]);
  });

  test('keeps lines and names', async () => {
    const { world, teacher, pupils, room, studentOf, write, workbook } = await openEvent(2);
    const [first, second] = pupils;
    const nameOf = (pupil) => world.table().plain(room().characters[studentOf(pupil).characters[0]].name);
    await world.run(first, 'survivor roll');
    await write(first);
    await world.run(second, 'survivor name', { first: 'Ivan the Tall' });
    await world.run(teacher, 'teacher correct name', { character: `${studentOf(first).characters[0]}`, to: 'Olga' });
    await world.run(teacher, 'game undo');
    await world.run(teacher, 'game undo');

    expect(room().phase).toBe('enrolment');
    expect(pupils.map(nameOf)).toEqual(['Olga', 'Ivan the Tall']);
    expect(await workbook()).toContain(LINE);
  });

  test('keeps a line whose character it removes', async () => {
    const { world, teacher, stranger, write, ask, workbook } = await openEvent();
    await world.run(stranger, 'game join');
    await world.run(teacher, 'teacher admit');
    await world.run(stranger, 'survivor roll');
    await write(stranger, { share: true });
    await world.run(teacher, 'game undo');
    await world.run(teacher, 'game undo');

    expect(await workbook()).toMatch(new RegExp(`${stranger.name},,,1,First World War,.*${LINE}`));
    expect(await ask(teacher, 'survivor chronicle')).toContain('First World War');
  });

  test('does not bring back a withdrawn line', async () => {
    const { world, teacher, pupil, stranger, write, exported } = await openEvent();
    await world.run(pupil, 'survivor roll');
    await write(pupil, { share: true });
    await moveOn(world, teacher);
    await world.run(pupil, 'survivor unshare');
    await world.run(teacher, 'game undo');
    await moveOn(world, teacher);
    expect(await exported(stranger, 'md')).not.toContain(LINE);
  });
});

test('a form that is sent after the debrief reaches the workbook', async () => {
  const { world, pupil, studentOf, toDebrief, workbook } = await openEvent();
  await world.run(pupil, 'survivor roll');
  await world.pass(3000);
  const { form } = await world.click(pupil, 'Write a line');
  const character = [`${studentOf(pupil).characters[0]}#1`];
  await toDebrief();
  await pupil.submit(form, { character, line: LINE });
  expect(await workbook()).toContain(LINE);
});

test('a withdrawn line leaves an onlooker’s log, search and exports, even after the game', async () => {
  const { world, teacher, pupil, stranger, write, ask, toDebrief, exported, workbook } = await openEvent();
  const found = async () =>
    [
      await ask(stranger, 'log search', { text: 'fence' }),
      await ask(stranger, 'log show', { filter: 'story' }),
      await exported(stranger, 'md'),
      await exported(stranger, 'html'),
      await exported(stranger, 'json'),
    ].filter((text) => text.includes('We burnt')).length;
  await world.run(pupil, 'survivor roll');
  await write(pupil, { share: true });
  await moveOn(world, teacher);
  expect(await found()).toBe(5);

  await toDebrief();
  await world.run(pupil, 'survivor unshare');
  expect(await found()).toBe(0);
  expect(await exported(pupil, 'md')).toContain(LINE);
  expect(await workbook()).toContain(`${LINE},no`);
});

test.each([false, true])('a withdrawn line leaves the channel, and a posted recap (having left: %s)', async (left) => {
  const { world, teacher, pupil, write, answerTo } = await openEvent();
  const holding = () => world.publicMessages().filter(({ content }) => content.includes(LINE));
  await world.run(pupil, 'survivor roll');
  await write(pupil, { share: true });
  await moveOn(world, teacher);
  await world.click(teacher, /Post/, await answerTo(teacher, 'log recap', { since: 'start' }));
  expect(holding().map(({ content }) => content.includes('Previously'))).toEqual([false, true]);

  if (left) await world.run(pupil, 'game leave');
  await world.run(pupil, 'survivor unshare');
  expect(holding()).toEqual([]);
});

test.each([
  ['its author', (_world, pupil, message) => pupil.messageCommand(message, 'Delete my line')],
  ['a moderator', (world, _pupil, message) => world.discord.deleteMessage(message)],
])('a shared line that %s deletes leaves the class’s log, and stays in the workbook', async (_who, remove) => {
  const { world, teacher, pupil, stranger, write, ask, exported, workbook } = await openEvent();
  await world.run(pupil, 'survivor roll');
  await write(pupil, { share: true });
  await moveOn(world, teacher);
  expect((await ask(stranger, 'log recap')).split('We burnt')).toHaveLength(2);
  await remove(
    world,
    pupil,
    world.publicMessages().find(({ content }) => content.includes('We burnt')),
  );
  expect(await exported(stranger, 'json')).not.toContain('We burnt');
  expect(await exported(pupil, 'md')).toContain(LINE);
  expect(await workbook()).toContain(LINE);
});

test('a private line is taken in a DM at once, and a shared one only when confirmed', async () => {
  const { world, pupil, studentOf, workbook } = await openEvent();
  await world.run(pupil, 'survivor roll');
  const character = `${studentOf(pupil).characters[0]}`;
  await world.run(pupil, 'survivor write', { character, line: 'For you alone' }, pupil.dm);
  await world.run(pupil, 'survivor write', { character, line: 'For the class', share: true }, pupil.dm);
  expect((await workbook()).match(/For \w+ \w+/g)).toEqual(['For you alone']);
});

test('a forgotten student’s characters go on under new names', async () => {
  const { world, pupil, stranger, ask } = await openEvent();
  await world.run(pupil, 'survivor name', { first: 'Ivan the Tall', second: 'Olga the Bold' });
  await world.run(pupil, 'survivor roll');
  await world.click(pupil, 'Forget me', (await world.run(pupil, 'privacy forget')).message);
  await world.run(stranger, 'game join');
  const sheet = await ask(stranger, 'survivor sheet');
  expect(sheet.match(/\*\*\w+ \w+\*\*:/g)).toHaveLength(2);
  expect(sheet).not.toMatch(/forgotten|the Tall|the Bold/);
});

describe.each([
  [
    'leaves',
    async ({ world, teacher, pupil }) => {
      await world.run(pupil, 'game leave');
      await world.click(teacher, 'Go on without them');
    },
  ],
  [
    'becomes a co-teacher',
    async ({ world, teacher, pupil, answerTo }) => {
      const asked = await answerTo(teacher, 'teacher co-teacher', { person: world.table().seatOf(pupil.id).seat });
      await world.click(teacher, /co-teacher/, asked);
    },
  ],
])('a student who %s', (_how, depart) => {
  test('is not given away by the board, in the channel or in an export', async () => {
    const lesson = await openEvent(3);
    const { world, teacher, stranger, ask, exported } = lesson;
    await moveOn(world, teacher);
    const living = async () => [
      (await ask(stranger, 'game status')).match(/\d+ characters? alive|The living.*?(?=\n\n|$)/gs),
      JSON.parse(await exported(stranger, 'json'))
        .entries.flatMap(({ board }) => board?.changed ?? [])
        .findLast(({ title }) => title === 'The living'),
    ];
    const before = await living();
    await depart(lesson);
    await world.run(teacher, 'teacher powers', { mode: 'off' });
    expect(lesson.room().students).toHaveLength(2);
    expect(await living()).toEqual(before);
  });

  test('leaves characters who are rolled for to the end, and whom the teacher can rename', async () => {
    const lesson = await openEvent(3);
    const { world, teacher, pupil, studentOf, ask, toDebrief } = lesson;
    const [who] = studentOf(pupil).characters;
    await depart(lesson);
    await world.run(teacher, 'teacher correct name', { character: `${who}`, to: 'Anfisa Lodkina' });
    expect(await ask(teacher, 'game status')).toContain('Anfisa Lodkina');
    await toDebrief();
    expect(world.publicText()).toMatch(/(all|of) 6 characters lived/);
    expect(world.table().plain(world.table().record.summary)).toContain('of 6 characters');
  });
});
