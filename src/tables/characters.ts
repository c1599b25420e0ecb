import type { Phrase, SeatId } from '../engine/index.ts';
import { looksLike, passesFor } from '../engine/lookalikes.ts';
import { foldName } from '../engine/names.ts';
import { isRefusal } from '../engine/refusal.ts';
import type { CastMember } from '../store/column-types.ts';
import type { Table } from './table.ts';
import { BOT_NAME } from './text/speech.ts';

export interface Character {
  readonly name: Phrase;
  readonly seat?: SeatId;
}

/** Every name that is in play. The one that a seat is now heard under comes before its others. */
export function charactersAt(table: Table): Character[] {
  if (!table.hasBegun) return [];
  const heard = table.seats.flatMap(({ seat }) => {
    const voice = table.refuseLatecomer(seat) ?? table.game.voice(table.seen(seat), seat);
    return isRefusal(voice) || voice.to.to !== 'all' ? [] : { name: voice.name, seat };
  });
  const found = new Map<string, Character>();
  for (const each of [...heard, ...(table.game.characters?.(table.match.state) ?? [])])
    found.set(`${each.seat} ${foldName(table.plain(each.name))}`, each);
  return [...found.values()];
}

export const passesForRole = ({ game }: Table, name: string): boolean =>
  [BOT_NAME, ...(game.roles ?? [])].some((role) => passesFor(name, role));

/** No character may have the bot's name, a role's, or that of a player who speaks under their own, as a teacher does. */
export const isReservedName = (table: Table, namer: SeatId, name: string): boolean =>
  passesForRole(table, name) ||
  charactersAt(table).some(
    ({ name: heard, seat }) =>
      seat &&
      (seat !== namer || table.isReserved(seat)) &&
      table.plain(heard) === table.plain(table.seat(seat).name) &&
      looksLike(name, table.plain(heard)),
  );

/** Each seat's own character, for the book. Whose a class's characters are is a secret, so only its teachers have seats. */
export function castAt(table: Table): CastMember[] {
  const own = new Map(
    charactersAt(table)
      .reverse()
      .map(({ seat, name }) => [seat, name]),
  );
  const seated = table.allSeats.flatMap(({ seat }) => {
    const name = own.get(seat);
    return name && (!table.game.shieldsPlayers || table.isReserved(seat)) ? { name: table.show(name), seat } : [];
  });
  const shielded = (table.game.shieldsPlayers && table.game.characters?.(table.match.state)) || [];
  const unseated = shielded.filter(({ seat }) => !seat || !table.isReserved(seat));
  return [...seated, ...unseated.map(({ name }) => ({ name: table.show(name) }))];
}

export const partsOf = (table: Table, seat: SeatId): readonly Phrase[] =>
  (table.hasBegun && table.game.parts?.(table.seen(seat), seat)) || [];
