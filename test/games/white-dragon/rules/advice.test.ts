import { expect, test } from 'vitest';
import { seededRandom } from '../../../../src/engine/random.ts';
import { InMemoryTable } from '../../../../src/engine/testing/in-memory-table.ts';
import { playOut } from '../../../../src/engine/testing/simulation.ts';
import { whiteDragon } from '../../../../src/games/white-dragon/index.ts';
import { adviceFor } from '../../../../src/games/white-dragon/rules/advice.ts';
import { village } from '../table.ts';

const nearDragon = { dragon: 5 };

test.each([
  ['drinks with the weakest', { s3: { nobility: 2 } }, null, { move: 'invite', guest: 's3' }],
  [
    'drinks with whoever will last long enough to talk',
    { s1: { nobility: 4 }, s2: { nobility: 1, humility: 2 }, s3: { nobility: 2 } },
    null,
    { move: 'invite', guest: 's3' },
  ],
  ['asks when outmatched', { s1: { nobility: 2 }, s2: { knows: ['s3-big'] } }, null, { move: 'ask', of: 's2' }],
  ['sells a little secret when outmatched', { s1: { nobility: 2 } }, null, { move: 'tell', secret: 's1-little' }],
  [
    'keeps its big secret unless in danger',
    { s1: { nobility: 2 }, s2: { knows: ['s1-little'] }, s3: { knows: ['s1-little'] } },
    null,
    { move: 'pass' },
  ],
  [
    'reports nothing that would draw the dragon',
    { s1: { nobility: 2, knows: ['s2-big'] }, tracks: nearDragon },
    null,
    { move: 'tell', secret: 's2-big' },
  ],
  [
    'reports nothing that would make it the choice of a dragon who is ahead',
    { s1: { knows: ['s2-big'] }, tracks: { dragon: 1 } },
    null,
    { move: 'tell', secret: 's2-big' },
  ],
  ['sells to whoever can least resist', { s1: { nobility: 1 }, s3: { humility: 2 } }, null, { move: 'tell', to: 's3' }],
  [
    'earns more Love when only a tie-break spares it, and spends none before a track is full',
    { s1: { nobility: 2, received: 1 }, tracks: nearDragon },
    null,
    { move: 'tell', reason: 'dragon' },
  ],
  ['reports what it has learned', { s1: { knows: ['s2-big'] } }, null, { move: 'inform', secret: 's2-big' }],
  ['keeps its Dreaming', { s1: { righteous: 5, knows: ['s2-big'] } }, null, { move: 'tell', secret: 's2-big' }],
  [
    'fills no track',
    { s1: { knows: ['s2-big'] }, s2: { righteous: 2 }, tracks: { nkvd: 6 } },
    null,
    { move: 'invite' },
  ],
  [
    'spends Love once the danger is known',
    { s1: { righteous: 5, received: 1 } },
    'dragon',
    { move: 'spend', on: 'dreaming' },
  ],
  [
    'sells to someone who can pay, rather than wake the dragon',
    { s1: { righteous: 5, lesser: 'grandpa' }, s2: { toGive: 0 }, tracks: nearDragon },
    null,
    { move: 'tell', to: 's3', secret: 's1-little' },
  ],
  ['uses a power at the last', { s1: { lesser: 'potato' } }, 'nkvd', { move: 'power', effect: 'potato' }],
  ['uses none that leans the wrong way', { s1: { lesser: 'potato' } }, 'dragon', { move: 'confess', secret: 's1-big' }],
  ['confesses nothing to a Chairman who may yet call the NKVD', { tracks: nearDragon }, null, { move: 'tell' }],
  [
    'sells to whoever has no power to gain by refusing',
    { s1: { nobility: 1 }, s2: { humility: 2, greater: 'feeling' } },
    null,
    { move: 'tell', to: 's3' },
  ],
  ['passes when all are lost', { s1: { received: 1 } }, 'both', { move: 'pass' }],
])('the advice %s', (_what, given, doom, advice) => {
  const table = village(given);
  table.state.doom = doom;
  expect(adviceFor(table.state, 's1')).toMatchObject(advice);
});

test('a confession before the dragon brings the Dreaming that the advice promises', () => {
  const table = village({ s1: { righteous: 5 } });
  table.state.doom = 'dragon';
  expect(table.question()).toContain(
    'costs 1 Dreaming, but losing to him gives 2, and the Love that he pays buys 1 more',
  );
  const [{ action, args }] = table.controls();
  table.act('s1', action, args);
  table.act('s1', table.primary('s1').action);
  table.act('s1', 'spend', { on: 'dreaming' });
  expect(table.at('s1').righteous).toBe(3);
});

/** The last chance to spend Love, with everyone as far from the danger as can be, except as `given` says. */
function reckoning(doom, given) {
  const righteous = doom === 'nkvd' ? 7 : 0;
  const table = village(Object.fromEntries(['s1', 's2', 's3'].map((seat) => [seat, { righteous, ...given[seat] }])));
  table.state.doom = doom;
  table.state.step = { kind: 'reckoning', waiting: table.seats.filter((seat) => table.at(seat).love.received > 0) };
  return table;
}

test.each([
  ['nkvd', { nobility: 2 }, 'humility'],
  ['nkvd', {}, 'humility'],
  ['nkvd', { nobility: 4 }, 'humility'],
  ['dragon', { soil: 2 }, 'soil'],
  ['dragon', {}, 'soil'],
  ['dragon', { nobility: 4 }, undefined],
])('in a tie before the %s, a villager with %j is advised to buy %s', (doom, s1, on) => {
  const table = reckoning(doom, { s1: { ...s1, received: 1 } });
  expect(adviceFor(table.state, 's1')).toEqual(on ? { move: 'spend', on } : { move: 'pass' });
  expect(table.question()).toMatch(on ? /break the tie/ : /keep it/);
  const [{ action, args }] = table.controls();
  expect([action, args?.on]).toEqual([on ? 'spend' : 'pass', on]);
  table.dice.script(1);
  table.act('s1', action, args);
  if (on) expect(table.at('s1')[on]).toBe((s1[on] ?? 3) + 1);
});

test('the last purchase is offered only to those whom it would help', () => {
  const table = reckoning('nkvd', { s1: { received: 1 }, s2: { righteous: 6, received: 1 } });
  expect(table.controls()[0]).toMatchObject({ args: { on: 'righteous' }, by: ['s2'] });
  expect(table.question()).toContain(`${table.name('s2')} should buy`);
});

test('inviting and informing ask only for their words', () => {
  const offers = village({ s1: { knows: ['s2-big'] } })
    .controls()
    .filter(({ args }) => args);
  expect(offers.map(({ action, args }) => [action, args])).toEqual([
    ['inform', { secret: 's2-big' }],
    ['invite', { guest: 's3' }],
    ['invite', { guest: 's2' }],
    ['inform', { secret: 's1-little' }],
    ['inform', { secret: 's1-big' }],
  ]);
});

test.each([
  [3, 'live'],
  [4, 'live'],
  [8, 'live'],
  [3, 'daily'],
  [8, 'daily'],
])('a newcomer among %i, %s, who presses only the highlighted button is never refused', (players, pace) => {
  let presses = 0;
  const newcomer = {
    move(seen, me, random) {
      const advised = whiteDragon.view(seen).controls.filter(({ style }) => style === 'primary');
      // An epilogue and a scapegoat need more than a press.
      if (seen.step.kind === 'epilogue' || advised[0].args?.power === 'swiftly') {
        return whiteDragon.understudy.move(seen, me, random);
      }
      expect(advised).toHaveLength(1);
      presses++;
      return { ...advised[0], args: { ...advised[0].args, words: 'Well, then.' } };
    },
  };
  for (const seed of ['a', 'b', 'c', 'd']) {
    const playerOf = (seat) => (seat === 's1' || seat === 's2' ? newcomer : whiteDragon.understudy);
    playOut(new InMemoryTable(whiteDragon, { players, pace, seed }), seededRandom(seed), { playerOf });
  }
  expect(presses).toBeGreaterThan(20);
});

test.each([
  [6, 'roll'],
  [7, 'keep'],
])('with the dragon track at %i, a gift of Love that could save the scene is one to %s', (dragon, die) => {
  const table = village({ tracks: { dragon } });
  table.talk(4, 4, 4, 1, 1, 1);
  table.act('s1', 'lead');
  table.act('s3', 'love', { to: 's2' });
  expect(table.primary('s2').args).toEqual({ die });
});

test('the form for spending Love says what it costs, and that is all it costs', () => {
  const table = village({ s1: { received: 2 } });
  expect(table.plain(whiteDragon.actions.spend.preview(table.seen('s1'), 's1', {}))).toBe(
    'You are at Righteous 3, Dreaming 4. This costs 1 Love, and does not use up a turn.',
  );
  table.act('s1', 'spend', { on: 'dreaming' });
  expect(table.at('s1').love.received).toBe(1);
  expect(table.prompt.waitingOn).toEqual(['s1']);
});

test.each([3, 8])('a turn among %i has four buttons, and every guest is one pick away', (players) => {
  const s1 = { righteous: 5, received: 1, knows: ['s2-big', 's2-little', 's3-big'] };
  const table = village({ s1, tracks: nearDragon }, { players });
  const controls = table.controls();
  expect(controls.filter(({ folded }) => !folded).map(({ action }) => action)).toEqual([
    'tell',
    'invite',
    'inform',
    'pass',
  ]);
  const guests = controls.filter(({ action }) => action === 'invite').map(({ args }) => args.guest);
  expect(guests.sort()).toEqual(table.seats.slice(1));
});

test.each([
  [null, []],
  ['nkvd', ['Spend 2 Love: +2 Righteous']],
  ['dragon', ['Spend 2 Love: +2 Dreaming']],
])('with %s coming, whoever holds Love has the buttons %j', (doom, labels) => {
  const table = village({ s1: { received: 2 } });
  table.state.doom = doom;
  const buttons = table.controls().filter(({ action, folded }) => action === 'spend' && !folded);
  expect(buttons.map(({ label }) => label)).toEqual(labels);
  expect(table.question().includes('Love can wait')).toBe(doom === null);
});

test('the advice to drink gives the odds', () => {
  const table = village({ s3: { nobility: 2 } });
  expect(table.question()).toContain(`${table.name('s1')} would drink with 6 dice against 5`);
});

test.each([
  [2, 'spends 2 Love: Dreaming rises from 4 to 6', 0],
  [5, 'spends 3 Love: Dreaming rises from 4 to 7', 2],
])('in the last scenes, one press spends what it can of %i Love, in one line', (received, said, left) => {
  const table = village({ s1: { received } });
  table.state.doom = 'dragon';
  const [{ action, args }] = table.controls();
  const before = table.told.length;
  table.act('s1', action, args);
  expect(table.told.slice(before).map(({ line }) => table.plainLine(line))).toEqual([expect.stringMatching(said)]);
  expect(table.at('s1').love.received).toBe(left);
});

test('until a track is full, one pick spends one Love, and spending all of it warns of a score of 0', () => {
  const table = village({ s1: { righteous: 5, received: 5 }, tracks: nearDragon });
  expect(table.controls().find(({ label }) => label === 'Spend 1 Love: +1 Dreaming').args).toEqual({ on: 'dreaming' });
  expect(table.warns('s1', 'spend', { on: 'dreaming' })).toBeUndefined();
  expect(table.warns('s1', 'spend', { on: 'dreaming', all: true })).toContain('fills the NKVD track');
  table.act('s1', 'spend', { on: 'dreaming', all: true });
  expect(table.state.doom).toBe('nkvd');
});
