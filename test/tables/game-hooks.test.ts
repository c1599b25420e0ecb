import { expect, test } from 'vitest';
import { announcedTo, builders, everyone, line, t } from '../../src/engine/index.ts';
import { textOf } from '../support/bot.ts';
import { openParlour, parlour, varied } from '../support/parlour.ts';

const { action, openChoice } = builders();

const toast = action({
  command: 'parlour toast',
  label: 'toast',
  describe: 'toast',
  reply: 'public',
  makerMayUndo: true,
  args: {
    with: openChoice({
      label: 'With what?',
      max: 50,
      suggestions: ['Tea', 'Vodka'],
      recognise: (typed) => (typed === 'vodka' ? { glasses: 3 } : undefined),
    }),
  },
  apply(_state, _me, args, ctx) {
    const text = t`A toast, with ${args.with.glasses ?? args.with}.`;
    ctx.emit({ line: line('story', text) }, announcedTo(['s3']));
  },
});

const toasting = () => openParlour(varied({ actions: { toast } }));

test.each([
  [' VODKA ', 'with 3.'],
  ['Kvass', 'with Kvass.'],
])('an open choice takes "%s"', async (typed, told) => {
  const { world, boris } = await toasting();
  await world.run(boris, 'parlour toast', { with: typed });
  expect(world.publicText()).toContain(told);
});

test.each([
  ['', ['Tea', 'Vodka']],
  ['vod', ['vod', 'Vodka']],
])('an open choice suggests, for "%s", %j', async (typed, values) => {
  const { world, boris } = await toasting();
  const { choices } = await boris.autocomplete(world.channel, 'parlour toast', 'with', typed);
  expect(choices.map(({ value }) => value)).toEqual(values);
});

test('a line that is announced to a seat is posted, sent to that seat alone, and logged once', async () => {
  const { world, anna, boris, clara, dms, times, logOf } = await toasting();
  await world.run(boris, 'parlour toast', { with: 'Kvass' });
  expect([times('Kvass'), dms(clara).includes('Kvass'), dms(anna).includes('Kvass')]).toEqual([1, true, false]);
  expect((await logOf(clara)).match(/Kvass/g)).toHaveLength(1);
});

test('only its maker, besides the host, takes back a move that allows it', async () => {
  const { world, boris, clara, refuses } = await toasting();
  await world.run(boris, 'parlour clap');
  await world.run(boris, 'parlour toast', { with: 'Tea' });
  await refuses(() => world.run(clara, 'game undo'), /host/);
  await world.run(boris, 'game undo');
  expect(world.publicText()).toContain('Boris takes back “toast”');
  await refuses(() => world.run(boris, 'game undo'), /host/);
});

test('speech and chat count as a move, where that is legal', async () => {
  const game = varied({ speechCountsAs: () => 'throw' });
  const { world, anna, boris, clara } = await openParlour({ ...game, loopback: { messageContent: true } });
  await world.run(clara, 'say', { text: 'Me first' });
  expect(world.awaited()).toEqual([anna]);
  await world.run(anna, 'say', { text: 'No, me' });
  expect(textOf(world.latest())).toContain('Boris to throw');
  boris.chat(world.channel, 'Then me');
  await expect.poll(() => world.awaited()).toEqual([clara]);
});

test('a player who moves to another seat gets no farewell, and the game is told where they went', async () => {
  const onLeave = (state, seat, ctx, movedTo) => {
    parlour.onLeave(state, seat);
    ctx.emit({ line: line('story', `From ${seat} to ${movedTo}.`) }, everyone);
  };
  const { world, anna, boris, clara } = await openParlour(varied({ onLeave }));
  await world.run(boris, 'game leave');
  await world.replace(anna, 's2', clara);
  expect(world.publicText()).toContain('From s3 to s2.');
  expect(world.publicText()).not.toContain('goes on without');
});
