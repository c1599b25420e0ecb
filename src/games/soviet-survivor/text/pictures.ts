import { count, listed, type Text, t } from '../../../engine/index.ts';
import type { Class } from '../rules/episode.ts';
import type { Cohort } from '../rules/survival.ts';
import { CARDS } from './cards.ts';
import { survivors } from './debrief.ts';
import { aMember, plural } from './terms.ts';

export const CHART = {
  title: 'Survival by class',
  alive: 'alive',
  died: 'died in this event',
  axis: 'Event',
  caveat: 'These are a game’s odds, not death rates.',
};

export const cardAlt = (rank: Class): Text => t`The card of ${aMember(rank)}. ${CARDS[rank].life}`;

export function chartAlt(cohorts: readonly Cohort[], round: number): Text {
  const tallies = cohorts.map((cohort) => `${survivors(cohort)} ${plural(cohort.rank)}`);
  return t`A chart of survival by class. Alive after ${count(round, 'event')}: ${listed(tallies)}.`;
}
