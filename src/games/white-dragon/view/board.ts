import { filled, join, type Section } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { pursuer } from '../rules/tracks.ts';
import { isContest, TRACKS } from '../state.ts';
import * as text from '../text/board.ts';

export function boardOf(seen: PlayerView): Section[] {
  const { step, villagers, interlude } = seen;
  if (step.kind === 'making')
    return [{ title: text.TITLES.villagers, lines: villagers.map((each) => text.draftLine(seen, each)) }];
  const isLastProposal = step.kind === 'proposal' && pursuer(seen) !== undefined;
  const between = step.kind === 'turn' || step.kind === 'reckoning' || interlude?.kind === 'poll' || isLastProposal;
  // On a phone, the scores would push the words that are being judged off the screen.
  const isJudging = interlude?.kind === 'poll' && interlude.effect !== 'burn';
  return filled([
    { title: text.TITLES.contest, lines: isContest(step) ? text.contestLines(seen, step) : [], glance: true },
    { title: text.TITLES.tracks, lines: TRACKS.map((track) => text.trackLine(seen, track)), glance: between },
    { title: text.TITLES.scores, lines: [join(villagers.map(text.scores), ' · ')], glance: between && !isJudging },
    { title: text.TITLES.villagers, lines: text.villagerLines(seen) },
    { title: text.TITLES.gossip, lines: text.gossipLines(seen) },
    { title: text.TITLES.deals, lines: text.dealLines(seen) },
  ]);
}
