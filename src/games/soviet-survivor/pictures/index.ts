import type { Picture, Pictures } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import type { Class } from '../rules/episode.ts';
import { type Cohort, cohortsOf } from '../rules/survival.ts';
import { cardAlt, chartAlt } from '../text/pictures.ts';
import { drawCard } from './card.ts';
import { drawChart } from './chart.ts';

type Subject =
  | { readonly kind: 'card'; readonly rank: Class }
  | { readonly kind: 'chart'; readonly cohorts: readonly Cohort[]; readonly events: number };

export const ofClass = (rank: Class): Picture<Subject> => ({
  subject: { kind: 'card', rank },
  captions: [],
  alt: cardAlt(rank),
});

function ofDebrief(seen: PlayerView): Picture<Subject> | undefined {
  const cohorts = cohortsOf(seen);
  if (cohorts.length === 0 || seen.round === 0) return undefined;
  return { subject: { kind: 'chart', cohorts, events: seen.round }, captions: [], alt: chartAlt(cohorts, seen.round) };
}

export const pictures: Pictures<PlayerView, Event, Subject> = {
  ofEvent(event, seen) {
    if (event.type === 'carded') return ofClass(event.class);
    return event.type === 'debriefed' ? ofDebrief(seen) : undefined;
  },
  draw: (subject) => (subject.kind === 'card' ? drawCard(subject.rank) : drawChart(subject.cohorts, subject.events)),
};
