import { expect, test } from 'vitest';
import { GAMES } from '../../../src/cli/games.ts';
import { DAY } from '../../../src/engine/time.ts';
import { openBot } from '../../support/bot.ts';
import { openParlour } from '../../support/parlour.ts';
import { playBySlash } from '../../support/players.ts';

const NOTICE = 'Nobody has played here';

async function passDays(world, days) {
  for (let day = 0; day < days; day++) await world.pass(DAY);
}

test.each(GAMES)(
  'an idle game of $title records no chat, tells its players once, and goes on after a month',
  async (game) => {
    const world = await openBot({ people: game.seats.min + 1, loopback: { messageContent: true } });
    const [host] = world.people;
    await world.begin(game.id, { options: { deadlines: 'off' } });
    const state = JSON.stringify(world.table().match.state);
    await passDays(world, 35);
    host.chat(world.channel, 'Lunch, anyone?');
    await world.run(host, 'game status');

    const notices = world.publicMessages().filter(({ content }) => content.includes(NOTICE));
    expect(notices.map(({ pinged }) => pinged)).toEqual([world.people.map(({ id }) => id)]);
    expect(JSON.stringify(world.bot.service.store.erasure.textsBy(host.id))).not.toContain('Lunch');
    expect(JSON.stringify(world.table().match.state)).toBe(state);

    await world.run(host, 'game resume');
    await playBySlash(world, { until: () => world.table().record.lastMove > 3 });
    await passDays(world, 30);
    expect(world.table().isOpen).toBe(true);
  },
);

test('a game closes after eight weeks, and frees its channel', async () => {
  const { world, dmitri, times } = await openParlour();
  await passDays(world, 55);
  expect([world.table().isOpen, times(NOTICE)]).toEqual([true, 1]);
  await passDays(world, 2);
  expect(world.table().record.status).toBe('abandoned');
  await world.run(dmitri, 'game new', { game: 'parlour' });
  expect(world.table().record).toMatchObject({ status: 'lobby', hostId: dmitri.id });
});

test('a lobby is told after a week, and closes after two, unless someone joins', async () => {
  const { world, boris, times } = await openParlour({ begun: false });
  await passDays(world, 8);
  expect(times(/closes in 7 days, unless someone joins/)).toBe(1);
  await world.run(boris, 'game join');
  await passDays(world, 13);
  expect(world.table().isOpen).toBe(true);
  await passDays(world, 2);
  expect(world.table().isOpen).toBe(false);
});

test.each([true, false])('retention reaches a table that was left open (begun: %s)', async (begun) => {
  const { world } = await openParlour({ begun, bot: { retentionDays: 1 } });
  await passDays(world, 58);
  await world.restart();
  expect(world.table()).toBeUndefined();
});

test.each([
  ['a game', true, 55, 54],
  ['a game', true, 90, 54],
  ['a lobby', false, 90, 7],
])(
  '%s (begun: %s) gets its whole warning after the bot has been down for %i days',
  async (_what, begun, down, days) => {
    const { world, times } = await openParlour({ begun });
    await world.restart(down * DAY);
    expect(times(`closes in ${days} days`)).toBe(1);
    await passDays(world, days - 1);
    expect(world.table().isOpen).toBe(true);
    await passDays(world, 2);
    expect(world.table().isOpen).toBe(false);
  },
);

test('a table that has been warned loses none of its time while the bot is down', async () => {
  const { world, times } = await openParlour({ options: { deadlines: 'off' } });
  await passDays(world, 46);
  await world.restart(90 * DAY);
  await passDays(world, 9);
  expect([world.table().isOpen, times(NOTICE)]).toEqual([true, 1]);
  await passDays(world, 2);
  expect(world.table().isOpen).toBe(false);
});
