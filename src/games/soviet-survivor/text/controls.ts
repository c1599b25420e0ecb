import { type Phrase, t } from '../../../engine/index.ts';
import { isEventNext, type PlayerView } from '../observe.ts';
import type { Character } from '../rules/character.ts';

export const LABELS = {
  pardon: (holder: Character) => t`Stalin’s favour: free ${holder.name}`,
  chooseFor: (name: Phrase) => t`Choose for ${name}`,
  skipInChannel: 'Teacher: skip this student',
  dealInChannel: 'Teacher: check the deal',
  nkvdInChannel: 'Teacher: pick the NKVD',
  breakout: 'Prisoners: try to escape',
  skip: 'Skip this student',
  absent: 'Roll for the absent',
  approveAll: 'Approve all',
  noSpoils: 'Take none',
  reroll: 'Re-roll for',
  d20: 'D20 for',
  write: 'Write about',
};

/** The teacher's one button, named for what it does now. */
export function nextLabel({ phase, round, rounds }: PlayerView): string {
  const label = {
    enrolment: 'Begin the first event',
    plotting: 'Call for the dice',
    reckoning: 'Decline all, and move on',
    fate: 'Close the event',
    aftermath: round < rounds ? 'Next event' : 'Debrief',
    over: 'Debrief',
  }[phase];
  return `Teacher: ${label.toLowerCase()}`;
}

export function ownWordsLabel(seen: PlayerView): string {
  if (seen.phase === 'fate') return 'Teacher: close with my own question';
  return `Teacher: ${isEventNext(seen) ? 'next event' : 'move on'}, in my own words`;
}
