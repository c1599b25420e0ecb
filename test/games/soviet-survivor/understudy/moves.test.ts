import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../../src/engine/random.ts';
import { sovietSurvivor } from '../../../../src/games/soviet-survivor/index.ts';
import { classroom, episode, total } from '../classroom.ts';

describe('an understudy', () => {
  const moveOf = (table, seat) => sovietSurvivor.understudy.move(table.seen(seat), seat, seededRandom('any')).action;

  test.each([
    [11, 'reroll'],
    [5, 'accept'],
  ])('who rolls %i at the border answers with %s', (rolled, action) => {
    const { table, act, close } = classroom(['kulak'], { events: [episode('escape')], rerolls: [1] });
    close(7);
    act('s2', 'flee', {}, total(rolled));
    expect(moveOf(table, 's2')).toBe(action);
  });

  test.each([
    [1, 'accept'],
    [2, 'reroll'],
  ])('who is losing a battle with %i re-rolls answers with %s', (rerolls, action) => {
    const { table, act, next } = classroom(['cossack', 'soldier'], { rerolls: [rerolls] });
    for (const seat of ['s2', 's3']) act(seat, 'enlist', { role: 'lead' });
    next(total(4), total(9));
    expect(moveOf(table, 's2')).toBe(action);
  });
});
