import { describe, expect, test } from 'vitest';
import { GAMES } from '../../../src/cli/games.ts';
import { HOUR, MINUTE, SECOND } from '../../../src/engine/time.ts';
import { drained } from '../../faults/helpers.ts';
import { openBot, textOf } from '../../support/bot.ts';
import { parlour } from '../../support/parlour.ts';

/** A bot with its usual pace, and a clock that moves only when it is told to. */
async function openPaced(people, games = [{ ...parlour, seats: { min: 2, best: 3, max: 40 } }]) {
  let time = Date.now();
  const world = await openBot({ people, bot: { games, dmOpeningGap: undefined, now: () => time } });
  const dms = (person) => person.sees(person.dm).map(textOf).join('\n');
  return {
    world,
    dms,
    opened: () => world.discord.requests.byRoute.openDm,
    unreached: () => world.people.filter((person) => dms(person) === ''),
    wait(milliseconds) {
      time += milliseconds;
      return world.pass(0);
    },
  };
}

const noticesTo = (world, person) =>
  person.sees(world.channel).filter((message) => textOf(message).includes('waiting for you under My seat'));

test('a table of eight gets its hands at once, and then one channel opens every three seconds, in any server', async () => {
  const { world, opened, unreached, wait } = await openPaced(12);
  const [first, second] = [world.people.slice(0, 8), world.people.slice(8)];
  await world.begin('parlour', { players: first });
  expect(unreached()).toEqual(second);
  expect(first.flatMap((person) => noticesTo(world, person))).toEqual([]);

  const town = world.discord.addGuild('Town');
  for (const person of second) person.join(town);
  await world.begin('parlour', { players: second, where: world.discord.addChannel(town, 'table') });
  const counts = [opened()];
  for (const milliseconds of [2999, 1, 3000, 2000, 1000]) counts.push(await wait(milliseconds).then(opened));
  expect(counts).toEqual([8, 8, 9, 10, 10, 11]);
  expect(unreached()).toEqual(second.slice(3));
});

test.each(['server', 'table'])("a class's openings make way for those of another %s", async (other) => {
  const { world, opened, unreached, wait } = await openPaced(23);
  const [pupils, few] = [world.people.slice(0, 20), world.people.slice(20)];
  await world.begin('parlour', { players: pupils });
  const guild = other === 'server' ? world.discord.addGuild('Town') : world.guild;
  if (other === 'server') for (const person of few) person.join(guild);
  await world.begin('parlour', { players: few, where: world.discord.addChannel(guild, 'other') });
  for (const _ of few) await wait(3 * SECOND);
  expect([opened(), unreached()]).toEqual([11, pupils.slice(8)]);
});

test('a restart gives no new burst, and opens no channel again', async () => {
  const { world, dms, opened, wait } = await openPaced(10);
  const [anna, boris] = world.people;
  await world.begin('parlour');
  await world.restart();
  await world.run(anna, 'parlour confide', { to: 's2', secret: 'The key' });
  expect([opened(), dms(boris)]).toEqual([8, expect.stringContaining('Psst: The key')]);
  await wait(6 * SECOND);
  expect(opened()).toBe(10);
});

test('a clock that is set back holds no opening up', async () => {
  const { world, opened, wait } = await openPaced(10);
  await world.begin('parlour');
  await wait(-HOUR);
  await wait(3 * SECOND);
  expect(opened()).toBe(9);
});

test('what waits is under My seat, and is never sent or given a turn once it has been read there', async () => {
  const { world, dms, opened, unreached, wait } = await openPaced(10);
  const [anna, ninth, tenth] = [0, 8, 9].map((index) => world.people[index]);
  await world.begin('parlour');
  for (const to of ['s9', 's10']) await world.run(anna, 'parlour confide', { to, secret: `Key ${to}` });
  const [notice, another] = noticesTo(world, ninth);
  expect([notice.onlyFor, another]).toEqual([ninth.id, undefined]);
  expect(textOf((await world.click(ninth, 'My seat', notice)).message)).toContain('Psst: Key s9');
  await wait(3 * SECOND);
  expect(dms(tenth)).toMatch(/Card of s10.*Psst: Key s10/s);
  await wait(MINUTE);
  expect([opened(), unreached()]).toEqual([9, [ninth]]);
});

test('a class of forty opens no DM at its start, and has every card behind a button', async () => {
  const { world, opened } = await openPaced(41, GAMES);
  await world.begin('soviet-survivor');
  const pupil = world.people.at(-1);
  const table = world.table();
  const cards = table.view(table.seatOf(pupil.id).seat).hand.flatMap(({ lines }) => lines.map(table.plain));
  const { message } = await world.click(pupil, 'My seat');
  expect([opened(), cards.length > 1]).toEqual([undefined, true]);
  for (const line of cards) expect(textOf(message).replace(/[*\\]/g, '')).toContain(line);
});

test("thirty hands that must wait take few of the channel's follow-ups", async () => {
  const { world, opened } = await openPaced(38);
  await world.begin('parlour');
  expect([opened(), world.discord.requests.byRoute.followUp]).toEqual([8, 12]);
});

describe('40003', () => {
  test('pauses every opening for a minute, leaves no burst, and holds up no known channel', async () => {
    const { world, dms, opened, unreached, wait } = await openPaced(6);
    const [anna, boris, ...others] = world.people;
    await world.begin('parlour', { players: [anna, boris] });
    world.discord.faults.fail({ with: 40003, route: 'openDm' });
    await world.begin('parlour', { players: others, where: world.discord.addChannel(world.guild, 'other') });
    await world.run(anna, 'parlour confide', { to: 's2', secret: 'The key' });
    expect(dms(boris)).toContain('Psst: The key');
    await wait(MINUTE - 1);
    expect([opened(), unreached()]).toEqual([3, others]);
    await wait(1);
    expect(unreached()).toEqual(others.slice(1));
  });

  test("on a channel's first message waits in the same way", async () => {
    const { world, unreached, wait } = await openPaced(2);
    const [, boris] = world.people;
    world.discord.faults.fail({ with: 40003, channel: boris.dm });
    await world.begin('parlour');
    await wait(MINUTE - 1);
    expect(unreached()).toEqual([boris]);
    await wait(1);
    expect(unreached()).toEqual([]);
  });
});

test('20026 stops all openings, tells the operator once, and blames no player', async () => {
  const { world, dms, opened, wait } = await openPaced(5);
  const [anna, boris, ...others] = world.people;
  world.expectsErrors = true;
  await world.begin('parlour', { players: [anna, boris] });
  world.discord.faults.fail({ with: 20026, route: 'openDm', times: Infinity });
  const where = world.discord.addChannel(world.guild, 'other');
  await world.begin('parlour', { players: others, where });
  await wait(MINUTE);
  await world.run(others[0], 'parlour confide', { to: 's2', secret: 'The map' }, where);
  await world.run(anna, 'parlour confide', { to: 's2', secret: 'The key' });

  expect(opened()).toBe(3);
  expect(world.logged.filter(({ level }) => level >= 50).map(({ msg }) => msg)).toEqual([
    expect.stringContaining('flagged the bot for spam'),
  ]);
  expect(world.discord.messages(where).map(textOf).join()).not.toContain('closed');
  expect(textOf((await world.run(others[1], 'game me', {}, where)).message)).toContain('Psst: The map');
  expect(dms(boris)).toContain('Psst: The key');

  world.discord.faults.heal();
  await world.restart();
  await world.run(others[0], 'parlour confide', { to: 's2', secret: 'The lamp' }, where);
  expect(dms(others[1])).toContain('Psst: The lamp');
});

test('an opening that fails lets the others by, and is tried again', async () => {
  const { world, unreached } = await openPaced(3);
  world.discord.faults.fail({ with: 'close', route: 'openDm' });
  await world.begin('parlour');
  await drained(world);
  expect(unreached()).toEqual([]);
});

test('a stored channel that Discord does not know is opened again', async () => {
  const { world, unreached } = await openPaced(2);
  world.bot.service.store.people.save({ userId: world.people[0].id, dmChannelId: '1000000000000000077', touchedAt: 0 });
  await world.begin('parlour');
  expect(unreached()).toEqual([]);
});
