import { describe, expect, test } from 'vitest';
import { legalControls } from '../../../../src/engine/legal.ts';
import { InMemoryTable } from '../../../../src/engine/testing/in-memory-table.ts';
import { wholePrompt } from '../../../../src/engine/view.ts';
import { sovietSurvivor } from '../../../../src/games/soviet-survivor/index.ts';
import { DEFAULT_SHEET } from '../../../../src/games/soviet-survivor/text/default-sheet.ts';
import { classroom, episode, TEACHER, total } from '../classroom.ts';

const plainly = { events: [episode()] };

const dmsTo = (table, seat) =>
  table.told
    .filter(({ audience }) => audience.to !== 'all' && !audience.quiet && audience.to.includes(seat))
    .map(({ line }) => table.plainLine(line));

const warningAt = (table) => sovietSurvivor.actions.next.warn(table.seen(TEACHER), TEACHER, {});

test('at the daily pace the class is called as a whole, until it has rolled', () => {
  const table = new InMemoryTable(sovietSurvivor, { players: 3, pace: 'daily' });
  const namedAfter = (seat, action) => {
    table.act(seat, action);
    return table.prompt.named;
  };
  const all = [TEACHER, 's2', 's3'];
  expect(namedAfter(TEACHER, 'next')).toEqual(all);
  expect(namedAfter('s2', 'roll')).toEqual(all);
  expect(namedAfter('s3', 'roll')).toEqual([TEACHER]);
  expect(namedAfter(TEACHER, 'next')).toEqual([TEACHER]);
  expect(namedAfter(TEACHER, 'next')).toEqual(all);
});

describe('a result that its student has not seen comes by DM', () => {
  test('if the teacher’s roll cost a life or a re-roll', () => {
    const { table, act, close } = classroom(['kulak', 'kulak', 'kulak', 'kulak'], { ...plainly, rerolls: [0, 1] });
    act('s5', 'roll', {}, total(2));
    close(2, 3, 5, 7);
    expect(['s2', 's3', 's4', 's5'].map((seat) => dmsTo(table, seat))).toEqual([
      ['C0 needed 4–10, and the teacher rolled 2. Dies.'],
      [expect.stringContaining('rolled 5 on your re-roll, after 3. Lives.')],
      [],
      [],
    ]);
  });

  test('if fates were switched', () => {
    const { table, act, next, close } = classroom(['officer', 'kulak']);
    act('s2', 'power', { power: 'switch', target: 1 });
    next(total(9), total(4));
    act('s2', 'roll', {}, total(2));
    act('s3', 'roll', {}, total(7));
    close();
    expect(dmsTo(table, 's3')).toEqual(['C1 needed 4–10, and rolled 7. Dies. A switch of fates decided it.']);
  });
});

describe('the teacher must confirm moving on', () => {
  test('only while a student is deciding on a re-roll', () => {
    const { table, act } = classroom(['kulak', 'kulak'], { ...plainly, rerolls: [1] });
    expect(warningAt(table)).toBeUndefined();
    act('s2', 'roll', {}, total(2));
    expect(warningAt(table)).toContain('1 student is still deciding');
    act('s2', 'accept');
    expect(warningAt(table)).toBeUndefined();
  });

  test('to an event that an unconfirmed upload would replace', () => {
    const { table, act, close } = classroom(['kulak'], plainly);
    act(TEACHER, 'upload', { file: { parsed: [episode(), episode()] } });
    expect(warningAt(table)).toBeUndefined();
    close(7);
    expect(warningAt(table)).toContain('not confirmed your upload');
  });
});

test('a lapsed power says why', () => {
  const { table, act, next } = classroom(['nkvd', 'kulak']);
  act('s2', 'power', { power: 'rerolls', target: 1 });
  next();
  expect(dmsTo(table, 's2')).toEqual([expect.stringContaining('They had no re-roll to steal.')]);
});

test('the order of deeds and shared lines does not show who plays whom', () => {
  const { table, act, close, next } = classroom(['kulak', 'kulak'], { events: [episode('escape')] });
  close(7, 7);
  for (const seat of ['s3', 's2']) {
    act(seat, 'flee', {}, total(5));
    act(seat, 'write', { line: 'Turned back', share: true });
  }
  expect(table.seen('public').news.map(({ who }) => who)).toEqual([0, 1]);
  next();
  expect(table.events('public').flatMap(({ type, who }) => (type === 'testified' ? [who] : []))).toEqual([0, 1]);
});

test('a student who has declared is told to wait, and a recruit that the battle needs leaders', () => {
  const { table, act } = classroom(['officer', 'soldier', 'cossack']);
  act('s2', 'power', { power: 'switch', target: 1 });
  act('s3', 'enlist', { role: 'soldiers' });
  expect(['s2', 's3', 's4'].map((seat) => sovietSurvivor.view(table.seen(seat)).prompt)).toEqual([
    'You have declared. Now wait for the teacher to call for the dice.',
    expect.stringMatching(/^You have declared.*only if a Cossack and a soldier each offer to lead/),
    expect.stringMatching(/^Take a risk.*To pass, press nothing/),
  ]);
});

test('the desk urges the teacher on only once no student is awaited', () => {
  const { table, act } = classroom(['kulak'], plainly);
  const onward = () => sovietSurvivor.view(table.seen(TEACHER)).controls.find(({ action }) => action === 'next');
  expect(onward().style).toBeUndefined();
  act('s2', 'roll', {}, total(7));
  expect(onward().style).toBe('primary');
});

describe('the channel', () => {
  const shown = (table) => sovietSurvivor.view(table.seen('public'));
  const buttons = (table) =>
    shown(table)
      .controls.filter(({ folded }) => !folded)
      .map(({ action, style }) => (style ? `${action}!` : action));

  test('offers a line, and urges the teacher on, only once everyone has rolled', () => {
    const { table, act } = classroom(['kulak'], plainly);
    expect(buttons(table)).toEqual(['roll!', 'next']);
    expect(table.plain(wholePrompt(shown(table)))).toMatch(
      /^Students: press Roll\. 1 of 1 yet to roll\.\nTeacher: close when the class is ready/,
    );
    act('s2', 'roll', {}, total(7));
    expect(buttons(table)).toEqual(['write', 'next!']);
  });

  test('gives the prisoners’ odds only while there is a prisoner', () => {
    const { table, act, text, close, next } = classroom(['kulak'], plainly);
    const board = () => shown(table).board.flatMap(({ lines }) => lines.map(table.plain));
    expect([text(), ...board()].join()).not.toContain('prisoners');
    act(TEACHER, 'restatus', { character: 0, to: 'gulag' });
    expect(board().join()).toContain('5–9 prisoners');
    close(7);
    next();
    expect(text()).toContain('5–9 prisoners');
  });

  test('never gives an event’s years twice', () => {
    expect(DEFAULT_SHEET.filter(({ title, years }) => years && /\d{4}/.test(title))).toEqual([]);
  });
});

test('a soldier with no officer to overthrow is told so before any menu', () => {
  const { refusal } = classroom([['soldier', 'kulak'], 'worker']);
  expect(refusal('s2', 'power')).toBe('no-target');
});

test('nobody is asked who acts, if only one of their characters can', () => {
  const { state, act, refusal } = classroom([['soldier', 'officer'], 'worker', 'kulak']);
  act('s2', 'power', { power: 'pips', target: 2 });
  expect(state.plots).toEqual([{ power: 'pips', by: 1, target: 2 }]);

  const both = classroom([['cossack', 'officer'], 'officer', 'kulak']);
  both.act('s2', 'power', { character: 1, power: 'pips', target: 3 });
  both.act('s2', 'power', { target: 2 });
  expect(both.state.plots.at(-1)).toEqual({ power: 'overthrow', by: 0, target: 2 });
  expect([refusal('s2', 'power', { character: 1 }), both.refusal('s2', 'power')]).toEqual(['one-power', 'one-power']);
});

test('the odds of fleeing are read once: with the choice of who, or else as a warning', () => {
  const { table, close } = classroom([['kulak', 'worker'], 'kulak'], { events: [episode('escape')] });
  close(7, 7, 7);
  const { preview, warn } = sovietSurvivor.actions.flee;
  expect(preview(table.seen('s2'), 's2', {})).toContain('killed on 3 or 11');
  expect(warn(table.seen('s2'), 's2', { character: 0 })).toBeUndefined();
  expect(table.plain(warn(table.seen('s3'), 's3', { character: 2 }))).toContain('killed on 3 or 11');
});

test.each([
  [7, 0],
  [2, 1],
])('an event that closes on a roll of %i gives a recap %i turning points', (rolled, points) => {
  const { table, close } = classroom(['peasant'], { events: [episode(), episode()] });
  close(rolled);
  expect(table.told.filter(({ event, line }) => event?.type === 'closed' && line.highlight)).toHaveLength(points);
});

test.each([
  [['soldier', 'officer'], 'may use a power', 'Take a risk'],
  [['soldier', 'nkvd'], 'may use a power', 'Take a risk'],
  [['soldier', 'peasant'], 'wait for the dice', 'no powers to use now'],
])('in a class of %j, a power is offered only to those who have a target', (classes, toAll, toSoldier) => {
  const { table } = classroom(classes, { events: [episode('powers')] });
  const [shared, own] = ['public', 's2'].map((viewer) => sovietSurvivor.view(table.seen(viewer)));
  expect(table.plain(shared.prompt)).toContain(toAll);
  expect(shared.controls.some(({ action }) => action === 'power')).toBe(!toAll.startsWith('wait'));
  expect(table.plain(own.prompt)).toContain(toSoldier);
});

test.each([
  ['pips', 'Picking the target declares it', false],
  ['imprison', 'Pick the target, then confirm', true],
])('the power %s says “%s”, and does so', (power, says, isConfirmed) => {
  const { table } = classroom(['nkvd', 'peasant']);
  const { preview, warn } = sovietSurvivor.actions.power;
  expect(preview(table.seen('s2'), 's2', { character: 0, power })).toContain(says);
  expect(warn(table.seen('s2'), 's2', { character: 0, power, target: 1 }) !== undefined).toBe(isConfirmed);
});

test('the class is told why a battle did not happen', () => {
  const { table, act, next } = classroom(['cossack', 'soldier'], { events: [episode('battle')] });
  act('s2', 'enlist', { role: 'cossacks' });
  next();
  expect(table.told.map(({ line }) => table.plainLine(line))).toContain('No battle: nobody led the Cossacks.');
});

test.each([
  [2, /^You are not out/],
  [7, /^You have rolled/],
])('a student whose last character rolls %i is told where they stand', (rolled, words) => {
  const { table, act } = classroom(['kulak', 'kulak'], { events: [episode(), episode()], rerolls: [0, 0] });
  act('s2', 'roll', {}, total(rolled));
  expect(table.plain(sovietSurvivor.view(table.seen('s2')).prompt)).toMatch(words);
});

test('an event’s toll does not forget whoever was executed before the dice', () => {
  const { table, act, next, close } = classroom(['nkvd', 'kulak', 'kulak'], { events: [episode('powers')] });
  act('s2', 'power', { power: 'execute', target: 1 });
  next();
  close(7, 7);
  const toll = table.told.map(({ line }) => table.plainLine(line)).find((text) => text.includes('lived'));
  expect(toll).toMatch(
    `${table.plain(table.state.characters[1].name)} was killed before the dice, and 2 of 2 others lived.`,
  );
});

test('before the dice, the students with no power are the idle ones', () => {
  expect(classroom(['kulak', 'soldier', ['worker', 'officer']]).table.prompt.idle).toEqual(['s2']);
});

test('the highlighted button leads a student through the roll and a line on each character, then stops', () => {
  const { table, act } = classroom([['kulak', 'worker'], 'kulak'], plainly);
  const highlighted = () =>
    legalControls(sovietSurvivor, table.seen('s2'), 's2', sovietSurvivor.view(table.seen('s2')).controls)
      .filter(({ style }) => style === 'primary')
      .map(({ action, args }) => [action, args?.character]);
  expect(highlighted()).toEqual([['roll', undefined]]);
  act('s2', 'roll', {}, total(7), total(7));
  for (const character of [0, 1]) {
    expect(highlighted()).toEqual([['write', character]]);
    act('s2', 'write', { character, line: 'We lived.' });
  }
  expect(highlighted()).toEqual([]);
});
