import type { Game } from '../../../engine/game.ts';
import { isRefusal } from '../../../engine/refusal.ts';
import type { Table } from '../../../tables/table.ts';
import type { InteractionContext } from '../context.ts';
import type { Feature } from '../feature.ts';
import { accessTo } from './access.ts';
import { addingToLog } from './add-to-log.ts';
import { exporting } from './exporting.ts';
import { listing } from './listing.ts';
import { privacy } from './privacy.ts';
import { reading, showPage } from './reading.ts';
import { searching } from './searching.ts';

/** What a finished game's button does. */
export function showLog(context: InteractionContext, table: Table): Promise<void> {
  const access = accessTo(context, table.id);
  return isRefusal(access) ? context.refuse(access) : showPage(context, access);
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
