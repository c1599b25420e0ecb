import { setImmediate as nextTurn } from 'node:timers/promises';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { Outbox } from '../../../src/discord/delivery/outbox.ts';
import { RequestTurns } from '../../../src/discord/delivery/request-turns.ts';
import { openStore } from '../../../src/store/store.ts';
import { openTable } from '../../../src/tables/opening.ts';
import { TableService } from '../../../src/tables/service.ts';
import { parlour } from '../../support/parlour.ts';

test('a backlog is sent one message per turn of the event loop, and one that hangs holds up no other', async () => {
  const service = new TableService({ store: openStore(':memory:'), games: [parlour], log: pino({ level: 'silent' }) });
  for (const channelId of ['1', '2', '3', '4'])
    openTable(service, { id: channelId, name: 'Anna' }, { game: 'parlour', guildId: '9', channelId });
  const hanging = [];
  const send = () => new Promise((resolve) => hanging.push(resolve));
  const renderer = { isStatusApart: () => false, recapFor() {} };
  const transport = { send, renderer, partsOf: () => [{}], isForbidden: () => false };
  const outbox = new Outbox(service, transport, new RequestTurns(50));
  outbox.start();

  const begun = [];
  while (begun.length < 20) begun.push(await nextTurn().then(() => hanging.length));
  expect([...new Set(begun)].filter(Boolean)).toEqual([1, 2, 3, 4]);
  for (const finish of hanging) finish('100');
  await outbox.idle();
  expect(service.store.outbox.depth()).toBe(0);
});
