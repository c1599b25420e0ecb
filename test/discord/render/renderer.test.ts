import { expect, test } from 'vitest';
import { textOf } from '../../support/bot.ts';
import { openParlour, parlour, varied } from '../../support/parlour.ts';

test('with link previews off, a player reads all that anyone does', async () => {
  const { world, anna } = await openParlour();
  const lastSeen = () => textOf(anna.sees(world.channel).at(-1));
  anna.turnOffLinkPreviews();
  expect(lastSeen()).toMatch(/Anna to throw\./);
  const answers = {
    'game me': /Card of s1[\s\S]*Anna to throw\./,
    'game status': /Scores[\s\S]*At the table/,
    'game help': /The first to 100 wins/,
    'parlour win': /That ends the game/,
    'log show': /In the red room/,
    'log list': /Parlour/,
    'privacy policy': /forget/,
  };
  for (const [path, shown] of Object.entries(answers)) {
    await world.run(anna, path);
    expect(lastSeen()).toMatch(shown);
  }
});

test('only those whom a message pings are mentioned, and the rest are named', async () => {
  const prompts = (state) => [{ ...parlour.prompts(state)[0], waitingOn: state.seats }];
  const { world, anna, boris, clara } = await openParlour(varied({ prompts }));
  await world.click(anna, 'Throw');
  expect(textOf(world.latest())).toContain(`Waiting on <@${boris.id}>, <@${clara.id}>, Anna.`);
  expect(textOf((await world.click(anna, 'Board')).message)).toContain('Waiting on Boris, Clara, Anna.');
});

test('a status message with no room after its lines comes whole, in a message that goes with its buttons', async () => {
  const view = (seen) => ({ ...parlour.view(seen), prompt: 'Throw high. '.repeat(50) });
  const { world, anna, boris, times } = await openParlour(varied({ view }));
  await world.run(anna, 'parlour throw', { words: 'Hark! '.repeat(260) });
  const status = world.latest();
  expect(textOf(status)).toMatch(/^▸ (Throw high\. ){50}/);
  await world.click(boris, 'Throw');
  expect(world.discord.message(status)).toBeUndefined();
  expect(times('Hark!')).toBe(260);
});

test('a status message that outgrows its place is posted again', async () => {
  const view = (seen) => ({ ...parlour.view(seen), prompt: 'Throw high. '.repeat(seen.scores.s1 > 6 ? 50 : 1) });
  const clap = {
    ...parlour.actions.clap,
    reply: 'private',
    apply: (state) => void Object.assign(state.scores, { s1: 7 }),
  };
  const { world, anna, times } = await openParlour(varied({ view, actions: { clap } }));
  await world.run(anna, 'parlour throw', { words: 'Hark! '.repeat(260) });
  await world.run(anna, 'parlour clap');
  expect([times('Hark!'), textOf(world.latest()).split('Throw high.').length - 1]).toEqual([260, 50]);
});
