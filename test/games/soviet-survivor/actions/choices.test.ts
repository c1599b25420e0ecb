import { describe, expect, test } from 'vitest';
import { sovietSurvivor } from '../../../../src/games/soviet-survivor/index.ts';
import { classroom, episode, TEACHER, total } from '../classroom.ts';

const viewOf = (table, viewer) => sovietSurvivor.view(table.seen(viewer));
const promptOf = (table, viewer) => table.plain(viewOf(table, viewer).prompt);
const publicControl = (table, name) => viewOf(table, 'public').controls.find(({ action }) => action === name);

describe('a choice in a roll-off', () => {
  /** The officer has re-rolled, and now the Cossack is losing. */
  function overthrow() {
    const room = classroom(['cossack', 'officer', 'kulak'], { rerolls: [1, 1] });
    room.act('s2', 'power', { target: 1 });
    room.next(total(9), total(4));
    room.act('s3', 'reroll', {}, total(8));
    return room;
  }

  test('has a button in the channel, which opens it for its student alone', async () => {
    const { table } = overthrow();
    const { label, style } = publicControl(table, 'choice');
    expect([table.plain(label), style]).toEqual(['Choose for C0', 'primary']);
    const { controls } = await table.look('s2', 'choice');
    expect(controls.map(({ action }) => action)).toEqual(['reroll', 'accept']);
    expect(['s3', TEACHER].map((seat) => sovietSurvivor.actions.choice.refuse(table.seen(seat)).code)).toEqual([
      'nothing-offered',
      'not-student',
    ]);
  });

  test('says whose dice are whose, and what the modifier is for', () => {
    expect(promptOf(overthrow().table, 's2')).toMatch(
      /^C0 is losing, with .* −2 for rank = 7\. C1 has .* = 8 \(re-rolled\)\./,
    );
  });

  test('leaves the others knowing that they have yet to roll', () => {
    expect(promptOf(overthrow().table, 's4')).toBe('Another student has a choice to make. Then you roll.');
  });
});

test('a thief is not said to steal a re-roll that its owner has just spent', () => {
  const { table, act, next, text } = classroom(['nkvd', 'kulak'], { rerolls: [0, 1] });
  act('s2', 'power', { power: 'rerolls', target: 1 });
  next(total(10), total(4));
  act('s3', 'reroll', {}, total(7));
  expect(text()).toContain('C0 comes for a re-roll, but C1 spends the last one resisting');
  expect(table.seen('s2').student.rerolls).toBe(0);
});

test('a denouncer is told when there is no re-roll to take', () => {
  const { act, next, text } = classroom(['officer', 'kulak']);
  act('s2', 'power', { power: 'denounce', target: 1 });
  next(total(10), total(4));
  expect(text()).toContain('They have no re-roll left to hand over.');
});

test('whoever the dice have just sent to the gulag may try to escape, as the channel says', () => {
  const { table, state, act, close } = classroom(['kulak'], { events: [episode('gulag')] });
  close(3);
  expect(sovietSurvivor.view(table.seen('public')).controls.map(({ action }) => action)).toContain('breakout');
  expect(table.plain(sovietSurvivor.actions.breakout.warn(table.seen('s2'), 's2', { character: 0 }))).toContain(
    'one time in 5',
  );
  act('s2', 'breakout', {}, 20);
  expect(state.characters[0].status).toBe('free');
});

test('at the daily pace a prisoner’s chance calls the class, and the others are idle', () => {
  const { table, state, close } = classroom(['kulak', 'kulak'], { events: [episode('gulag')] });
  close(3, 7);
  state.daily = true;
  expect(sovietSurvivor.prompts(state)[0]).toMatchObject({ named: table.seats, idle: ['s3'] });
});

test('a prisoner’s second sentence is not told as an arrest', () => {
  const { table, act, close } = classroom(['kulak', 'kulak'], { events: [episode('gulag')] });
  act(TEACHER, 'restatus', { character: 0, to: 'gulag' });
  close(4, 3);
  const { line } = table.told.find(({ event }) => event?.type === 'listed');
  expect(table.plainLine(line)).toBe('Sent to the gulag: C1.\nTheir term starts again: C0.');
});

test.each([
  [2, 'worth it to save a life'],
  [3, 'even if it is fatal'],
])('a re-roll of %i, where a near miss means the gulag, comes with the advice “%s”', (rolled, advice) => {
  const { table, act } = classroom(['kulak'], { events: [episode('gulag')], rerolls: [1] });
  act('s2', 'roll', {}, total(rolled));
  expect(promptOf(table, 's2')).toContain(advice);
});

test('the channel offers Stalin’s favour while it can free a prisoner', () => {
  const { table, state, act, close } = classroom(['kulak'], { events: [episode('gulag'), episode()] });
  state.characters[0].favours = 1;
  expect(publicControl(table, 'favour')).toBeUndefined();
  close(3);
  expect(table.plain(publicControl(table, 'favour').label)).toBe('Stalin’s favour: free C0');
  act('s2', 'favour');
  expect(publicControl(table, 'favour')).toBeUndefined();
});

test('at the end, each student’s own sheet says whether they met the goal', () => {
  const { table, state, close, next } = classroom(['kulak', 'kulak'], { events: [episode()] });
  state.sheet.length = 1;
  close(7, 2);
  next();
  const verdicts = ['s2', 's3'].map((seat) => table.plain(viewOf(table, seat).hand[0].lines.at(-1)));
  expect(verdicts).toEqual([
    expect.stringContaining('you have met the goal'),
    expect.stringContaining('goal is missed'),
  ]);
});
