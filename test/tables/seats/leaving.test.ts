import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/engine/time.ts';
import { controlsOf, nameOf, textOf } from '../../support/bot.ts';
import { openParlour } from '../../support/parlour.ts';

const occupancies = (world) => world.table().allSeats.map(({ occupancy }) => occupancy);

test('a leaver is free at once, and the table goes on without them at its next deadline', async () => {
  const { world, anna, boris, refuses } = await openParlour();
  await world.run(boris, 'game leave');
  expect(controlsOf(world.latest()).map(nameOf)).toEqual(
    expect.arrayContaining(['Take the seat', 'Seat an understudy', 'Go on without them']),
  );
  await refuses(() => world.run(boris, 'game me'), /no seat/);
  await world.run(anna, 'parlour throw');
  await world.pass(5 * MINUTE);
  expect(occupancies(world)).toEqual(['person', 'gone', 'person']);
  expect(world.awaited().map(({ name }) => name)).toEqual(['Clara']);
  expect(world.publicText()).not.toContain('Clara passes');
});

test('where the rules need the seat, the table waits for the host', async () => {
  const { world, anna, boris, dmitri, refuses } = await openParlour({ begun: false });
  await world.run(boris, 'game join');
  await world.run(anna, 'game start');
  await world.run(boris, 'game leave');
  await refuses(() => world.run(anna, 'game remove', { player: 'Boris' }), /It takes two/);
  await world.pass(5 * MINUTE);
  expect(world.table().record.status).toBe('paused');
  expect(controlsOf(world.latest()).map(nameOf)).toContain('End the game');
  await world.click(dmitri, 'Take the seat');
  await world.click(dmitri, 'Resume');
  expect(world.table().record.status).toBe('playing');
});

test('a substitute gets all that the seat knows, and the leaver nothing more', async () => {
  const { world, anna, boris, dmitri, dms, refuses } = await openParlour();
  await world.run(anna, 'parlour confide', { to: 'Boris', secret: 'the first' });
  const oldDm = boris.sees(boris.dm).at(-1);
  await refuses(() => world.run(boris, 'game replace', { player: 's2', with: dmitri }), /Only the host/);
  await world.replace(anna, `<@${boris.id}>`, dmitri);
  await world.run(anna, 'parlour confide', { to: 'Dmitri', secret: 'the second' });

  expect(dms(dmitri)).toMatch(/Psst: the first[\s\S]*Hand\W+the first[\s\S]*Psst: the second/);
  await refuses(() => boris.click(oldDm, 'My seat'), /no seat/);
  expect(dms(boris)).not.toContain('the second');
  expect(world.publicText()).toContain('Dmitri takes the seat of Boris');
  expect(world.publicText()).not.toMatch(/the (first|second)/);
});

test('what a game keeps secret for good stays with the person, and not with their seat', async () => {
  const { world, anna, boris, dmitri, dms } = await openParlour();
  await world.run(boris, 'parlour ballot');
  await world.replace(anna, 'Boris', dmitri);
  await world.run(dmitri, 'parlour ballot');
  const ballotsIn = (text) => text.match(/ballot by \w+/g);
  const logOf = async (person) => textOf((await world.run(person, 'log show')).message);
  expect(ballotsIn(dms(dmitri))).toEqual(['ballot by Dmitri']);
  expect(ballotsIn(await logOf(dmitri))).toEqual(['ballot by Dmitri']);
  expect(ballotsIn(await logOf(boris))).toEqual(['ballot by Boris']);
});

test('a successor from the table gives up their own seat', async () => {
  const { world, anna, boris, clara, dms } = await openParlour();
  await world.run(boris, 'game leave');
  await world.replace(anna, 'Boris', clara);
  expect(occupancies(world)).toEqual(['person', 'person', 'gone']);
  expect(world.table().seatOf(clara.id).seat).toBe('s2');
  expect(dms(clara)).toContain('Card of s2');
});

test("whoever has seen one seat's secrets cannot help themselves to another's", async () => {
  const { world, anna, boris, clara, dmitri, refuses } = await openParlour();
  await world.replace(anna, 'Boris', dmitri);
  await world.run(clara, 'game leave');
  await refuses(() => world.run(boris, 'game join'), /cannot take another/);
});

test('an understudy plays an empty seat, labelled, until its player comes back', async () => {
  const { world, anna, boris, refuses } = await openParlour();
  await refuses(() => world.run(anna, 'game understudy', { player: 'Boris' }), /Boris is still playing/);
  await world.run(boris, 'game leave');
  await world.click(anna, 'Seat an understudy');
  await world.run(anna, 'parlour throw');
  await world.pass(1);
  expect(world.publicText()).toMatch(/Samovar, an understudy, takes the seat of Boris[\s\S]*Samovar throws/);
  await world.run(boris, 'game join');
  expect(world.table().seatOf(boris.id).seat).toBe('s2');
});

test('an understudy pauses before it moves, and a table with no person stops', async () => {
  const { world, anna, dmitri, times } = await openParlour({ begun: false, bot: { understudyPause: MINUTE } });
  await world.click(anna, 'Add understudies');
  await world.click(anna, 'Start');
  await world.click(anna, 'Throw');
  expect(times(/(?:Samovar|Magpie) throws/)).toBe(0);
  await world.pass(MINUTE);
  expect(times(/(?:Samovar|Magpie) throws/)).toBe(1);
  await world.run(anna, 'game leave');
  await world.pass(60 * MINUTE);
  expect(times(/(?:Samovar|Magpie) throws/)).toBe(1);
  expect(world.table().record.status).toBe('paused');

  await world.run(dmitri, 'game new', { game: 'parlour' });
  expect(world.bot.service.table(1).record.status).toBe('abandoned');
  expect(world.table().record.status).toBe('lobby');
});

test('whoever takes a seat at a deserted table becomes its host', async () => {
  const { world, anna, boris, clara, dmitri } = await openParlour();
  for (const person of [boris, clara, anna]) await world.run(person, 'game leave');
  await world.run(dmitri, 'game join');
  expect(world.table().record.hostId).toBe(dmitri.id);
});

test("a game's own way out works while paused, and no undo reverses it", async () => {
  const { world, anna, clara, refuses } = await openParlour();
  await world.run(anna, 'parlour throw');
  await world.run(clara, 'game pause');
  await world.run(clara, 'parlour flee');
  expect(occupancies(world)).toEqual(['person', 'person', 'gone']);
  await refuses(() => world.run(anna, 'game undo'), /no move to take back/);
  await refuses(() => world.run(clara, 'game join'), /for good/);
  await refuses(() => world.run(anna, 'game replace', { player: 'Boris', with: clara }), /for good/);
});

test('hosting is handed to a seated player only', async () => {
  const { world, anna, boris, dmitri, refuses } = await openParlour();
  await refuses(() => world.run(anna, 'game host', { player: dmitri }), /must have a seat/);
  await world.run(anna, 'game host', { player: boris });
  await refuses(() => world.run(anna, 'game skip'), /Only the host/);
});
