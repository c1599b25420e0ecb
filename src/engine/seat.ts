/** A place at the table. Rules know seats, never the people in them. */
export type SeatId = `s${number}`;

/** Whom something is shown to: a seat, or the channel and anyone watching it. */
export type Viewer = SeatId | 'public';

export const seatId = (number: number): SeatId => `s${number}`;

export const seatNumber = (seat: SeatId): number => Number(seat.slice(1));
