import { describe, expect, test } from 'vitest';
import { MINUTE, SECOND, userText } from '../../../../src/engine/index.ts';
import { stalinsStory } from '../../../../src/games/stalins-story/index.ts';
import { begun, STALIN } from '../table.ts';

const HANDS = { s2: [10, 13], s3: [9], s4: [12, 20], s5: [11, 17], s6: [5, 30] };
const inAScene = () => begun(HANDS).special(1).stalin('next');

test.each([
  ['inspect', { player: 'the cat' }, 'Stalin has “the cat” searched.'],
  ['inspect', { player: STALIN }, 'Stalin has Player 1 searched.'],
  [
    'confiscate',
    { player: 'the cat', card: 31, to: 's2' },
    'Stalin confiscates Wedding (31) from “the cat”, for Player 2.',
  ],
  [
    'confiscate',
    { player: 's2', card: 'gold', to: 'the state' },
    'Stalin confiscates this from Player 2, for “the state”: “gold”',
  ],
  ['deal', { player: 'the cat' }, 'Stalin gives cards to “the cat”.'],
  ['deal', { cards: 'a magic helper', player: 's2' }, 'Stalin gives this to Player 2: “a magic helper”'],
  ['pardon', { player: 'the cat' }, 'Stalin pardons “the cat”.'],
  ['silence', { player: 's2', from: 'singing' }, 'Stalin forbids this to Player 2: “singing”'],
  [
    'sentence',
    { player: 's2', fate: 'death', when: 'on Friday' },
    'Stalin sets a time for the sentence on Player 2: “on Friday”',
  ],
  ['appoint', { player: 'the twins', as: 'swap' }, 'Stalin has “the twins” change roles.'],
  ['veto', { what: 'the moon' }, 'Stalin abolishes this: “the moon”'],
  ['repeal', { decree: 'gravity' }, 'Stalin abolishes this: “gravity”'],
  ['release', { entry: 'serfdom' }, 'Stalin abolishes this: “serfdom”'],
  ['restore', { rule: 'serfdom' }, 'Stalin restores this: “serfdom”'],
  ['timer', { timer: 'the toast', change: 'set', by: '1m' }, 'Stalin puts this on the clock: “the toast”'],
])('%s %j is announced, stands in the ledger, and moves no card', (name, input, entry) => {
  const table = begun(HANDS);
  const told = table.during(() => table.stalin(name, input));
  expect(told.at(-1)).toMatchObject({ to: 'all', kind: 'decree', text: expect.stringContaining(entry) });
  expect([table.ledger, table.state.hands]).toEqual([[entry], HANDS]);
});

test('a rule that is misspelt is not waived unasked, and one that is described is known', () => {
  const table = begun(HANDS);
  const warning = stalinsStory.actions.waive.warn(table.seen(STALIN), STALIN, { rule: userText('sucession') });
  expect(table.plain(warning)).toMatch(/“sucession”.*order for the table.*Succession/);
  expect(table.stalin('waive', { rule: 'cards must go up' }).room.ledger[0].waives.rule).toBe('succession');
});

test.each([
  [1, 'Stalin gives Absention (1) to Player 3.'],
  ['A tractor race', 'Stalin gives this to Player 3: “A tractor race”'],
])('whoever is named to play %s, which has no Special to give, is told and stands in the ledger', (card, entry) => {
  const table = inAScene();
  table.stalin('demand', { card, player: 's3' });
  expect([table.ledger.at(-1), table.told.findLast(({ line }) => line.kind === 'decree').audience.copies]).toEqual([
    entry,
    ['s3'],
  ]);
});

test('a number that is no entry is not taken for words', () => {
  expect(begun(HANDS).refusal(STALIN, 'release', { entry: '7' })).toMatch(/^not-offered/);
});

test('nothing is given to someone who has stepped out', () => {
  const table = begun(HANDS);
  table.act('s3', 'stepOut');
  expect(table.refusal(STALIN, 'confiscate', { player: 's2', to: 'Player 3' })).toMatch(/^stepped-out/);
  expect(table.refusal(STALIN, 'demand', { card: 1, player: 'Player 3' })).toMatch(/^stepped-out/);
});

test('a pardon lifts the sentence on whoever is described alike, even once they are cast', () => {
  const table = begun(HANDS);
  for (const player of ['the cat', 'the dog', 'the princess']) table.stalin('sentence', { player, fate: 'death' });
  table.stalin('pardon', { player: 'The Cat' }).stalin('givePart', { player: 's2', part: 'princess' });
  expect(table.stalin('pardon', { player: 'princess' }).ledger.filter((entry) => entry.includes('death'))).toEqual([
    'Stalin sentences “the dog” to death.',
  ]);
});

describe('cards', () => {
  test.each([
    ['the wedding scene', 31],
    ['the one where the boy slays the dragon', 18],
    ['the dragon fight', 16],
    ['false hero unmasked', 28],
    ['the test scene', 12],
    ['the riddle', 12],
    ['card 4', 4],
  ])('“%s” demands card %i', (card, played) => {
    expect(begun(HANDS).stalin('demand', { card }).played).toEqual([played]);
  });

  test.each(['the dragon eats the princess', 'the dragon'])('“%s” is no one card, and is played as his own', (card) => {
    const table = begun(HANDS).stalin('demand', { card });
    expect([table.played, table.plain(table.room.staged.title)]).toEqual([[], card]);
  });

  test('to replay a card that has not been played is to demand it', () => {
    expect(inAScene().stalin('replay', { card: 'the fight', rewind: true }).played).toEqual([1, 16]);
  });

  test.each([
    ['three more', 5],
    ['another card', 3],
    ['2 cards', 4],
    ['99 cards', 24],
    ['the wedding card', 3],
  ])('dealt “%s”, a hand of two holds %i', (cards, held) => {
    const table = begun(HANDS);
    expect(table.stalin('deal', { cards, player: 's2' }).hand('s2')).toHaveLength(held);
  });

  test('hands are passed to the left', () => {
    expect(begun(HANDS).stalin('deal', { cards: 'pass hands to the left' }).hand('s3')).toEqual(HANDS.s2);
  });

  test('cards that are confiscated for nobody at the table leave play', () => {
    const table = begun(HANDS).stalin('confiscate', { player: 's2', card: 'all her cards', to: 'the state' });
    expect([table.hand('s2'), table.ledger]).toEqual([
      [],
      ['Stalin confiscates cards from Player 2, for “the state”.'],
    ]);
  });
});

describe('a time limit on the scene', () => {
  const limited = () => inAScene().stalin('timer', { timer: 'scene', change: 'set', by: '30s' });

  test('closes it, and can be lengthened', () => {
    const table = limited().stalin('timer', { timer: 'scene', change: 'lengthen', by: '10s' });
    table.wait(39 * SECOND);
    expect(table.question).toBe('scene');
    expect(table.during(() => table.wait(SECOND))[0].text).toBe('The time that Stalin gave the scene is up.');
    expect(table.question).toBe('offers');
  });

  test('does not outlast it', () => {
    const table = limited().stalin('replay');
    table.wait(MINUTE);
    expect(table.question).toBe('scene');
  });
});
