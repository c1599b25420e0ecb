import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../../src/engine/time.ts';
import { controlsOf, nameOf } from '../../support/bot.ts';
import { openParlour, parlour } from '../../support/parlour.ts';

describe('an understudy with a delay', () => {
  const delayed = {
    ...parlour,
    prompts: (state) => [{ ...parlour.prompts(state)[0], understudyDelay: 10 * SECOND }],
  };

  test.each([
    ['says until when, at a slow table with company', 2, 24 * MINUTE],
    ['does not keep someone who plays alone', 1, 10 * SECOND],
  ])('%s', async (_, headcount, pause) => {
    const bot = { games: [delayed], understudyPause: 2 * SECOND };
    const { world, anna, boris, times } = await openParlour({ begun: false, pace: 'daily', bot });
    if (headcount > 1) await world.click(boris, 'Join');
    await world.click(anna, 'Add understudies');
    await world.click(anna, 'Start');
    for (const person of [anna, boris].slice(0, headcount)) await world.click(person, 'Throw');
    expect(/Play goes on by itself <t:\d+:R>, or when/.test(world.latest().content)).toBe(headcount > 1);
    await world.pass(pause - 5 * SECOND);
    expect(times(' throws')).toBe(headcount);
    await world.pass(5 * SECOND);
    expect(times(' throws')).toBe(headcount + 1);
  });

  test.each([
    ['keeps a lone player who is idle only long enough to read', 1, 2],
    ['takes no notice of who is idle in company, which would show it', 2, 2],
  ])('%s', async (_, headcount, throws) => {
    const prompts = (state) => [{ ...parlour.prompts(state)[0], understudyDelay: 2 * MINUTE, idle: ['s1', 's2'] }];
    const bot = { games: [{ ...parlour, prompts }], understudyPause: 2 * SECOND };
    const { world, anna, boris, times } = await openParlour({ begun: false, bot });
    if (headcount > 1) await world.click(boris, 'Join');
    await world.click(anna, 'Add understudies');
    await world.click(anna, 'Start');
    for (const person of [anna, boris].slice(0, headcount)) await world.click(person, 'Throw');
    await world.pass(40 * SECOND);
    expect(times(' throws')).toBe(throws);
  });

  test.each([
    ['does not call a lone player who is idle', 1, false],
    ['calls the idle in company like anyone else', 2, true],
  ])('%s', async (_, headcount, isCalled) => {
    const prompts = (state) => [{ ...delayed.prompts(state)[0], named: state.seats, idle: ['s1'], deadline: false }];
    const bot = { games: [{ ...delayed, prompts }], understudyPause: 2 * SECOND };
    const { world, anna, boris } = await openParlour({ begun: false, pace: 'daily', bot });
    if (headcount > 1) await world.click(boris, 'Join');
    await world.click(anna, 'Add understudies');
    await world.click(anna, 'Start');
    expect(world.latest().content).toContain(`<@${anna.id}>`);
    for (const person of [anna, boris].slice(0, headcount)) await world.click(person, 'Throw');
    expect(world.latest().content.includes(`<@${anna.id}>`)).toBe(isCalled);
  });

  /** Anna and Boris have thrown at a daily table, where every prompt calls on them both. */
  async function calledDuringDelay() {
    const prompts = (state) => [{ ...delayed.prompts(state)[0], named: state.seats, deadline: false }];
    const bot = { games: [{ ...delayed, prompts }], understudyPause: 2 * SECOND };
    const parlour = await openParlour({ begun: false, pace: 'daily', bot });
    const { world, anna, boris } = parlour;
    await world.click(boris, 'Join');
    await world.click(anna, 'Add understudies');
    await world.click(anna, 'Start');
    for (const person of [anna, boris]) await world.click(person, 'Throw');
    await world.pass(5 * SECOND);
    return parlour;
  }

  test('waits the day for people who are pinged, says so, and reminds nobody', async () => {
    const { world, times } = await calledDuringDelay();
    expect(world.latest().content).toMatch(/Calling on .* Play goes on by itself <t:\d+:R>, or when/);
    await world.pass(23 * HOUR);
    expect(times(' throws')).toBe(2);
    await world.pass(HOUR);
    expect([times(' throws'), times('still waiting')]).toEqual([3, 0]);
  });

  test('says when in a seat’s own screen too', async () => {
    const { world, anna } = await calledDuringDelay();
    const { message } = await world.click(anna, 'My seat');
    expect(message.content).toMatch(/^-# Play goes on by itself <t:\d+:R>, or when the host presses Go on now/m);
  });

  test('goes on at once for the host, and for one prompt only', async () => {
    const { world, anna, boris, times, refuses } = await calledDuringDelay();
    const waiting = world.latest();
    const { custom_id: id } = controlsOf(waiting).find((control) => nameOf(control) === 'Go on now');
    await refuses(() => world.click(boris, 'Go on now'), /host/);
    await world.click(anna, 'Go on now');
    await world.pass(5 * SECOND);
    expect(times(' throws')).toBe(3);
    await refuses(() => anna.forge(waiting, id), /earlier step/);
  });
});
