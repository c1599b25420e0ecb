import { count, listed, type Picture, type Pictures, t } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import { CLASSES, type Class } from '../rules/episode.ts';
import { isAlive } from '../state.ts';
import { CARDS } from '../text/cards.ts';
import { counted } from '../text/debrief.ts';
import { aMember, plural } from '../text/terms.ts';
import { drawCard } from './card.ts';
import { type Cohort, drawChart, survivors } from './chart.ts';

type Subject =
  | { readonly kind: 'card'; readonly rank: Class }
  | { readonly kind: 'chart'; readonly cohorts: readonly Cohort[]; readonly events: number };

export const ofClass = (rank: Class): Picture<Subject> => ({
  subject: { kind: 'card', rank },
  captions: [],
  alt: t`The card of ${aMember(rank)}. ${CARDS[rank].life}`,
});

function ofDebrief({ characters, round }: PlayerView): Picture<Subject> | undefined {
  const cohorts = CLASSES.flatMap((rank): Cohort[] => {
    const born = counted(characters).filter((character) => character.born === rank);
    const deaths = born.filter((character) => !isAlive(character)).map(({ died = round }) => died);
    return born.length > 0 ? [{ rank, size: born.length, deaths }] : [];
  });
  if (cohorts.length === 0 || round === 0) return undefined;
  const tallies = cohorts.map((cohort) => `${survivors(cohort)} ${plural(cohort.rank)}`);
  return {
    subject: { kind: 'chart', cohorts, events: round },
    captions: [],
    alt: t`A chart of survival by class. Alive after ${count(round, 'event')}: ${listed(tallies)}.`,
  };
}

export const pictures: Pictures<PlayerView, Event, Subject> = {
  ofEvent(event, seen) {
    if (event.type === 'carded') return ofClass(event.class);
    return event.type === 'debriefed' ? ofDebrief(seen) : undefined;
  },
  draw: (subject) => (subject.kind === 'card' ? drawCard(subject.rank) : drawChart(subject.cohorts, subject.events)),
};
