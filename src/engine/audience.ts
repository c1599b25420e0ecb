import type { SeatId, Viewer } from './seat.ts';

/** When the other players may read a secret: at this game's end, after the group's last sequel, or never. */
export type Opens = 'end' | 'last-sequel' | 'never';

export type Audience = (
  | { readonly to: 'all'; readonly copies?: readonly SeatId[] }
  | { readonly to: readonly SeatId[]; readonly opens: Opens }
) & {
  readonly quiet?: true;
  /** For whoever sits there now, and never for a substitute. */
  readonly personal?: true;
};

/** The channel. */
export const everyone: Audience = { to: 'all' };

/** The channel, with a copy by DM for those whom it concerns. */
export const announcedTo = (seats: readonly SeatId[]): Audience => ({ to: 'all', copies: [...new Set(seats)] });

/** These seats, by DM. */
export const only = (seats: readonly SeatId[], opens: Opens): Audience => ({ to: [...new Set(seats)], opens });

/** Logged for that audience, and shown to whoever made the move if they are in it, but never posted or sent. */
export const quietly = (audience: Audience): Audience => ({ ...audience, quiet: true });

/** The answer to a move that only its maker may know of, such as a ballot or a sealed offer. */
export const replyTo = (seat: SeatId, opens: Opens): Audience => quietly(only([seat], opens));

export const hears = (audience: Audience, viewer: Viewer): boolean =>
  audience.to === 'all' || (viewer !== 'public' && audience.to.includes(viewer));

/** A substitute is told a seat's secrets, but not a whisper, nor those kept for good, such as a ballot. */
export const passesWithSeat = (audience: Audience): boolean =>
  audience.to !== 'all' && audience.opens !== 'never' && !audience.personal;
