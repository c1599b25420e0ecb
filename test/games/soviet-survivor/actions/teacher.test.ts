import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { hears } from '../../../../src/engine/audience.ts';
import { randomChoice } from '../../../../src/engine/legal.ts';
import { seededRandom } from '../../../../src/engine/random.ts';
import { InMemoryTable } from '../../../../src/engine/testing/in-memory-table.ts';
import { sovietSurvivor } from '../../../../src/games/soviet-survivor/index.ts';
import { DEFAULT_SHEET } from '../../../../src/games/soviet-survivor/text/default-sheet.ts';
import { repeatUntil } from '../../../support/repeat.ts';
import { classroom, csvOf, episode, pageText, TEACHER, total } from '../classroom.ts';

const plainly = { events: [episode()] };

/** All that a viewer has been told, and can see now. */
const knownTo = ({ table }, viewer) =>
  JSON.stringify([table.told.filter(({ audience }) => hears(audience, viewer)), table.seen(viewer)]);

describe('secrets', () => {
  test.each([
    [
      'a line that is not shared',
      ['public', 's3'],
      ['It was cold.', 'It was worse.'],
      ({ act, close, next }, line) => {
        next();
        act('s2', 'roll', {}, total(7));
        act('s2', 'write', { line });
        close(7);
        next();
      },
    ],
    [
      'a fate roll, until the event closes',
      ['public', 's3'],
      [2, 7],
      ({ act, next }, rolled) => {
        next();
        act('s2', 'roll', {}, total(rolled));
      },
    ],
    [
      'a survivor’s total, even once the event has closed',
      ['public', 's3'],
      [6, 7],
      ({ next, close }, rolled) => {
        next();
        close(rolled, 7);
      },
    ],
    [
      'enlistment',
      ['public', 's3', TEACHER],
      ['cossacks', 'soldiers'],
      ({ act }, role) => act('s2', 'enlist', { role }),
    ],
    [
      'a declared power',
      ['public', 's3'],
      ['pips', 'denounce'],
      ({ act }, power) => act('s2', 'power', { power, target: 1 }),
    ],
    [
      'a coming event',
      ['public', 's2', 's3'],
      ['Famine', 'Purge'],
      ({ act }, title) => {
        act(TEACHER, 'upload', { file: { parsed: [episode(), { ...episode(), title }] } });
        act(TEACHER, 'adopt');
      },
    ],
  ])('%s is kept from %j', (_, outsiders, secrets, play) => {
    const [one, other] = secrets.map((secret) => {
      const room = classroom(['officer', 'kulak']);
      play(room, secret);
      return room;
    });
    for (const viewer of ['public', TEACHER, 's2', 's3']) {
      expect(knownTo(one, viewer) === knownTo(other, viewer), viewer).toBe(outsiders.includes(viewer));
    }
  });

  test('a shared line reaches the channel with the digest, unless it is rewritten as private', () => {
    const { act, close, table } = classroom(['kulak', 'kulak'], plainly);
    for (const seat of ['s2', 's3']) {
      act(seat, 'roll', {}, total(7));
      act(seat, 'write', { line: `From ${seat}`, share: true });
    }
    act('s3', 'write', { line: 'Second thoughts' });
    close();
    const posted = table.told.filter(({ audience, line }) => audience.to === 'all' && !audience.quiet && line.speaker);
    expect(posted.map(({ line }) => table.plainLine(line))).toEqual(['C0: From s2']);
  });
});

describe('a class of forty', () => {
  const MESSAGE = 1700;

  test('at its busiest costs at most six channel messages an event, and names no student', () => {
    const table = new InMemoryTable(sovietSurvivor, { players: 41 });
    const random = seededRandom('a busy class');
    const costs = new Map();
    const move = (seat, { action, args }) => {
      const told = table.told.length;
      table.act(seat, action, args);
      const lines = table.told.slice(told).filter(({ audience }) => audience.to === 'all' && !audience.quiet);
      const text = lines.map(({ line }) => table.plainLine(line)).join('\n');
      const step = table.outcome ? 'debrief' : table.state.round;
      costs.set(step, (costs.get(step) ?? 0) + Math.ceil(text.length / MESSAGE));
      expect(text).not.toContain('Player');
      if (!table.outcome) expect(table.prompt.named.filter((named) => named !== TEACHER)).toEqual([]);
    };
    const students = table.seats.slice(1);
    for (const seat of students)
      move(seat, { action: 'name', args: { first: seat.padEnd(30, 'F'), second: seat.padEnd(30, 'S') } });
    const playStep = () => {
      for (const seat of [...students, ...students]) {
        const choice = randomChoice(sovietSurvivor, table.seen(seat), seat, random);
        if (choice?.action === 'write') choice.args = { ...choice.args, line: 'L'.repeat(200), share: true };
        if (choice) move(seat, choice);
      }
      move(TEACHER, { action: 'next' });
    };
    repeatUntil(() => table.outcome, playStep);
    expect(Math.max(...costs.values())).toBeLessThanOrEqual(6);
  });

  test('an event takes the teacher three clicks with powers, and two without', () => {
    const table = new InMemoryTable(sovietSurvivor, { players: 41 });
    const clicks = DEFAULT_SHEET.map(() => 0);
    const click = () => {
      clicks[table.state.round - 1]++;
      table.act(TEACHER, 'next');
    };
    table.act(TEACHER, 'next');
    repeatUntil(() => table.outcome, click);
    expect(clicks).toEqual(DEFAULT_SHEET.map(({ extras }) => (extras.includes('powers') ? 3 : 2)));
  });

  test('has room for a co-teacher, and for no more students', () => {
    const table = new InMemoryTable(sovietSurvivor, { players: 42 });
    expect(table.attempt(TEACHER, 'admit').code).toBe('class-full');
    table.act(TEACHER, 'coteacher', { person: 's42' });
    expect([table.state.students.length, table.attempt('s42', 'next')]).toEqual([40, undefined]);
  });
});

describe('the desk', () => {
  test('shows who is outstanding, and rolls for one of them', async () => {
    const { table, act } = classroom(['kulak', 'kulak', 'kulak'], { ...plainly, rerolls: [1] });
    act('s2', 'roll', {}, total(2));
    act(TEACHER, 'absent', { student: 's3' }, total(7));
    expect(pageText(table, await table.look(TEACHER, 'desk'))).toContain('Yet to roll: Player 4\nDeciding: Player 2');
  });

  test('is the teacher’s alone', async () => {
    const { table } = classroom(['kulak']);
    for (const [name, { command, refuse }] of Object.entries(sovietSurvivor.actions)) {
      if (command.startsWith('teacher')) expect(refuse(table.seen('s2'), 's2', {})?.code, name).toBe('not-teacher');
    }
  });

  test('lets a latecomer in at the current event', () => {
    const { table, dice, refusal, state } = classroom([['peasant', 'kulak'], 'worker'], plainly);
    const seat = table.join();
    expect(refusal(seat, 'roll')).toBe('at-the-door');
    dice.release();
    table.act(TEACHER, 'admit');
    table.act(seat, 'roll');
    expect(
      state.characters
        .slice(3)
        .map((character) => character.class)
        .sort(),
    ).toEqual(['cossack', 'soldier']);
    expect(state.students[2]).toMatchObject({ rerolls: 1, rolls: [{ who: 3 }, { who: 4 }] });
  });

  test('the last teacher and the last student cannot be left behind', () => {
    const { table, act } = classroom(['kulak', 'kulak'], plainly);
    expect(table.leave(TEACHER).code).toBe('last-teacher');
    act(TEACHER, 'coteacher', { person: 's3' });
    expect([table.leave(TEACHER), table.leave('s2').code]).toEqual([undefined, 'last-student']);
  });

  test.each([
    ['reclass', { character: 0, to: 'nkvd' }, { class: 'nkvd' }, 'class, from kulak to NKVD officer'],
    ['restatus', { character: 0, to: 'gulag' }, { status: 'gulag', term: 2 }, 'status, from free to in the gulag'],
    ['realign', { character: 0, to: 'trotsky' }, { faction: 'trotsky' }, 'faction, from none to Trotsky'],
    ['repip', { character: 0, to: -2 }, { pips: -2 }, 'pips, from 0 to -2'],
    ['regrant', { student: 's2', to: 3 }, { rerolls: 3 }, 're-rolls, from 0 to 3'],
  ])('%s is applied, and logged for the student and the teacher', async (action, input, expected, logged) => {
    const { table, act, state } = classroom(['kulak'], plainly);
    act(TEACHER, action, { ...input, reason: 'A slip' });
    expect({ ...state.characters[0], ...state.students[0] }).toMatchObject(expected);
    for (const seat of [TEACHER, 's2']) {
      expect(pageText(table, await table.look(seat, 'sheet'))).toContain(`corrected C0’s ${logged}. Reason: A slip`);
    }
  });

  test('a character brought back to life replaces no relative, and rolls again', () => {
    const { close, act, next, of } = classroom(['kulak'], plainly);
    close(2);
    act(TEACHER, 'restatus', { character: 0, to: 'free' });
    next();
    close(7);
    expect([of('status'), of('died')]).toEqual([['free'], [undefined]]);
  });
});

describe('sheets', () => {
  test('a row for each event holds the odds, the total, the line and the actions', async () => {
    const { table, act, next, close } = classroom(['officer', 'kulak'], { rerolls: [1] });
    act('s2', 'power', { power: 'pips', target: 1 });
    next(total(9), total(4));
    act('s2', 'roll', {}, total(2));
    act('s2', 'reroll', {}, total(3));
    close(7);
    next();
    act('s2', 'write', { line: '=1+1', event: 1 });

    const actions = 'Used a re-roll on 2. C0 takes two pips from C1: [4] [5] +1 for rank = 10 against [2] [2] = 4.';
    expect(pageText(table, await table.look('s2', 'sheet'))).toContain(
      `1. An event. Needed 3–11, rolled 3. Lives. ${actions} “=1+1”`,
    );
    const workbook = await table.look(TEACHER, 'workbook');
    expect(workbook.files.map(({ name }) => name)).toEqual(['survivor-workbook.xlsx', 'survivor-workbook.csv']);
    expect(parse(csvOf(workbook), { bom: true, columns: true })).toMatchObject([
      {
        Student: 'Player 2',
        Odds: '3 to 11',
        Total: '3',
        Outcome: 'Lives',
        Line: "'=1+1",
        Shared: 'no',
        Actions: actions,
      },
      { Student: 'Player 3', Odds: '5 to 9', Total: '7', Line: '' },
    ]);
    expect(table.attempt('s2', 'write', { line: 'Too soon', event: 2 }).code).toBe('not-in-event');
  });

  test('the debrief counts by class and event, and ranks nobody', async () => {
    const { table, close, state, next, text } = classroom(['kulak', ['kulak', 'worker']], plainly);
    close(7, 2, 7);
    repeatUntil(
      () => table.outcome,
      () => (state.phase === 'fate' ? close(7, 7) : next()),
    );
    expect(text()).toContain('Kulaks: 1 of 2\nFactory workers: 1 of 1\n\nAlive after each event: 2, 2, 2, 2.');
    expect(pageText(table, await table.look('s2', 'debrief'))).toContain('An event: 2 left; lost 1 kulak.');
    expect(text()).toContain('a game’s odds, not death rates');
    expect(pageText(table, await table.look('s2', 'debrief'))).not.toContain('Player');
  });

  test('the template, edited and uploaded, is previewed, and used from the next event once confirmed', async () => {
    const { table, act, state, close, next, text } = classroom(['kulak'], { events: null });
    const edited = new TextDecoder()
      .decode(csvOf(await table.look(TEACHER, 'template')))
      .replace('First World War,', 'Too late,')
      .replace('Russian Revolution,', 'October,')
      .replace('1918-1921,4 to 10', '1918-1921,2 to 10');
    const { value } = await sovietSurvivor.actions.upload.args.file.parse(new TextEncoder().encode(edited), 'mine.csv');
    act(TEACHER, 'upload', { file: { parsed: value } });
    expect(pageText(table, await table.look(TEACHER, 'desk'))).toContain(
      '2. October, 1917: same odds.\n3. Civil War, 1918-1921: peasant 2–10, kulak 3–10',
    );
    expect(pageText(table, await table.look(TEACHER, 'preview'))).toContain('2. October, 1917: peasant 3–10');
    expect(state.sheet).toBeNull();
    act(TEACHER, 'adopt');
    close(7);
    next();
    expect(text()).toMatch(/First World War: 1 of 1 character lived[\s\S]*Event 2 of 10: October/);
  });

  test('an upload that ends before the present event is refused, and one can be discarded', () => {
    const { act, refusal, state } = classroom(['kulak'], { events: null });
    expect(refusal(TEACHER, 'upload', { file: { parsed: [episode()] } })).toBe('sheet-too-short');
    act(TEACHER, 'upload', { file: { parsed: [episode(), episode()] } });
    act(TEACHER, 'discard');
    expect([refusal(TEACHER, 'adopt'), state.sheet]).toEqual(['no-draft', null]);
  });
});

test('switching powers off tells each student who had declared or enlisted, and no other', () => {
  const { table, act } = classroom(['officer', 'cossack', 'kulak']);
  act('s2', 'power', { power: 'denounce', target: 2 });
  act('s3', 'enlist', { role: 'lead' });
  const before = table.told.length;
  act(TEACHER, 'powers', { mode: 'off' });
  const sent = table.told.slice(before).filter(({ audience }) => !audience.quiet);
  expect(sent.map(({ audience, line }) => [audience.to, table.plainLine(line)])).toEqual([
    [['s2'], 'Your powers and your enlistment are withdrawn.'],
    [['s3'], 'Your powers and your enlistment are withdrawn.'],
  ]);
});
