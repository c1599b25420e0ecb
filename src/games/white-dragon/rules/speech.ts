import { everyone, type SeatId, type UserText } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import type { Character, Contest, Evening, Meeting, Occasion, Part, Side, Village } from '../state.ts';
import { characterOn } from '../state.ts';
import { characterToPlay, sideToPlay } from './contest.ts';
import { headingOf } from './scenes.ts';

const MOST_UNWRITTEN = 3;

/** What a character says with a move, if anything. */
export function speak(village: Village, by: Character, on: Occasion, words: UserText | undefined, ctx: Ctx): void {
  if (!words) return;
  village.speeches[on] = (village.speeches[on] ?? 0) + 1;
  ctx.emit({ type: 'spoke', by, words }, everyone);
}

export const hasWritten = (seat: SeatId, words: UserText | undefined, ctx: Ctx): boolean =>
  words !== undefined || ctx.hasWritten(seat);

export function occasionIn(contest: Contest): Occasion {
  const pressing = sideToPlay(contest) === 'proposer';
  if (contest.kind === 'match') return 'toast';
  if (contest.stakes.kind === 'summons') return pressing ? 'accusing' : 'pleading';
  return pressing ? 'urging' : 'refusing';
}

export const speakWithPlay = (village: Village, contest: Contest, words: UserText | undefined, ctx: Ctx): void =>
  speak(village, characterToPlay(contest), occasionIn(contest), words, ctx);

/** Takes a scene off those that a player has yet to write their side of. */
export function takePart({ notes }: Evening, seat: SeatId, id: string): Part | undefined {
  const { unwritten = [] } = notes[seat] ?? {};
  notes[seat] = { ...notes[seat], unwritten: unwritten.filter(({ scene }) => scene.id !== id) };
  return unwritten.find(({ scene }) => scene.id === id);
}

/** A scene has gone on without one side's player, who may write that side when they come by. */
export function keepPart({ notes }: Evening, scene: Meeting, side: Side): void {
  const seat = scene[side];
  const others = notes[seat]?.unwritten?.filter((part) => part.scene.id !== scene.id) ?? [];
  const part = { scene: headingOf(scene), as: characterOn(scene, side) };
  notes[seat] = { ...notes[seat], unwritten: [...others, part].slice(-MOST_UNWRITTEN) };
}
