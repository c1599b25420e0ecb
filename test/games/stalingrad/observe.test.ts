import { expect, test } from 'vitest';
import { STRANDS } from '../../../src/games/stalingrad/text/scenarios.ts';
import { opened, pose, roll } from './table.ts';

const SECRETS = /Boris (skill [23]|dread 2|goal)|Under the stove/;

test('hidden traits, the Goal and the notes reach only their owner and the Referee', async () => {
  const table = pose(opened(), { who: ['s3'], fears: ['s2-2'] });
  table.act('s2', 'notes', { notes: 'Under the stove' });
  table.act('s1', 'correctSheet', { character: 's2', entry: 'strength3', words: 'Boris skill 3, mended' });
  table.act('s3', 'decline');
  pose(table, { who: ['s3'] });
  table.act('s2', 'help', { how: 'So.', strength: 2 });
  table.act('s3', 'decline');
  pose(table, { fears: ['s2-2'] });
  table.act('s2', 'decline');
  for (const viewer of ['public', 's3']) expect(table.shownTo(viewer)).not.toMatch(SECRETS);
  expect(JSON.stringify([await table.look('s3', 'sheets'), table.events('s3')])).not.toMatch(SECRETS);
  for (const viewer of ['s1', 's2'])
    expect(table.shownTo(viewer)).toMatch(/Boris skill 2.*Boris goal.*Under the stove/s);
});

test.each([
  [8, ['Boris skill 2', 'Boris dread 2', 'Clara skill 3']],
  [1, []],
])('a trait becomes public when it changes a roll: difficulty %i', (difficulty, revealed) => {
  const table = pose(opened(), { difficulty, fears: ['s2-2'] });
  table.act('s3', 'help', { how: 'So.', strength: 3 });
  roll(table, 's2', ['d4'], [1, 1], { strength: 2 });
  const disclosed = table.shownTo('public').match(/\w+ (skill [23]|dread 2|goal)/g) ?? [];
  expect(new Set(disclosed)).toEqual(new Set(revealed));
});

test('a ruling on the fear of someone who has had their turn is private, as a bystander’s is', () => {
  const table = pose(opened(), { who: ['s2', 's3'] });
  table.act('s2', 'decline');
  const known = () => JSON.stringify([table.seen('s3'), table.events('s3')]);
  const before = known();
  for (const penalty of [3, 0]) {
    table.act('s1', 'fear', { fear: 's2-2', penalty });
    expect(known()).toBe(before);
  }
});

test('what a rotating Referee knows passes on with the job', () => {
  const table = opened({ rotation: 'rotating', scenario: 2 });
  expect(JSON.stringify(table.seen('s2'))).toContain('Clara goal');
  expect(JSON.stringify(table.seen('s1'))).not.toContain('Clara goal');
});

test('the sheets are sent to the new Referee, and to nobody else', () => {
  const table = opened({ rotation: 'rotating' });
  const before = table.told.length;
  table.skipTo('opening', 2);
  const sent = table.told.slice(before).filter(({ line }) => line.kind === 'hand');
  expect(sent.map(({ audience }) => audience.to)).toEqual([['s2']]);
  expect(table.plainLine(sent[0].line)).toContain('Clara goal');
});

test('the second Strand is the Referee’s alone until the close', () => {
  const table = opened({ scenario: 2 });
  const { text } = STRANDS[table.state.telling.closing];
  expect(['public', 's2', 's1'].map((viewer) => table.shownTo(viewer).includes(text))).toEqual([false, false, true]);
  expect(JSON.stringify(table.events('s2'))).not.toContain(table.state.telling.closing);
  table.act('s1', 'close');
  expect(table.shownTo('public')).toContain(text);
});

test('two secret ballots with the same totals leave the same record, and the same game', () => {
  const record = (choices) => {
    const table = opened({ players: 5, ballot: 'secret' });
    table.act('s1', 'close');
    const views = Object.entries(choices).map(([seat, character]) => {
      table.act(seat, 'ballot', { character });
      return JSON.stringify(table.seen('s1'));
    });
    // What the Referee can ever read: their own lines, and all that opens at the end.
    const readable = table.told.filter(({ audience }) => audience.opens !== 'never' || audience.to.includes('s1'));
    return { views, readable, match: table.match };
  };
  const first = record({ s1: 's2', s2: 's3', s3: 's2', s4: 's5', s5: 's2' });
  expect(record({ s1: 's2', s2: 's5', s3: 's2', s4: 's2', s5: 's3' })).toEqual(first);
  expect(first.match.counts.dice).toBe(0);
});
