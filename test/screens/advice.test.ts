import { expect, test } from 'vitest';
import { textOf } from '../support/bot.ts';
import { openParlour, parlour, varied } from '../support/parlour.ts';

const RULE = parlour.help.turns.gist;
const withTip = varied({ view: (seen) => ({ ...parlour.view(seen), tip: 'Throw high.' }) });

test('the channel is told who and what, and advice goes to the awaited player’s private steps', async () => {
  const { world, anna, boris } = await openParlour(withTip);
  expect(world.publicText()).toContain('Anna to throw.');
  expect(world.publicText()).not.toMatch(new RegExp(`Throw high|Scores|${RULE}`));
  expect(textOf((await world.click(boris, 'My seat')).message)).not.toContain('Throw high');
  expect((await world.click(anna, 'throw')).form.components[0].content).toBe(`Throw high.\n*${RULE}*`);
  expect(textOf((await world.click(anna, 'order')).message)).toContain('Throw high');
  expect(textOf((await world.click(anna, 'My seat')).message)).toMatch(/^(?=.*Scores)(?=.*Throw high)/s);
});

test('a rule is explained to each person once, and not again in their next game', async () => {
  const { world, anna, boris, clara, forget } = await openParlour();
  const isTaught = async (person) => textOf((await world.run(person, 'game me')).message).includes(RULE);
  expect([await isTaught(anna), await isTaught(anna)]).toEqual([true, false]);
  await world.run(anna, 'parlour throw');
  expect(await isTaught(boris)).toBe(true);
  await world.run(anna, 'game end');
  await world.begin('parlour', { players: [anna, boris, clara] });
  expect(await isTaught(anna)).toBe(false);
  await forget(anna);
  expect(world.bot.service.store.lessons.taughtTo(anna.id)).toEqual([]);
});
