import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/cli/games.ts';
import { DAY, MINUTE } from '../../src/engine/time.ts';
import { controlsOf, nameOf, openBot, textOf } from '../support/bot.ts';
import { playBySlash } from '../support/players.ts';
import { drained, eventually } from './helpers.ts';

/** Some more moves, by slash command. */
function playOn(world, moves, where = world.channel) {
  expect(world.table(where).isOpen).toBe(true);
  const goal = world.table(where).record.lastMove + moves;
  return playBySlash(world, { where, until: () => world.table(where).record.lastMove >= goal });
}

const entriesOf = (world, where) => world.bot.service.store.history.entries(world.table(where).id);

/** Every public entry is in the channel as often as it is in the log. */
function expectAllTold(world, where = world.channel) {
  const { markup } = world.bot.connection.services.renderer;
  const told = entriesOf(world, where)
    .filter(({ audience }) => audience.to === 'all' && !audience.quiet)
    .flatMap(({ line }) => markup.line(line).split('\n').filter(Boolean));
  const shown = world.publicMessages(where).flatMap(({ content }) => content.split('\n'));
  expect(shown.filter((line) => told.includes(line))).toEqual(told);
}

describe.each(GAMES)('$title', ({ id }) => {
  test('goes on with closed DMs, through a restart and a 10062, and when a player leaves the server', async () => {
    const world = await openBot();
    const { discord, people } = world;
    for (const person of people.slice(2)) person.closeDms();
    await world.begin(id);
    await playOn(world, 4);
    people[1].closeDms();
    await playOn(world, 6);

    const hasLostDms = ({ id: userId }) => world.table().seatOf(userId).dmsClosed;
    for (const person of people) {
      const wasTold = person.sees(world.channel).some((message) => textOf(message).includes('Your DMs are closed'));
      expect(wasTold).toBe(hasLostDms(person));
      const { message } = await world.click(person, 'My seat');
      expect(message.onlyFor).toBe(person.id);
    }
    expect(discord.refusals.filter(({ code }) => code === 50007)).toHaveLength(people.filter(hasLostDms).length);

    const before = world.publicMessages().length;
    const statusMessage = world.latest();
    await world.restart(DAY);
    expect(world.publicMessages().length - before).toBeLessThanOrEqual(1);
    expect(world.table().record).toMatchObject({ status: 'playing', missed: 0 });
    expect(world.table().timers.filter(({ due }) => due <= world.table().gameTime)).toEqual([]);
    expect(world.table().timers).not.toEqual([]);
    expect(
      textOf((await people[0].forge(statusMessage, controlsOf(statusMessage).at(-1).custom_id)).message),
    ).not.toMatch(/do not know/);

    discord.faults.fail({ with: 10062 });
    expect((await world.run(people[0], 'game skip')).kind).toBe('none');
    await drained(world);
    expect(world.publicText().split('The host moves things along')).toHaveLength(2);
    await playOn(world, 2);
    expectAllTold(world);

    for (let move = 0; move < 50 && world.table().namedIn(world.table().prompts[0]).length === 0; move++)
      await playOn(world, 1);
    const leaver = discord.person(world.table().namedIn(world.table().prompts[0])[0].userId);
    leaver.leave(world.guild);
    for (let minute = 0; minute < 30 && world.table().seatOf(leaver.id); minute++) await world.pass(MINUTE);
    expect(world.publicText()).toContain(`${leaver.name} has left the server`);
    const offers = controlsOf(world.latest()).map(nameOf).join();
    expect(offers).toMatch(/Seat an understudy,(Go on without them|End the game)/);
  });

  test('is played in a thread that keeps being archived, and ends, with its log, when its parent goes', async () => {
    const world = await openBot();
    const thread = world.discord.addThread(world.channel, 'side table');
    await world.begin(id, { where: thread });
    for (let round = 0; round < 3; round++) {
      world.discord.setThread(thread, { archived: true });
      await world.restart();
      await playOn(world, 2, thread);
    }
    expectAllTold(world, thread);

    const logged = entriesOf(world, thread).length;
    world.discord.deleteChannel(world.channel);
    await eventually(() => expect(world.table(thread).record.status).toBe('abandoned'));
    expect(entriesOf(world, thread)).toHaveLength(logged + 1);
    for (const person of world.people) expect(world.bot.service.store.tables.openFor(person.id)).toEqual([]);
  });
});
