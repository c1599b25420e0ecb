import type { SeatId } from '../engine/seat.ts';
import type { Control } from '../engine/view.ts';
import type { Table } from '../tables/table.ts';

export interface SharedControls {
  /** For the people who are awaited or, while none is, for any person. */
  readonly inTurn: Control[];
  readonly outOfTurn: Control[];
}

/**
 * Sorts the public view's controls by whom they are for, and leaves out those that are for no person. Everyone can
 * see that a button is missing, so this asks nothing of what a seat knows.
 */
export function sharedControls(table: Table): SharedControls {
  const people = table.seatsWith('person').map(({ seat }) => seat);
  const { prompts } = table;
  const called = prompts.flatMap(({ waitingOn, named }) => named ?? waitingOn);
  // Where the game does not let on who is awaited, anyone may be.
  const awaited = prompts.some(({ named }) => named) ? people : people.filter((seat) => called.includes(seat));

  const sorted: SharedControls = { inTurn: [], outOfTurn: [] };
  for (const control of table.view('public').controls) {
    const { by = called } = control;
    const isFor = (seat: SeatId): boolean => ('but' in by ? !by.but.includes(seat) : by.includes(seat));
    if (awaited.some(isFor)) sorted.inTurn.push(control);
    else if (people.some(isFor)) sorted[awaited.length > 0 ? 'outOfTurn' : 'inTurn'].push(control);
  }
  return sorted;
}
