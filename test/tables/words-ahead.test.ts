import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/engine/time.ts';
import { eventually } from '../faults/helpers.ts';
import { openBot, textOf } from '../support/bot.ts';

const WORDS = 'After you.';

/** In Stalingrad, Boris faces a danger first, and Clara has written ahead how she will meet it. */
async function writtenAhead(prepare = () => {}) {
  const world = await openBot({ people: 4 });
  const [anna, boris, clara, stranger] = world.people;
  prepare(clara);
  await world.begin('stalingrad', { players: [anna, boris, clara] });
  for (const player of [boris, clara]) await world.click(player, 'Take a ready-made character');
  await world.run(anna, 'charmed referee gather', { words: 'A cellar.' });
  await world.run(anna, 'charmed referee open', { strand: 'no-crossing' });
  await world.run(anna, 'charmed referee challenge', {
    who: 's2, s3',
    difficulty: '5',
    task: 'Cross.',
    stakes: 'Bread.',
  });
  await world.run(clara, 'charmed ahead roll', { aim: 'even', words: WORDS });
  expect(world.table().game.wordsAhead(world.table().match.state)).toHaveLength(1);
  const timesInDms = (person) => person.sees(person.dm).filter((message) => textOf(message).includes(WORDS)).length;
  const mySeat = async (person) => textOf((await world.run(person, 'game me')).message);
  return { world, anna, boris, clara, stranger, timesInDms, mySeat };
}

async function neglect({ world, anna }) {
  await world.run(anna, 'game pause');
  for (const days of [7, 50]) await world.pass(days * DAY);
}

test.each([
  ['is ended by its host', ({ world, anna }) => world.run(anna, 'game end')],
  ['closes for idleness', neglect],
  ['loses its channel', ({ world }) => world.discord.deleteChannel(world.channel)],
])('a game that %s gives words written ahead back to their author', async (_how, close) => {
  const written = await writtenAhead();
  const { world, anna, boris, clara, timesInDms } = written;
  await close(written);
  await eventually(() => expect(world.table().record.status).toBe('abandoned'));
  await world.settle();
  expect([anna, boris, clara].map(timesInDms)).toEqual([0, 0, 1]);
});

describe('someone whose DMs are closed', () => {
  const closeDms = (person) => person.closeDms();

  test('reads their words under My seat after leaving, and nobody else does', async () => {
    const { world, clara, stranger, mySeat } = await writtenAhead(closeDms);
    await mySeat(clara);
    await world.run(clara, 'game leave');
    await world.run(stranger, 'game join');
    expect(await mySeat(stranger)).not.toContain(WORDS);
    expect(await mySeat(clara)).toContain(WORDS);
    expect(await mySeat(clara)).toContain('no seat');
  });

  test('is told in private, on leaving, that their words are waiting', async () => {
    const { world, clara, mySeat } = await writtenAhead(closeDms);
    await mySeat(clara);
    await world.run(clara, 'game leave');
    const notice = clara.sees(world.channel).findLast(({ onlyFor }) => onlyFor);
    expect(textOf((await world.click(clara, 'My seat', notice)).message)).toContain(WORDS);
  });

  test('reads them after the game has ended too', async () => {
    const { world, anna, clara, mySeat } = await writtenAhead(closeDms);
    await world.run(anna, 'game remove', { player: 's3' });
    await world.run(anna, 'game end');
    expect(await mySeat(clara)).toContain(WORDS);
  });

  test('still reads words that came back before they left', async () => {
    const { world, clara, mySeat } = await writtenAhead(closeDms);
    await world.run(clara, 'charmed ahead take-back', { what: 'roll' });
    await world.run(clara, 'game leave');
    expect(await mySeat(clara)).toContain(WORDS);
  });
});
