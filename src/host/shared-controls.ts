import type { Command } from '../engine/action.ts';
import { commandOf } from '../engine/game.ts';
import type { SeatId } from '../engine/seat.ts';
import type { Control } from '../engine/view.ts';
import type { Table } from './table.ts';

export interface SharedControls {
  /** For the people who are awaited or, while none is, for any person. */
  readonly inTurn: Control[];
  readonly outOfTurn: Control[];
}

/** Sorts the public view's controls by who could use them. Those that no person could are left out. */
export function sharedControls(table: Table, publicly: unknown, controls: readonly Control[]): SharedControls {
  const people = table.seatsWith('person').map(({ seat }) => seat);
  const { waitingOn, named } = table.prompt;
  // Where the game does not let on who is awaited, anyone may be.
  const awaited = named ? people : people.filter((seat) => waitingOn.includes(seat));
  const others = people.filter((seat) => !awaited.includes(seat));

  const sorted: SharedControls = { inTurn: [], outOfTurn: [] };
  const isBarred = barsAt(table, publicly);
  for (const control of controls) {
    const command = commandOf(table.game, control.action);
    const isFor = (seats: readonly SeatId[]): boolean => seats.some((seat) => command && !isBarred(command, seat));
    if (isFor(awaited)) sorted.inTurn.push(control);
    else if (isFor(others)) sorted[awaited.length > 0 ? 'outOfTurn' : 'inTurn'].push(control);
  }
  return sorted;
}

/**
 * Everyone can see that a button is missing, so a seat counts as barred only by a guard that stops the public view
 * too. A later guard may know the seat's secrets.
 */
function barsAt(table: Table, publicly: unknown): (command: Command, seat: SeatId) => boolean {
  const views = new Map<SeatId, unknown>();
  const ownReason = (command: Command, seat: SeatId): string | undefined => {
    if (!views.has(seat)) views.set(seat, table.seen(seat));
    return command.refuse(views.get(seat), seat, {})?.code;
  };
  const publicReason = (command: Command, seat: SeatId): string | undefined => {
    try {
      return command.refuse(publicly, seat, {})?.code;
    } catch {
      // Guards are written for a seat's own view, and this one has got as far as needing it.
      return undefined;
    }
  };

  return (command, seat) => {
    const apparent = publicReason(command, seat);
    const reason = apparent && ownReason(command, seat);
    if (!reason) return false;
    if (reason === apparent) return true;
    // A guard of roles may word itself by the role. It is known by barring the seat from most that it guards.
    const guarded = Object.values(table.game.actions).filter((each) => publicReason(each, seat) === apparent);
    return guarded.filter((each) => ownReason(each, seat) === reason).length > Math.max(1, guarded.length / 2);
  };
}
