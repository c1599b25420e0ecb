import type { Game } from '../../engine/game.ts';
import { isRefusal } from '../../engine/refusal.ts';
import type { Table } from '../../host/table.ts';
import type { Call } from '../call.ts';
import type { Feature } from '../feature.ts';
import { exporting } from './exporting.ts';
import { listing } from './listing.ts';
import { privacy } from './privacy.ts';
import { reading, showPage } from './reading.ts';
import { addingToLog } from './remarks.ts';
import { searching } from './searching.ts';
import { passTo } from './shelf.ts';

/** What a finished game's button does. */
export function showLog(call: Call, table: Table): Promise<void> {
  const pass = passTo(call, table.record);
  return isRefusal(pass) ? call.refuse(pass) : showPage(call, pass);
}

/** `/log`, `/privacy` and "Add to log". */
export const logFeatures = (games: readonly Game[], retentionDays: number | undefined): Feature[] => [
  { groups: { log: 'Read, search and keep past and running games' } },
  listing(games),
  searching,
  reading,
  exporting(),
  addingToLog,
  privacy(retentionDays),
];
