import type { Phrase } from '../engine/index.ts';
import { holdOn } from '../tables/pausing.ts';
import type { Table } from '../tables/table.ts';
import { verb } from './buttons.ts';
import { sentence } from './notice.ts';
import { type Button, blankScreen, type Screen } from './screen.ts';
import { pauseText } from './text/pausing.ts';

export const pausedPrompt = (table: Table): Phrase => (holdOn(table) ? pauseText.held : pauseText.paused);

export const resumeButton = (table: Table): Button =>
  verb('resume', { style: 'primary', label: holdOn(table)?.ready && pauseText.oneReady });

/** Its button names the pause by when it began. Only whoever paused is given one that does. */
export const pauserScreen = (table: Table, from: number): Screen => ({
  ...blankScreen(table),
  lines: [sentence(pauseText.youPaused)],
  buttons: [verb('resume', { style: 'primary', target: from })],
});

export function notLiftedScreen(table: Table, userId: string, hostMayLiftAt: number): Screen {
  const isSeated = table.seatOf(userId) !== undefined;
  const text = pauseText.notLifted(isSeated, hostMayLiftAt > table.now ? hostMayLiftAt : undefined);
  return { ...blankScreen(table), lines: [{ kind: 'story', text }] };
}
