import { HOUR, MAX_WORDS, only, type Phrase, player, replyTo, type SeatId, t } from '../engine/index.ts';
import type { Line } from '../engine/line.ts';
import { isRefusal, type Refusal } from '../engine/refusal.ts';
import { toText } from '../engine/text.ts';
import { parseText } from '../engine/value.ts';
import { charactersAt } from './characters.ts';
import { type Actor, type Result, unlessUnderWay } from './guards.ts';
import type { TableService } from './service.ts';
import { type Speaker, usualVoiceOf } from './speech.ts';
import type { Table } from './table.ts';
import { unspoken, whisperedTo } from './text/speech.ts';
import type { TableTransaction } from './transaction.ts';

/** To one person, in an hour. */
const MAX_UNANSWERED = 5;

export interface Addressee {
  /** Its seat, for the first of that seat's names. */
  readonly id: string;
  readonly name: Phrase;
  readonly seat: SeatId;
}

export const refusesWhispers = ({ store }: Table, userId: string): boolean =>
  store.people.get(userId)?.whispersOff ?? false;

/** It holds at all their tables. */
export const switchWhispers = ({ store, now }: TableService, userId: string, to: 'on' | 'off'): void =>
  store.people.save({ userId, whispersOff: to === 'off', touchedAt: now() });

/** In a class, nothing passes between students where no teacher can see it. */
const isStudent = (table: Table, seat: SeatId): boolean =>
  table.game.shieldsPlayers === true && !table.isReserved(seat);

/** Whom a seat may name. A student is given the teachers alone, and so learns nothing of who plays whom. */
export function addresseesOf(table: Table, from: SeatId): Addressee[] {
  const characters = charactersAt(table);
  return table.seats
    .filter(({ seat }) => !table.refuseLatecomer(seat) && !(isStudent(table, from) && isStudent(table, seat)))
    .flatMap(({ seat }) => {
      const names = characters.flatMap((each) => (each.seat === seat ? [each.name] : []));
      const all = names.length > 0 ? names : [player(seat)];
      return all.map((name, index) => ({ id: index === 0 ? seat : `${seat}.${index}`, name, seat }));
    });
}

function unanswered({ store, id, now }: Table, from: SeatId, to: SeatId): number {
  const between = store.history
    .outsideMoves(id, 'whisper', now - HOUR)
    .filter(({ audience }) => audience.to !== 'all' && audience.to.includes(from) && audience.to.includes(to));
  return between.length - 1 - between.findLastIndex(({ seat }) => seat === to);
}

const departuresFrom = ({ departures }: Table, from: SeatId) => departures.filter(({ seat }) => seat === from);

/** Where an answer goes: to a seat, as long as the whisperer holds it. */
export type AnswerId = `${SeatId}:${number}`;

export const answerId = (seat: SeatId, handovers = 0): AnswerId => `${seat}:${handovers}`;

/** Who would whisper to whom, or why they cannot. */
export function checkWhisper(table: Table, userId: string, target: string): { from: Speaker; to: Addressee } | Refusal {
  const from = unlessUnderWay(table) ?? usualVoiceOf(table, userId);
  if (isRefusal(from)) return from;
  if (table.record.status === 'paused') return unspoken('whisper-in-a-pause');
  if (refusesWhispers(table, userId)) return unspoken('own-whispers-off');
  const [id, handovers] = target.split(':');
  const to = addresseesOf(table, from.seat).find((each) => each.id === id);
  if (!to) return unspoken(isStudent(table, from.seat) ? 'teachers-only' : 'no-such-character');
  if (to.seat === from.seat) return unspoken('own-character', to.name);
  const listener = table.seat(to.seat).userId;
  if (!listener) return unspoken('nobody-listens', to.name);
  const whisperer = departuresFrom(table, to.seat)[Number(handovers)];
  if (whisperer && whisperer.userId !== listener) return unspoken('changed-hands', to.name);
  if (refusesWhispers(table, listener)) return unspoken('whispers-off', to.name);
  return unanswered(table, from.seat, to.seat) < MAX_UNANSWERED
    ? { from, to }
    : unspoken('unanswered', to.name, MAX_UNANSWERED);
}

/** It is no move, and the channel sees nothing of it. */
export function whisper(tx: TableTransaction, actor: Actor, id: string, text: string): Result {
  const checked = checkWhisper(tx, actor.id, id);
  if (isRefusal(checked)) return checked;
  const words = parseText(text, 'text', MAX_WORDS);
  if (isRefusal(words)) return words;
  const { from, to } = checked;
  const told: Line = {
    kind: 'whisper',
    speaker: toText(from.name),
    text: t`${whisperedTo(to.name)} ${tx.keep(words.value, actor.id)}`,
    whisperer: from.seat,
    handovers: departuresFrom(tx, from.seat).length,
  };
  // It may tell of a secret that carries on into a sequel.
  const opens = tx.game.shieldsPlayers ? 'never' : 'last-sequel';
  const shown = tx.log(told, { ...only([from.seat, to.seat], opens), personal: true }, { seat: from.seat });
  tx.deliver(shown, only([to.seat], opens));
  tx.deliver(shown, replyTo(from.seat, opens));
  return undefined;
}
