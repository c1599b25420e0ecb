import { describe, expect, test } from 'vitest';
import { InMemoryTable } from '../../src/engine/testing/in-memory-table.ts';
import { sovietSurvivor } from '../../src/games/soviet-survivor/index.ts';
import { stalinsStory } from '../../src/games/stalins-story/index.ts';
import { medallion } from '../../src/games/stalins-story/pictures/emblems.ts';
import { DECK } from '../../src/games/stalins-story/rules/cards.ts';
import { whiteDragon } from '../../src/games/white-dragon/index.ts';
import { playedOut } from './specimens.ts';

const subjectsOf = (table, kind) =>
  table.told.map(({ line }) => line.picture?.subject).filter((subject) => subject?.kind === kind);

describe('Stalin’s Story', () => {
  test('each of the 31 cards has an emblem of its own', () => {
    const outlines = DECK.map((card) => String(medallion(card, [0, 0], 50)).match(/ d="([^"]+)"/)[1]);
    expect(new Set(outlines).size).toBe(31);
  });

  test('a hand is drawn for its holder alone', () => {
    const table = new InMemoryTable(stalinsStory, { players: 6 });
    const hands = table.told.filter(({ line }) => line.picture?.subject.kind === 'hand');
    expect(hands).toHaveLength(5);
    for (const { audience, line } of hands) {
      expect(audience.to).toHaveLength(1);
      expect(line.picture.subject.cards).toEqual(table.state.hands[audience.to[0]]);
    }
    expect(stalinsStory.pictures.ofHand(table.seen('public'))).toBeUndefined();
  });

  test('the path at the curtain is the cards that were shown', () => {
    const { table } = playedOut(stalinsStory, 6);
    const cards = subjectsOf(table, 'card').map(({ card }) => card);
    expect(subjectsOf(table, 'path')).toEqual([{ kind: 'path', cards }]);
  });
});

describe('White Dragon', () => {
  function village(changes) {
    const table = new InMemoryTable(whiteDragon, { players: 3 });
    for (const seat of table.seats) table.act(seat, 'ready');
    table.state.villagers.forEach((villager, at) => {
      villager.righteous = [2, 4, 5][at];
      villager.name.first = ['Anna', 'Boris', 'Vera'][at];
    });
    Object.assign(table.state, changes);
    return table;
  }

  test('there is no board while the villagers are being made', () => {
    expect(whiteDragon.pictures.ofBoard(new InMemoryTable(whiteDragon, { players: 3 }).seen('public'))).toBeUndefined();
  });

  test.each([
    [null, 'NKVD 1 of 8: would arrest Anna. Dragon 5 of 8: would eat Vera.', ['arrested', '', 'eaten']],
    ['dragon', 'NKVD 1 of 8. Dragon 5 of 8: would eat Vera.', ['', '', 'eaten']],
    ['both', 'NKVD 1 of 8. Dragon 5 of 8.', ['', '', '']],
  ])('with a doom of %s, the board singles out whom the text does', (doom, danger, fates) => {
    const table = village({ doom, tracks: { nkvd: 1, dragon: 5 } });
    const { subject, alt } = whiteDragon.pictures.ofBoard(table.seen('public'));
    expect(table.plain(alt)).toContain(`${danger} Anna: Righteous 2, Dreaming 5.`);
    expect(subject.facades.map((facade) => ['arrested', 'eaten'].filter((fate) => facade[fate]).join())).toEqual(fates);
  });

  test.each([
    ['match', 'tipsy!', 'sober', false],
    ['match', 'sloppy!', 'tipsy', true],
    ['match', 'sloppy!', 'sloppy', false],
    ['match', 'sloppy!', 'drunk', false],
    ['match', 'drunk!', 'sloppy', true],
    ['finished match', 'tipsy', 'sober', true],
  ])('in a %s, a glass that leaves them %s and %s (! is newly) is drawn: %s', (kind, first, second, drawn) => {
    const seen = { ...village({}).seen('public'), scenes: [{ kind, other: 's2' }] };
    const drinkers = [first, second].map((state, at) => ({
      seat: `s${at + 1}`,
      boxes: 20,
      stage: state.replace('!', ''),
      worse: state.endsWith('!'),
    }));
    expect(whiteDragon.pictures.ofEvent({ type: 'drank', drinkers }, seen) !== undefined).toBe(drawn);
  });
});

describe('Soviet Survivor', () => {
  test('the chart gives the figures of the debrief beside it', () => {
    const { table } = playedOut(sovietSurvivor, 13);
    const { line } = table.told.find(({ event }) => event?.type === 'debriefed');
    const figures = (text) => text.match(/\b\d+ of \d+\b/g);
    const { subject } = line.picture;
    expect(subject.cohorts).toHaveLength(6);
    expect(figures(sovietSurvivor.pictures.draw(subject, []))).toEqual(figures(table.plainLine(line)));
  });
});
