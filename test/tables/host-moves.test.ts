import { expect, test } from 'vitest';
import { controlsOf, textOf } from '../support/bot.ts';
import { openParlour, parlour, varied } from '../support/parlour.ts';

const hostClaps = varied({ actions: { clap: { ...parlour.actions.clap, hostOnly: true } } });

test('a move for the host is offered to, and taken from, whoever hosts now', async () => {
  const { world, anna, boris, times, refuses } = await openParlour(hostClaps);
  const isOffered = async (person) =>
    JSON.stringify(controlsOf((await world.run(person, 'game me')).message)).includes('clap');
  expect([await isOffered(anna), await isOffered(boris)]).toEqual([true, false]);
  await refuses(() => world.run(boris, 'parlour clap'), /Only the host/);

  await world.run(anna, 'game leave');
  await world.run(boris, 'parlour clap');
  expect(times('Boris claps')).toBe(1);
});

test('a finished game keeps its board', async () => {
  const { world, anna, boris } = await openParlour();
  await world.click(anna, 'win', (await world.run(anna, 'parlour win')).message);
  expect(textOf((await world.click(boris, 'Board')).message)).toContain('Anna: 100');
});

test('an option with more values than a menu holds turns its pages', async () => {
  const rooms = Array.from({ length: 30 }, (_, index) => ({ value: `${index + 1}`, label: `No. ${index + 1}` }));
  const settings = { room: { ...parlour.settings.room, choices: () => rooms, fallback: () => '1' } };
  const { world, anna } = await openParlour({ ...varied({ settings }), begun: false });
  const pick = async ({ message }, label) => anna.pick(message, 'Where it is played', label);
  await pick(await pick(await world.run(anna, 'game options'), 'More… (page 1 of 2)'), 'Room: No. 30');
  expect(world.table().record.options.room).toBe('30');
});
