import { hasProse, type ShownLine } from '../engine/line.ts';
import { fingerprint } from '../tables/board.ts';
import type { Dm, Post } from '../tables/outbox.ts';
import type { TableService } from '../tables/service.ts';
import type { Table } from '../tables/table.ts';
import { isAbsent } from '../tables/time/absence.ts';
import { moreTime, verb } from './buttons.ts';
import { awaitedUsers, blankScreen, type Screen } from './screen.ts';
import { dmFooter } from './seat-screen.ts';
import { statusMessage } from './status-message.ts';
import { CENSORED } from './text/status.ts';
import { whisperButtons } from './whispers.ts';

// The outbox's messages, as screens. Prompt and buttons are drawn when they are sent, so a backlog ends in true ones.

export interface PreparedMessage {
  readonly screen: Screen;
  /** Identifies its prompt and buttons, if it has them. */
  readonly hash?: string;
}

export const postWithoutButtons = (table: Table, { lines }: Post): PreparedMessage => ({
  screen: { ...blankScreen(table), lines },
});

export const pingOf = (table: Table, { ping }: Post): 'none' | 'current' | 'old' =>
  !ping
    ? 'none'
    : ping.prompts.some((number) => table.isOpenPrompt(number)) && table.record.status === 'playing'
      ? 'current'
      : 'old';

export function postWithButtons(service: TableService, table: Table, post: Post): Required<PreparedMessage> {
  const status = safeStatusMessage(service, table, post.manner === 'recap' ? 'with-board' : undefined);
  const isIdleNotice = post.manner === 'idle' && table.record.isIdle;
  const everyone = { on: table.seatsWith('person').map(({ name, userId }) => ({ name, userId })), isCall: true };
  const screen = { ...status, ...postWithoutButtons(table, post).screen, ...(isIdleNotice && { waiting: everyone }) };
  const isPinging = status.waiting !== undefined && pingOf(table, post) === 'current';
  const prompts = isPinging ? table.prompts.filter(({ number }) => post.ping?.prompts.includes(number)) : [];
  const asked = prompts
    .flatMap((prompt) => table.namedIn(prompt))
    .filter(({ seat }) => post.ping?.seats?.includes(seat) ?? true);
  const isAsked = (id: string): boolean => isIdleNotice || asked.some(({ userId }) => userId === id);
  const pings = awaitedUsers(screen).filter((id) => isAsked(id) && !isAbsent(table, id));
  const buttons = [...(screen.buttons ?? []), ...(post.manner === 'reminder' ? moreTime(table, prompts) : [])];
  return { screen: { ...screen, pings, buttons }, hash: fingerprint(status) };
}

/** The referee's own lines, with one notice where people's words were. */
const withoutProse = (lines: readonly ShownLine[]): ShownLine[] => {
  const first = lines.findIndex(hasProse);
  return lines.flatMap((line, at) => (at === first ? CENSORED : hasProse(line) ? [] : line));
};

/**
 * What to try, in order, when AutoMod refuses a post. Players' words may be in its lines, its prompt, or both.
 * Where the lines take several messages, some may have arrived, so none is tried again.
 */
export function censoredVersions({ screen, hash }: PreparedMessage, isOneMessage: boolean): Screen[] {
  const { tableId, game, lines = [], tableButtons } = screen;
  const plain = { tableId, game, tableButtons };
  const isMixed = isOneMessage && lines.some(hasProse) && !lines.every(hasProse);
  const shortened = [...(isMixed ? [withoutProse(lines)] : []), [CENSORED]];
  const frames = hash === undefined ? [plain] : [screen, plain];
  const versions = shortened.flatMap((each) => frames.map((frame) => ({ ...frame, lines: each })));
  return hash === undefined ? versions : [{ ...plain, lines: screen.lines }, ...versions];
}

/** A table whose state is broken still gets its lines, and a way to end it. */
function safeStatusMessage(service: TableService, table: Table, board?: 'with-board'): Screen {
  try {
    return statusMessage(table, board);
  } catch (error) {
    service.log.error({ err: error, table: table.id }, 'the status message could not be drawn');
    return { ...blankScreen(table), tableButtons: [verb('end', { style: 'danger' })] };
  }
}

/** A DM, without the seat's buttons if its table's state is broken. */
export function dmScreen(service: TableService, table: Table, { seat, lines }: Dm, userId: string): Screen {
  const isSilent = isAbsent(table, userId);
  try {
    const answers = whisperButtons(table, seat, lines);
    return { ...dmFooter(table, seat), lines, isSilent, ...(answers.length > 0 && { buttons: answers }) };
  } catch (error) {
    service.log.error({ err: error, table: table.id }, "a DM's buttons could not be drawn");
    return { ...dmFooter(table, undefined), lines, isSilent };
  }
}
