import { optionsFor } from '../engine/game.ts';
import { everyone, line } from '../engine/index.ts';
import { begin, upgraded } from '../engine/match.ts';
import { sha256 } from '../engine/random.ts';
import { type Actor, type Result, unlessHost, unlessLobby } from './guards.ts';
import { environmentOf, takeEffect } from './moves.ts';
import { retell } from './recap.ts';
import type { Table } from './table.ts';
import { announcements } from './text/announcements.ts';
import { refused } from './text/refusals.ts';
import { notePlayed } from './time/absence.ts';
import type { TableTransaction } from './transaction.ts';

export function start(tx: TableTransaction, actor: Actor): Result {
  const { game, record } = tx;
  const why = unlessLobby(tx) ?? unlessHost(tx, actor, 'start');
  if (why) return why;
  if (tx.seats.length < game.seats.min) return refused('too-few', game.seats.min - tx.seats.length);

  const { lobby } = tx;
  record.options = optionsFor(game, lobby, record.options);
  record.status = 'playing';
  tx.setClock(0);
  if (tx.seatOf(actor.id)) notePlayed(tx, lobby.host);
  const previous = tx.store.tables.get(record.previousId ?? 0);
  if (previous && retell(tx, previous)) tx.postSoFar();
  tx.announce(announcements.begins(game.title, tx.seats));
  tx.tell(line('note', announcements.seedHash(sha256(record.seed))), everyone);

  const setup = { ...lobby, options: record.options, previous: previousState(tx) };
  const { match, effects } = begin(game, setup, environmentOf(tx));
  tx.startMatch(match);
  tx.saveMatch();
  takeEffect(tx, effects, { kind: 'start' });
  return undefined;
}

function previousState({ store, game, record: { previousId } }: Table): unknown {
  const snapshot = previousId === null ? undefined : store.snapshots.top(previousId);
  return snapshot && upgraded(game, JSON.parse(snapshot.match)).state;
}
