import { expect, test } from 'vitest';
import { GAMES } from '../../src/cli/games.ts';
import { legalControls } from '../../src/engine/legal.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { MINUTE } from '../../src/engine/time.ts';
import { controlsOf, openBot } from '../support/bot.ts';
import { followThrough, playBySlash } from '../support/players.ts';

const STEPS = 150 * Number(process.env.CONFORMANCE_GAMES ?? 1);

/** Everything that can happen to a table, whatever its game. Each may be refused, and none may fail. */
function possibleEvents(world, random) {
  const { people, discord } = world;
  const anyone = () => random.pick(people);
  const host = () => discord.person(world.table().record.hostId);
  const anySeat = () => random.pick(world.table().seats).seat;
  const press = async (person, message) => {
    const control = random.pick(controlsOf(message));
    if (control.label === 'End the game') return;
    const answer = await person.forge(
      message,
      control.custom_id,
      control.options && [random.pick(control.options).value],
    );
    await followThrough(person, answer, random);
  };
  const useSeat = async (person) => {
    await world.run(person, 'game me');
    const message = person.sees(world.channel, { limit: 20 }).findLast(({ onlyFor }) => onlyFor);
    if (message.components.length > 0) await press(person, message);
  };
  const old = [];
  const oneMove = () => {
    old.push(world.latest());
    const { lastMove, status } = world.table().record;
    const until = () => world.table().record.lastMove > lastMove || world.awaited().length === 0;
    return status === 'playing' && playBySlash(world, { seed: String(lastMove), until });
  };
  return [
    ...Array(10).fill(oneMove),
    ...Array(4).fill(() => useSeat(anyone())),
    ...Array(3).fill(() => world.run(host(), 'game resume')),
    ...Array(2).fill(() => world.run(anyone(), 'game join')),
    () => old.length > 0 && press(anyone(), random.pick(old)),
    () => world.run(anyone(), 'game leave'),
    () => world.run(anyone(), 'game pause'),
    () => world.run(anyone(), 'game status'),
    () => world.run(anyone(), 'game help'),
    () => world.run(anyone(), 'say', { text: 'Hear, hear' }),
    () => world.run(host(), 'game undo'),
    () => world.run(host(), 'game skip'),
    () => world.run(host(), 'game understudy'),
    () => world.run(host(), 'game remove', { player: anySeat() }),
    async (successor = anyone()) => {
      await world.run(host(), 'game replace', { player: anySeat(), with: successor });
      await world.run(successor, 'game join');
    },
    () => world.pass(random.roll(6) * MINUTE),
  ];
}

test.each(GAMES)('$title survives arrivals, departures, undos, pauses and old buttons', async (game) => {
  const world = await openBot({ people: game.seats.best + 2, bot: { understudyPause: MINUTE } });
  const random = seededRandom(game.id);
  const choices = possibleEvents(world, random);
  for (let step = 0; step < STEPS; step++) {
    if (!world.table()?.isOpen) await world.begin(game.id, { players: world.people.slice(2) });
    await random.pick(choices)();
    await world.settle();

    const table = world.table();
    if (table.record.status !== 'playing') continue;
    for (const seat of table.prompts[0].waitingOn) {
      expect(table.seat(seat).occupancy, `${seat} is awaited`).not.toBe('gone');
      const seen = table.seen(seat);
      expect(legalControls(game, seen, seat, game.view(seen).controls)).not.toEqual([]);
    }
    const seated = table.seatsWith('person').map(({ userId }) => userId);
    expect(new Set(seated).size).toBe(seated.length);
    expect(seated).toContain(table.record.hostId);
  }
  await world.pass(5000);
  expect(world.bot.service.store.outbox.depth()).toBe(0);
});
