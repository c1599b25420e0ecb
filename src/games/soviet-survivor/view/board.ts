import { filled, type Section } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { BOARD, headcount, livingLines } from '../text/board.ts';
import { oddsLines, warnings } from '../text/episodes.ts';
import { titleOf } from '../text/terms.ts';

export function boardOf(seen: PlayerView): Section[] {
  const episode = seen.phase === 'over' ? undefined : seen.episodes.at(-1);
  return filled([
    { title: BOARD.class, lines: [headcount(seen)] },
    { title: BOARD.event, lines: episode ? [titleOf(episode), ...oddsLines(episode, seen), ...warnings(episode)] : [] },
    { title: BOARD.living, lines: seen.undealt ? [] : livingLines(seen) },
  ]);
}
