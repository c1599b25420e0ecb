import { join, type SeatId, type Text, t } from '../../../engine/index.ts';
import type { Glass } from '../events.ts';
import type { Track, Village } from '../state.ts';
import { FATES } from './board.ts';
import { nameOf, namesOf } from './names.ts';
import { facade, STAGE_NAMES, shots, TRACK_NAMES } from './terms.ts';

export const LETTERING = {
  facade: 'Facade',
  villager: (at: number) => `Villager ${at + 1}`,
  drinker: (at: number) => `Drinker ${at + 1}`,
  tags: { nkvd: 'Arrested?', dragon: 'Eaten?' },
  headlines: { nkvd: 'The NKVD takes', dragon: 'The dragon eats', both: 'Both at once' },
  victim: 'a villager',
  razed: 'The village is razed',
};

export function boardAlt(village: Village, arrested: readonly SeatId[], eaten: readonly SeatId[]): Text {
  const danger = (track: Track, seats: readonly SeatId[]): Text => {
    const threat = seats.length > 0 ? t`: ${FATES[track]} ${namesOf(village, seats, 'or')}` : '';
    return t`${gauge(track, village.tracks[track], village.rules.trackLength)}${threat}.`;
  };
  const facades = village.villagers.map((villager) => t`${villager.name.first}: ${facade(villager)}.`);
  return join([danger('nkvd', arrested), danger('dragon', eaten), ...facades], ' ');
}

export const gauge = (track: Track, filled: number, length: number) => `${TRACK_NAMES[track]} ${filled} of ${length}`;

export function glassesAlt(village: Village, glasses: readonly Glass[]): Text {
  const state = ({ seat, boxes, stage }: Glass) => t`${nameOf(village, seat)}, ${shots(boxes)}, ${STAGE_NAMES[stage]}`;
  return t`Two glasses: ${join(glasses.map(state), '; ')}.`;
}

export const victimAlt = (track: Track, victim: Text): Text =>
  track === 'dragon'
    ? t`The white dragon rears over the village, and eats ${victim}.`
    : t`A black car lights up a hut. The NKVD takes ${victim}.`;

export const RAZING_ALT = t`The dragon and the NKVD come at once, and the village is razed.`;
