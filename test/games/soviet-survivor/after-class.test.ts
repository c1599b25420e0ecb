import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../src/engine/index.ts';
import { controlsOf, nameOf, textOf } from '../../support/bot.ts';
import { fileIn, moveOn, openClass } from './class-on-discord.ts';

const LINE = 'We burnt the fence';
const OTHER = 'We ate the seed corn';

/** A class in its first event, where the first of two students has shared a line. */
async function openLesson() {
  const { world, teacher, pupils, stranger, room } = await openClass(2, 1);
  const answerTo = async (...request) => (await world.run(...request)).message;
  const file = async (person, path, options, name, where?) => {
    await world.pass(MINUTE);
    const message = await answerTo(person, path, options, where);
    return fileIn(world, message, name ?? message.attachments[0].filename);
  };
  async function share(person, line) {
    const { choices } = await person.autocomplete(world.channel, 'survivor write', 'character', '');
    await world.run(person, 'survivor write', { character: choices[0].value, line, share: true });
  }
  await moveOn(world, teacher);
  await world.run(pupils[0], 'survivor roll');
  await share(pupils[0], LINE);
  return {
    ...{ world, teacher, pupils, pupil: pupils[0], stranger, room, share },
    ask: async (...request) => textOf(await answerTo(...request)),
    workbook: (where?) => file(teacher, 'teacher workbook', {}, 'survivor-workbook.csv', where),
    logOf: (person) => file(person, 'log export', { format: 'md', table: '1' }),
  };
}

const end = ({ world, teacher }) => world.run(teacher, 'game end');

describe.each([
  ['is ended early', end],
  ['closes for idleness', ({ world }) => world.pass(2 * DAY).then(() => world.pass(55 * DAY))],
])('a class that %s', (_how, close) => {
  test('keeps its record, and lets a student write and withdraw', async () => {
    const lesson = await openLesson();
    const { world, teacher, pupil, stranger, ask, share, workbook, logOf } = lesson;
    await close(lesson);
    expect(world.table().record.status).toBe('abandoned');

    const { message } = await world.click(teacher, 'My seat');
    expect(JSON.stringify(controlsOf(message))).toContain('Workbook');
    expect(await workbook()).toContain(`${LINE},yes`);
    expect(await ask(teacher, 'teacher roster')).toContain('Pupil 1');
    expect(await ask(pupil, 'survivor sheet')).toContain(LINE);
    expect(await ask(pupil, 'survivor roll')).toContain('That game is over');
    expect((await world.run(pupil, 'teacher workbook')).message.attachments).toEqual([]);

    await share(pupil, OTHER);
    await world.run(pupil, 'survivor unshare');
    expect(await logOf(stranger)).not.toMatch(/We burnt|We ate/);
    expect((await workbook()).match(/We [\w ]+,\w+/g)).toEqual([`${LINE},no`, `${OTHER},no`]);
  });
});

test('forgetting reaches the workbook of a class that ended early', async () => {
  const lesson = await openLesson();
  const { world, pupil, workbook } = lesson;
  await end(lesson);
  await world.click(pupil, 'Forget me', (await world.run(pupil, 'privacy forget')).message);
  const rows = await workbook();
  expect(rows).toContain('[forgotten]');
  expect(rows).not.toMatch(/We burnt|Pupil 1/);
});

test('a class of which an earlier release kept no state points to its log, and still gives a line back', async () => {
  const lesson = await openLesson();
  const { world, teacher, pupil, stranger, ask, logOf } = lesson;
  await end(lesson);
  world.bot.service.store.snapshots.dropBelow(1, Number.MAX_SAFE_INTEGER);

  expect(await ask(teacher, 'teacher workbook')).toMatch(/only its log is kept.*log export.*table: 1/);
  expect(controlsOf((await world.run(teacher, 'game me')).message).map(nameOf)).toContain('Read the log');
  await world.run(pupil, 'survivor unshare');
  expect(await logOf(stranger)).not.toContain(LINE);
  expect(await logOf(pupil)).toContain(LINE);
  expect(await logOf(teacher)).toContain(LINE);
});

describe('a shared line is withdrawn by its author', () => {
  const leave = ({ world, pupil }) => world.run(pupil, 'game leave');
  async function beDropped(lesson) {
    await leave(lesson);
    await lesson.world.run(lesson.teacher, 'game remove', { player: 's2' });
    expect(lesson.world.table().seat('s2').occupancy).toBe('gone');
  }
  async function beAtTheDoor(lesson) {
    await beDropped(lesson);
    await lesson.world.run(lesson.teacher, 'game invite', { player: lesson.pupil });
    await lesson.world.run(lesson.pupil, 'game join');
    expect(lesson.room().door).toHaveLength(1);
  }
  async function beAdmittedAgain(lesson) {
    await beAtTheDoor(lesson);
    await lesson.world.run(lesson.teacher, 'teacher admit');
    expect(lesson.room().students).toHaveLength(2);
  }
  async function beCoTeacher({ world, teacher, room }) {
    const { message } = await world.run(teacher, 'teacher co-teacher', { person: 's2' });
    await world.click(teacher, /co-teacher/i, message);
    expect(room().teachers).toContain('s2');
  }

  test.each([
    ['has left', leave],
    ['has left, and been gone on without', beDropped],
    ['is back at the door', beAtTheDoor],
    ['is back in another seat', beAdmittedAgain],
    ['has become a co-teacher', beCoTeacher],
  ])('who %s, and is never read out', async (_how, move) => {
    const lesson = await openLesson();
    const { world, teacher, pupil, stranger, room, workbook, logOf } = lesson;
    await move(lesson);
    await world.run(pupil, 'survivor unshare');
    await moveOn(world, teacher);

    expect(room().phase).toBe('aftermath');
    expect(world.publicText()).not.toContain(LINE);
    expect(await logOf(stranger)).not.toContain(LINE);
    expect(await logOf(pupil)).toContain(LINE);
    expect(await workbook()).toContain(`${LINE},no`);
  });

  test('alone, and their substitute neither reads it nor loses their own', async () => {
    const lesson = await openLesson();
    const { world, teacher, pupil, pupils, stranger, share, ask, logOf } = lesson;
    await leave(lesson);
    await world.run(stranger, 'game join');
    await moveOn(world, teacher);
    await share(stranger, OTHER);

    expect(await ask(pupil, 'survivor unshare', { character: 'Olga' })).toContain('Leave it out');
    expect(await ask(pupil, 'survivor unshare', { event: 2 })).toContain('No line that you shared is left');
    expect(await logOf(pupils[1])).toContain(LINE);
    expect(await ask(pupil, 'survivor unshare', { event: 1 })).toContain(
      'have left the channel and the public log of table 1',
    );
    for (const reader of [stranger, pupils[1]])
      expect((await logOf(reader)).match(/We burnt|We ate/g)).toEqual(['We ate']);
  });

  test('who left it behind in the class before this one', async () => {
    const lesson = await openLesson();
    const { world, teacher, pupil, stranger, logOf } = lesson;
    await leave(lesson);
    await end(lesson);
    await world.begin('soviet-survivor', { players: [teacher, pupil] });
    await world.run(pupil, 'survivor unshare');
    expect(await logOf(stranger)).not.toContain(LINE);
  });
});

describe('once a new table has opened', () => {
  test.each([
    ['the lobby of another class', ({ world, teacher }) => world.run(teacher, 'game new', { game: 'soviet-survivor' })],
    ['another game', ({ world }) => world.begin('white-dragon')],
  ])('as %s, the record and its lines are those of the last class', async (_what, open) => {
    const lesson = await openLesson();
    const { world, pupil, stranger, ask, share, workbook, logOf } = lesson;
    await end(lesson);
    await open(lesson);

    await share(pupil, OTHER);
    expect(await ask(pupil, 'survivor sheet')).toContain(OTHER);
    await world.run(pupil, 'survivor unshare');
    expect(await logOf(stranger)).not.toContain(LINE);
    expect(await workbook()).toContain(`${LINE},no`);
    expect(await ask(stranger, 'survivor sheet')).toMatch(/no seat|is playing/);
  });

  test('a command that may mean either says how to reach each, and a class under way is the one meant', async () => {
    const lesson = await openLesson();
    const { world, teacher, pupil, stranger, ask, workbook } = lesson;
    await end(lesson);
    await world.run(teacher, 'game new', { game: 'soviet-survivor' });
    expect(await ask(teacher, 'teacher roster')).toMatch(/has not begun.*My seat on its last message/);

    await world.run(stranger, 'game join');
    await world.run(teacher, 'game start');
    expect(await ask(pupil, 'survivor sheet')).toMatch(/game join.*My seat on its last message/);
    expect(await workbook()).not.toContain(LINE);
  });
});

test('the last class is reached from a DM, and never from another channel', async () => {
  const lesson = await openLesson();
  const { world, teacher, ask, workbook } = lesson;
  await end(lesson);
  expect(await workbook(teacher.dm)).toContain(LINE);
  expect(await ask(teacher, 'teacher workbook', {}, world.discord.addChannel(world.guild, 'other'))).toContain(
    'No game is on',
  );
});
