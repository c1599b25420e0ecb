import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/engine/random.ts';
import { stalingrad } from '../../../src/games/stalingrad/index.ts';
import { opened, pose, roll } from './table.ts';

const shown = (table, viewer = 'public') => stalingrad.view(table.seen(viewer));
const promptAt = (table) => table.plain(shown(table).prompt);
const actionsAt = (table, viewer) => shown(table, viewer).controls.map(({ action }) => action);
const glanceAt = (table) => shown(table).board.flatMap(({ glance, lines }) => (glance ? lines.map(table.plain) : []));
const urged = (table) =>
  shown(table).controls.flatMap(({ style, label, action }) => (style === 'primary' ? [label ?? action] : []));

function emptyTheDice({ state }) {
  for (const heap of [state.bowl, ...state.characters.map(({ pool }) => pool)]) state.spent.push(...heap.splice(0));
}

test('a ballot says who plays each character, since nobody may vote for their own', () => {
  const table = opened();
  table.act('s1', 'close');
  const labels = shown(table).controls.map(({ label }) => table.plain(label));
  expect(labels).toEqual(['Boris (Player 2)', 'Clara (Player 3)', 'Danil (Player 4)']);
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
  ])('for %j names the player, and the one button that it advises', (terms, advice, button) => {
    const table = pose(opened(), terms);
    expect(promptAt(table)).toMatch(/^Boris \(Player 2\) needs/);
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
    expect(promptAt(table)).toMatch(/must decline\.$/);
    table.sheet('s3').charms = 1;
    expect(promptAt(table)).toContain('unless someone will spend a Charm.');
    expect(actionsAt(table)).toContain('refill');
  });

  test('comes with one line of the board, however many play', () => {
    expect(glanceAt(pose(opened({ players: 8 })))).toEqual(['7 × d4, 7 × d6, 7 × d8, 2 × d10, d12']);
  });
});

test('a Charm waits under My seat until it is needed, and a life is never offered for a refill', () => {
  const table = pose(opened(), { lethal: 'failing' });
  table.sheet('s2').charms = 1;
  expect(actionsAt(table)).not.toContain('miracle');
  expect(actionsAt(table, 's2')).toContain('miracle');
  roll(table, 's2', ['d4'], [1]);
  emptyTheDice(table);
  expect(actionsAt(table)).toEqual(['miracle', 'accept']);
});

test('a player whose character has died is asked for their vote before a new character', () => {
  const table = pose(opened(), { lethal: 'failing' });
  const ownPrompt = () => table.plain(shown(table, 's2').prompt);
  roll(table, 's2', ['d4'], [1]);
  table.act('s1', 'verdict', { fate: 'dies' });
  expect(ownPrompt()).toMatch(/^Take a ready-made character/);
  table.act('s1', 'close');
  expect(ownPrompt()).toMatch(/^Everyone, vote/);
});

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
