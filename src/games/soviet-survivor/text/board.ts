import { bold, capital, count, listed, type Phrase, t } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { isAlive } from '../rules/character.ts';
import { CLASSES } from '../rules/episode.ts';
import { circumstances, plural } from './terms.ts';

export const BOARD = { class: 'The class', event: 'This event', living: 'The living' };

export function headcount(seen: PlayerView): string {
  const alive = `${count(seen.characters.filter(isAlive).length, 'character')} alive.`;
  return alive + (seen.toRoll > 0 ? ` ${seen.toRoll} of ${count(seen.students, 'student')} yet to roll.` : '');
}

export function livingLines({ characters }: PlayerView): Phrase[] {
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
