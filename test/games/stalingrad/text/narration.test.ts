import { expect, test } from 'vitest';
import { stalingrad } from '../../../../src/games/stalingrad/index.ts';
import { channel, opened, pageText, pose, roll, shown } from '../table.ts';

test('the story so far has each Scenario’s turning points', async () => {
  const table = opened({ scenario: 3 });
  const page = await table.look('s2', 'story');
  expect(page.sections.map(({ title }) => title.slice(0, 10))).toEqual(['Scenario 1', 'Scenario 2', 'Scenario 3']);
  expect(pageText(table, page)).toMatch(/Boris, played by.*gains a Charm.*Theme: Echo/s);
});

test('a player’s words are a line of their own, whole and before the bot’s, and the story so far keeps them', async () => {
  const table = pose(opened());
  const how = 'x'.repeat(4000);
  table.sheet('s2').charms = 1;
  table.act('s3', 'help', { how: 'Lean on me.' });
  roll(table, 's2', ['d4'], [1, 1], { words: 'I run.' });
  table.act('s2', 'miracle', { how });
  expect(channel(table).slice(-8)).toEqual([
    'The Referee: Cross.',
    'At stake: Much.\nBoris needs 8.',
    'Clara: Lean on me.',
    'Clara helps Boris, with a d6.',
    'Boris: I run.',
    'd4+d6: [1] [1] = 2 vs 8. Failure.',
    `Boris: ${how}`,
    'Boris spends a Charm on a Miracle.',
  ]);
  expect(pageText(table, await table.look('s2', 'story'))).toContain(how);
});

test.each([
  ['with the move', (table) => table.act('s1', 'close', { words: 'Night falls.' }), false],
  ['just before it', (table) => [table.say('s1', 'Night falls.'), table.act('s1', 'close')], false],
  ['nothing', (table) => table.act('s1', 'close'), true],
])('when the Referee writes %s, the Strand is only named, unless it was nothing', (_when, close, isTold) => {
  const table = opened();
  close(table);
  expect(channel(table).at(-1).includes('a last door')).toBe(isTold);
});

test.each([
  [{ words: 'It is Sunday.' }, false],
  [{}, true],
])('the Referee is shown the city, and the bot describes it only if they do not: %j', (words, isTold) => {
  const table = opened();
  table.skipTo('opening', 2);
  expect(table.plain(shown(table, 's1').tip)).toContain('Nine buildings in ten');
  table.act('s1', 'open', { strand: 'wound', ...words });
  expect(channel(table).join().includes('Nine buildings in ten')).toBe(isTold);
});

test('a roll with no words names its character, and a fear only the first time', () => {
  const table = opened();
  const rollAfraid = () => {
    roll(pose(table, { fears: ['s2-2'] }), 's2', ['d10'], [9], { strength: 1 });
    return channel(table).at(-1);
  };
  expect([rollAfraid(), rollAfraid()]).toEqual([
    'd10: [9] +1 (Boris skill 1) −2 (fear: Boris dread 2) = 8 vs 8. Boris succeeds.',
    'd10: [9] +1 (Boris skill 1) −2 (fear) = 8 vs 8. Boris succeeds.',
  ]);
});

test('the Referee speaks as the Scenario’s extras, and the dead keep their voice to the end', () => {
  const table = pose(opened({ rotation: 'rotating' }), { lethal: 'failing' });
  const voiceOf = (seat) => table.plain(stalingrad.voice(table.seen(seat), seat).name);
  const partsOf = (seat) => stalingrad.parts(table.seen(seat), seat).map(table.plain);
  expect(partsOf('s1')).toEqual(expect.arrayContaining(['Soviet signaller', 'Agafya']));
  expect(partsOf('s1')).not.toContain('German private');
  expect(partsOf('s2')).toEqual([]);
  expect(stalingrad.characters(table.state)).toContainEqual({ name: 'Soviet signaller', seat: 's1' });

  roll(table, 's2', ['d4'], [1]);
  table.act('s1', 'verdict', { fate: 'dies' });
  expect(['s1', 's2'].map(voiceOf)).toEqual(['The Referee', 'Boris']);
  table.skipTo('over');
  expect(table.seats.map(voiceOf)).toEqual(['Agafya', 'Boris', 'Clara', 'Danil']);
});
