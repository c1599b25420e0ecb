import { everyone } from '../engine/audience.ts';
import { optionsFor } from '../engine/game.ts';
import { line } from '../engine/line.ts';
import { begin, upgraded } from '../engine/match.ts';
import { type Seed, sha256 } from '../engine/random.ts';
import type { Refusal } from '../engine/refusal.ts';
import type { Pace } from '../engine/time.ts';
import type { Actor } from './actor.ts';
import { unlessHost, unlessLobby } from './guards.ts';
import { environmentOf, takeEffect } from './moves.ts';
import type { Table, TableRecord } from './table.ts';
import { announcements } from './text/announcements.ts';
import { refused } from './text/refusals.ts';
import type { TableTransaction } from './transaction.ts';

export interface Opening {
  readonly game: string;
  readonly guildId: string;
  readonly channelId: string;
  readonly pace?: Pace;
  readonly title?: string;
}

/** A table as it is before anyone sits. Its series is its own id, which is set once it has one. */
export function blankTable(
  { game, guildId, channelId, pace = 'live' }: Opening,
  host: Actor,
  { now: clock, makeSeed }: { now(): number; makeSeed(): Seed },
): Omit<TableRecord, 'id'> {
  const now = clock();
  const options = { pace, options: {}, deadlines: true, recordsChat: true };
  const seeds = { seed: makeSeed(), privateSeed: makeSeed(), earlierSeeds: null };
  const series = { previousId: null, seriesId: 0, seriesDone: false };
  const times = { createdAt: now, touchedAt: now, endedAt: null, clockOffset: now, stoppedAt: 0, pauses: null };
  const waiting = { prompt: 0, promptedAt: 0, missed: 0, nudgedAt: null, isIdle: false, isCutOff: false };
  const history = { lastMove: 0, lastEntry: 0, houseRolls: 0, board: {}, summary: null };
  const table = { game, guildId, channelId, title: null, hostId: host.id, status: 'lobby' } as const;
  return { ...table, ...options, ...seeds, ...series, ...times, ...waiting, ...history };
}

export function start(tx: TableTransaction, actor: Actor): Refusal | undefined {
  const { game, record } = tx;
  const why = unlessLobby(tx) ?? unlessHost(tx, actor, 'start');
  if (why) return why;
  if (tx.seats.length < game.seats.min) return refused('too-few', game.seats.min - tx.seats.length);

  const { lobby } = tx;
  record.options = optionsFor(game, lobby, record.options);
  record.status = 'playing';
  tx.setClock(0);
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
