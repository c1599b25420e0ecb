import { filled, join, type Section } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { TRACKS } from '../state.ts';
import * as text from '../text/board.ts';

export function boardOf(seen: PlayerView): Section[] {
  const { step, villagers, scenes } = seen;
  if (step.kind === 'making')
    return [{ title: text.TITLES.villagers, lines: villagers.map((each) => text.draftLine(seen, each)) }];
  return filled([
    { title: text.TITLES.contest, lines: scenes.flatMap((scene) => text.sceneLines(seen, scene)), glance: true },
    { title: text.TITLES.tracks, lines: TRACKS.map((track) => text.trackLine(seen, track)), glance: true },
    { title: text.TITLES.scores, lines: [join(villagers.map(text.scores), ' · ')], glance: true },
    { title: text.TITLES.villagers, lines: text.villagerLines(seen) },
    { title: text.TITLES.gossip, lines: text.gossipLines(seen) },
    { title: text.TITLES.deals, lines: text.dealLines(seen) },
  ]);
}
