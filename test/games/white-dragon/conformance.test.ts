import { expect, test } from 'vitest';
import { userText } from '../../../src/engine/index.ts';
import { Authors } from '../../../src/engine/testing/authors.ts';
import { fuzz } from '../../../src/engine/testing/fuzz.ts';
import { playthrough } from '../../../src/engine/testing/playthrough.ts';
import { whiteDragon } from '../../../src/games/white-dragon/index.ts';
import { wordsOf } from '../../../src/games/white-dragon/rules/redeal.ts';
import { isBeingMade, ORDERS } from '../../../src/games/white-dragon/state.ts';
import { testConformance } from '../../support/conformance.ts';

const needs = (evening, seat) => (isBeingMade(evening, seat) ? [] : wordsOf(evening, seat));

testConformance(whiteDragon, {
  sizes: [3, 4, 5, 6, 7, 8],
  games: 3,
  needs,
  scrambleOwn({ notes }, seat, random) {
    notes[seat] = { orders: random.pick(ORDERS) };
  },
  scramble({ villagers, texts, rules, step, notes }, viewer, random) {
    for (const { seat } of villagers) if (seat !== viewer) notes[seat] = { orders: random.pick(ORDERS) };
    if (viewer !== 'public' && !rules.sealed && step.kind !== 'making') return;
    for (const { seat, secrets } of villagers) {
      for (const [size, { out, knownBy }] of Object.entries(secrets)) {
        if ((rules.sealed || !out) && !knownBy.includes(viewer))
          texts[`${seat}-${size}`] = userText(`Other ${random.roll(1000)}`);
      }
    }
  },
});

test('random play by post reaches every move but the razing’s, and is interrupted with several scenes open', async () => {
  const moves = Object.entries(whiteDragon.actions).filter(([key, { apply }]) => apply && key !== 'epilogue');
  const interruptions = ['onLeave', 'onDeadline', 'onHandover'];
  const unreached = new Set([...moves.map(([key]) => key), ...interruptions, 'undo']);
  let last;
  /** Only an undo takes the count of questions back. */
  const noting =
    (key, play) =>
    (evening, ...rest) => {
      if (!interruptions.includes(key) || evening.scenes.length > 2) unreached.delete(key);
      if (last?.open > 2 && evening.beat < last.beat) unreached.delete('undo');
      play(evening, ...rest);
      last = { open: evening.scenes.length, beat: evening.beat };
    };
  const noted = moves.map(([key, action]) => [key, { ...action, apply: noting(key, action.apply) }]);
  const game = {
    ...whiteDragon,
    ...Object.fromEntries(interruptions.map((key) => [key, noting(key, whiteDragon[key])])),
    actions: { ...whiteDragon.actions, ...Object.fromEntries(noted) },
  };
  for (let seed = 0; seed < 30 && unreached.size > 0; seed++) {
    last = undefined;
    await fuzz(game, { players: 7, pace: 'daily', seed: `${seed}`, options: { tracks: '20' } }, new Authors(needs));
  }
  expect([...unreached]).toEqual([]);
});

test('its playthrough', async () => {
  await expect(playthrough(whiteDragon, { players: 4, seed: 'a' })).toMatchFileSnapshot('playthrough.txt');
});
