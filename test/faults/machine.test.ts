import { describe, expect, test } from 'vitest';
import { waitBeforeLogin } from '../../src/discord/logins.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/engine/time.ts';
import { textOf } from '../support/bot.ts';
import { openParlour, parlour } from '../support/parlour.ts';
import { drained, eventually, startAnother, tapCommits, tapDatabase, whileDown } from './helpers.ts';

describe('a full disk', () => {
  test('refuses the move plainly, loses none that it took, and recovers', async () => {
    const pragma = tapDatabase();
    const { world, anna, times } = await openParlour();
    world.expectsErrors = true;
    pragma('max_page_count = 1');
    const speak = async () => textOf((await world.run(anna, 'say', { text: `Hark ${'!'.repeat(1400)}` })).message);
    let taken = 0;
    while (taken < 50 && !/storage is full.*it was not done/.test(await speak())) taken++;
    expect(world.logged.some(({ err }) => err?.code === 'SQLITE_FULL')).toBe(true);
    pragma('max_page_count = 1000000');
    await speak();
    await drained(world);
    expect(times('Hark')).toBe(taken + 1);
  });

  test('that fails only as the move commits tells nobody of it, and takes the same click again', async () => {
    const failCommit = tapCommits();
    const { world, anna, times } = await openParlour();
    world.expectsErrors = true;
    failCommit();
    expect(textOf((await world.click(anna, 'Throw')).message)).toMatch(/storage is full.*it was not done/);
    failCommit();
    expect(textOf((await world.run(anna, 'say', { text: 'Hark' })).message)).toMatch(/it was not done/);
    expect([times('Anna throws'), times('Hark'), world.table().record.lastMove]).toEqual([0, 0, 1]);
    await world.click(anna, 'Throw');
    expect(times('Anna throws')).toBe(1);
  });

  test('does not repeat a post whose arrival could not be recorded', async () => {
    const pragma = tapDatabase();
    const { world, anna, times } = await openParlour();
    world.expectsErrors = true;
    world.discord.setPermissions(world.channel, { ReadMessageHistory: false });
    const unwatch = world.discord.onChange(({ message }) => message?.nonce && pragma('query_only = on'));
    await world.run(anna, 'parlour throw');
    unwatch();
    world.discord.faults.forgetNonces();
    await eventually(() => expect(world.logged.filter(({ level }) => level >= 50).length).toBeGreaterThan(1));
    pragma('query_only = off');
    await drained(world);
    expect(times('Anna throws')).toBe(1);
  });

  test('costs nobody their turn', async () => {
    const pragma = tapDatabase();
    const { world, times } = await openParlour();
    pragma('query_only = on');
    await expect(world.pass(HOUR)).rejects.toThrow(/readonly/);
    pragma('query_only = off');
    await world.pass(0);
    expect(times('Anna passes')).toBe(0);
    await world.pass(5 * MINUTE);
    expect(times('Anna passes')).toBe(1);
  });
});

describe('a wall clock', () => {
  async function openWithClocks() {
    const clocks = { wall: Date.now(), steady: 0 };
    const parlourTable = await openParlour({ bot: { now: () => clocks.wall, steady: () => clocks.steady } });
    const { world, anna } = parlourTable;
    await world.run(anna, 'parlour candle', { for: '2 min' });
    const pass = (time) => {
      clocks.wall += time;
      clocks.steady += time;
      return world.pass(0);
    };
    return { ...parlourTable, clocks, pass };
  }

  test('that jumps forward counts as time away', async () => {
    const { world, anna, clocks, times } = await openWithClocks();
    clocks.wall += DAY;
    await world.run(anna, 'parlour throw');
    expect([times('While I was away'), times('Out goes'), times('passes'), times('Anna throws')]).toEqual([1, 1, 0, 1]);
  });

  test.each([
    ['while the bot runs', (_world, happen) => happen()],
    ['while it is stopped', whileDown],
  ])('that jumps back %s delays nothing', async (_when, during) => {
    const { world, clocks, pass, times } = await openWithClocks();
    await during(world, () => {
      clocks.wall -= DAY;
    });
    await pass(2 * MINUTE - SECOND);
    expect(times('Out goes')).toBe(0);
    await pass(SECOND);
    expect([times('Out goes'), times('passes')]).toEqual([1, 0]);
    await pass(3 * MINUTE);
    expect(times('Anna passes')).toBe(1);
  });
});

test('a table whose state throws is paused and can be ended, while another plays on', async () => {
  const { world, anna, boris, times } = await openParlour({ bot: { games: [parlour] } });
  const other = world.discord.addChannel(world.guild, 'other');
  await world.begin('parlour', { players: [anna, boris], where: other });
  world.expectsErrors = true;
  world.bot.service.store.snapshots.save({ ...world.table().snapshot, match: '{"broken' });

  expect(textOf((await world.run(anna, 'parlour throw')).message)).toMatch(/fault of my own \(reference \w{8}\)/);
  await world.pass(5 * MINUTE);
  expect([world.table().record.status, times('so this table is paused')]).toEqual(['paused', 1]);
  expect(world.publicText(other)).toContain('Anna passes');
  const { message } = await world.click(anna, 'End the game');
  if (world.table().isOpen) await world.click(anna, /End/, message);
  expect(world.table().record.status).toBe('abandoned');
});

test('a second bot on the same database refuses to start, before it logs in', async () => {
  const { world, anna, times } = await openParlour();
  await expect(startAnother(world)).rejects.toThrow(/^Another bot is already running on .*DATABASE_PATH\.$/);
  await world.run(anna, 'parlour throw');
  expect([times('Anna throws'), world.discord.logins]).toEqual([1, 1]);
});

test('a bot that is stopped first sends what is pending', async () => {
  const { world, anna, times } = await openParlour();
  world.discord.faults.fail({ with: 429, route: 'createMessage' });
  await anna.click(world.latest(), 'Throw');
  await anna.command(world.channel, 'parlour clap');
  await world.bot.stop();
  expect([times('Anna throws'), times('Anna claps')]).toEqual([1, 1]);
});

describe('a crash loop', () => {
  test.each([1, 16])('with %i shards never uses up the logins of a day', (shards) => {
    let remaining = 1000;
    for (let time = 0; time < DAY; time += SECOND) {
      time += waitBeforeLogin({ shards, session_start_limit: { total: 1000, remaining, reset_after: DAY - time } });
      if (time >= DAY) break;
      remaining -= shards;
    }
    expect(remaining).toBeGreaterThan(0);
    expect(remaining).toBeLessThan(50);
  });

  test('waits before it logs in, and says why', async () => {
    const { world } = await openParlour({ begun: false });
    await world.bot.stop();
    world.discord.faults.spendLogins(600);
    const controller = new AbortController();
    const starting = startAnother(world, { signal: controller.signal });
    await eventually(() => expect(world.logged.at(-1)).toMatchObject({ loginsLeft: 399, seconds: 218 }));
    controller.abort();
    await expect(starting).rejects.toThrow(/aborted/);
    expect(world.discord.logins).toBe(601);
  });
});

test('/game new names each missing permission, and opens no lobby', async () => {
  const { world, anna } = await openParlour({ begun: false });
  const shut = world.discord.addChannel(world.guild, 'shut');
  world.discord.setPermissions(shut, { ViewChannel: false, SendMessages: false });
  const { message } = await world.run(anna, 'game new', { game: 'parlour' }, shut);
  expect(textOf(message)).toContain('I need View Channel and Send Messages');
  expect(world.table(shut)).toBeUndefined();
});
