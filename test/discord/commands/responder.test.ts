import { describe, expect, test } from 'vitest';
import { builders } from '../../../src/engine/index.ts';
import { textOf } from '../../support/bot.ts';
import { openParlour, parlour, varied } from '../../support/parlour.ts';

const { text } = builders();

describe('a menu can be used again for the same pick', () => {
  const MENU = 'More choices…';
  const view = (seen) => ({
    ...parlour.view(seen),
    controls: ['win', 'throw'].map((action) => ({ action, folded: true, by: { but: [] } })),
  });

  test('after a refusal, which only its sender sees', async () => {
    const { world, anna, boris, refuses } = await openParlour(varied({ view }));
    const { content, components } = world.latest();
    for (const _ of [1, 2]) await refuses(() => boris.pick(world.latest(), MENU, 'win'), /It is Anna's turn/);
    expect(world.latest()).toMatchObject({ content, components, pinged: [anna.id] });
  });

  test.each([
    ['a question', 'win', 'message'],
    ['a form', 'throw', 'form'],
  ])('after %s that was left unanswered', async (_, move, kind) => {
    const { world, anna } = await openParlour(varied({ view }));
    for (const _ of [1, 2]) {
      expect((await anna.pick(world.latest(), MENU, move)).kind).toBe(kind);
      await world.settle();
    }
  });

  test('and a refusal still arrives where its message cannot be edited', async () => {
    const { world, boris } = await openParlour(varied({ view }));
    const answer = boris.pick(world.latest(), MENU, 'win');
    world.discord.deleteMessage(world.latest());
    expect(textOf((await answer).message)).toMatch(/It is Anna's turn/);
  });
});

describe('each opening of a form shows what it holds now', () => {
  test('for Speak', async () => {
    const { world, anna } = await openParlour();
    await world.click(anna, 'Speak');
    anna.rename('Anya');
    expect((await world.click(anna, 'Speak')).form.title).toBe('Speak as Lord Anya');
  });

  test('for a draft', async () => {
    const { world, anna } = await openParlour();
    let { message } = await world.run(anna, 'parlour throw', { words: 'First' }, anna.dm);
    for (const [shown, words] of [
      ['First', 'Second'],
      ['Second', 'Third'],
    ]) {
      const { form } = await world.click(anna, 'Edit the words', message);
      expect(form.components.at(-1).component.value).toBe(shown);
      await anna.submit(form, { words });
      message = anna.sees(anna.dm).at(-1);
    }
  });

  test('for a button whose own id is as long as can be', async () => {
    const clap = { ...parlour.actions.clap, args: { how: text({ label: 'How', max: 99 }) } };
    const controls = [{ action: 'clap', args: { spare: 'x'.repeat(66) } }];
    const { world, anna, times } = await openParlour(
      varied({ actions: { clap }, view: (seen) => ({ ...parlour.view(seen), controls }) }),
    );
    await anna.submit((await world.click(anna, 'clap')).form, { how: 'Loudly' });
    await world.settle();
    expect(times('Anna claps')).toBe(1);
  });
});

test.each(['the channel', 'My seat'])('speech from a button in %s is posted as no reply', async (place) => {
  const { world, anna } = await openParlour();
  const source = place === 'My seat' ? (await world.click(anna, place)).message : world.latest();
  await anna.submit((await world.click(anna, 'Speak', source)).form, { text: 'Hark' });
  await world.settle();
  const { content, replyTo, interaction } = world.publicMessages().at(-1);
  expect([content, replyTo, interaction]).toEqual(['> **Lord Anna:** Hark', undefined, undefined]);
  expect(world.discord.message(source)).toEqual(source);
});
