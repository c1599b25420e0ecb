import { expect, test } from 'vitest';
import { seededRandom } from '../../../../src/engine/random.ts';
import { stalinsStory } from '../../../../src/games/stalins-story/index.ts';
import { begun, STALIN } from '../table.ts';

const { move, aside } = stalinsStory.understudy;

/** What an understudy in this seat does out of turn, over many whims. */
function asides(table, seat) {
  const random = seededRandom('asides');
  return Array.from({ length: 60 }, () => aside(table.seen(seat), seat, random)).filter(Boolean);
}

test('a leader leaves the scene for Stalin to close, and no line is said twice', () => {
  const table = begun().special(18).stalin('next');
  expect(move(table.seen('s4'), 's4').args.words).toMatch(/for the village/);
  table.perform().act('s4', move(table.seen('s4'), 's4').action);
  expect([table.question, table.prompt.waitingOn]).toEqual(['scene', [STALIN]]);
  expect(table.seats.flatMap((seat) => asides(table, seat))).toEqual([]);
  expect(move(table.seen(STALIN), STALIN)).toEqual({ action: 'close' });
});

test('whoever a Special names acts it out, in that card’s scene only', () => {
  const table = begun({ s5: [30] })
    .special(30, { player: 's2' })
    .stalin('next');
  const begs = () => asides(table, 's2').filter(({ say }) => say.startsWith('Mercy')).length;
  expect(begs()).toBe(60);
  table.special(18).stalin('next');
  expect(begs()).toBe(0);
});

test('Stalin keeps nobody from speaking, and card 1 sends out the last to be seated', () => {
  const table = begun({ s2: [4], s3: [8], s5: [1] })
    .special(1)
    .stalin('next');
  const whims = new Set(asides(table, STALIN).map(({ action = 'say' }) => action));
  expect(whims).toEqual(new Set(['say', 'decree', 'inspect', 'sentence']));
  expect(new Set(asides(table.finishScene(), 's5').map(({ args }) => args.player))).toEqual(new Set(['s6']));
});

test('the hero keeps his part while another actor is free', () => {
  const table = begun().special(1).special(9);
  expect(table.subject('s4').part).toBe('hero');
  table.act('s4', move(table.seen('s4'), 's4').action);
  expect(['s4', 's5'].map((seat) => table.subject(seat).part)).toEqual(['hero', 'narrator']);
});

test('nobody is called to defend an understudy that is in no danger', () => {
  const table = begun({ s2: [8], s5: [6] })
    .special(6)
    .finishScene();
  expect(asides(table, 's5')).toEqual([]);
  table.stalin('sentence', { player: 's5', fate: 'gulag' });
  expect(asides(table, 's5')[0].action).toBe('power');
});
