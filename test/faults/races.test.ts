import { expect, onTestFinished, test, vi } from 'vitest';
import { DiscordTransport } from '../../src/discord/delivery/transport.ts';
import { pingNamed } from '../../src/tables/prompts.ts';
import { textOf } from '../support/bot.ts';
import { openParlour } from '../support/parlour.ts';
import { drained, eventually } from './helpers.ts';

/** Lets something happen between the next post's arrival and its being recorded. */
function beforeNextRecord(happen) {
  const { send } = DiscordTransport.prototype;
  const spy = vi.spyOn(DiscordTransport.prototype, 'send').mockImplementationOnce(async function (...args) {
    const messageId = await send.apply(this, args);
    await happen();
    return messageId;
  });
  onTestFinished(() => spy.mockRestore());
}

test('a move that overtakes a repost of the buttons replaces it', async () => {
  const { world, anna } = await openParlour();
  const { service } = world.bot;
  await world.click(anna, 'My seat');
  const before = world.publicMessages().length;
  service.change(1, (tx) => {
    tx.record.prompt++;
    tx.markStale();
  });
  service.change(1, (tx) => {
    tx.announce('A move.');
    pingNamed(tx);
  });
  await drained(world);
  expect(world.publicMessages().slice(before).map(textOf)).toEqual([expect.stringContaining('A move.')]);
});

test('buttons that are deleted before their arrival is recorded are posted again', async () => {
  const { world } = await openParlour();
  const { service } = world.bot;
  beforeNextRecord(() => {
    const { id } = world.latest();
    world.discord.deleteMessage({ id });
    return eventually(() => expect(world.bot.connection.services.outbox.activity.wasDeleted(id)).toBe(true));
  });
  service.change(1, (tx) => tx.announce('A move.'));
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
