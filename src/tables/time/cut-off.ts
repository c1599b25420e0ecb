import { MINUTE } from '../../engine/time.ts';
import { awaitSubstitutes, startWaiting } from '../prompts.ts';
import type { TableTransaction } from '../transaction.ts';

/** After a longer stop, the players cannot know when to look in, so the turn starts again. */
const SHORT_STOP = MINUTE;

/** Stops a table's clock while the bot cannot post there, or starts it again. */
export function setCutOff(tx: TableTransaction, isCutOff: boolean): void {
  const { record, gameTime } = tx;
  const stoppedFor = tx.now - record.clockOffset - gameTime;
  record.isCutOff = isCutOff;
  if (record.status !== 'playing') return;
  tx.setClock(gameTime);
  if (isCutOff) return;
  tx.markStale();
  if (stoppedFor <= SHORT_STOP) return;
  startWaiting(tx);
  awaitSubstitutes(tx);
}
