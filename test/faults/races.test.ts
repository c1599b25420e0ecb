import { expect, test, vi } from 'vitest';
import { openPrompt } from '../../src/host/waits.ts';
import { textOf } from '../support/bot.ts';
import { openParlour } from '../support/parlour.ts';
import { drained, eventually } from './weather.ts';

/** Lets something happen between the outbox's next record being made and its commit. */
function beforeNextRecord({ bot: { host } }, happen) {
  const { share } = host.store;
  vi.spyOn(host.store, 'share').mockImplementationOnce(async (work) => {
    await happen();
    return share(work);
  });
}

test('a move that overtakes a repost of the buttons replaces it', async () => {
  const { world, anna } = await openParlour();
  const { host } = world.bot;
  await world.click(anna, 'My seat');
  const before = world.publicMessages().length;
  beforeNextRecord(world, () =>
    host.change(1, (sitting) => {
      sitting.announce('A move.');
      openPrompt(sitting);
    }),
  );
  host.change(1, (sitting) => {
    sitting.record.prompt++;
    sitting.markStale();
  });
  await drained(world);
  expect(world.publicMessages().slice(before).map(textOf)).toEqual([expect.stringContaining('A move.')]);
});

test('buttons that are deleted before their arrival is written down are posted again', async () => {
  const { world } = await openParlour();
  const { host } = world.bot;
  beforeNextRecord(world, () => {
    const { id } = world.latest();
    world.discord.deleteMessage({ id });
    return eventually(() => expect(host.outbox.burial.wasDeleted(id)).toBe(true));
  });
  host.change(1, (sitting) => sitting.announce('A move.'));
  await drained(world);
  expect(world.latest()).toEqual(world.publicMessages().at(-1));
});

test('a click whose answer cannot be drawn does not hold up its channel', async () => {
  const { world, anna, times } = await openParlour();
  world.expectsErrors = true;
  vi.spyOn(world.bot.connection.services.renderer, 'render').mockImplementationOnce(() => {
    throw new Error('A read failed');
  });
  await world.click(anna, 'Throw');
  expect(times('Anna throws')).toBe(1);
});
