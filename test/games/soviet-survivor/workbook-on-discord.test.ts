import { expect, test } from 'vitest';
import { fileIn, lastPrivate, moveOn, openClass } from './class-on-discord.ts';

test('the workbook has each student’s rolls, lines and speech under their name', async () => {
  const { world, teacher, pupils, room } = await openClass(2);
  const [first, second] = pupils;
  await moveOn(world, teacher);
  await world.run(first, 'survivor roll');
  await world.run(first, 'survivor write', { character: `${room().students[0].characters[0]}`, line: 'Written' });
  await world.run(first, 'say', { text: 'Spoken' });
  await world.run(second, 'roll', { dice: '1d20' });
  await world.run(second, 'say', { text: '=Answered' });
  await first.messageCommand(first.chat(world.channel, 'Typed'), 'Add to log');
  await world.run(teacher, 'say', { text: 'Taught' });
  await moveOn(world, teacher);

  await world.run(teacher, 'teacher workbook');
  const rows = fileIn(world, lastPrivate(world, teacher), 'survivor-workbook.csv').split('\r\n');
  const studentsWith = (pattern) => rows.filter((row) => pattern.test(row)).map((row) => row.split(',')[0]);
  expect([/Written/, /Spoken/, /d20/, /'=Answered/, /Taught/].map(studentsWith)).toEqual([
    ['Pupil 1'],
    ['Pupil 1'],
    ['Pupil 2'],
    ['Pupil 2'],
    [],
  ]);
  expect([/Typed/, /As Pupil/].map(studentsWith)).toEqual([['Pupil 1'], []]);
  expect(studentsWith(/,(Lives|Dies)/)).toEqual(['Pupil 1', 'Pupil 1', 'Pupil 2', 'Pupil 2']);
});
