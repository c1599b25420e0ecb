import { expect, test } from 'vitest';
import { refusal } from '../../src/engine/index.ts';
import { DAY, MINUTE } from '../../src/engine/time.ts';
import { controlsOf, nameOf } from '../support/bot.ts';
import { openParlour, varied } from '../support/parlour.ts';

async function openEnding(parts = {}, opening = {}) {
  const opened = await openParlour({ ...varied({ sequel: undefined, ...parts }), ...opening });
  const { world, anna, logOf } = opened;
  return {
    ...opened,
    win: async () => world.click(anna, 'win', (await world.run(anna, 'parlour win')).message),
    say: (person, text = 'Farewell') => world.run(person, 'say', { text }),
    async lastLines(most) {
      const { entries } = JSON.parse(await logOf(anna));
      return entries.slice(-most).map(({ kind, speaker, text }) => `${speaker ?? kind}: ${text}`);
    },
  };
}

test('everyone has last words under their own character, one whom the rules put out too, below one heading', async () => {
  const { world, anna, boris, clara, win, say, lastLines, times } = await openEnding();
  await world.run(boris, 'say', { text: 'Tea?', as: 'A ferryman' });
  await world.run(clara, 'parlour flee');
  await win();
  const { form } = await world.click(clara, 'Last words');
  await clara.submit(form, { text: 'I told you so' });
  await world.restart();
  await say(boris);
  await say(anna, 'I go to Moscow');
  expect(await lastLines(4)).toEqual([
    'chapter: Epilogue',
    'Lord Clara: I told you so',
    'Lord Boris: Farewell',
    'Lord Anna: I go to Moscow',
  ]);
  expect([times('I told you so'), times('Epilogue')]).toEqual([1, 0]);
});

test('a player whom the game had silenced has them too', async () => {
  const { boris, win, say, lastLines } = await openEnding({ voice: () => refusal('silenced', 'Hush.') });
  await win();
  await say(boris);
  expect(await lastLines(1)).toEqual(['Boris: Farewell']);
});

test('an onlooker has none, nor has a player who was removed', async () => {
  const { world, anna, clara, dmitri, win, say, refuses } = await openEnding();
  await world.run(anna, 'game remove', { player: 's3' });
  await world.click(anna, 'Go on without them');
  await win();
  for (const person of [clara, dmitri]) await refuses(() => say(person), /played to the end[\s\S]*Farewell/);
});

test('they are taken for a week', async () => {
  const { world, boris, win, say, times, refuses } = await openEnding();
  await win();
  await world.pass(7 * DAY - MINUTE);
  await say(boris);
  expect(times('Farewell')).toBe(1);
  await world.pass(MINUTE);
  await refuses(() => say(boris), /is over[\s\S]*Farewell/);
});

test('a new table stops them, gives back what was being written, and takes the button away', async () => {
  const { world, boris, dmitri, win, refuses } = await openEnding();
  await win();
  const ending = world.latest();
  const { form } = await world.click(boris, 'Last words');
  await world.run(dmitri, 'game new', { game: 'parlour' });
  await refuses(() => boris.submit(form, { text: 'Farewell' }), /is over[\s\S]*Farewell/);
  await world.pass(MINUTE);
  expect(controlsOf(world.publicMessages().find(({ id }) => id === ending.id)).map(nameOf)).not.toContain('Last words');
});

test('a game that was ended early has none', async () => {
  const { world, anna, say, refuses } = await openEnding();
  await world.run(anna, 'game end');
  expect(controlsOf(world.latest()).map(nameOf)).not.toContain('Last words');
  await refuses(() => say(anna), /is over/);
});

test('at the daily pace, the DM that tells of the end asks for them', async () => {
  const { world, boris, win, lastLines } = await openEnding({}, { pace: 'daily' });
  await win();
  const { form } = await world.click(boris, 'Last words', boris.sees(boris.dm).at(-1));
  await world.click(boris, 'Post it', (await boris.submit(form, { text: 'Farewell' })).message);
  expect(await lastLines(1)).toEqual(['Lord Boris: Farewell']);
});
