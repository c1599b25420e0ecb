import { expect, test } from 'vitest';
import { begin, play } from '../../src/engine/match.ts';
import { parlour } from '../support/parlour.ts';

test('a rule is taught once, at the first prompt for a person', () => {
  const circumstances = { seed: 'a', museSeed: 'b', now: 0, pace: 'live', isPerson: (seat) => seat !== 's1' };
  const { match } = begin(parlour, { seats: ['s1', 's2', 's3'], options: {} }, circumstances);
  const lessons = [match.lesson];
  for (let turn = 0; turn < 2; turn++) {
    play(parlour, match, { kind: 'deadline' }, circumstances);
    lessons.push(match.lesson);
  }
  expect(lessons).toEqual([null, 'turns', null]);
});
