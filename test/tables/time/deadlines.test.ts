import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/engine/time.ts';
import { openBot, textOf } from '../../support/bot.ts';
import { openParlour } from '../../support/parlour.ts';

test.each([
  ['live', 5 * MINUTE],
  ['relaxed', 15 * MINUTE],
  ['daily', DAY],
])('at the %s pace, a turn has a reminder and then its default', async (pace, wait) => {
  const { world, anna, boris, times } = await openParlour({ pace });
  await world.pass(wait * 0.3);
  expect(times('Half the time')).toBe(0);
  await world.pass(wait * 0.2);
  expect(world.latest()).toMatchObject({ content: expect.stringContaining('Half the time'), pinged: [anna.id] });
  await world.pass(wait * 0.3);
  expect(times('Anna passes')).toBe(0);
  await world.pass(wait * 0.2);
  expect(world.latest()).toMatchObject({ content: expect.stringContaining('Anna passes'), pinged: [boris.id] });
});

test('a whole round of missed deadlines pauses the table, and a move in between starts the count again', async () => {
  const { world, clara, times } = await openParlour();
  const miss = async (turns) => {
    for (let turn = 0; turn < turns; turn++) await world.pass(5 * MINUTE);
  };
  await miss(2);
  await world.run(clara, 'parlour throw');
  await miss(2);
  expect(world.table().record.status).toBe('playing');
  await miss(4);
  expect(world.table().record.status).toBe('paused');
  expect(times('passes.')).toBe(5);
});

test('with deadlines off, there are a few reminders and no default, until the host skips', async () => {
  const { world, anna, times } = await openParlour();
  await world.run(anna, 'game options', { option: 'deadlines', value: 'off' });
  for (let hour = 0; hour < 6; hour++) await world.pass(HOUR);
  expect([times('still waiting'), times('passes.')]).toEqual([3, 0]);
  await world.run(anna, 'game skip');
  expect(times('Anna passes.')).toBe(1);
});

test('a pause names nobody, and stops every clock', async () => {
  const { world, anna, clara, dmitri, refuses, times } = await openParlour();
  await world.run(anna, 'parlour candle', { for: '2 min' });
  await refuses(() => world.run(dmitri, 'game pause'), /no seat/);
  const { message } = await world.run(clara, 'game pause');
  expect(message.onlyFor).toBe(clara.id);
  expect(world.latest().interaction).toBeUndefined();
  expect(world.latest().content).not.toContain('Clara');
  await refuses(() => world.run(anna, 'parlour throw'), /paused/);

  await world.pass(7 * DAY);
  await world.click(anna, 'Resume');
  expect(world.latest().pinged).toEqual([anna.id]);
  await world.pass(MINUTE);
  expect(times('Out goes')).toBe(0);
  await world.pass(MINUTE);
  expect([times('Out goes'), times('passes.')]).toEqual([1, 0]);
});

test('after downtime, timers fire once, in order and in one message, and the turn starts again', async () => {
  const { world, anna, times } = await openParlour();
  for (const length of ['3 min', '1 min', '2 min']) await world.run(anna, 'parlour candle', { for: length });
  const before = world.publicMessages().length;
  await world.restart(DAY);
  expect(world.publicMessages()).toHaveLength(before + 1);
  expect(world.latest().content).toMatch(
    /While I was away:\nOut goes candle 2.\nOut goes candle 3.\nOut goes candle 1./,
  );
  await world.restart();
  expect([times('Out goes'), times('passes.')]).toEqual([3, 0]);
  await world.pass(5 * MINUTE);
  expect(times('Anna passes.')).toBe(1);
});

test('a click that comes after the deadline loses to it, even if the scheduler has not woken', async () => {
  const { world, anna, times } = await openParlour();
  const old = world.latest();
  world.bot.service.scheduler.stop();
  world.bot.service.scheduler.tick = () => 1;
  await world.pass(5 * MINUTE);
  const { message } = await world.click(anna, 'Throw', old);
  expect(textOf(message)).toMatch(/its time ran out[\s\S]*Boris to throw/);
  expect([times('Anna passes.'), times('Anna throws')]).toEqual([1, 0]);
});

test('a nudge pings the awaited player alone, once a minute', async () => {
  const { world, anna, boris, refuses } = await openParlour();
  await world.run(boris, 'game nudge');
  expect(world.latest().pinged).toEqual([anna.id]);
  await refuses(() => world.run(boris, 'game nudge'), /a moment ago/);
  await world.pass(MINUTE);
  expect((await world.run(boris, 'game nudge')).message.pinged).toEqual([anna.id]);
});

test.each(['10', 'soon', '31 days', '0s'])('the duration "%s" is refused with examples', async (typed) => {
  const { world, anna, refuses } = await openParlour();
  await refuses(() => world.run(anna, 'parlour candle', { for: typed }), /30 days, such as 30s/);
});

test('when chat covers the prompt it is posted again, sparingly, with no ping', async () => {
  const { world, boris } = await openParlour();
  const chatter = async () => {
    for (let line = 0; line < 6; line++) await world.run(boris, 'say', { text: 'Chatter' });
  };
  const first = world.latest();
  await chatter();
  expect(world.latest().id).toBe(first.id);
  await world.pass(30 * SECOND);
  expect(world.publicMessages().at(-1)).toMatchObject({ id: world.latest().id, pinged: [] });
  expect(world.discord.message(first).components).toEqual([]);
});

async function openScene(pace) {
  const world = await openBot({ people: 5 });
  const stalin = world.people[1];
  await world.begin('stalins-story', { pace, options: { stalin: 's2' } });
  await world.run(stalin, 'stalin next');
  await world.run(stalin, 'stalin next');
  await world.run(stalin, 'stalin demand', { card: 'struggle' });
  if (pace === 'live') await world.run(stalin, 'stalin next');
  return { world, stalin };
}

test('someone who is called into a turn just before its deadline has a whole wait', async () => {
  const { world, stalin } = await openScene('daily');
  const courtier = world.people.find(({ id }) => ![stalin, ...world.awaited()].some((each) => each.id === id));
  await world.pass(DAY - 5 * MINUTE);
  await world.run(stalin, 'stalin cast', { player: courtier.name, part: 'the dragon' });
  await world.pass(DAY - HOUR);
  expect(world.awaited()).toContainEqual(courtier);
  await world.pass(HOUR);
  expect(world.awaited()).toEqual([stalin]);
});

test('someone to whom a turn falls when the game goes on without another is pinged', async () => {
  const { world } = await openScene('live');
  const [stays, leaves] = world.awaited();
  await world.run(stays, 'say', { text: 'I draw my sword.' });
  await world.run(leaves, 'game leave');
  await world.pass(5 * MINUTE);
  expect(world.awaited()).toEqual([stays]);
  expect(world.latest().notified).toEqual([stays.id]);
});
