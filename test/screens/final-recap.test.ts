import { expect, test } from 'vitest';
import { everyone, line, only } from '../../src/engine/index.ts';
import { textOf } from '../support/bot.ts';
import { openParlour, parlour } from '../support/parlour.ts';

test('the final recap spans the game, without secrets, undone moves or what was just said', async () => {
  const { world, anna } = await openParlour();
  const tell = (text, audience = everyone, extras = {}) =>
    world.bot.service.change(1, (tx) => tx.tell(line('story', text, { highlight: true }), audience, extras));
  tell('A secret.', only(['s1'], 'never'));
  await world.run(anna, 'parlour clap');
  tell('Undone.', everyone, { move: world.table().record.lastMove });
  await world.run(anna, 'game undo');
  for (let point = 1; point <= 49; point++) tell(`Point ${point}.`);
  await world.settle();
  await world.click(anna, 'win', (await world.run(anna, 'parlour win')).message);
  const [title, ...lines] = world.publicMessages().at(-2).content.split('\n');
  expect(title).toBe('**Before the end: the story so far**');
  expect(lines).toEqual([1, 5, 9, 13, 17, 21].map((point) => `Point ${point}.`));
  expect(textOf(world.publicMessages().at(-1))).toMatch(/The game is over[\s\S]*Anna has won/);
});

test('the final recap comes after the last of the play, and before the ending’s chapter', async () => {
  const apply = (state, me, args, ctx) => {
    for (const told of [line('story', 'A last toast.'), line('chapter', 'Supper')]) ctx.emit({ line: told }, everyone);
    parlour.actions.win.apply(state, me, args, ctx);
  };
  const actions = { ...parlour.actions, win: { ...parlour.actions.win, apply } };
  const { world, anna } = await openParlour({ bot: { games: [{ ...parlour, actions }] } });
  const tell = (text) =>
    world.bot.service.change(1, (tx) => tx.tell(line('story', text, { highlight: true }), everyone));
  for (let point = 1; point <= 40; point++) tell(`Point ${point}.`);
  await world.settle();
  await world.click(anna, 'win', (await world.run(anna, 'parlour win')).message);
  const [recap, ending] = world.publicMessages().slice(-2).map(textOf);
  expect(recap).toMatch(/^A last toast\.\s+\W*Before the end/);
  expect(ending).toMatch(/^\W*Supper/);
});

test.each([
  [{ 2: 3, 3: 2 }, [1, 2, 3, 9, 15, 21]],
  [{ 2: 2, 3: 2, 4: 2, 5: 2, 6: 2 }, [1, 2, 3, 4, 5, 6]],
  [{ 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 20: 3 }, [2, 3, 5, 6, 7, 20]],
])('the final recap takes the most important turning points first, given weights %j', async (weights, retold) => {
  const { world, anna } = await openParlour();
  for (let point = 1; point <= 49; point++) {
    const told = line('story', `Point ${point}.`, { highlight: true, weight: weights[point] });
    world.bot.service.change(1, (tx) => tx.tell(told, everyone));
  }
  await world.settle();
  await world.click(anna, 'win', (await world.run(anna, 'parlour win')).message);
  const lines = world.publicMessages().at(-2).content.split('\n').slice(1);
  expect(lines).toEqual(retold.map((point) => `Point ${point}.`));
});
