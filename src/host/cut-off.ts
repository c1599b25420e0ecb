import { MINUTE } from '../engine/time.ts';
import type { Sitting } from './sitting.ts';
import { awaitSubstitutes, startWaiting } from './waits.ts';

/** After a longer stop, the players cannot know when to look in, so the turn starts again. */
const SHORT_STOP = MINUTE;

/** Stops a table's clock while the bot cannot post there, or starts it again. */
export function setCutOff(sitting: Sitting, isCutOff: boolean): void {
  const { record, gameTime } = sitting;
  const stoppedFor = sitting.now - record.clockOffset - gameTime;
  record.isCutOff = isCutOff;
  if (record.status !== 'playing') return;
  sitting.setClock(gameTime);
  if (isCutOff) return;
  sitting.markStale();
  if (stoppedFor <= SHORT_STOP) return;
  startWaiting(sitting);
  awaitSubstitutes(sitting);
}
