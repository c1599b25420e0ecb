import { describe, expect, test } from 'vitest';
import { village } from '../table.ts';

const passRound = (table) => {
  for (const seat of table.seats) table.act(seat, 'pass');
};

describe('the tracks', () => {
  test.each([
    [
      { nkvd: 0, dragon: 0 },
      { nkvd: 0, dragon: 1 },
    ],
    [
      { nkvd: 1, dragon: 2 },
      { nkvd: 2, dragon: 2 },
    ],
  ])('a round with no box takes %j to %j', (tracks, after) => {
    const table = village({ tracks });
    passRound(table);
    expect(table.state.tracks).toEqual(after);
  });

  test('a round with a box adds no other', () => {
    const table = village();
    table.act('s1', 'power', { power: 'snow' });
    passRound(table);
    expect(table.state.tracks).toEqual({ nkvd: 0, dragon: 1 });
  });

  test.each([
    ['6', 11],
    ['8', 15],
    ['12', 23],
    ['3', 5],
    ['30', 59],
  ])('with %s boxes, a village that does nothing lasts %i days', (tracks, days) => {
    const table = village({ s1: { righteous: 4 } }, { tracks });
    expect([table.runOut().ending, table.state.round.number]).toEqual(['eaten', days]);
  });

  test.each([
    [1, 'dreaming', 'nkvd', /NKVD track.*arrested/],
    [6, 'righteous', 'dragon', /dragon track.*eaten/],
  ])('from Righteous %i, one notch of %s brings the %s, after a warning', (righteous, on, doom, warning) => {
    const table = village({ s2: { righteous, received: 1 } });
    expect(table.warns('s2', 'spend', { on: 'soil' })).toBeUndefined();
    expect(table.warns('s2', 'spend', { on })).toMatch(warning);
    table.act('s2', 'spend', { on });
    expect([table.state.doom, table.state.tracks[doom]]).toEqual([doom, 8]);
  });

  test.each([
    ['inform', { secret: 's1-big' }, { nkvd: 6 }, /NKVD track/],
    ['power', { power: 'shiny' }, { dragon: 5 }, /dragon track/],
  ])('%s %j warns at %j', (action, args, tracks, warning) => {
    expect(village({ tracks }).warns('s1', action, args)).toMatch(warning);
    expect(village().warns('s1', action, args)).toBeUndefined();
  });

  test('a full track waits for the end of the scene', () => {
    const table = village({ tracks: { dragon: 7 } });
    table.talk(1, 1, 1, 1, 1, 1);
    expect(table.warns('s3', 'love', { to: 's1' })).toMatch(/dragon track/);
    table.act('s3', 'love', { to: 's1' });
    table.act('s1', 'praise', { die: 'keep' });
    expect([table.scene().kind, table.state.doom]).toEqual(['conversation', null]);
    table.act('s1', 'concede');
    expect(table.state.doom).toBe('dragon');
  });
});

describe('the last scenes', () => {
  const doomed = (track, given) => village({ ...given, tracks: { [track]: 8 } });

  test('the most endangered goes last, nobody informs before the NKVD, and a second track changes nothing', () => {
    const table = doomed('nkvd', { s1: { righteous: 2 }, s3: { righteous: 5 } });
    expect(table.state.round.queue).toEqual(['s3', 's2', 's1']);
    expect(table.refused('s3', 'inform', { secret: 's3-big' })).toBe('office-shut');
    table.state.tracks.dragon = 7;
    table.act('s3', 'power', { power: 'shiny' });
    expect(table.runOut()).toMatchObject({ ending: 'arrested', losers: ['s1'] });
  });

  test('Love may be spent until the victim is chosen', () => {
    const table = doomed('dragon', { s1: { righteous: 5, received: 2 }, s2: { righteous: 4 } });
    for (const seat of ['s3', 's2', 's1']) table.act(seat, 'pass');
    table.act('s1', 'spend', { on: 'dreaming' });
    table.act('s1', 'spend', { on: 'dreaming' });
    expect(table.outcome).toMatchObject({ ending: 'eaten', losers: ['s2'] });
  });

  test.each([
    ['dragon', { s2: { righteous: 4, nobility: 2 } }, 'facade'],
    ['dragon', { s2: { humility: 4, soil: 5 } }, 'dice'],
    ['dragon', { s2: { soil: 2 } }, 'soil'],
    ['dragon', {}, 'lots'],
    ['nkvd', { s2: { righteous: 2, nobility: 5 } }, 'facade'],
    ['nkvd', { s2: { nobility: 2, soil: 1 } }, 'dice'],
    ['nkvd', { s2: { soil: 4 } }, 'soil'],
    ['nkvd', {}, 'lots'],
  ])('the %s, given %j, takes s2 by %s', (track, given, by) => {
    const table = doomed(track, given);
    if (by === 'lots') table.dice.script(2);
    expect(table.runOut().losers).toEqual(['s2']);
    expect(table.events('public').at(-2)).toEqual({ type: 'taken', track, victim: 's2', by });
  });

  test('both tracks in one scene raze the village, and the players tell the dragon’s end', () => {
    const table = village({ s1: { greater: 'burn' }, tracks: { nkvd: 6, dragon: 5 } });
    expect(table.warns('s1', 'power', { power: 'burn' })).toMatch(/razed/);
    table.act('s1', 'power', { power: 'burn' });
    table.deadline();
    passRound(table);
    expect(table.prompt).toMatchObject({ waitingOn: table.seats, deadline: false });
    table.act('s2', 'epilogue', { words: 'He melts.' });
    expect(table.runOut()).toMatchObject({ ending: 'razed', losers: table.seats });
  });
});

test('the board names who would be taken now', () => {
  const table = village({ s1: { righteous: 5 } });
  const [first, second, third] = table.state.villagers.map(({ name }) => name.first);
  const { lines } = table.game.view(table.seen('public')).board.find(({ title }) => title === 'Danger');
  expect(lines.map(table.plain)).toEqual([
    `NKVD 0 of 8: would arrest ${second} or ${third}`,
    `Dragon 0 of 8: would eat ${first}`,
  ]);
});

test('the ending posts the final board, with every score', () => {
  const table = village({ s1: { righteous: 5, soil: 4 }, tracks: { nkvd: 2, dragon: 8 } });
  table.runOut();
  const { line } = table.told.at(-1);
  expect(line.picture.subject.kind).toBe('board');
  expect(table.plainLine(line).split('\n').slice(0, 2)).toEqual([
    'NKVD 2 of 8 · Dragon 8 of 8',
    `${table.name('s1')}: Righteous 5, Dreaming 2. Nobility 3, Humility 3, Soil 4`,
  ]);
});
