import { describe, expect, test } from 'vitest';
import { stalingrad } from '../../../src/games/stalingrad/index.ts';
import { cast, opened, pose, roll } from './table.ts';

const warning = (table, action, args = {}) => stalingrad.actions[action].warn(table.seen('s2'), 's2', args);

describe('a roll', () => {
  test.each([
    ['equal to the difficulty succeeds', {}, [8], {}, 8, true],
    ['one short fails', {}, [7], {}, 7, false],
    ['gains 1 for a strength', {}, [7], { strength: 2 }, 8, true],
    ['loses 2 for a fear', { fears: ['s2-1'] }, [9], {}, 7, false],
    ['loses 3 if the Referee says so', { fears: ['s2-1'], penalty: 3 }, [12], {}, 9, true],
    ['counts one fear of two', { fears: ['s2-1', 's2-2'] }, [10], {}, 8, true],
    ['for a complication ignores modifiers', { difficulty: 1, fears: ['s2-1'] }, [1], { strength: 2 }, 1, true],
  ])('%s', (_name, terms, faces, more, total, succeeded) => {
    const table = pose(opened(), terms);
    expect(roll(table, 's2', ['d12'], faces, more)).toMatchObject({ total, succeeded });
    expect(table.state.spent).toEqual([12]);
    expect(table.state.bowl).not.toContain(12);
  });

  test('may pocket one more die, and the board says who took what', () => {
    const table = pose(opened());
    roll(table, 's2', ['d4', 'my-d6'], [4, 6], { pocket: 12 });
    expect(table.state.spent).toEqual([4, 6]);
    expect(table.shownTo('public')).toContain('Boris: has d12 · took d4, d12');
  });

  test.each([
    ['s2', { dice: ['d12', 'd12'] }, 'not-offered'],
    ['s2', { dice: ['my-d8'] }, 'not-offered'],
    ['s2', { dice: ['lent'] }, 'not-offered'],
    ['s2', { dice: ['d12'], pocket: 12 }, 'none-to-pocket'],
    ['s2', { pocket: 12 }, 'incomplete'],
    ['s3', { dice: ['d12'] }, 'not-your-challenge'],
  ])('by %s with %j is refused: %s', (seat, input, code) => {
    expect(pose(opened()).refused(seat, 'roll', input)).toBe(code);
  });

  test('is warned of only when it is hopeless', () => {
    const table = pose(opened());
    expect(warning(table, 'roll', { dice: ['d6'], strength: 1 })).toContain('cannot reach 8');
    expect(warning(table, 'roll', { dice: ['d8'] })).toBeUndefined();
  });

  test('is not needed for a routine action', () => {
    const table = pose(opened(), { difficulty: 0 });
    expect(table.prompt.waitingOn).toEqual(['s1']);
    expect(table.state.spent).toEqual([]);
  });

  test('with no die to be had needs a helper’s', () => {
    const table = pose(opened());
    table.state.bowl = [];
    table.sheet('s2').pool = [];
    expect(table.refused('s2', 'roll')).toBe('no-dice');
    table.act('s3', 'help', { how: 'Here.' });
    expect(roll(table, 's2', ['lent'], [6])).toMatchObject({ dice: [6], total: 6 });
  });
});

test('a danger to the group queues a challenge for each, and the last d12 goes to the first', () => {
  const table = pose(opened(), { who: ['s3', 's2'] });
  expect(table.refused('s2', 'roll', { dice: ['d12'] })).toBe('not-your-challenge');
  expect(table.refused('s1', 'challenge')).toBe('not-now');
  roll(table, 's3', ['d12'], [9]);
  expect(table.plain(table.attempt('s2', 'roll', { dice: ['d12'] }).text)).toBe(
    '“d12” is not on offer. No such die is left: it has been taken or spent. You can pick Your own d6, d10 from the bowl, d8 from the bowl, d6 from the bowl or d4 from the bowl.',
  );
});

describe('the channel', () => {
  const shown = (table) => stalingrad.view(table.seen('public'));
  const rolls = (table) => shown(table).controls.filter(({ action, atOnce }) => action === 'roll' && atOnce);

  test.each([
    [{ difficulty: 5 }, ['Roll d8 (50%)', 'Roll d12 + d4 (88%)', 'Roll d12 + own d6 (92%)']],
    [{ difficulty: 1 }, ['Roll own d6 (certain)']],
    [{ difficulty: 30 }, []],
  ])('offers rolls of one press for %j, with their chances', (terms, labels) => {
    expect(rolls(pose(opened(), terms)).map(({ label }) => label)).toEqual(labels);
  });

  test('counts a fear and a lent die in those chances', () => {
    const table = pose(opened(), { difficulty: 5, fears: ['s2-2'] });
    table.act('s3', 'help', { how: 'So.' });
    expect(rolls(table)[0]).toMatchObject({ label: 'Roll lent d6 + own d6 (58%)' });
  });

  test('repeats the danger for the next in line, and then says whom it cost', () => {
    const table = pose(opened(), { who: ['s2', 's3'] });
    const glance = () => shown(table).board.flatMap(({ glance, lines }) => (glance ? lines.map(table.plain) : []));
    expect(glance()).not.toContain('Cross.');
    roll(table, 's2', ['d12'], [8]);
    expect(glance()).toEqual(expect.arrayContaining(['Cross.', 'At stake: Much.']));
    roll(table, 's3', ['d4'], [1]);
    expect(table.plain(shown(table).prompt)).toContain('It went badly for Clara. What was at stake: Much.');
  });
});

describe('help', () => {
  test('is a die, or 1 from an empty pool, and 1 more for a strength', () => {
    const table = pose(opened());
    table.sheet('s4').pool = [];
    table.act('s3', 'help', { how: 'A hand.' });
    table.act('s4', 'help', { how: 'A word.', strength: 3 });
    expect(roll(table, 's2', ['d4'], [1, 5])).toMatchObject({ dice: [4, 6], total: 8, succeeded: true });
    expect(table.sheet('s3').pool).toEqual([]);
  });

  test('is refused to the fearful with the reason, and to anyone else who may not give it', () => {
    const table = pose(opened(), { fears: ['s3-2'] });
    expect(table.plain(table.attempt('s3', 'help', { how: 'So.' }).text)).toContain('a fear of yours: Clara dread 2');
    table.act('s4', 'help', { how: 'So.' });
    const refusals = ['s1', 's2', 's4'].map((seat) => table.refused(seat, 'help', { how: 'So.' }));
    expect(refusals).toEqual(['referee-only', 'own-challenge', 'has-helped']);
  });

  test.each([
    ['a decline', (table) => table.act('s2', 'decline')],
    ['a missed deadline', (table) => table.deadline()],
    ['a Miracle', (table) => table.act('s2', 'miracle', { how: 'So.' })],
    ['a veto', (table) => table.act('s1', 'veto', { what: 'help:s3' })],
    ['a late ruling of fear', (table) => table.act('s1', 'fear', { fear: 's3-1', penalty: 2 })],
    ['a withdrawal', (table) => table.act('s1', 'withdraw')],
    ['the roller’s leaving', (table) => table.leave('s2')],
  ])('goes back after %s, and cannot be given again', (_name, end) => {
    const table = pose(opened());
    table.sheet('s2').charms = 1;
    table.act('s3', 'help', { how: 'So.' });
    expect(table.sheet('s3').pool).toEqual([]);
    end(table);
    expect(table.sheet('s3').pool).toEqual([6]);
    expect(table.refused('s3', 'help', { how: 'Again.' })).toBeDefined();
  });
});

describe('the Referee may refuse a strength', () => {
  test('of a helper, and keep the die', () => {
    const table = pose(opened());
    table.act('s3', 'help', { how: 'So.', strength: 2 });
    table.act('s1', 'veto', { what: 'helping-strength:s3' });
    expect(roll(table, 's2', ['d4'], [1, 6]).total).toBe(7);
  });

  test.each([
    [7, undefined, 'verdict'],
    [8, 'nothing-to-veto', 'story'],
  ])('after a roll of %i only if it decided the matter', (face, code, step) => {
    const table = pose(opened(), { lethal: 'failing' });
    roll(table, 's2', ['d8'], [face], { strength: 1 });
    expect(table.refused('s1', 'veto', { what: 'strength:s2' })).toBe(code);
    expect(table.prompt.key).toContain(step);
  });

  test('only if one was claimed', () => {
    const table = pose(opened());
    roll(table, 's2', ['d8'], [8]);
    expect(table.refused('s1', 'veto', { what: 'strength:s2' })).toBe('nothing-to-veto');
  });
});

describe('death', () => {
  const fail = (table) => roll(table, 's2', ['d4'], [1]);
  const decline = (table) => table.act('s2', 'decline');
  const miss = (table) => table.deadline();

  test.each([
    [undefined, fail, 'story'],
    ['failing', fail, 'verdict'],
    ['failing', decline, 'story'],
    ['declining', fail, 'story'],
    ['declining', decline, 'verdict'],
    ['both', miss, 'story'],
  ])('is in question only as the Referee said beforehand (%#)', (lethal, act, step) => {
    const table = pose(opened(), { lethal });
    expect(warning(table, 'decline') !== undefined).toBe(lethal === 'declining' || lethal === 'both');
    act(table);
    expect(table.prompt.key).toContain(step);
  });

  test.each([0, 1])('never follows from silence, with %i Charms', (charms) => {
    const table = pose(opened(), { lethal: 'both' });
    table.sheet('s2').charms = charms;
    fail(table);
    table.deadline();
    expect(table.sheet('s2')).toMatchObject({ alive: true, charms });
    expect(table.prompt.key).toContain('story');
  });

  test('waits again for a Miracle if a Goal wins a Charm before the Referee’s word', () => {
    const table = pose(opened({ scenario: 2 }), { lethal: 'failing' });
    fail(table);
    table.act('s2', 'goal');
    expect(table.refused('s1', 'verdict', { fate: 'dies' })).toBe('not-now');
    expect(table.prompt.waitingOn).toEqual(['s2']);
  });

  test('waits for the chance of a Miracle, spends the dice, and lets a new character in with a d6', () => {
    const table = pose(opened(), { who: ['s2', 's3'], lethal: 'failing' });
    table.sheet('s2').charms = 2;
    fail(table);
    expect(table.refused('s1', 'verdict', { fate: 'dies' })).toBe('not-now');
    table.act('s2', 'accept');
    table.act('s1', 'verdict', { fate: 'dies' });
    expect(table.sheet('s2')).toMatchObject({ alive: false, charms: 0, pool: [] });
    expect(table.state.spent).toEqual([4, 6]);
    expect(table.prompt.waitingOn).toEqual(['s3']);
    cast(table, 's2', 'Osip');
    expect(table.sheet('s2')).toMatchObject({ alive: true, charms: 0, pool: [6] });
  });
});

describe('a Charm', () => {
  test.each(['refill', 'miracle', 'plead'])('that you lack cannot buy %s', (action) => {
    expect(pose(opened()).refused('s2', action, { how: 'So.' })).toBe('no-charm');
  });

  test('puts every spent die into the bowl, if any is spent', () => {
    const table = pose(opened());
    table.sheet('s3').charms = 1;
    expect(table.refused('s3', 'refill')).toBe('nothing-spent');
    roll(table, 's2', ['d12', 'my-d6'], [1, 1]);
    table.act('s3', 'refill');
    expect([table.state.bowl.length, table.state.spent, table.sheet('s3').charms]).toEqual([13, [], 0]);
  });

  test('saves one character alone, and reaches back until the next danger is posed', () => {
    const table = pose(opened(), { who: ['s2', 's3', 's4'], difficulty: 30 });
    for (const seat of ['s2', 's3']) table.sheet(seat).charms = 1;
    for (const seat of ['s2', 's3']) table.act(seat, 'decline');
    table.act('s2', 'miracle', { how: 'So.' });
    expect(table.state.phase.danger.challenges.map(({ result }) => result)).toEqual(['miracle', 'declined', null]);
    table.act('s4', 'decline');
    pose(table);
    expect(table.refused('s3', 'miracle', { how: 'So.' })).toBe('out-of-reach');
  });

  test.each([
    [true, 0],
    [false, 1],
  ])('reaches further back only if the Referee agrees: %s', (agree, charms) => {
    const table = opened();
    table.sheet('s2').charms = 1;
    table.act('s2', 'plead', { how: 'The bread was never lost.' });
    table.act('s1', 'answer', { agree });
    expect(table.sheet('s2').charms).toBe(charms);
  });

  test.each([
    [1, 0],
    [2, 1],
    [5, 1],
    [6, 0],
  ])('is won by a Goal in Scenario %i: %i, however often it is claimed', (scenario, charms) => {
    const table = opened({ scenario });
    table.attempt('s2', 'goal');
    table.attempt('s2', 'goal');
    expect(table.sheet('s2').charms).toBe(charms);
    expect(table.shownTo('public').includes('Boris goal')).toBe(charms > 0);
  });
});
