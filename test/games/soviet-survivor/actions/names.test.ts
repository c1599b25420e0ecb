import { describe, expect, test } from 'vitest';
import { userText } from '../../../../src/engine/index.ts';
import { InMemoryTable } from '../../../../src/engine/testing/in-memory-table.ts';
import { sovietSurvivor } from '../../../../src/games/soviet-survivor/index.ts';
import { classroom, episode, TEACHER, total } from '../classroom.ts';

const plainly = { events: [episode()] };

describe('a name that is taken', () => {
  test.each([
    ['another student’s', 's2', 'name', { first: 'ÓLGA  ivanova' }],
    ['another student’s, as the second', 's2', 'name', { first: 'Ivan', second: 'Olga Ivanova' }],
    ['the student’s own other', 's2', 'name', { first: 'C1' }],
    ['the same twice', 's2', 'name', { first: 'Ivan', second: 'ivan' }],
    ['a student’s, by the teacher', TEACHER, 'rename', { character: 0, to: 'Olga Ivanova' }],
  ])('is refused: %s', (_, seat, action, input) => {
    const { act, refusal } = classroom([['kulak', 'worker'], 'kulak'], plainly);
    act('s3', 'name', { first: 'Olga Ivanova' });
    expect(refusal(seat, action, input)).toBe('name-taken');
  });

  test('does not count a character’s own, or one that has just been given up', () => {
    const { table, act, of } = classroom([['kulak', 'worker']], plainly);
    act('s2', 'name', { first: 'C0', second: 'C1' });
    act('s2', 'name', { first: 'Ivan', second: 'C0' });
    act(TEACHER, 'rename', { character: 0, to: 'IVAN' });
    expect(of('name').map(table.plain)).toEqual(['IVAN', 'C0']);
  });

  test('is never dealt', () => {
    const dealtAfter = (typed) => {
      const table = new InMemoryTable(sovietSurvivor, { players: 2 });
      table.state.characters[0].name = userText(typed);
      table.join();
      return table.state.characters[2].name;
    };
    const due = dealtAfter('Anyone');
    expect(dealtAfter(due.toUpperCase())).not.toBe(due);
  });
});

describe('forgetting', () => {
  test('a student deals their characters new names, and drops their line from the next digest', () => {
    const { table, act, close, of, text, last } = classroom([['kulak', 'worker'], 'kulak'], plainly);
    act('s2', 'name', { first: 'Ivan', second: 'Olga' });
    act('s2', 'roll', {}, total(7), total(2));
    act('s2', 'write', { character: 0, line: 'It was cold.', share: true });
    table.forget('Ivan', 'Olga', 'It was cold.');
    expect(of('name')).toEqual([expect.stringMatching(/^\w+ \w+$/), expect.stringMatching(/^\w+ \w+$/), 'C2']);
    close(7);
    expect(text()).toContain(`Dead: ${of('name')[1]}`);
    expect(last('public', 'testified')).toBeUndefined();
  });

  test('a teacher leaves their sheet’s odds, with no erased words to read out', () => {
    const own = {
      ...episode(),
      title: userText('Famine'),
      synopsis: userText('Bread runs out.'),
      question: userText('Why?'),
    };
    const { table, state, close, next, text } = classroom(['kulak'], { events: [episode(), own] });
    state.draft = [own];
    table.forget('Famine', 'Bread runs out.', 'Why?');
    close(7);
    next();
    close(7);
    expect(text()).toContain('Event 2 of 5: Untitled event');
    expect(text()).not.toContain('[forgotten]');
    expect(table.state.draft).toBeNull();
  });
});
