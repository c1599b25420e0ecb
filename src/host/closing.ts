import { only } from '../engine/audience.ts';
import type { Outcome } from '../engine/game.ts';
import { line, resolveLine } from '../engine/line.ts';
import type { SeatId } from '../engine/seat.ts';
import { type Phrase, t } from '../engine/text.ts';
import type { Sitting } from './sitting.ts';

/** Stops the game clock, and every timer with it. */
export function stopPlay(sitting: Sitting, why: Phrase): void {
  sitting.record.status = 'paused';
  sitting.record.pauses = [...(sitting.record.pauses ?? []), { from: sitting.now }];
  sitting.setClock(sitting.gameTime);
  sitting.post.ping = undefined;
  sitting.announce(why);
}

/** The game has ended by its rules. Its last state is kept, for a sequel and for lookups. */
export function finish(sitting: Sitting, { summary }: Outcome, mover?: SeatId | null): void {
  sitting.record.summary = sitting.show(summary);
  close(sitting, 'finished');
  // The recap goes between the last of the play and the ending, which is then the last thing on the screen.
  sitting.postUpToLastChapter('retelling');
  sitting.post.manner = undefined;
  sitting.announce('The game is over.');
  if (sitting.record.pace === 'daily') writeToOthers(sitting, mover, t`The game is over. ${summary}`);
  if (!sitting.game.sequel) closeSeries(sitting);
  sitting.forbidUndo();
}

/** Only the awaited are pinged, so whoever comes once a day would never hear of the end. */
function writeToOthers(sitting: Sitting, mover: SeatId | null | undefined, text: Phrase): void {
  const seats = sitting.seatsWith('person').flatMap(({ seat }) => (seat === mover ? [] : seat));
  sitting.deliver(resolveLine(line('table', text), sitting.textContext), only(seats, 'end'));
}

/** It never reads the game's state, so it can end a table whose state is broken. */
export function abandon(sitting: Sitting, why: Phrase): void {
  close(sitting, 'abandoned');
  sitting.announce(why);
  closeSeries(sitting);
  sitting.store.snapshots.dropBelow(sitting.id, Number.MAX_SAFE_INTEGER);
}

export function closeSeries(sitting: Sitting): void {
  sitting.record.seriesDone = true;
  sitting.store.tables.closeSeries(sitting.record.seriesId);
  sitting.store.admissions.readmit(sitting.record);
  sitting.markStale();
}

function close(sitting: Sitting, status: 'finished' | 'abandoned'): void {
  Object.assign(sitting.record, { status, endedAt: sitting.now });
  for (const { key } of [...sitting.timers]) sitting.clearTimer(key);
  sitting.setClock(sitting.gameTime);
  sitting.post.ping = undefined;
  sitting.store.admissions.withdrawOffer(sitting.record);
}
