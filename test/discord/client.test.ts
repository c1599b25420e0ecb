import { setImmediate as nextTurn } from 'node:timers/promises';
import { Routes } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { makeClient, makeInteractionRest, makeRest } from '../../src/discord/client.ts';
import { MINUTE } from '../../src/engine/time.ts';
import { startFakeDiscord } from '../../src/practice/fake-discord/index.ts';

test('requests of every kind, minutes apart, share one connection', async () => {
  const discord = await startFakeDiscord();
  const client = makeClient(discord, { canReadChat: false }, {});
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(async () => {
    vi.useRealTimers();
    await Promise.all([client.destroy(), discord.close()]);
  });
  for (const rest of [makeRest(discord), makeInteractionRest(discord), client.rest]) {
    await rest.setToken(discord.token).get(Routes.gatewayBot());
    await nextTurn();
    vi.advanceTimersByTime(2 * MINUTE);
  }
  expect(discord.connections).toBe(1);
});
