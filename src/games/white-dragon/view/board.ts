import { filled, join, type Section } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { isContest, TRACKS } from '../state.ts';
import * as text from '../text/board.ts';

export function boardOf(seen: PlayerView): Section[] {
  const { step, villagers, scenes, polls, round } = seen;
  if (step.kind === 'making')
    return [{ title: text.TITLES.villagers, lines: villagers.map((each) => text.draftLine(seen, each)) }];
  const glance = round.sideBySide || polls.length > 0 || !scenes.some(isContest);
  return filled([
    { title: text.TITLES.contest, lines: scenes.flatMap((scene) => text.sceneLines(seen, scene)), glance: true },
    { title: text.TITLES.tracks, lines: TRACKS.map((track) => text.trackLine(seen, track)), glance },
    { title: text.TITLES.scores, lines: [join(villagers.map(text.scores), ' · ')], glance },
    { title: text.TITLES.villagers, lines: text.villagerLines(seen) },
    { title: text.TITLES.gossip, lines: text.gossipLines(seen) },
    { title: text.TITLES.deals, lines: text.dealLines(seen) },
  ]);
}
