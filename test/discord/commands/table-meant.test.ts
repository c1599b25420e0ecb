import { expect, test, vi } from 'vitest';
import { textOf } from '../../support/bot.ts';
import { openParlour } from '../../support/parlour.ts';

/** Anna has played tables 1 to 3 here, and table 4 is under way. Each record that the store then gives is noted. */
async function afterThreeGames() {
  const parlour = await openParlour();
  const { world, anna, boris } = parlour;
  for (let game = 0; game < 3; game++) {
    await world.run(anna, 'game end');
    await world.begin('parlour', { players: [anna, boris] });
  }
  const { tables } = world.table().store;
  const tablesRead = async (work) => {
    const spies = Object.keys(tables).map((name) => vi.spyOn(tables, name));
    await work();
    const found = spies.flatMap(({ mock }) => mock.results.flatMap(({ value }) => value));
    for (const spy of spies) spy.mockRestore();
    return [...new Set(found.flatMap((record) => record?.id ?? []))].sort();
  };
  const diary = async (where) => textOf((await world.run(anna, 'parlour diary', {}, where)).message);
  return { ...parlour, tablesRead, diary };
}

test('a lookup at a running game reads no earlier table', async () => {
  const { tablesRead, diary } = await afterThreeGames();
  expect(await tablesRead(async () => expect(await diary()).toContain('Diary'))).toEqual([4]);
});

test('a lookup in a DM, with no game running, reads the last table alone', async () => {
  const { world, anna, tablesRead, diary } = await afterThreeGames();
  await world.run(anna, 'game end');
  expect(await tablesRead(async () => expect(await diary(anna.dm)).toContain('Diary'))).toEqual([4]);
});
