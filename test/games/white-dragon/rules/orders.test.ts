import { describe, expect, test } from 'vitest';
import { village } from '../table.ts';

const byPost = (given, options) => village(given, { players: 4, pace: 'daily', ...options });

const LOSING = [6, 6, 6, 1, 1, 1];

describe('standing orders', () => {
  test('by post an exchange settles at once, with its plays in the log, and each can write their side', () => {
    const table = byPost();
    table.talk(2, 5, 6, 1, 2, 4);
    expect([table.state.scenes, table.state.deals.length]).toEqual([[], 1]);
    expect(table.events('public').map(({ type }) => type)).toContain('answered');
    expect(table.said().join()).not.toContain('answers');

    const { action, args } = table.primary('s1');
    table.act('s1', action, { ...args, words: 'I never doubted it.' });
    expect(table.told.at(-1).line).toMatchObject({ kind: 'speech', scene: { id: args.scene } });
    expect([table.primary('s1'), table.refused('s1', 'write')]).toEqual([undefined, 'nothing-unwritten']);
    expect(table.refused('s2', 'write')).toBeUndefined();
  });

  test.each([
    [{ words: 'Have it your way.' }, 'nothing-unwritten'],
    [{}, undefined],
  ])('whoever ends the scene with %j is not asked for their side twice', (said, refusal) => {
    const table = byPost({ s2: { lesser: 'tongue' } });
    table.talk(...LOSING);
    table.act('s2', 'concede', said);
    expect(table.refused('s2', 'write')).toBe(refusal);
  });

  test('a live table has none until they are given, and the other may still play each die', () => {
    const table = village();
    table.talk(2, 5, 6, 1, 2, 4);
    expect(table.scene().led).toBe(null);
    table.act('s1', 'orders', { dice: 'never' });
    expect([table.said().at(-1), table.prompt.waitingOn]).toEqual([`${table.name('s1')} leads [6].`, ['s2']]);
  });

  test('nobody else sees them, and a substitute does not inherit them', () => {
    const table = byPost();
    const shown = () => JSON.stringify(['public', 's2'].map((it) => [table.seen(it), table.events(it)]));
    const before = shown();
    table.act('s1', 'orders', { dice: 'never' });
    expect([shown(), table.seen('s1').own.orders]).toEqual([before, 'never']);
    table.handOver('s1');
    expect(table.seen('s1').own).toEqual({});
  });

  test.each([
    ['hand', {}, true],
    ['losing', {}, false],
    ['losing', { lesser: 'tongue' }, true],
    ['losing', { knows: ['s1-big'] }, true],
    ['spilling', { lesser: 'tongue' }, false],
    ['never', { lesser: 'tongue' }, false],
  ])('on the orders “%s”, a villager with %j is asked before losing an argument: %s', (dice, s2, isAsked) => {
    const table = byPost({ s2 });
    table.act('s2', 'orders', { dice });
    table.talk(...LOSING);
    expect([table.state.scenes.length > 0, table.at('s2').powers.lesser.spent]).toEqual([isAsked, false]);
  });

  test.each([
    ['losing', 20, true],
    ['spilling', 20, true],
    ['spilling', 9, false],
    ['never', 20, false],
  ])('on the orders “%s”, at %i shots, a drinker with a power is asked before losing: %s', (dice, boxes, isAsked) => {
    const table = village();
    table.drink(boxes);
    table.scene().hands.proposer = [];
    table.act('s1', 'orders', { dice });
    expect(table.state.scenes.length > 0).toBe(isAsked);
  });

  test('they drop the hint that costs nothing', () => {
    const table = byPost({ s2: { knows: ['s1-little'] } });
    table.talk(...LOSING, 1);
    expect([table.said().join().includes('hints'), table.state.scenes]).toEqual([true, []]);
  });
});

describe('a pledge', () => {
  function pledged(help, given, more) {
    const table = byPost(given);
    table.act('s1', 'deal', { to: 's2', terms: 'One hen' });
    table.act('s3', 'pledge', { to: `${table.scene().id}:s2`, help, ...more });
    return table;
  }

  const resist = (table, ...faces) => {
    table.dice.script(...faces);
    table.act('s2', 'resist');
  };

  test('of Love is given when its villager runs short', () => {
    const table = pledged('love');
    resist(table, ...LOSING);
    expect([table.scene().gift, table.at('s3').love.toGive, table.state.tracks.dragon]).toEqual([
      { from: 's3', to: 's2' },
      7,
      1,
    ]);
  });

  test.each(['love', 'shiny'])('of %s costs nothing if it is not needed', (help) => {
    const table = pledged(help);
    resist(table, 1, 1, 1, 6, 6, 6);
    expect([table.state.scenes, table.at('s3').love.toGive, table.state.tracks.dragon]).toEqual([[], 8, 0]);
  });

  test('of a power ends the scene before it is lost, and a vote judges the words that were held for it', () => {
    const table = pledged('grandpa', { s3: { lesser: 'grandpa' } }, { words: 'Sow in the dark.' });
    expect(table.said().join()).not.toContain('Sow in the dark.');
    resist(table, ...LOSING);
    expect([table.state.scenes, table.state.deals, table.state.polls.length]).toEqual([[], [], 1]);
    expect(table.said().join()).toContain('Sow in the dark.');
  });

  test.each([
    ['it is taken back', (table) => table.act('s3', 'pledge', { to: `${table.scene().id}:s2`, help: 'nothing' })],
    ['the power was used first elsewhere', (table) => table.act('s3', 'power', { scene: 'turn', power: 'shiny' })],
    ['it would fill a track unwarned', (table) => Object.assign(table.state.tracks, { dragon: 5 })],
  ])('lapses if %s', (_why, meanwhile) => {
    const table = pledged('shiny');
    meanwhile(table);
    resist(table, ...LOSING);
    expect(table.state.deals).toHaveLength(1);
  });

  test('that was made after a warning does fill its track', () => {
    const table = pledged('shiny', { tracks: { dragon: 5 } });
    resist(table, ...LOSING);
    expect(table.state.doom).toBe('dragon');
  });

  test('is for onlookers', () => {
    const table = pledged('love');
    expect(table.refused('s1', 'pledge', { to: `${table.scene().id}:s1`, help: 'love' })).toBe('not-onlooker');
  });
});
