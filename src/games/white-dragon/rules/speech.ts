import { everyone, type UserText } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { type Character, type Contest, contestOf, type Occasion, type Village } from '../state.ts';
import { characterToPlay, sideToPlay } from './contest.ts';

/** What a character says with a move, if anything. */
export function speak(village: Village, by: Character, on: Occasion, words: UserText | undefined, ctx: Ctx): void {
  if (!words) return;
  village.speeches[on] = (village.speeches[on] ?? 0) + 1;
  ctx.emit({ type: 'spoke', by, words }, everyone);
}

export function occasionIn(contest: Contest): Occasion {
  const pressing = sideToPlay(contest) === 'proposer';
  if (contest.kind === 'match') return 'toast';
  if (contest.stakes.kind === 'summons') return pressing ? 'accusing' : 'pleading';
  return pressing ? 'urging' : 'refusing';
}

export function speakWithPlay(village: Village, words: UserText | undefined, ctx: Ctx): void {
  const contest = contestOf(village);
  speak(village, characterToPlay(contest), occasionIn(contest), words, ctx);
}
