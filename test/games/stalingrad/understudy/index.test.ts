import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../../src/engine/random.ts';
import { stalingrad } from '../../../../src/games/stalingrad/index.ts';
import { emptyTheDice, glanceAt, opened, pose, roll } from '../table.ts';

describe('an understudy', () => {
  const random = seededRandom('any');
  const moveOf = (table, seat) => stalingrad.understudy.move(table.seen(seat), seat, random);
  const asideOf = (table, seat) => stalingrad.understudy.aside(table.seen(seat), seat, random);

  test.each([
    ['1-2', 3],
    ['1-6', undefined],
  ])('in situation %s claims only a strength that suits it', (situation, strength) => {
    const table = opened();
    table.sheet('s2').strengths[2].words = 'an honest face';
    table.act('s1', 'pose', { situation, who: ['s2'] });
    expect(moveOf(table, 's2')).toMatchObject({ action: 'roll', args: { strength } });
  });

  test('votes by this Scenario’s deeds, which the voters are shown', () => {
    const table = pose(opened(), { who: ['s3'] });
    table.act('s4', 'help', { how: 'So.' });
    roll(table, 's3', ['d12'], [8, 1]);
    roll(pose(table, { who: ['s4'] }), 's4', ['d10'], [1]);
    pose(table).act('s2', 'decline');
    table.act('s1', 'close');
    expect(glanceAt(table)).toEqual(['Clara faced 1 danger.', 'Danil faced 1 danger and helped once.']);
    expect(table.seats.map((seat) => moveOf(table, seat).args.character)).toEqual(['s4', 's4', 's4', 's3']);

    table.skipTo('vote', 2);
    expect(glanceAt(table)).toEqual([]);
  });

  test('gives no help that could not matter, and refills the bowl to save a life', () => {
    const table = pose(opened(), { lethal: 'both' });
    emptyTheDice(table);
    expect(Array.from({ length: 20 }, () => asideOf(table, 's3')).filter(Boolean)).toEqual([]);
    table.sheet('s3').charms = 1;
    expect(asideOf(table, 's3')).toEqual({ action: 'refill' });
  });
});
