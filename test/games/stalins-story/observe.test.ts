import { expect, test } from 'vitest';
import { hears } from '../../../src/engine/audience.ts';
import { stalinsStory } from '../../../src/games/stalins-story/index.ts';
import { STALIN, StoryTable } from './table.ts';

/** All that a viewer has been told, and is shown now. */
function shown(table, viewer) {
  const { key, waitingOn, named = waitingOn } = table.prompt;
  const told = table.told.filter(({ audience }) => hears(audience, viewer));
  return JSON.stringify([told, stalinsStory.view(table.seen(viewer)), key, named]);
}

const EVERYONE = ['public', STALIN, 's2', 's3', 's4', 's5', 's6'];

/** Plays the same game in two worlds, and says who could tell them apart. */
function whoCanTell(worlds, play) {
  const [one, other] = worlds.map((world) => {
    const table = new StoryTable({ s3: [29], s4: [28], s5: [4, 5, 20], s6: [30], s2: world.s2 }).elect();
    play(table, world);
    return table;
  });
  return EVERYONE.filter((viewer) => shown(one, viewer) !== shown(other, viewer));
}

/** The cards that s2 lacks in one world are undealt in it. In the second, s2 holds nothing playable. */
const HANDS = [{ s2: [6, 10] }, { s2: [3, 7] }];

test.each([
  ['nothing happens', () => {}, ['s2']],
  ['the window closes empty', (table) => table.stalin('next').offers({}), ['s2']],
  ['they let the bot choose ahead', (table) => table.act('s2', 'autoOffer'), ['s2']],
  ['another card is played', (table) => table.stalin('next').offers({ s6: 30 }).finishScene(), ['s2']],
  ['card 4 is used on them', (table) => table.special(4, { player: 's2' }), ['s2', 's5']],
  ['card 5 is used on them', (table, { s2 }) => table.special(5, { player: 's2' }, { card: s2[0] }), ['s2', 's5']],
  ['card 20 is used on them', (table) => table.special(20, { player: 's2' }), ['s5']],
  ['Stalin inspects', (table) => table.stalin('inspect', { player: 's2' }), [STALIN, 's2']],
  ['Stalin confiscates', (table) => table.stalin('confiscate', { player: 's2', to: 's3' }), [STALIN, 's2', 's3']],
  ['Stalin swaps two hands', (table) => table.stalin('deal', { cards: 'passed-on', player: 's2,s3' }), ['s3']],
  ['they are executed', (table) => table.stalin('sentence', { player: 's2', fate: 'death', when: 'now' }), []],
  ['they step out', (table) => table.act('s2', 'stepOut'), []],
])('a hand and the undealt cards, when %s, are known only to those involved', (_name, play, knowers) => {
  expect(whoCanTell(HANDS, play)).toEqual(knowers);
});

test.each([
  ['which card was offered', ['offer', { card: 8 }], ['offer', { card: 10, plea: 'Please' }]],
  ['an offer from a pass', ['offer', { card: 8 }], ['pass']],
  ['an answer from none', ['offer', { card: 8 }], undefined],
])('before offers are called for, nobody else can tell %s', (_name, ...answers) => {
  const worlds = answers.map((answer) => ({ s2: [8, 10], answer }));
  expect(whoCanTell(worlds, (table, { answer }) => answer && table.act('s2', ...answer))).toEqual(['s2']);
});

test('once they are called for, nobody else can tell a pass from no answer', () => {
  const worlds = [true, false].map((passes) => ({ s2: [8, 10], passes }));
  expect(whoCanTell(worlds, (table, { passes }) => table.stalin('next') && passes && table.act('s2', 'pass'))).toEqual([
    's2',
  ]);
});

test('a command that takes or shows a secret replies in private', () => {
  const replies = [
    'offer',
    'autoOffer',
    'pass',
    'keep',
    'elsewhere',
    'inspect',
    'confiscate',
    'deal',
    'aimAhead',
    'pleadAhead',
    'pickAhead',
  ].map((name) => stalinsStory.actions[name].reply);
  expect(new Set(replies)).toEqual(new Set(['private']));
});
