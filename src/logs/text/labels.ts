import { count, type Shown } from '../../engine/text.ts';
import type { Status } from '../../store/column-types.ts';

export const STATUS_NAMES: Readonly<Record<Status, string>> = {
  lobby: 'in the lobby',
  playing: 'being played',
  paused: 'paused',
  finished: 'finished',
  abandoned: 'left unfinished',
};

export const FILTER_LABELS = {
  all: 'Everything',
  story: 'The story',
  dice: 'The dice',
  overrides: 'Decrees and overrides',
};

export const EMPTY_SEAT = 'an empty seat';
export const SECRET_MARK = ' (secret)';
export const UNDONE_MARK = ' (undone)';

export const RECAP = {
  sinceOwnMove: 'Your last move, and since',
  sinceStart: 'So far',
  inSecret: 'In secret:',
  nothingNew: 'Nothing has happened since.',
  leftOut: (cut: number): Shown => [{ command: 'log show' }, ` has the ${count(cut, 'line')} left out here.`],
};
