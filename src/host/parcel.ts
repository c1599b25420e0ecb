import type { ShownLine } from '../engine/line.ts';
import type { SeatId } from '../engine/seat.ts';
import type { OutboxRow } from '../store/outbox.ts';
import type { Post } from '../store/shapes.ts';
import { fingerprint } from './board.ts';
import type { Host } from './host.ts';
import { letterhead } from './panel.ts';
import { blankScreen, placard } from './placard.ts';
import { retelling } from './retelling.ts';
import { awaitedUsers, type Screen, verb } from './screen.ts';
import type { Table } from './table.ts';

const CENSORED: ShownLine = {
  kind: 'note',
  text: ["This server's AutoMod blocked a message here. The move stands, and ", { command: 'log show' }, ' has it.'],
};

/** A letter, ready to send. */
export interface Parcel {
  readonly screen: Screen;
  /** Identifies its placard, if it has one. */
  readonly hash?: string;
}

/**
 * The placard is drawn now rather than at the move, so a backlog ends in one that is true. A post in doubt always
 * has one, since an earlier attempt may have, and that must be trimmed in its turn.
 */
export function pack(host: Host, table: Table, row: OutboxRow, post: Post, isInDoubt = false): Parcel {
  const { lines, ping, manner } = post;
  if (manner === 'retelling') return { screen: { ...blankScreen(table), lines, sections: retelling(table) } };
  const bare = { ...blankScreen(table), lines, recap: manner === 'recap' };
  const isPinging = ping?.prompt === table.record.prompt && table.record.status === 'playing';
  const isSuperseded = (): boolean =>
    host.store.outbox
      .postsAfter(row)
      .some(({ tableId, letter }) => tableId === table.id && letter.type === 'post' && letter.manner !== 'speech');
  if (manner === 'speech' || (!isPinging && !isInDoubt && isSuperseded())) return { screen: bare };

  const foot = safePlacard(host, table, manner === 'recap' ? 'whole' : 'glance');
  if (manner === 'idle' && table.record.isIdle) {
    const waiting = { on: table.seatsWith('person').map(({ name, userId }) => ({ name, userId })), isCall: true };
    return {
      screen: { ...foot, ...bare, waiting, pings: awaitedUsers({ ...foot, waiting }) },
      hash: fingerprint(foot),
    };
  }
  const except = ping?.except && table.seat(ping.except).userId;
  const pings = isPinging ? awaitedUsers(foot).filter((userId) => userId !== except) : [];
  return { screen: { ...foot, ...bare, pings }, hash: fingerprint(foot) };
}

/** What to try, in order, when AutoMod refuses a post. Players' words may be in its lines, its placard, or both. */
export function censorings({ screen, hash }: Parcel): Screen[] {
  const { tableId, game, lines, tableButtons } = screen;
  const plain = { tableId, game, tableButtons };
  const notice = { ...plain, lines: [CENSORED] };
  if (hash === undefined) return [notice];
  return [{ ...plain, lines }, { ...screen, lines: [CENSORED], recap: false }, notice];
}

/** A table whose state is broken still gets its lines, and a way to end it. */
export function safePlacard(host: Host, table: Table, board: 'glance' | 'whole'): Screen {
  try {
    return placard(table, host.canReadChat, board);
  } catch (error) {
    host.log.error({ err: error, table: table.id }, 'placard could not be drawn');
    return { ...blankScreen(table), tableButtons: [verb('end', 'End the game', { style: 'danger' })] };
  }
}

/** The foot of a DM, without the seat's buttons if its table's state is broken. */
export function envelope(host: Host, table: Table, seat: SeatId | undefined): Screen {
  try {
    return letterhead(table, seat);
  } catch (error) {
    host.log.error({ err: error, table: table.id }, 'letterhead could not be drawn');
    return letterhead(table, undefined);
  }
}
