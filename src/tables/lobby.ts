import { everyone } from '../engine/audience.ts';
import { optionsFor } from '../engine/game.ts';
import { line } from '../engine/line.ts';
import { begin, upgraded } from '../engine/match.ts';
import { type Seed, sha256 } from '../engine/random.ts';
import type { Refusal } from '../engine/refusal.ts';
import { t } from '../engine/text.ts';
import type { Pace } from '../engine/time.ts';
import type { Actor } from './actor.ts';
import { unlessHost, unlessLobby } from './guards.ts';
import { environmentOf, takeEffect } from './moves.ts';
import type { Table, TableRecord } from './table.ts';
import { company } from './text/announcements.ts';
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
  return {
    ...{ game, guildId, channelId, pace, title: null, hostId: host.id, status: 'lobby', options: {} },
    ...{ deadlines: true, recordsChat: true, seed: makeSeed(), privateSeed: makeSeed() },
    ...{ previousId: null, seriesId: 0, seriesDone: false, createdAt: now, endedAt: null, summary: null },
    ...{ clockOffset: now, stoppedAt: 0, prompt: 0, promptedAt: 0, missed: 0, nudgedAt: null },
    ...{ lastMove: 0, lastEntry: 0, houseRolls: 0, board: {} },
    ...{ earlierSeeds: null, pauses: null, touchedAt: now, isIdle: false, isCutOff: false },
  };
}

export function start(tx: TableTransaction, actor: Actor): Refusal | undefined {
  const { game, record } = tx;
  const why = unlessLobby(tx) ?? unlessHost(tx, actor, 'start the game');
  if (why) return why;
  if (tx.seats.length < game.seats.min) return refused('too-few', game.seats.min - tx.seats.length);

  const { lobby } = tx;
  record.options = optionsFor(game, lobby, record.options);
  record.status = 'playing';
  tx.setClock(0);
  tx.announce(t`${game.title} begins, with ${company(tx)}.`);
  tx.tell(line('note', `The dice are sealed. SHA-256: ${sha256(record.seed)}`), everyone);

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
