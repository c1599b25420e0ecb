import type { Status } from '../../store/column-types.ts';

export const STATUS_NAMES: Readonly<Record<Status, string>> = {
  lobby: 'in the lobby',
  playing: 'being played',
  paused: 'paused',
  finished: 'finished',
  abandoned: 'left unfinished',
};
