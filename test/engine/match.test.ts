import { expect, test } from 'vitest';
import { begin, play } from '../../src/engine/match.ts';
import { parlour } from '../support/parlour.ts';

test('a rule is taught when it first comes up, and once more if that was for an understudy', () => {
  const environment = { seed: 'a', privateSeed: 'b', now: 0, pace: 'live', isPerson: (seat) => seat !== 's1' };
  const { match } = begin(parlour, { seats: ['s1', 's2', 's3'], options: {} }, environment);
  const lessons = [match.lesson];
  for (let turn = 0; turn < 3; turn++) {
    play(parlour, match, { kind: 'deadline' }, environment);
    lessons.push(match.lesson);
  }
  expect(lessons).toEqual(['turns', 'turns', null, null]);
});
