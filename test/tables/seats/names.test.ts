import { expect, test } from 'vitest';
import { distinctLabels } from '../../../src/engine/names.ts';
import { textOf } from '../../support/bot.ts';
import { openParlour } from '../../support/parlour.ts';

test('two players with one name are told apart in lines and in suggestions', async () => {
  const { world, anna, boris } = await openParlour({ begun: false });
  boris.rename('anna');
  await world.run(boris, 'game join');
  await world.run(anna, 'game start');
  expect(world.publicText()).toContain('with Anna and anna (2)');
  const { choices } = await anna.autocomplete(world.channel, 'game remove', 'player');
  expect(choices.map(({ name }) => name)).toEqual(['Anna', 'anna (2)']);
  await world.run(anna, 'game remove', { player: 'anna (2)' });
  expect(world.table().seatOf(boris.id)).toBeUndefined();
});

test('a substitute with the leaver’s name is not taken for them', async () => {
  const { world, boris, dmitri } = await openParlour();
  await world.run(boris, 'game leave');
  dmitri.rename('Boris');
  await world.run(dmitri, 'game join');
  expect(world.publicText()).toContain('Boris (2) takes the seat of Boris');
});

test('new lines use a new name, and the log keeps the old ones as they were shown', async () => {
  const { world, anna, logOf, forget, boris } = await openParlour();
  await world.run(anna, 'parlour clap');
  anna.rename('Anya');
  expect(textOf((await world.run(anna, 'game status')).message)).toContain('Anya (host)');
  await world.run(anna, 'parlour clap');
  expect(await logOf(boris)).toMatch(/Anna claps[\s\S]*Anya claps/);
  await forget(anna);
  expect(await logOf(boris)).not.toMatch(/Anna|Anya/);
});

test('labels are numbered only where different values share one', () => {
  const options = [
    ['Ivan', 1],
    ['Olga', 2],
    ['ivan', 3],
    ['Four', 4],
    ['Four', 4],
  ];
  expect(distinctLabels(options.map(([label, value]) => ({ label, value })))).toEqual([
    'Ivan',
    'Olga',
    'ivan (2)',
    'Four',
    'Four',
  ]);
});
