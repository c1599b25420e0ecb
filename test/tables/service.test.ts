import { expect, test } from 'vitest';
import { openTables } from '../logs/played-games.ts';

test("a reader gives a channel's table as it was read, until something is written", () => {
  const { service, begin } = openTables();
  const table = begin('white-dragon');
  const read = service.readerOf(table.record().channelId);
  const first = read();
  expect(read()).toBe(first);
  table.play(1);
  expect(read().record.lastMove).toBe(first.record.lastMove + 1);
});
