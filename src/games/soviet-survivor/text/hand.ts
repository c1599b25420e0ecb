import { bold, count, listed, type Phrase, player, sum, type Text, t } from '../../../engine/index.ts';
import { episodeIn, myCharacters, outstanding, owedBy, type PlayerView, rosterIn } from '../observe.ts';
import { type Character, isAlive } from '../rules/character.ts';
import { CLASSES, type Episode } from '../rules/episode.ts';
import { entryFor, isSwapped } from '../rules/fate.ts';
import { isRequisitioned, safeTotals } from '../rules/odds.ts';
import { powersOf } from '../rules/powers.ts';
import { charactersOf, type Plot, type Recruit, rollOf, type Student } from '../state.ts';
import { CARDS } from './cards.ts';
import { FATE_NAMES } from './fates.ts';
import { CLASS_NAMES, nameOf, plotText, spans, standing, titleOf } from './terms.ts';

const SIDES = { cossacks: 'Cossacks', soldiers: 'soldiers' };

export const HAND = {
  characters: 'Your characters',
  secrets: 'Declared in secret',
  upload: 'Uploaded, and not yet in use',
  class: (seen: PlayerView) => `Your class of ${seen.students}`,
  deal: 'The deal, which no student has seen',
  door: 'At the door',
  plots: 'Declared powers',
  coming: 'Coming next',
};

export const HAND_LINES = {
  rerolls: (student: Student) =>
    `You have ${student.rerolls === 0 ? 'no re-roll' : count(student.rerolls, 're-roll')}.`,
  recruit: (seen: PlayerView, recruit: Recruit) =>
    t`${nameOf(seen, recruit.who)} ${recruit.volunteers ? 'offers to lead' : 'joins'} the ${SIDES[recruit.side]}`,
  takeover: (seen: PlayerView) => `Played events stay as they were. It takes over from event ${seen.round + 1}.`,
  coming: (seen: PlayerView, coming: Episode) =>
    t`${titleOf(coming)} (${count(seen.rounds - seen.round, 'event')} to go)`,
};

export function characterLine(seen: PlayerView, student: Student, character: Character, canPlot: boolean): Phrase {
  if (seen.undealt) return bold(character.name);
  const who = t`${bold(character.name)}${character.relative ? ' (a relative)' : ''}: ${standing(character)}.`;
  if (!isAlive(character) || seen.phase === 'aftermath' || seen.phase === 'over') return who;
  if (seen.phase === 'enrolment') return t`${who} ${CARDS[character.class].powers}`;
  const episode = episodeIn(seen);
  const roll = rollOf(student, character.id);
  if (roll) {
    const entry = entryFor(seen, episode, student, roll);
    const needed = entry.fate === 'lives' ? '' : `, needing ${spans(entry.safe)}`;
    return t`${who} Rolled ${sum(entry.dice)}${needed}. ${FATE_NAMES[entry.fate]}${isSwapped(seen, character.id) ? ', before the switch of fates' : ''}.`;
  }
  const levy = isRequisitioned(character, episode) ? ', before the requisition' : '';
  const powers = canPlot && powersOf(character).length > 0 ? ` ${CARDS[character.class].powers}` : '';
  return t`${who} Needs ${spans(safeTotals(character, episode))}${levy}.${powers}`;
}

export function verdict(seen: PlayerView): Phrase {
  const survivors = myCharacters(seen).filter((character) => isAlive(character) && !character.relative);
  if (survivors.length === 0)
    return 'Neither of your first two characters saw the end, so the goal is missed. Their sheets tell their story.';
  return t`${listed(survivors.map(({ name }) => name))} lived through it all, so you have met the goal.`;
}

export const dealLines = (seen: PlayerView): Phrase[] =>
  CLASSES.flatMap((rank) => {
    const dealt = rosterIn(seen).flatMap((student) =>
      charactersOf(seen, student).flatMap((character) => (character.class === rank ? [player(student.seat)] : [])),
    );
    return dealt.length > 0 ? [t`${bold(count(dealt.length, CLASS_NAMES[rank]))}: ${listed(dealt)}`] : [];
  });

export function attendance(seen: PlayerView): Phrase[] {
  const those = (what: 'roll' | 'decision', heading: string): Phrase[] => {
    const seats = outstanding(seen).filter((student) => owedBy(seen, student) === what);
    return seats.length > 0 ? [t`${heading}: ${listed(seats.map(({ seat }) => player(seat)))}`] : [];
  };
  const lines = [...those('roll', 'Yet to roll'), ...those('decision', 'Deciding')];
  return lines.length > 0 ? lines : ['Nobody is outstanding.'];
}

export function plotLine(seen: PlayerView, plot: Plot): Text {
  const mark = plot.approved ? ': approved' : ': waiting';
  return t`${plotText(seen, plot)}${seen.powers === 'approval' ? mark : ''}`;
}
