import { expect, test } from 'vitest';
import { sectionsAsText } from '../../../src/engine/view.ts';
import { whiteDragon } from '../../../src/games/white-dragon/index.ts';
import { atStake } from '../../../src/games/white-dragon/wording/stakes.ts';
import { village } from './table.ts';

const viewOf = (table, viewer = 'public') => whiteDragon.view(table.seen(viewer));

const promptOf = (table) => table.plain(viewOf(table).prompt);

test.each([
  [{ righteous: 4 }, /would eat \S+\n/],
  [{ nobility: 4 }, /would eat \S+ \(tied, but has most arguing dice: Nobility \+ Humility\)/],
  [{ soil: 2 }, /would eat \S+ \(tied, but has least Soil\)/],
  [{ nobility: 2 }, /would arrest \S+ \(tied, but has fewest arguing dice: Nobility \+ Humility\)/],
  [{ soil: 4 }, /would arrest \S+ \(tied, but has most Soil\)/],
  [{ nobility: 4 }, /would arrest \S+ or \S+ \(tied, but have fewest arguing dice: Nobility \+ Humility\)/],
  [{ soil: 4 }, /would eat \S+ or \S+ \(tied, but have least Soil\)/],
  [{ righteous: 4 }, /would arrest \S+ or \S+\n/],
])('the board says who is in danger and why, given a villager with %j', (s1, reason) => {
  expect(village().plain(sectionsAsText(viewOf(village({ s1 })).board))).toMatch(reason);
});

test.each([
  [4, false],
  [5, true],
])('with the dragon track at %i, its victim is warned: %s', (dragon, warned) => {
  expect(promptOf(village({ s1: { righteous: 5 }, tracks: { dragon } })).includes('in danger from the dragon')).toBe(
    warned,
  );
});

test('whoever is short of dice is told only the ways out that they have', () => {
  const table = village({ s2: { knows: ['s1-big'] }, s3: { toGive: 0 } });
  table.talk(6, 6, 6, 1, 1, 1);
  table.act('s1', 'lead');
  expect(promptOf(table)).toMatch(/unless saved by a hint at a secret or a power\./);
  expect(table.buttons()).toContain('Hint at their big secret (+2 dice, +1 Righteous)');
});

test('Spend Love is offered to whoever holds some, and in the channel on their turn', () => {
  const table = village({ s2: { received: 1 } });
  const offered = (viewer) => viewOf(table, viewer).controls.some(({ action }) => action === 'spend');
  expect(['public', 's1', 's2'].map(offered)).toEqual([false, false, true]);
  table.act('s1', 'pass');
  expect(offered('public')).toBe(true);
});

test('a prompt says "you" only to whoever must act', () => {
  const table = village();
  const actors = ['public', 's1', 's2'].map((viewer) => /\((.+?)\)/.exec(table.plain(viewOf(table, viewer).prompt))[1]);
  expect(actors).toEqual(['Player 1', 'you', 'Player 1']);
});

test.each([
  [1, /secret, which earns \S+ 1 Love/],
  [0, /secret for nothing/],
])('a listener with %i Love to give is told the true price', (toGive, price) => {
  const table = village({ s2: { toGive } });
  table.act('s1', 'tell', { to: 's2', secret: 's1-big' });
  expect(promptOf(table)).toMatch(price);
});

test('the board under a turn’s prompt is three lines, at any size', () => {
  const { board } = viewOf(village({}, { players: 8 }));
  expect(board.filter(({ glance }) => glance).flatMap(({ lines }) => lines)).toHaveLength(3);
});

test('anyone can read a villager’s past and powers, and that page has no secret', async () => {
  const table = village();
  const page = table.plain(sectionsAsText((await table.look('s1', 'sheet', { about: 's2' })).sections));
  expect(page).toContain(table.at('s2').past.namedFor);
  expect(page).toContain('Snow blinder');
  for (const secret of Object.values(table.state.texts)) expect(page).not.toContain(secret);
});

test('whoever can be saved only by Love is told that they need not wait for it', () => {
  const table = village();
  for (const power of Object.values(table.at('s2').powers)) power.spent = true;
  table.talk(6, 6, 6, 1, 1, 1);
  table.act('s1', 'lead');
  expect(promptOf(table)).toMatch(/saved by an onlooker’s Love\.\nBeg with Speak, or just give up/);
});

test.each([
  ['grandpa', /advice of \S+’s ancestors/, ['Danger']],
  ['feeling', /\S+’s excuse/, ['Danger']],
  ['burn', /fire!/, ['Danger', 'Righteous/Dreaming']],
])('a vote on %s names its subject, and shows only the board that it needs', (power, subject, titles) => {
  const table = village({ s1: { [power === 'grandpa' ? 'lesser' : 'greater']: power } });
  table.act('s1', 'power', { power });
  expect(promptOf(table)).toMatch(subject);
  expect(viewOf(table).board.flatMap(({ glance, title }) => (glance ? [title] : []))).toEqual(titles);
});

test.each([
  [6, false],
  [7, true],
])('a gift of Love with the dragon track at %i says that the end is near: %s', (dragon, isNear) => {
  const table = village({ tracks: { dragon } });
  table.talk(4, 4, 4, 1, 1, 1);
  table.act('s1', 'lead');
  table.act('s3', 'love', { to: 's2' });
  expect(promptOf(table).includes('the last turns come next')).toBe(isNear);
});

test.each([
  [1, 'safe so far'],
  [2, 'safe only until the others spend their Love'],
])(
  'two notches ahead of a rival with %i Love, a villager with most Nobility + Humility is %s',
  (received, standing) => {
    const table = village({ s1: { nobility: 4 }, s2: { righteous: 5, received } });
    table.state.doom = 'dragon';
    expect(promptOf(table)).toContain(standing);
  },
);

test('the menu of powers says which would stop the scene', () => {
  const table = village();
  const labels = (seat) =>
    whiteDragon.actions.power.args.power.options(table.seen(seat), seat, {}).map(({ label }) => table.plain(label));
  expect(labels('s1').join()).not.toContain('scene');
  table.act('s1', 'invite', { guest: 's2' });
  expect(labels('s2')).toEqual([
    'Snow blinder: may stop the scene, dragon +1',
    'Look, shiny!: stops the scene, dragon +3',
  ]);
});

test.each([
  [3, 'loses 1 Righteous'],
  [1, 'falls to Righteous 0, which fills the NKVD track'],
])('someone who is summoned at Righteous %i is told that losing means: %s', (righteous, stake) => {
  const table = village({ s1: { knows: ['s2-little'] }, s2: { righteous } });
  const summons = { proposer: 's1', other: 's2', stakes: { kind: 'summons', secret: 's2-little' } };
  expect(table.plain(atStake(table.state, summons))).toContain(stake);
});
