import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { upgraded } from '../../../src/engine/match.ts';
import { InMemoryTable, playOut, seededRandom } from '../../../src/engine/testing/index.ts';
import { stalinsStory } from '../../../src/games/stalins-story/index.ts';
import { mayGiveVerdict } from '../../../src/games/stalins-story/state.ts';

/** Games as the first release stored them, by the step or the event that each is for. */
const STORED = JSON.parse(gunzipSync(readFileSync(new URL('./format-1.json.gz', import.meta.url))).toString());

function opened(name) {
  const { players, pace, match, seats, now } = structuredClone(STORED[name]);
  const table = new InMemoryTable(stalinsStory, { players, pace });
  return Object.assign(table, { match: upgraded(stalinsStory, match), seats, now });
}

test.each(Object.keys(STORED))('a game stored at %s keeps its prompt, and plays to its end', (name) => {
  const table = opened(name);
  expect(table.outcome ? null : table.prompt.key).toBe(STORED[name].key);
  expect(table.plain(playOut(table, seededRandom(name)).summary)).toMatch(/^A tale in \d+ scene/);
});

test('mercy, an execution and a decree to everyone mean what they did', () => {
  const [merciful, bloody, bossy] = ['mercy', 'an execution', 'a decree'].map((name) => opened(name).state.room);
  expect(mayGiveVerdict({ ...merciful, sentences: [] })).toBe(true);
  expect(bloody.sentences.map(({ status }) => status)).toContain('carried-out');
  expect(bossy.ledger.find(({ groups }) => groups).bound).toHaveLength(bossy.subjects.length);
});
