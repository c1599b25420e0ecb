import type { Option, Scalar } from '../args.ts';
import type { SeatId } from '../seat.ts';
import { type Phrase, player } from '../text.ts';

/** A menu of these values, each under its label. */
export const labelled = <Value extends Scalar>(
  values: readonly Value[],
  labelOf: (value: Value) => Phrase,
): Option<Value>[] => values.map((value) => ({ value, label: labelOf(value) }));

/** A menu of seats, by their players' names. */
export const seatOptions = (seats: readonly SeatId[]): Option<SeatId>[] => labelled(seats, player);
