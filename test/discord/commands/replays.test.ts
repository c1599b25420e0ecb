import { expect, onTestFinished, test, vi } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../../src/engine/time.ts';
import { drained, eventually } from '../../faults/helpers.ts';
import { openParlour } from '../../support/parlour.ts';

/** Has people act while the gateway is cut, and time pass before it resumes. Resolves once all has been replayed. */
async function whileCut({ discord, bot }, act, elapsed = 0) {
  discord.faults.refuseGateway();
  await eventually(() => expect(bot.connection.isUp()).toBe(false));
  act();
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + elapsed);
  onTestFinished(() => clock.mockRestore());
  discord.faults.heal();
  await eventually(() => expect(bot.connection.isUp()).toBe(true));
}

test('a press that its sender saw fail is not played when the gateway resumes, and the next one is', async () => {
  const { world, anna, times } = await openParlour();
  await whileCut(world, () => anna.click(world.latest(), 'Throw'), 61 * SECOND);
  await world.run(anna, 'parlour clap');
  expect([times('Anna throws'), times('Anna claps'), world.discord.logins]).toEqual([0, 1, 1]);
});

test.each([
  ['a form', (anna, form) => anna.submit(form, { text: 'My long speech' })],
  ['a command', (anna, form) => anna.command({ id: form.channelId }, 'parlour throw', { words: 'My long speech' })],
])('the words of %s that came too late go back to their author', async (_, send) => {
  const { world, anna, times, dms, logOf } = await openParlour();
  const { form } = await world.click(anna, 'Speak');
  await whileCut(world, () => send(anna, form), 61 * SECOND);
  await world.run(anna, 'game me');
  await drained(world);
  expect(dms(anna)).toMatch(/it was not done\. You wrote:\s+My long speech/);
  expect(times('My long speech')).toBe(0);
  expect(await logOf(anna)).not.toContain('My long speech');
});

test.each([10 * MINUTE, -HOUR])(
  'a press that can still be answered is played, with the clock %i ms off',
  async (off) => {
    const { world, anna, times } = await openParlour({ bot: { now: () => Date.now() + off } });
    await whileCut(world, () => anna.click(world.latest(), 'Throw'));
    await eventually(() => expect(times('Anna throws')).toBe(1));
  },
);
