import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/engine/time.ts';
import { textOf } from '../../support/bot.ts';
import { pingsOf } from '../../support/hours.ts';
import { openParlour, varied } from '../../support/parlour.ts';

test("one reminder covers all of a person's scenes, and leaves another's to its own time", async () => {
  const scene = (id, seat) => ({
    scene: { id, title: id },
    key: id,
    waitingOn: [seat],
    deadline: true,
    topic: 'turns',
  });
  const prompts = ({ turn }) => [scene('hall', 's1'), ...(turn > 0 ? [scene('yard', 's1'), scene('barn', 's3')] : [])];
  const { world, anna, clara, times } = await openParlour({ ...varied({ prompts }), pace: 'daily' });
  await world.pass(2 * HOUR);
  await world.run(anna, 'parlour throw');
  await world.pass(10 * HOUR);
  expect(world.latest().pinged).toEqual([anna.id]);
  await world.pass(2 * HOUR);
  expect([world.latest().pinged, times('Half the time')]).toEqual([[clara.id], 2]);
});

async function twoTables() {
  const opened = await openParlour({ pace: 'daily' });
  const { world, anna, boris } = opened;
  const where = world.discord.addChannel(world.guild, 'other');
  await world.pass(HOUR);
  await world.begin('parlour', { players: [anna, boris], where, pace: 'daily', title: 'Cellar' });
  const pings = () => pingsOf(world, anna) + pingsOf(world, anna, where);
  return { ...opened, where, pings };
}

test('someone who is awaited at several tables has one DM for them all, and no channel hears of another', async () => {
  const { world, anna, dms, pings } = await twoTables();
  const before = pings();
  for (let hour = 0; hour < 20; hour++) await world.pass(HOUR);
  expect(dms(anna).match(/These wait for you/g)).toHaveLength(1);
  expect(dms(anna)).toMatch(/Parlour\*\* \(table 1\): time is up <t:[\s\S]*Cellar\*\* \(table 2\): time is up <t:/);
  expect(pings()).toBe(before);
  expect(world.publicText()).not.toContain('Cellar');
});

test('with DMs off, each table reminds them itself', async () => {
  const { world, anna, pings } = await twoTables();
  await world.run(anna, 'game dms', { turn: 'off' });
  const before = pings();
  await world.pass(13 * HOUR);
  expect(pings()).toBe(before + 2);
});

test('/game list has the tables that wait for its reader first, the most urgent at the top', async () => {
  const { world, anna, boris, where } = await twoTables();
  const list = async (person) =>
    textOf((await world.run(person, 'game list')).message)
      .split('\n')
      .map((line) => /table (\d)\): \W*(\w+)/.exec(line).slice(1).join(' '));
  await world.run(anna, 'parlour throw', {}, where);
  expect(await list(boris)).toEqual(['2 waits', '1 playing']);
  await world.pass(DAY / 4);
  await world.run(anna, 'parlour throw');
  expect(await list(boris)).toEqual(['2 waits', '1 waits']);
  expect(await list(anna)).toEqual(['1 playing', '2 playing']);
});
