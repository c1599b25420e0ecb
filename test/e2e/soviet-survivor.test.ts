import { describe, expect, test } from 'vitest';
import { diceDrawn } from '../../src/engine/match.ts';
import { MINUTE, SECOND } from '../../src/engine/time.ts';
import { fileIn, lastPrivate, moveOn, NEXT, openClass, stepUntil } from '../games/soviet-survivor/class-on-discord.ts';
import { controlsOf, nameOf, openBot, textOf } from '../support/bot.ts';
import { playByButtons } from '../support/players.ts';

test('a small class finishes by buttons alone, and no message names or pings a student', async () => {
  const { world, pupils } = await openClass(2);
  const before = world.publicMessages().length;
  await playByButtons(world);

  expect(world.table().record.status).toBe('finished');
  expect(world.publicText()).toContain('a game’s odds, not death rates');
  for (const message of world.publicMessages().slice(before)) {
    for (const { id, name } of pupils) {
      expect(message.pinged).not.toContain(id);
      expect(textOf(message)).not.toContain(name);
    }
  }
});

test('forty students who press Roll at once, some twice, are each answered, with no roll lost or doubled', async () => {
  const { world, teacher, pupils, room } = await openClass(40);
  const before = world.publicMessages().length;
  await world.click(teacher, NEXT);
  for (const pupil of pupils) expect(pupil.sees(pupil.dm)).toHaveLength(1);
  const message = world.latest();
  const drawn = diceDrawn(world.table().match);
  const requests = world.discord.requests.limited;

  const answers = await Promise.all([...pupils, ...pupils.slice(0, 10)].map((pupil) => pupil.click(message, 'Roll')));
  await world.settle();

  expect(answers.map((answer) => answer.message.onlyFor)).toEqual(
    [...pupils, ...pupils.slice(0, 10)].map(({ id }) => id),
  );
  expect(diceDrawn(world.table().match) - drawn).toBe(40 * 2 * 2);
  for (const pupil of pupils) {
    const { rolls } = room().students.find(({ seat }) => seat === world.table().seatOf(pupil.id).seat);
    const results = pupil.sees(world.channel).filter((each) => each.onlyFor && textOf(each).includes(' and rolls '));
    expect([rolls.length, results.length]).toEqual([2, 1]);
    for (const { who, dice } of rolls) {
      expect(textOf(results[0])).toMatch(new RegExp(`${room().characters[who].name}.* = ${dice[0] + dice[1]}\\\\?\\.`));
    }
  }

  await world.pass(3000);
  expect(textOf(world.latest())).toContain('everyone has rolled');
  expect(world.discord.requests.limited - requests, 'edits of the board').toBeLessThan(10);
  await moveOn(world, teacher);
  expect(world.publicMessages().length - before).toBe(2);
});

test('a student’s line goes by form to the teacher’s workbook, and stays out of the channel', async () => {
  const { world, teacher, pupils, room } = await openClass(1);
  const [pupil] = pupils;
  await world.click(teacher, NEXT);
  await world.click(pupil, 'Roll');
  if (controlsOf(lastPrivate(world, pupil)).map(nameOf).includes('Let it stand')) {
    await world.click(pupil, 'Let it stand', lastPrivate(world, pupil));
  }
  const { form } = await world.click(pupil, `Write about ${room().characters[0].name}`, lastPrivate(world, pupil));
  await world.click(teacher, NEXT);
  await world.click(teacher, NEXT);
  await pupil.submit(form, { line: '=SUM(A1) was all that I could say' });

  await world.run(teacher, 'teacher workbook');
  const csv = fileIn(world, lastPrivate(world, teacher), 'survivor-workbook.csv');
  expect(csv).toMatch(/Pupil 1,[^\n]*,1,First World War,[^\n]*,'=SUM\(A1\) was all that I could say,no/);
  expect(world.publicText()).not.toContain('all that I could say');
});

test('the teacher of a full class changes the deal by buttons, before any card goes out', async () => {
  const { world, teacher, pupils, room } = await openClass(40);
  const { message: desk } = await world.click(teacher, 'Teacher: check the deal');
  expect(textOf(desk)).toContain('3 military officers');
  await world.click(teacher, 'Change the deal', desk);
  await teacher.pick(lastPrivate(world, teacher), /which class/, ['nkvd#1']);
  const { options } = controlsOf(lastPrivate(world, teacher)).find((menu) => /characters.*\(1\)/.test(nameOf(menu)));
  await teacher.pick(lastPrivate(world, teacher), /characters.*\(1\)/, [options[0].value, options[1].value]);
  await world.click(teacher, 'Change the deal', lastPrivate(world, teacher));

  expect(room().students[0].characters.map((id) => room().characters[id].class)).toEqual(['nkvd', 'nkvd']);
  expect(pupils.flatMap((pupil) => pupil.sees(pupil.dm))).toEqual([]);
});

test('a line of 4,000 characters takes two presses, and can be read back whole', async () => {
  const { world, teacher, pupils, room } = await openClass(1);
  const [pupil] = pupils;
  const line = `${'We walked. '.repeat(363)}The end`;
  await moveOn(world, teacher);
  await moveOn(world, teacher);
  const { form } = await world.click(pupil, 'Write a line');
  await pupil.submit(form, { character: [`${room().students[0].characters[0]}#1`], line });
  await world.settle();
  const before = pupil.sees(world.channel).length;
  await world.run(pupil, 'survivor sheet');
  const sheet = pupil.sees(world.channel).slice(before).map(textOf).join(' ');
  expect([line.length, sheet.match(/walked/g).length]).toEqual([4000, 363]);
});

test('a teacher’s own words take the place of the synopsis and the question, and the odds are still given', async () => {
  const world = await openBot({ people: 3 });
  const [teacher] = world.people;
  const openForm = async (label) => {
    const menu = controlsOf(world.latest()).find(({ options }) => options);
    const { value } = menu.options.find((option) => label.test(option.label));
    return (await teacher.pick(world.latest(), menu.custom_id, value)).form;
  };
  await world.begin('soviet-survivor');

  const telling = await openForm(/in my own words/);
  expect(telling.components.at(-1).component.value).toContain('From August 1914');
  await teacher.submit(telling, { words: 'The bells ring, and it is not Sunday.' });
  await world.settle();
  await teacher.submit(await openForm(/my own question/), { words: 'Who brought in the harvest?' });
  await world.settle();

  expect(world.publicText()).toMatch(/Event 1 of 10.*not Sunday.*To survive.*characters lived.*the harvest/s);
  expect(world.publicText()).not.toMatch(/From August 1914|To discuss/);
  await world.click(teacher, 'Teacher: next event');
  await world.run(teacher, 'teacher next', { words: 'Dice, please.' });
  expect(world.publicText()).toMatch(/In March 1917.*Dice, please/s);
});

test('the teacher’s own sheet is refused with its cause, then previewed, confirmed and played', async () => {
  const { world, teacher, room } = await openClass(1);
  await world.run(teacher, 'teacher sheet template');
  const template = fileIn(world, lastPrivate(world, teacher), 'survivor-events.csv');
  const upload = async (text) => {
    await world.run(teacher, 'teacher sheet upload', { file: { name: 'mine.csv', data: text } });
    return lastPrivate(world, teacher);
  };

  expect(textOf(await upload(template.replace('4 to 10', '4 to 13')))).toMatch(/row 2.*peasant/is);
  const preview = await upload(template.replace('First World War', 'The Great War'));
  expect(textOf(preview)).toContain('The Great War');
  expect(room().sheet).toBeNull();
  await world.click(teacher, 'Use this sheet', preview);
  expect(world.publicText()).not.toContain('The Great War');
  await world.click(teacher, NEXT);
  expect(world.publicText()).toContain('Event 1 of 10: The Great War');
});

test('a power is declared by picking its target, with its stakes and odds shown first, and can be withdrawn', async () => {
  const { world, teacher, pupils, room } = await openClass(2);
  const [soldier, , officer] = room().students.flatMap(({ characters }) => characters);
  await stepUntil(
    () => room().phase === 'plotting',
    () => moveOn(world, teacher),
  );
  const ranks = { [soldier]: 'soldier', [officer]: 'officer' };
  for (const character of room().characters.keys()) {
    await world.run(teacher, 'teacher correct status', { character: `${character}`, to: 'free' });
    await world.run(teacher, 'teacher correct class', { character: `${character}`, to: ranks[character] ?? 'kulak' });
  }
  const pupil = pupils.find(({ id }) => world.table().seatOf(id).seat === room().students[0].seat);
  // The corrections change the buttons, by an edit that is held back for a moment.
  await world.pass(3 * SECOND);

  const { message } = await world.click(pupil, 'Use a power');
  expect(textOf(message)).toContain('Lose, and you go to the gulag.');
  expect(controlsOf(message)[0].options).toMatchObject([{ description: expect.stringContaining('38% to win') }]);
  await pupil.pick(message, /Against whom/, [`${officer}#1`]);
  expect(room().plots).toEqual([{ power: 'overthrow', by: soldier, target: officer }]);
  await world.click(pupil, 'Withdraw', lastPrivate(world, pupil));
  expect(room().plots).toEqual([]);
});

test('the host can be a student, and an understudy who teaches leaves the last to roll time to read it', async () => {
  const world = await openBot({ people: 1, bot: { understudyPause: 2 * SECOND } });
  const [anna] = world.people;
  const phase = () => world.table().seen('public').phase;
  await world.run(anna, 'game new', { game: 'soviet-survivor' });
  await world.run(anna, 'game options', { option: 'role', value: 'student' });
  await world.run(anna, 'game understudy');
  await world.click(anna, 'Start');
  expect(world.table().seen('public').teachers).toEqual(['s2']);

  await stepUntil(
    () => phase() === 'fate',
    () => world.pass(MINUTE),
  );
  await world.pass(MINUTE);
  await world.click(anna, 'Roll');
  if (world.table().prompts[0].waitingOn.includes('s1')) await world.run(anna, 'survivor accept');
  await world.pass(10 * SECOND);
  expect(phase()).toBe('fate');
  await world.pass(2 * SECOND);
  expect(phase()).toBe('aftermath');
});

describe('a student among understudies', () => {
  async function sitAsStudent(world, pace) {
    const [anna] = world.people;
    await world.run(anna, 'game new', { game: 'soviet-survivor', pace });
    await world.run(anna, 'game options', { option: 'role', value: 'student' });
    await world.click(anna, 'Add understudies');
    await world.click(anna, 'Start');
    return anna;
  }

  async function joinDailyClass() {
    const world = await openBot({ people: 1, bot: { understudyPause: 2 * SECOND } });
    const anna = await sitAsStudent(world, 'daily');
    for (let wait = 0; wait < 12; wait++) await world.pass(10 * SECOND);
    expect(world.table().seen('public').toRoll).toBe(1);
    return { world, anna };
  }

  test('is still mentioned by the call to roll, after the others’ rolls have edited it', async () => {
    const { world, anna } = await joinDailyClass();
    expect(world.latest()).toMatchObject({ editedAt: expect.any(Number), pinged: [anna.id] });
  });

  test('is not told that the table waits on the automatic teacher', async () => {
    const world = await openBot({ people: 1, bot: { understudyPause: 2 * SECOND } });
    await sitAsStudent(world, 'live');
    expect(
      world
        .table()
        .namedIn(world.table().prompts[0])
        .map(({ occupancy }) => occupancy),
    ).toEqual(['understudy']);
    expect(world.latest().content).not.toContain('Waiting on');
  });

  test('is not shown the automatic teacher’s instructions', async () => {
    const { world } = await joinDailyClass();
    expect(textOf(world.latest())).toContain('Students: press Roll.');
    expect(textOf(world.latest())).not.toContain('Teacher:');
  });
});
