import { describe, expect, test } from 'vitest';
import { stalinsStory } from '../../../src/games/stalins-story/index.ts';
import { begun, StoryTable } from './table.ts';

const HANDS = { s2: [10, 30], s3: [2, 9], s4: [12, 19], s5: [11, 17] };
const PLEA = 'It has a tractor in it';

const known = (table, viewer) => JSON.stringify([table.seen(viewer), table.events(viewer)]);

function pleading() {
  const table = new StoryTable(HANDS).elect();
  table.act('s2', 'offer', { card: 10, plea: PLEA });
  return table;
}

describe('a plea that is queued', () => {
  test('stays with its card when that is offered again', () => {
    const table = pleading();
    table.act('s2', 'offer', { card: 10 });
    const told = table.during(() => table.stalin('next'));
    expect(told).toContainEqual({ to: 'all', kind: 'speech', text: expect.stringContaining(PLEA) });
  });

  test.each([
    ['another card is offered', (table) => table.act('s2', 'offer', { card: 30 })],
    ['its author passes', (table) => table.act('s2', 'pass')],
    ['its card is spoilt', (table) => table.special(12)],
    ['the game ends', (table) => table.stalin('mercy').stalin('verdict', { enjoyed: true })],
  ])('is kept for its author alone when %s', (_name, happen) => {
    const table = pleading();
    happen(table);
    const told = table.told.filter(({ line }) => table.plainLine(line).includes(PLEA));
    expect(told.map(({ audience }) => audience)).toMatchObject([{ to: ['s2'], opens: 'never' }]);
  });

  test.each([
    ['a substitute takes the seat', (table) => table.handOver('s2')],
    ['it is erased', (table) => table.forget(PLEA)],
  ])('is not made when %s, and the offer stands', (_name, happen) => {
    const table = pleading();
    happen(table);
    expect(known(table, 's2')).not.toContain(PLEA);
    expect(table.stalin('next').offers({}).played).toEqual([10]);
    expect(table.events('public').map(({ type }) => type)).not.toContain('spoke');
  });
});

describe('a request to be spared', () => {
  function asked() {
    const table = begun(HANDS).special(30, { player: 's5' });
    table.act('s5', 'elsewhere');
    return table;
  }

  test('is kept from a substitute for the card’s owner, who cannot aim it again', () => {
    const table = asked();
    table.handOver('s2');
    expect([table.seen('s2').own.spared, table.ledger]).toEqual([[], []]);
    expect(known(table, 's2')).not.toContain('asked-elsewhere');
  });

  test('is not put down to a substitute for whoever made it', () => {
    const table = asked();
    expect(table.refusal('s2', 'power', { player: 's5' })).toMatch(/^spared/);
    table.handOver('s5');
    expect(table.attempt('s2', 'power', { player: 's5' })).toBeUndefined();
  });
});

describe('erased words', () => {
  test('are nobody’s post or part, and bind nobody', () => {
    const table = begun(HANDS).special(17, { player: 's2' });
    table.act('s2', 'introduce', { post: 'Commissar' });
    table.act('s4', 'cast', { actor: 's5', part: 'extra', name: 'A goose' });
    table.stalin('decree', { text: 'Hum', for: '1 min' });
    table.forget('Commissar', 'A goose', 'Hum');
    const voices = ['s2', 's5'].map((seat) => table.plain(stalinsStory.voice(table.seen(seat), seat).name));
    expect(voices).toEqual(['Player 2', expect.stringMatching(/^The .* · Player 5$/)]);
    expect([table.ledger, table.timers]).toEqual([['Player 2 is the child of a rich capitalist banker.'], []]);
  });

  test('are not put back in the ledger by a veto', () => {
    const table = begun(HANDS).special(10, { player: 's4', request: 'A dacha' }).special(19, {});
    table.forget('A dacha');
    expect(table.stalin('veto', { what: 'special' }).ledger).toEqual([]);
  });
});
