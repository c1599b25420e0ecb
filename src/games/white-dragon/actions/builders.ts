import { builders, type Option, player, type SeatId } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { Evening, PlayerView } from '../state.ts';
import { nameOf } from '../text/names.ts';

export const { action, lookup, choice, list, flag, text, optional, when } = builders<Evening, PlayerView, Event>();

export const spokenWords = (label = 'What do you say?') => optional(text({ label, max: 300 }));

export const villagerOptions = (seen: PlayerView, seats: readonly SeatId[]): Option<SeatId>[] =>
  seats.map((seat) => ({ value: seat, label: nameOf(seen, seat), hint: player(seat) }));
