import { expect, test } from 'vitest';
import { everyone, line, MINUTE, player, t } from '../../src/engine/index.ts';
import { controlsOf, nameOf, textOf } from '../support/bot.ts';
import { openParlour, parlour, varied } from '../support/parlour.ts';

// Each seat throws in a scene of its own, which ends when it has scored three times.

const sceneOf = (seat) => ({ id: seat, title: t`Room of ${player(seat)}` });
const stillThrowing = ({ seats, scores }) => seats.filter((seat) => scores[seat] < 3);

function score(state, seat, how, ctx) {
  state.scores[seat]++;
  ctx.emit({ line: line('story', t`${player(seat)} ${how}.`, { scene: sceneOf(seat) }) }, everyone);
}

const sideBySide = varied({
  actions: {
    throw: {
      ...parlour.actions.throw,
      refuse() {},
      apply: (state, me, _args, ctx) => score(state, me, ctx.hasWritten(me) ? 'acts' : 'throws', ctx),
    },
  },
  prompts: (state) =>
    stillThrowing(state).map((seat) => ({
      ...{ scene: sceneOf(seat), key: String(state.scores[seat]), waitingOn: [seat] },
      ...{ deadline: true, topic: 'turns' },
    })),
  view: (seen) => ({
    ...parlour.view(seen),
    scenes: Object.fromEntries(stillThrowing(seen).map((seat) => [seat, 'Throw.'])),
    tips: { s1: 'Aim low.', s2: 'Aim high.' },
    controls: stillThrowing(seen).map((seat) => ({
      action: 'throw',
      label: `Throw ${seat}`,
      scene: seat,
      atOnce: true,
    })),
  }),
  onDeadline: (state, ctx, { scene }) => score(state, scene.id, 'passes', ctx),
});

const press = (message, label) => controlsOf(message).find((control) => nameOf(control) === label).custom_id;

test('each scene has a line with its own deadline, and its lines say which it is', async () => {
  const { world, anna } = await openParlour(sideBySide);
  expect(textOf(world.latest()).match(/\*\*Room of \w+\*\*: Throw\. Time is up <t:/g)).toHaveLength(3);
  await world.click(anna, 'Throw s1');
  expect(world.publicText()).toContain('-# Room of Anna\nAnna throws.');
});

test('a move in one scene leaves the others their buttons and their clocks, and pings nobody there', async () => {
  const { world, anna, boris, times, refuses } = await openParlour(sideBySide);
  const first = world.latest();
  await world.pass(2 * MINUTE);
  await world.click(anna, 'Throw s1');
  expect(world.latest().pinged).toEqual([]);
  await refuses(() => anna.forge(first, press(first, 'Throw s1')), /earlier step/);
  await boris.forge(first, press(first, 'Throw s2'));
  await world.pass(3 * MINUTE);
  expect([times('Boris throws'), times('Clara passes'), times('passes.')]).toEqual([1, 1, 1]);
});

test('a player is given the tip of their own scene', async () => {
  const { world, boris } = await openParlour(sideBySide);
  expect(textOf((await world.run(boris, 'game me')).message).match(/Aim \w+/g)).toEqual(['Aim high']);
});

test('an undo names its scene, and starts only that one again', async () => {
  const { world, anna, boris, times } = await openParlour(sideBySide);
  await world.click(boris, 'Throw s2');
  await world.pass(2 * MINUTE);
  await world.run(anna, 'game undo');
  expect(world.publicText()).toContain('takes back “throw” by Boris (Room of Boris)');
  await world.pass(3 * MINUTE);
  expect([times('Anna passes'), times('Boris passes')]).toEqual([1, 0]);
});

test('a scene that ends takes its timers with it', async () => {
  const { world, anna } = await openParlour(sideBySide);
  for (const _throw of [1, 2, 3]) await world.run(anna, 'parlour throw');
  expect(
    world
      .table()
      .timers.map(({ key }) => key)
      .sort(),
  ).toEqual(['deadline s2', 'deadline s3', 'reminder s2', 'reminder s3']);
});

test('rules know whether a player has spoken since their last move', async () => {
  const { world, anna } = await openParlour(sideBySide);
  await world.run(anna, 'say', { text: 'Watch this' });
  await world.pass(1000);
  for (const _throw of [1, 2]) await world.run(anna, 'parlour throw');
  expect(world.publicText()).toMatch(/Anna acts[\s\S]*Anna throws/);
});

test('one person who misses several scenes at once has missed one turn, and the table goes on', async () => {
  const [game] = sideBySide.bot.games;
  const prompts = (state) => game.prompts(state).map((prompt) => ({ ...prompt, waitingOn: ['s1'] }));
  const { world, times } = await openParlour(varied({ ...game, prompts }));
  await world.pass(5 * MINUTE);
  expect([times('passes.'), world.table().record.status]).toEqual([3, 'playing']);
});
