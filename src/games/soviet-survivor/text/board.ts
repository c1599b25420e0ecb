import { bold, capital, count, filled, listed, type Phrase, type Section, t } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { CLASSES } from '../rules/episode.ts';
import { isAlive } from '../state.ts';
import { oddsLines, warnings } from './episodes.ts';
import { circumstances, plural, titleOf } from './terms.ts';

function roster({ characters }: PlayerView): Phrase[] {
  return CLASSES.flatMap((rank) => {
    const names = characters
      .filter((character) => character.class === rank && isAlive(character))
      .map((character) => {
        const notes = circumstances(character).join(', ');
        return notes ? t`${character.name} (${notes})` : character.name;
      });
    return names.length > 0 ? [t`${bold(capital(plural(rank)))}: ${listed(names)}`] : [];
  });
}

export function boardOf(seen: PlayerView): Section[] {
  const episode = seen.phase === 'over' ? undefined : seen.episodes.at(-1);
  const isRolling = seen.toRoll > 0;
  const alive = `${count(seen.characters.filter(isAlive).length, 'character')} alive.`;
  const dice = isRolling ? ` ${seen.toRoll} of ${count(seen.students, 'student')} yet to roll.` : '';
  return filled([
    { title: 'The class', lines: [alive + dice], glance: isRolling },
    {
      title: 'This event',
      lines: episode ? [titleOf(episode), ...oddsLines(episode, seen), ...warnings(episode)] : [],
    },
    { title: 'The living', lines: roster(seen) },
  ]);
}
