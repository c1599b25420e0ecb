import { expect, test } from 'vitest';
import { builders, everyone, line, player, speech, t } from '../../../src/engine/index.ts';
import { MINUTE } from '../../../src/engine/time.ts';
import { drained } from '../../faults/helpers.ts';
import { textOf } from '../../support/bot.ts';
import { openParlour, parlour, varied } from '../../support/parlour.ts';

const { text } = builders();

/** A toast is only words, and the prompt counts them. */
function withToasts(andThen = (_state, _ctx) => {}, prompts = parlour.prompts) {
  const clap = {
    ...parlour.actions.clap,
    args: { words: text({ label: 'Toast', max: 3000 }) },
    apply(state, me, { words }, ctx) {
      ctx.emit({ line: speech(player(me), words) }, everyone);
      state.candles++;
      andThen(state, ctx);
    },
  };
  return varied({
    actions: { clap },
    prompts,
    observe: (state, viewer) => ({ ...parlour.observe(state, viewer), toasts: state.candles }),
    view: (seen) => ({ ...parlour.view(seen), prompt: t`${parlour.view(seen).prompt} Toasts: ${seen.toasts}.` }),
  });
}

async function open({ voices = true, pace = 'daily', andThen = undefined, prompts = undefined } = {}) {
  const opened = await openParlour({ voices, pace, ...withToasts(andThen, prompts) });
  const { world, anna, boris, clara } = opened;
  for (const person of [anna, boris, clara]) await world.run(person, 'parlour throw', { words: 'Hello.' });
  const withButtons = () => world.publicMessages().filter(({ components }) => components.length > 0);
  const toast = async (person, words, from = withButtons()[0]) => {
    await person.submit((await person.click(from, 'clap')).form, { words });
    await world.settle();
  };
  return { ...opened, withButtons, toast };
}

test('a move that is only words leaves the question where it is, up to date and still marked, for no request', async () => {
  const { world, anna, boris, withButtons, toast } = await open();
  const [{ id }, before] = [world.latest(), world.discord.requests.limited];
  await toast(boris, 'To the harvest.');
  expect(world.discord.requests.limited - before).toBe(0);
  expect(textOf(world.publicMessages().at(-1))).toBe('To the harvest.');
  expect(withButtons().map((message) => [message.id, message.content])).toEqual([
    [id, expect.stringMatching(`Toasts: 1[^]*<@${anna.id}>`)],
  ]);
});

test('by a command it costs one', async () => {
  const { world, boris, withButtons } = await open();
  const before = world.discord.requests.limited;
  await world.run(boris, 'parlour clap', { words: 'To the harvest.' });
  expect(world.discord.requests.limited - before).toBe(1);
  expect(withButtons().map(textOf)).toEqual([expect.stringContaining('Toasts: 1')]);
});

test('the private message that it was made from goes, as after any move', async () => {
  const { world, boris, toast } = await open({ pace: 'live' });
  const { message } = await world.click(boris, 'My seat');
  await toast(boris, 'To the harvest.', message);
  expect(boris.sees(world.channel).map(({ id }) => id)).not.toContain(message.id);
});

test.each([
  ['asks its maker a new question', { andThen: (state) => state.turn++ }],
  ['tells something more', { andThen: (_state, ctx) => ctx.emit({ line: line('story', 'All drink.') }, everyone) }],
  ['has no voice', { voices: false }],
])('the question is posted again below a move that %s', async (_why, options) => {
  const { world, anna, withButtons, toast } = await open(options);
  await toast(anna, 'To the harvest.');
  expect(withButtons()).toEqual([world.publicMessages().at(-1)]);
  expect(textOf(withButtons()[0])).toContain('Toasts: 1');
});

test('and below one after which it waits on someone else, who is pinged', async () => {
  const prompts = (state) => [{ ...parlour.prompts(state)[0], ...(state.candles > 0 && { waitingOn: ['s3'] }) }];
  const { world, anna, clara, withButtons, toast } = await open({ prompts });
  await toast(anna, 'To the harvest.');
  expect(withButtons()).toEqual([world.publicMessages().at(-1)]);
  expect(withButtons()[0].pinged).toEqual([clara.id]);
});

test('and below six such moves', async () => {
  const { world, boris, withButtons, toast } = await open();
  for (let count = 1; count <= 6; count++) {
    await world.pass(MINUTE / 6);
    await toast(boris, `Toast ${count}.`);
  }
  await drained(world);
  expect(withButtons()).toEqual([world.publicMessages().at(-1)]);
  expect(textOf(withButtons()[0])).toContain('Toasts: 6');
});

test('after a burst of speech it is posted again in half a minute, and a deletion does not wait for that', async () => {
  const { world, boris, withButtons } = await open();
  for (let count = 1; count <= 7; count++) await world.run(boris, 'say', { text: `Aside ${count}.` });
  await boris.messageCommand(world.publicMessages().at(-1), 'Delete my line');
  await world.settle();
  expect(textOf(world.publicMessages().at(-1))).toContain('Aside 6.');
  await world.pass(MINUTE / 2);
  expect(withButtons()).toEqual([world.publicMessages().at(-1)]);
});

test('speech does not wait behind an edit that is being held back', async () => {
  const { world, boris, clara, withButtons, toast } = await open();
  await toast(boris, 'To the harvest.');
  await toast(clara, 'To the hens.');
  await world.run(boris, 'say', { text: 'Hear, hear.' });
  expect([textOf(world.publicMessages().at(-1)), textOf(withButtons()[0])]).toEqual([
    'Hear, hear.',
    expect.stringContaining('Toasts: 1'),
  ]);
});
