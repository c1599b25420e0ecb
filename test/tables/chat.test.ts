import { expect, test } from 'vitest';
import { inCharacter } from '../../src/tables/chat.ts';
import { textOf } from '../support/bot.ts';
import { openParlour, parlour, varied } from '../support/parlour.ts';

const LISTENING = { loopback: { messageContent: true } };

test.each([
  ['I nod ((phone dying))', 'I nod'],
  ['I nod ((brb\nphone dying)) and go', 'I nod and go'],
  ['((brb\nphone dying))\nI nod', 'I nod'],
  ['((brb)) all of this line\nI nod', 'I nod'],
  ['I nod ((sorry (again)))', 'I nod'],
  ['I nod ((never closed\nand go', 'I nod\nand go'],
  ['// an aside\nI nod', 'I nod'],
  ['So sad :(( I nod ((brb))', 'So sad :(( I nod'],
  ['I nod (slowly (very slowly))', 'I nod (slowly (very slowly))'],
])('%j is logged as %j', (typed, logged) => expect(inCharacter(typed)).toBe(logged));

test('nothing that is said in a pause is logged, then or later', async () => {
  const { world, anna, boris, refuses, logOf } = await openParlour(LISTENING);
  await world.run(anna, 'game pause');
  const message = boris.chat(world.channel, 'That upset me');
  await refuses(() => anna.messageCommand(message, 'Add to log'), /during a pause/);
  await world.run(boris, 'say', { text: 'Give me a moment' });
  await world.run(anna, 'game resume');
  await refuses(() => anna.messageCommand(message, 'Add to log'), /during a pause/);
  expect(world.publicText()).toContain('Give me a moment');
  expect(await logOf(anna)).not.toMatch(/upset|moment/);
});

test.each([
  ['the game began', false, ({ world, anna }) => world.run(anna, 'game start')],
  ['they took a seat', true, ({ world, clara }) => world.run(clara, 'game leave')],
])('what someone said before %s can be added to the log by them alone', async (_when, begun, before) => {
  const opened = await openParlour({ ...LISTENING, begun });
  const { world, anna, boris, dmitri, refuses, logOf } = opened;
  const message = dmitri.chat(world.channel, 'I am only watching');
  await world.pass(1000);
  if (!begun) for (const person of [boris, dmitri]) await world.run(person, 'game join');
  await before(opened);
  if (begun) await world.run(dmitri, 'game join');
  await refuses(() => anna.messageCommand(message, 'Add to log'), /before they were playing/);
  await dmitri.messageCommand(message, 'Add to log');
  expect(await logOf(anna)).toContain('only watching');
});

test('an edit by a player who has been removed takes their line out of the log', async () => {
  const { world, anna, boris, logOf } = await openParlour(LISTENING);
  const message = boris.chat(world.channel, 'Good evening');
  await world.run(anna, 'game remove', { player: boris.id });
  expect(await logOf(anna)).toContain('Good evening');
  boris.edit(message, 'Something vile');
  expect(await logOf(anna)).not.toMatch(/Good evening|vile/);
});

test('a mention is logged as a name, which goes when that person is forgotten, seated or not', async () => {
  const { world, anna, boris, dmitri, logOf, forget } = await openParlour(LISTENING);
  const message = anna.chat(world.channel, 'Sit down');
  anna.edit(message, `Sit down, <@${dmitri.id}>`);
  anna.chat(world.channel, `Pour for <@${boris.id}> and <@!${dmitri.id}>`);
  await world.run(anna, 'say', { text: 'To @Boris, to @Borisov, and to Tsar Boris' });
  expect(await logOf(anna)).toContain('Pour for @Boris and @Dmitri');

  for (const person of [boris, dmitri]) await forget(person);
  const log = await logOf(anna);
  expect(log).toContain('Pour for [forgotten] and [forgotten]');
  expect(log).toContain('To [forgotten], to @Borisov, and to Tsar Boris');
  expect(log).not.toContain('Dmitri');
});

test('a game deals afresh what forgetting has erased', async () => {
  const onErasure = (state, ctx) => {
    for (const seat of state.seats) if (ctx.isErased(state.hands[seat])) state.hands[seat] = 'A fresh card';
  };
  const { world, boris, clara, forget } = await openParlour(varied({ onErasure }));
  await world.run(clara, 'parlour confide', { to: 'Boris', secret: 'her secret' });
  await forget(clara);
  expect(textOf((await world.run(boris, 'game me')).message)).toContain('A fresh card');
});

test('a broken table does not stop its player from being forgotten', async () => {
  const games = [parlour];
  const { world, boris, forget } = await openParlour({ bot: { games } });
  games[0] = { ...parlour, id: 'other' };
  world.expectsErrors = true;
  await world.restart();
  expect(textOf((await forget(boris)).message)).toContain('You are forgotten');
  expect(world.bot.service.store.erasure.textsBy(boris.id)).toEqual([]);
});

test('in a class, chat is logged under its writer’s name, which keeps their character a secret', async () => {
  const { world, boris, clara, logOf } = await openParlour({ ...LISTENING, ...varied({ shieldsPlayers: true }) });
  boris.chat(world.channel, 'The samovar is cold');
  await world.settle();
  expect(JSON.parse(await logOf(clara)).entries.at(-1)).toMatchObject({ kind: 'chat', speaker: 'Boris' });
});
