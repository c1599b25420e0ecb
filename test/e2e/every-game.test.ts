import { describe, expect, test } from 'vitest';
import { poisonedCup } from '../../examples/poisoned-cup.ts';
import { GAMES } from '../../src/cli/games.ts';
import { openBot } from '../support/bot.ts';
import { playByButtons, playBySlash } from '../support/players.ts';

describe('a fifth game needs no edit outside itself', () => {
  test.each([playByButtons, playBySlash])('and is finished through discord.js (%#)', async (play) => {
    const world = await openBot({ bot: { games: [...GAMES, poisonedCup] } });
    await world.begin(poisonedCup.id);
    await play(world);
    expect(world.table().record.status).toBe('finished');
    expect(world.publicText()).toMatch(/The poisoner, \w+, (is caught|slips away)/);
  });
});

test.each(GAMES)('one person finishes $title among understudies', async (game) => {
  const world = await openBot({ people: 1 });
  const [anna] = world.people;
  await world.run(anna, 'game new', { game: game.id });
  await world.click(anna, 'Add understudies');
  await world.click(anna, 'Start');
  await playBySlash(world);
  expect(world.table().record.status).toBe('finished');
});
