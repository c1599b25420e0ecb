import { describe, expect, test } from 'vitest';
import { legalControls } from '../../../../src/engine/legal.ts';
import { seededRandom } from '../../../../src/engine/random.ts';
import { InMemoryTable } from '../../../../src/engine/testing/in-memory-table.ts';
import { playByPost, postalFigures } from '../../../../src/engine/testing/play-by-post.ts';
import { stalingrad } from '../../../../src/games/stalingrad/index.ts';
import { channel, opened, pose, roll, shown } from '../table.ts';

const toBoth = (terms = {}) => pose(opened({ scenario: 2 }), { who: ['s2', 's3'], difficulty: 5, ...terms });

const helpers = (table) =>
  table.seen('public').phase.danger.challenges.flatMap(({ helps }) => helps.map(({ seat }) => seat));

describe('a roll that is decided ahead', () => {
  test('is secret until its turn, and then takes the dice that are left', () => {
    const table = toBoth();
    table.act('s3', 'plan', { aim: 'even', words: 'After you.' });
    expect(['public', 's1', 's3'].map((viewer) => table.shownTo(viewer).includes('After you.'))).toEqual([
      false,
      false,
      true,
    ]);
    roll(table, 's2', ['d8', 'd8', 'd8'], [1, 2, 3, 7]);
    expect(channel(table).slice(-2)).toEqual(['Clara: After you.', 'd10: [7] = 7 vs 5. Success.']);
  });

  test('is not made if they no longer give its chance', () => {
    const table = toBoth();
    table.act('s3', 'plan', { aim: 'safe' });
    table.state.bowl = [12];
    roll(table, 's2', ['d12'], [9]);
    expect(table.prompt.waitingOn).toEqual(['s3']);
  });

  test('posts no words if it cannot be made, and its player then misses the deadline', () => {
    const table = toBoth();
    table.act('s3', 'plan', { aim: 'safe', words: 'After you.' });
    table.state.bowl = [12];
    roll(table, 's2', ['d12'], [9]);
    table.deadline();
    expect(channel(table).join()).not.toContain('After you.');
    expect(stalingrad.wordsAhead(table.state)).toEqual([]);
  });

  test('may be to decline, after a warning if that can kill', () => {
    const table = toBoth({ lethal: 'declining' });
    expect(stalingrad.actions.plan.warn(table.seen('s3'), 's3', { aim: 'decline' })).toContain('can kill');
    table.act('s3', 'plan', { aim: 'decline' });
    roll(table, 's2', ['d12'], [9]);
    expect(table.prompt.key).toContain('verdict');
  });

  test.each([
    ['taken back', (table) => table.act('s3', 'takeBack')],
    ['left to a substitute', (table) => table.handOver('s3')],
    ['erased', (table) => table.forget('After you.')],
  ])('is dropped when it is %s', (_how, drop) => {
    const table = toBoth();
    table.act('s3', 'plan', { aim: 'even', words: 'After you.' });
    drop(table);
    roll(table, 's2', ['d12'], [9]);
    expect(table.prompt.waitingOn).toEqual(['s3']);
  });
});

describe('help that is promised', () => {
  test('waits for the character whom it names', () => {
    const table = toBoth();
    table.act('s4', 'pledge', { to: 's3', words: 'Take my arm.' });
    expect(helpers(table)).toEqual([]);
    roll(table, 's2', ['d12'], [9]);
    expect(channel(table).slice(-2)).toEqual(['Danil: Take my arm.', 'Danil helps Clara, with a d6.']);
  });

  test.each([
    [{}, ['s3']],
    [{ fears: ['s3-1'] }, ['s4']],
    [{ who: ['s2', 's3'] }, ['s4']],
  ])('to anyone is given by the first who is free to, and by no more: %j', (terms, expected) => {
    const table = opened();
    for (const seat of ['s3', 's4']) table.act(seat, 'pledge', { to: 'anyone' });
    expect(helpers(pose(table, terms))).toEqual(expected);
  });
});

describe('a vote that is given ahead', () => {
  test('is unseen until the close, can be changed, and spares the table the wait', () => {
    const table = opened();
    table.act('s1', 'voteAhead', { character: 's2' });
    for (const seat of ['s1', 's2', 's4']) table.act(seat, 'voteAhead', { character: 's3' });
    table.act('s3', 'voteAhead', { character: 's2' });
    expect(table.shownTo('public')).not.toMatch(/vote/i);
    table.act('s1', 'close');
    expect([table.state.scenario, table.sheet('s3').charms]).toEqual([2, 1]);
  });

  test.each([
    [
      'it was given as secret, and the vote is open',
      { ballot: 'secret' },
      (table) => table.act('s1', 'close', { ballot: 'open' }),
    ],
    [
      'its character has been replaced',
      {},
      (table) => {
        roll(pose(table, { lethal: 'failing' }), 's2', ['d4'], [1]);
        table.act('s1', 'verdict', { fate: 'dies' });
        table.act('s2', 'ready');
        table.act('s1', 'close');
      },
    ],
  ])('is asked for again if %s', (_why, options, close) => {
    const table = opened(options);
    table.act('s3', 'voteAhead', { character: 's2' });
    close(table);
    expect(table.prompt.waitingOn).toContain('s3');
  });
});

describe('a danger that is lined up', () => {
  const linedUp = (terms) => pose(pose(opened(), terms), { who: ['s3'], task: 'Climb.' });

  test('is the Referee’s secret, and follows one that goes well', () => {
    const table = linedUp();
    expect([table.shownTo('s3').includes('Climb.'), table.refused('s1', 'challenge')]).toEqual([false, 'one-waiting']);
    roll(table, 's2', ['d12'], [9]);
    expect([table.prompt.waitingOn, channel(table).at(-2)]).toEqual([['s3'], 'The Referee: Climb.']);
  });

  test.each([
    ['a failure', {}, (table) => roll(table, 's2', ['d12'], [1])],
    ['a roll that hangs on a strength', {}, (table) => roll(table, 's2', ['d12'], [7], { strength: 1 })],
    ['a withdrawal', {}, (table) => table.act('s1', 'withdraw')],
    [
      'the last die',
      {},
      (table) => {
        table.state.bowl = [12];
        roll(table, 's2', ['d12'], [9]);
      },
    ],
    [
      'a death',
      { lethal: 'failing' },
      (table) => [roll(table, 's2', ['d12'], [1]), table.act('s1', 'verdict', { fate: 'dies' })],
    ],
  ])('waits for the Referee after %s', (_what, terms, end) => {
    const table = linedUp(terms);
    end(table);
    expect(table.prompt.waitingOn).toEqual(['s1']);
    const highlighted = shown(table).controls.find(({ style }) => style === 'primary');
    expect([highlighted.action, table.shownTo('public').includes('Climb.')]).toEqual(['poseWaiting', false]);
    table.act('s1', 'poseWaiting');
    expect(table.prompt.waitingOn).toEqual(['s3']);
  });

  test('is dropped with the only character whom it was for', () => {
    const table = linedUp();
    table.leave('s3');
    roll(table, 's2', ['d12'], [9]);
    expect(table.refused('s1', 'poseWaiting')).toBe('none-waiting');
  });
});

test('the highlighted button leads a visitor through their roll and their vote, and then there is none', () => {
  const table = pose(opened(), { who: ['s2', 's3'] });
  const highlighted = () =>
    legalControls(stalingrad, table.seen('s3'), 's3', shown(table, 's3').controls).flatMap(({ action, style }) =>
      style === 'primary' ? action : [],
    );
  expect(highlighted()).toEqual(['plan']);
  table.act('s3', 'plan', { aim: 'likely' });
  expect(highlighted()).toEqual(['voteAhead']);
  table.act('s3', 'voteAhead', { character: 's2' });
  expect(highlighted()).toEqual([]);
});

test('five who visit once a day finish in under 25 days', () => {
  const games = ['a', 'b', 'c'].map((seed) =>
    playByPost(new InMemoryTable(stalingrad, { players: 5, seed, pace: 'daily' }), seededRandom(seed)),
  );
  expect(postalFigures(games).medianDays).toBeLessThan(25);
});
