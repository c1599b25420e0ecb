import { setImmediate as giveWay } from 'node:timers/promises';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { Host } from '../../src/host/host.ts';
import { openTable } from '../../src/host/opening.ts';
import { openStore } from '../../src/store/store.ts';
import { parlour } from '../support/parlour.ts';

test('a backlog sets out one letter to a turn of the event loop, and one that hangs holds up no other', async () => {
  const host = new Host({ store: openStore(':memory:'), games: [parlour], log: pino({ level: 'silent' }) });
  for (const channelId of ['1', '2', '3', '4'])
    openTable(host, { id: channelId, name: 'Anna' }, { game: 'parlour', guildId: '9', channelId });
  const hanging = [];
  host.outbox.start({ send: () => new Promise((resolve) => hanging.push(resolve)) });

  const begun = [];
  while (begun.length < 20) begun.push(await giveWay().then(() => hanging.length));
  expect([...new Set(begun)].filter(Boolean)).toEqual([1, 2, 3, 4]);
  for (const finish of hanging) finish('100');
  await host.outbox.idle();
  expect(host.store.outbox.depth()).toBe(0);
});
