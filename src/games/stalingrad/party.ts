import { atSeat, type Name, need, type SeatId, withoutSeat } from '../../engine/index.ts';
import type { Draft, Sheet, Table } from './campaign.ts';

interface Party<Member extends Sheet> {
  readonly referee: SeatId;
  readonly characters: readonly Member[];
}

export const findCharacter = <Member extends Sheet>(party: Party<Member>, seat: SeatId | null): Member | undefined =>
  atSeat(party.characters, seat);

export const characterOf = <Member extends Sheet>(party: Party<Member>, seat: SeatId): Member =>
  need(findCharacter(party, seat), `a character for ${seat}`);

export const nameOf = (table: Table, seat: SeatId): Name => characterOf(table, seat).name;

export const living = <Member extends Sheet>(party: Party<Member>): Member[] =>
  party.characters.filter(({ alive }) => alive);

/** A rotating Referee's character is elsewhere. */
export const present = <Member extends Sheet>(party: Party<Member>): Member[] =>
  withoutSeat(living(party), party.referee);

export const playsCharacter = (table: Table, seat: SeatId): boolean => table.rotating || seat !== table.referee;

/** The seats that should have a living character, and have none. */
export const uncast = (table: Table): SeatId[] =>
  table.seats.filter((seat) => playsCharacter(table, seat) && !findCharacter(table, seat)?.alive);

export const draftOf = (table: Table, seat: SeatId | null): Draft | undefined => atSeat(table.drafts, seat);
