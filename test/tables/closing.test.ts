import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/cli/games.ts';
import { isAction } from '../../src/engine/action.ts';
import { isRefusal } from '../../src/engine/refusal.ts';
import { mySeatScreen } from '../../src/screens/dms.ts';
import { boardScreen } from '../../src/screens/status-message.ts';
import { end } from '../../src/tables/closing.ts';
import { checkMove } from '../../src/tables/moves.ts';
import { readerFor } from '../../src/tables/secrets.ts';
import { openTables, PEOPLE } from '../logs/played-games.ts';

function play(gameId) {
  const { store, service, begin } = openTables();
  const { id, change } = begin(gameId).play(12);
  return { store, table: () => service.table(id), endEarly: () => change((tx) => end(tx, PEOPLE[0])) };
}

describe.each(GAMES.map(({ id }) => id))('%s, ended early', (gameId) => {
  test('shows each seat and the channel what they knew, and no more', () => {
    const { table, endEarly } = play(gameId);
    const known = (now) => ({
      board: now.seen('public'),
      seats: now.seats.map(({ seat }) => [now.seen(seat), readerFor(now, seat).events()]),
    });
    const before = known(table());
    endEarly();
    expect(known(table())).toEqual(before);
    expect(boardScreen(table()).sections.length).toBeGreaterThan(1);
    for (const { seat } of table().seats) expect(mySeatScreen(table(), seat, []).waiting).toBeUndefined();
  });

  test('takes lookups and what a finished game takes, and no other move', () => {
    const { table, endEarly } = play(gameId);
    endEarly();
    const actions = Object.entries(table().game.actions);
    const taken = actions.filter(([action]) => !isRefusal(checkMove(table(), PEOPLE[0].id, { action, input: {} })));
    expect(taken).toEqual(actions.filter(([, command]) => !isAction(command) || command.evenWhenFinished));
  });
});

test('a game that ended early keeps its last state alone, until it is deleted', () => {
  const { store, table, endEarly } = play('white-dragon');
  endEarly();
  const { id, snapshot, record } = table();
  expect(snapshot.depth).toBeGreaterThan(0);
  expect(store.snapshots.get(id, snapshot.depth - 1)).toBeUndefined();
  expect(store.retention.expiredSeries(record.endedAt, 0)).toEqual([record.seriesId]);
  store.transaction(() => store.retention.dropSeries(record.seriesId));
  expect(store.snapshots.top(id)).toBeUndefined();
});

test('a game that was ended because its state is broken offers its log', () => {
  const { store, table, endEarly } = play('soviet-survivor');
  store.snapshots.save({ ...table().snapshot, match: '{"broken' });
  endEarly();
  expect(checkMove(table(), PEOPLE[0].id, { action: 'workbook', input: {} }).code).toBe('only-the-log');
  expect(mySeatScreen(table(), 's1', []).buttons.map(({ press }) => press.verb)).toEqual(['log', 'me', 'book']);
});
