import { describe, expect, test } from 'vitest';
import { stalingrad } from '../../../../src/games/stalingrad/index.ts';
import { opened } from '../table.ts';

const dangerAt = (table) => table.state.phase.danger;

const facing = (table) => dangerAt(table).challenges.map(({ seat }) => seat);

describe('a ready-made danger', () => {
  test('falls to whoever has had least to do, beginning one seat later in each Scenario', () => {
    const table = opened({ scenario: 2 });
    const turns = ['2-3', '2-4', '2-5'].flatMap((situation) => {
      table.act('s1', 'poseNext', { situation });
      const seats = facing(table);
      table.act(seats[0], 'decline');
      return seats;
    });
    expect(turns).toEqual(['s3', 's4', 's2']);
  });

  test('for a group falls to three at most, with the fear that it names, as its card said', () => {
    const table = opened({ scenario: 2, players: 5 });
    table.sheet('s4').fears[1].words = 'fire';
    const [card] = stalingrad.actions.prompter.show(table.seen('s1'), 's1', {}).sections;
    expect(table.plain(card.lines.at(-1))).toBe('It falls to Clara, Danil and Elena. Afraid: Danil.');
    table.act('s1', 'poseNext', { situation: '2-1' });
    expect(facing(table)).toEqual(['s3', 's4', 's5']);
    expect(dangerAt(table).dreads).toEqual([{ seat: 's4', fear: 1, penalty: 2 }]);
  });

  test('says on its card what a fear means for someone who is not rolling', () => {
    const table = opened({ scenario: 2, players: 5 });
    table.sheet('s2').fears[1].words = 'fire';
    const [card] = stalingrad.actions.prompter.show(table.seen('s1'), 's1', {}).sections;
    expect(table.plain(card.lines.at(-1))).toMatch(/Elena\. Too afraid to help: \w+\.$/);
  });

  test('posed the Referee’s way counts no fear that is not marked', () => {
    const table = opened({ scenario: 2 });
    table.sheet('s4').fears[1].words = 'fire';
    table.act('s1', 'pose', { situation: '2-1', who: ['s4'] });
    expect(dangerAt(table).dreads).toEqual([]);
  });
});
