import { describe, expect, test } from 'vitest';
import { actionsAt, emptyTheDice, glanceAt, opened, pose, roll, shown } from '../table.ts';

/** The channel's question without its count of the bowl, then the advice that the player gets in private. */
const promptAt = (table) =>
  `${table.plain(shown(table).prompt).replace(/ Bowl: .*/, '')} ${table.plain(shown(table, 's2').tip)}`;

const urged = (table) =>
  shown(table).controls.flatMap(({ style, label, action }) => (style === 'primary' ? [label ?? action] : []));

test('the vote invites a player whose character has died to make another, until they do', () => {
  const table = opened({ scenario: 2 });
  table.sheet('s2').alive = false;
  table.act('s1', 'close', {});
  expect(table.shownTo('public')).toContain('Player 2 may make a new character');
  table.act('s2', 'ready', {});
  expect(table.shownTo('public')).not.toContain('may make a new');
});

describe('a challenge’s prompt', () => {
  test.each([
    [{ difficulty: 5 }, 'A sensible roll is d12 + d4 (88%).', 'Roll d12 + d4 (88%)'],
    [{ difficulty: 5, lethal: 'failing' }, 'Failing can kill. A sensible roll', 'Roll d12 + own d6 (92%)'],
    [{ difficulty: 11 }, 'declining is usually wise', 'decline'],
    [
      { difficulty: 11, lethal: 'both' },
      'Failing or declining can kill. A sensible roll',
      'Roll d12 + d10 + d10 (90%)',
    ],
  ])('for %j names the character, and the one button that it advises', (terms, advice, button) => {
    const table = pose(opened(), terms);
    expect(promptAt(table)).toMatch(/^Boris needs/);
    expect(promptAt(table)).toContain(advice);
    expect(urged(table)).toEqual([button]);
  });

  test.each([
    [{ difficulty: 5, lethal: 'declining' }, [12], 'Declining can kill. A sensible roll'],
    [{ difficulty: 11, lethal: 'failing' }, [12], 'Failing can kill. It would take many dice'],
    [{ difficulty: 8, lethal: 'failing' }, [8], 'Failing can kill. The odds are poor. It is wise to decline'],
    [{ difficulty: 8, lethal: 'both' }, [8], 'Failing or declining can kill. The odds are poor. Roll all'],
    [{ difficulty: 8, lethal: 'both' }, [4], 'or declining can kill. The dice that are left cannot do it. Decline.'],
    [{ difficulty: 8, lethal: 'declining' }, [4], 'cannot do it. It is safer to roll one and fail.'],
    [{ difficulty: 8, lethal: 'declining' }, [], 'must decline. Declining can kill.'],
  ])('for %j, with only %j left, says what can kill', (terms, dice, words) => {
    const table = pose(opened(), terms);
    emptyTheDice(table);
    table.state.bowl.push(...dice);
    expect(promptAt(table)).toContain(words);
  });

  test('with no dice left, suggests only remedies that somebody has', () => {
    const table = pose(opened());
    emptyTheDice(table);
    expect(promptAt(table)).toMatch(/cannot do it\. Decline\.$/);
    table.sheet('s3').charms = 1;
    expect(promptAt(table)).toContain('unless someone will spend a Charm.');
    expect(actionsAt(table)).toContain('refill');
  });

  test('comes with one line of the board, however many play', () => {
    expect(glanceAt(pose(opened({ players: 8 })))).toEqual(['7 × d4, 7 × d6, 7 × d8, 2 × d10, d12']);
  });
});

test('a player whose character has died is asked for their vote before a new character', () => {
  const table = pose(opened(), { lethal: 'failing' });
  const ownPrompt = () => table.plain(shown(table, 's2').prompt);
  roll(table, 's2', ['d4'], [1]);
  table.act('s1', 'verdict', { fate: 'dies' });
  expect(ownPrompt()).toMatch(/^Take a ready-made character/);
  table.act('s1', 'close');
  expect(ownPrompt()).toMatch(/^Vote openly/);
});

test('a roll that comes while a life is being decided is told what the table waits for', () => {
  const table = pose(opened(), { who: ['s2', 's3'], lethal: 'failing' });
  roll(table, 's2', ['d4'], [1]);
  expect(table.plain(table.attempt('s3', 'decline').text)).toContain('whether a character lives');
});
