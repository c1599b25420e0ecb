import { expect, test } from 'vitest';
import { everyone, line, only, quietly, refusal } from '../../src/engine/index.ts';
import { controlsOf, nameOf, textOf } from '../support/bot.ts';
import { openParlour, parlour, varied } from '../support/parlour.ts';

// Besides throwing in turn, each seat has three errands: one secret, one that the channel hears of, and one public.

const ERRANDS = { pledge: ['private', false], vote: ['private', true], toast: ['public', true] };

const errand = (name, [reply, isHeard]) => ({
  ...parlour.actions.clap,
  ...{ command: `parlour ${name}`, label: name, reply },
  refuse: ({ hand }) => (hand.includes(name) ? refusal('done', 'Done already.') : undefined),
  apply(state, me, _args, ctx) {
    state.hands[me] += name;
    ctx.emit({ line: line('story', `A ${name}.`) }, isHeard ? everyone : quietly(only([me], 'end')));
  },
});

const withErrands = varied({
  actions: Object.fromEntries(Object.entries(ERRANDS).map(([name, kind]) => [name, errand(name, kind)])),
  view: (seen) => ({
    ...parlour.view(seen),
    controls: [
      { action: 'clap' },
      ...['throw', ...Object.keys(ERRANDS)].map((action) => ({
        ...{ action, style: 'primary', atOnce: true },
        folded: action === 'vote',
      })),
    ],
  }),
});

const highlighted = (message) =>
  controlsOf(message)
    .filter(({ style }) => style === 1)
    .map(nameOf);

async function visit(world, person, first) {
  const steps = [];
  let { message } = await first;
  for (; highlighted(message).length > 0 && steps.length < 10; ) {
    expect(textOf(message)).not.toContain('You are done');
    steps.push(highlighted(message).join(' and '));
    ({ message } = await world.click(person, steps.at(-1), message));
  }
  return [...steps, /You are done for now/.test(textOf(message)) && 'done'];
}

test('by post, one highlighted button leads through a whole visit, and then says that it is done', async () => {
  const { world, anna, clara } = await openParlour({ ...withErrands, pace: 'daily' });
  expect(await visit(world, anna, world.run(anna, 'game me'))).toEqual(['throw', 'pledge', 'vote', 'toast', 'done']);
  expect(await visit(world, clara, world.run(clara, 'game me'))).toEqual(['pledge', 'vote', 'toast', 'done']);
});

test("by post, a move from the channel's buttons leads on too", async () => {
  const { world, anna } = await openParlour({ ...withErrands, pace: 'daily' });
  expect(await visit(world, anna, world.click(anna, 'throw'))).toEqual(['pledge', 'vote', 'toast', 'done']);
});

test('at a live table a private move leads on, and a public one leaves its player in the channel', async () => {
  const { world, anna, boris } = await openParlour(withErrands);
  await world.run(boris, 'parlour toast');
  expect(await visit(world, boris, world.run(boris, 'parlour vote'))).toEqual(['pledge', 'done']);
  await world.click(anna, 'throw');
  expect(anna.sees(world.channel).filter((message) => message.onlyFor && highlighted(message).length > 0)).toEqual([]);
});

test.each([
  [['throw'], ['throw']],
  [['throw', 'win'], []],
])('where the game highlights none of %j, an awaited player has %j, and is not done', async (actions, expected) => {
  const view = (seen) => ({ ...parlour.view(seen), controls: actions.map((action) => ({ action })) });
  const { world, anna } = await openParlour(varied({ view }));
  const { message } = await world.run(anna, 'game me');
  expect([highlighted(message), textOf(message).includes('You are done')]).toEqual([expected, false]);
});
