import { type Phrase, type SeatId, userText } from '../engine/index.ts';
import { isShortFor, passesFor } from '../engine/lookalikes.ts';
import { foldName, isSameName } from '../engine/names.ts';
import { isRefusal, type Refusal } from '../engine/refusal.ts';
import { parseText, tidy } from '../engine/value.ts';
import type { Persona } from '../store/column-types.ts';
import { charactersAt, partsOf } from './characters.ts';
import type { Table } from './table.ts';
import { BOT_NAME, ONESELF, unspoken } from './text/speech.ts';
import type { TableTransaction } from './transaction.ts';

// Whom a player speaks as, in place of the voice that the game gives them.

export const MAX_BYSTANDER = 40;

/** What a player has asked to speak as. */
export interface Request {
  readonly typed: string;
  /** What the bot is called in that server. */
  readonly botNames: readonly string[];
}

export const nameOf = (persona: Persona): Phrase => ('part' in persona ? persona.part : persona.bystander);

/** The names that belong to anyone but this seat, those who have left included. */
function othersNames(table: Table, own: SeatId): string[] {
  const characters = charactersAt(table).filter(({ seat }) => seat !== own);
  const players = [...table.allSeats.filter(({ seat }) => seat !== own), ...table.departures];
  const uncast = (!table.hasBegun && table.game.roles) || [];
  return [...[...characters, ...players].map(({ name }) => table.plain(name)), ...uncast];
}

function isStillTheirs(table: Table, seat: SeatId, persona: Persona): boolean {
  const name = table.plain(nameOf(persona));
  return 'part' in persona
    ? partsOf(table, seat).some((part) => isSameName(table.plain(part), name))
    : !othersNames(table, seat).some((other) => passesFor(name, other));
}

/** The one that a seat last chose, unless it has lapsed. */
export function personaOf(table: Table, seat: SeatId): Persona | undefined {
  const { persona } = table.seat(seat);
  return persona && isStillTheirs(table, seat, persona) ? persona : undefined;
}

/** A part that comes back to a seat must be chosen again. Last words start from the player's own character. */
export function dropLapsedPersonas(tx: TableTransaction): void {
  for (const each of tx.allSeats) {
    const hasLapsed =
      each.persona && (!tx.isOpen || ('part' in each.persona && !isStillTheirs(tx, each.seat, each.persona)));
    if (hasLapsed) tx.saveSeat({ ...each, persona: null });
  }
}

/** Whom some typed words mean: null for the seat's `usual` voice. A new bystander's name has yet to be stored. */
export function readPersona(table: Table, seat: SeatId, usual: Phrase, request: Request): Persona | null | Refusal {
  const typed = tidy(request.typed, 'one');
  const current = personaOf(table, seat);
  const own = [null, ...partsOf(table, seat).map((part) => ({ part }))].map((persona) => ({
    persona,
    name: table.plain(persona ? persona.part : usual),
  }));
  const exact = own.find(({ name }) => isSameName(name, typed));
  if (exact) return exact.persona;
  if ([...ONESELF, table.plain(table.seat(seat).name)].some((name) => isSameName(name, typed))) return null;
  if (current && table.plain(nameOf(current)) === typed) return current;
  const short = own.find(({ name }) => isShortFor(typed, name));
  if (short) return short.persona;

  const name = parseText(typed, 'as', MAX_BYSTANDER);
  if (isRefusal(name)) return name;
  if (!/[\p{L}\p{N}]/u.test(foldName(typed)) || /<[@#]/.test(typed)) return unspoken('no-name');
  const taken = [...othersNames(table, seat), BOT_NAME, ...request.botNames].find((other) => passesFor(typed, other));
  return taken === undefined ? { bystander: name.value } : unspoken('name-taken', userText(taken));
}
