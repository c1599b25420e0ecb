import type { SeatId } from '../engine/index.ts';
import type { ShownLine } from '../engine/line.ts';
import { takesNoDms } from '../tables/dms.ts';
import { pastSecrets } from '../tables/secrets.ts';
import type { Table } from '../tables/table.ts';
import { refusesWhispers } from '../tables/whispers.ts';
import { catchUpButton, dmSwitch, verb } from './buttons.ts';
import { notice, sentence } from './notice.ts';
import { blankScreen, PAST_SECRETS, type Screen } from './screen.ts';
import { seatScreen } from './seat-screen.ts';
import { dmText } from './text/dms.ts';
import { whisperButtons } from './whispers.ts';

// What stands in for DMs, for someone whom they have not reached.

/** A private message does not last as a DM does, so whoever has no DMs can ask for their secrets again. */
export function mySeatScreen(table: Table, seat: SeatId, lines: readonly ShownLine[]): Screen {
  const screen = seatScreen(table, seat, 'whole');
  const again = table.hasBegun ? [verb('me', { label: dmText.pastSecrets, target: PAST_SECRETS })] : [];
  const userId = table.seat(seat).userId ?? '';
  const dms = takesNoDms(table, userId) ? [...again, dmSwitch('on')] : [dmSwitch('off')];
  const whispers = refusesWhispers(table, userId) ? [verb('listen')] : whisperButtons(table, seat, lines);
  const news = table.isUnderWay ? [catchUpButton] : [];
  return {
    ...screen,
    lines,
    tableButtons: [...(screen.tableButtons ?? []), ...news, ...dms],
    buttons: [...(screen.buttons ?? []), ...whispers],
  };
}

export function pastSecretsScreen(table: Table, seat: SeatId): Screen {
  const lines = pastSecrets(table, seat, ({ quiet }) => !quiet);
  return mySeatScreen(table, seat, lines.length > 0 ? lines : [sentence(dmText.noSecrets)]);
}

export const unreadNotice = (table: Table, userId: string): Screen => ({
  ...blankScreen(table),
  lines: [sentence(dmText.unread(table.seatOf(userId)?.dmsClosed ?? false))],
  buttons: [verb('me', { style: 'primary' })],
});

export const dmsSwitchedScreen = (to: 'on' | 'off'): Screen => ({
  ...notice(dmText.turned[to]),
  buttons: [dmSwitch(to === 'on' ? 'off' : 'on')],
});
