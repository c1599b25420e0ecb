import { HOUR } from '../../src/engine/time.ts';

/** Has someone's sleep begin in so many hours, and last eight. Resolves to when they wake, on the bot's clock. */
export async function sleepIn(world, person, hours) {
  const minute = Math.floor(world.bot.service.now() / 60_000) * 60_000;
  const [from, to] = [hours, hours + 8].map((later) => minute + later * HOUR);
  const clock = (time) => new Date(time + 2 * HOUR).toISOString().slice(11, 16);
  await world.run(person, 'game hours', { zone: 'UTC+2', sleep: `${clock(from)}-${clock(to)}` });
  return to;
}

export const passUntil = (world, time) => world.pass(time - world.bot.service.now());

/** The times that a message counts down to, in order. */
export const countdownsIn = ({ content }) => [...content.matchAll(/<t:(\d+):R>/g)].map(([, time]) => time * 1000);

export const pingsOf = (world, person, where = world.channel) =>
  world.publicMessages(where).filter(({ notified }) => notified?.includes(person.id)).length;
