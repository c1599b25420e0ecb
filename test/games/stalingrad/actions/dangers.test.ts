import { describe, expect, test } from 'vitest';
import { stalingrad } from '../../../../src/games/stalingrad/index.ts';
import { FEARS } from '../../../../src/games/stalingrad/text/civilians.ts';
import { channel, opened, pose, roll } from '../table.ts';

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

  test('for a group falls to everyone, with the fear that it names, as its card said', () => {
    const table = opened({ scenario: 2, players: 5 });
    table.sheet('s4').fears[1].words = 'fire';
    const [card] = stalingrad.actions.prompter.show(table.seen('s1'), 's1', {}).sections;
    expect(table.plain(card.lines.at(-1))).toBe('It falls to Clara, Danil, Elena and Boris. Afraid: Danil.');
    table.act('s1', 'poseNext', { situation: '2-1' });
    expect(facing(table)).toEqual(['s3', 's4', 's5', 's2']);
    expect(dangerAt(table).dreads).toEqual([{ seat: 's4', fear: 1, penalty: 2 }]);
  });

  test('says on its card what a fear means for someone who is not rolling', () => {
    const table = opened({ scenario: 2, players: 5 });
    table.sheet('s2').fears[1].words = FEARS.dark;
    const [, card] = stalingrad.actions.prompter.show(table.seen('s1'), 's1', {}).sections;
    expect(table.plain(card.lines.at(-1))).toMatch(/Clara\. Too afraid to help: Boris\.$/);
  });

  test.each([
    [5, ['The burning street', 'Under the stairs']],
    [6, ['The burning street', 'The second wave']],
  ])('at %i seats is first suggested from %j', (players, titles) => {
    const { sections } = stalingrad.actions.prompter.show(opened({ scenario: 2, players }).seen('s1'), 's1', {});
    expect(sections.slice(0, 2).map(({ title }) => title)).toEqual(titles);
  });

  test.each([
    ['nobody', {}, {}, false],
    ['the Referee', { words: 'A sack splits.' }, {}, true],
    ['the player', {}, { words: 'I dive.' }, true],
  ])('where %s has written, ends in the bot’s words only if nobody has', (_who, posing, rolling, isWritten) => {
    const table = opened();
    table.act('s1', 'pose', { situation: '1-1', who: ['s2'], ...posing });
    roll(table, 's2', ['d12'], [9], rolling);
    expect(channel(table).some((line) => line.includes('Two pockets of flour'))).toBe(!isWritten);
    expect(channel(table).some((line) => line.includes('A warehouse'))).toBe(!posing.words);
  });

  test('posed the Referee’s way counts no fear that is not marked', () => {
    const table = opened({ scenario: 2 });
    table.sheet('s4').fears[1].words = 'fire';
    table.act('s1', 'pose', { situation: '2-1', who: ['s4'] });
    expect(dangerAt(table).dreads).toEqual([]);
  });
});

test.each([2, 3, 4, 6, 7, 9, 10, 30])('a difficulty of %i is met by that total, and not by one less', (difficulty) => {
  const results = [difficulty - 1, difficulty].map((total) => {
    const table = pose(opened(), { difficulty });
    return (
      total < 12 ? roll(table, 's2', ['d12'], [total]) : roll(table, 's2', ['d12', 'd10', 'd10'], [total - 20, 10, 10])
    ).succeeded;
  });
  expect(results).toEqual([false, true]);
});
