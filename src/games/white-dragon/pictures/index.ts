import { join, listed, type Picture, type Pictures, type SeatId, type Text, t } from '../../../engine/index.ts';
import type { Drinker, Event, Glass } from '../events.ts';
import { glassesOf, gridOf } from '../rules/drinking.ts';
import { dreamingOf, endangered } from '../rules/tracks.ts';
import { type Doom, type PlayerView, STAGES, type Track, villagerAt } from '../state.ts';
import { facade, fullName, nameOf, STAGE_NAMES, shots, TRACK_NAMES } from '../text/names.ts';
import { type Board, drawBoard } from './board.ts';
import { drawArrested, drawEaten, drawRazed } from './endings.ts';
import { drawGlasses, type Tumbler } from './glasses.ts';

type Subject =
  | ({ readonly kind: 'board' } & Board)
  | { readonly kind: 'glasses'; readonly glasses: readonly Tumbler[] }
  | { readonly kind: Doom };

function ofBoard(seen: PlayerView): Picture<Subject> {
  const { villagers, tracks, rules, doom } = seen;
  const threatened = (track: Track) => ((doom ?? track) === track ? endangered(seen, track) : []);
  const [arrested, eaten] = [threatened('nkvd'), threatened('dragon')];
  const danger = (track: Track, fate: string, seats: readonly SeatId[]): Text => {
    const names = seats.map((seat) => nameOf(seen, seat));
    const threat = names.length > 0 ? t`: would ${fate} ${listed(names, 'or')}` : '';
    return t`${TRACK_NAMES[track]} ${tracks[track]} of ${rules.trackLength}${threat}.`;
  };
  const facades = villagers.map((villager) => t`${villager.name.first}: ${facade(villager)}.`);
  return {
    subject: {
      kind: 'board',
      length: rules.trackLength,
      ...tracks,
      facades: villagers.map((villager) => ({
        righteous: villager.righteous,
        dreaming: dreamingOf(villager),
        arrested: arrested.includes(villager.seat),
        eaten: eaten.includes(villager.seat),
      })),
    },
    captions: villagers.map(({ name }) => t`${name.first}`),
    alt: join([danger('nkvd', 'arrest', arrested), danger('dragon', 'eat', eaten), ...facades], ' '),
  };
}

function ofGlasses(seen: PlayerView, drinkers: readonly Glass[]): Picture<Subject> {
  // Each keeps their side of the table, whoever poured.
  const seated = drinkers.toSorted((a, b) => (a.seat < b.seat ? -1 : 1));
  const glasses = seated.map(({ seat, boxes, stage }) => ({ boxes, stage, marks: gridOf(seen, seat) }));
  const states = seated.map(
    ({ seat, boxes, stage }) => t`${nameOf(seen, seat)}, ${shots(boxes)}, ${STAGE_NAMES[stage]}`,
  );
  return {
    subject: { kind: 'glasses', glasses },
    captions: seated.map(({ seat }) => t`${nameOf(seen, seat)}`),
    alt: t`Two glasses: ${join(states, '; ')}.`,
  };
}

/** The last glass of a match, and each that takes the drunker of the two to a stage that would cost a secret. */
function isMemorable(drinkers: readonly Drinker[], { step }: PlayerView): boolean {
  const depth = ({ stage }: Drinker): number => STAGES.indexOf(stage);
  const deepest = Math.max(STAGES.indexOf('sloppy'), ...drinkers.map(depth));
  const there = drinkers.filter((drinker) => depth(drinker) === deepest);
  return step.kind !== 'match' || (there.length > 0 && there.every(({ worse }) => worse));
}

export const ofVictim = (track: Track, victim: Text): Picture<Subject> => ({
  subject: { kind: track },
  captions: [victim],
  alt:
    track === 'dragon'
      ? t`The white dragon rears over the village, and eats ${victim}.`
      : t`A black car lights up a hut. The NKVD takes ${victim}.`,
});

export const ofRazing = (): Picture<Subject> => ({
  subject: { kind: 'both' },
  captions: [],
  alt: t`The dragon and the NKVD come at once, and the village is razed.`,
});

export const pictures: Pictures<PlayerView, Event, Subject> = {
  ofEvent(event, seen) {
    switch (event.type) {
      case 'dawned':
      case 'doomed':
        return ofBoard(seen);
      case 'drank':
        return !event.trade && isMemorable(event.drinkers, seen) ? ofGlasses(seen, event.drinkers) : undefined;
      case 'drank-on':
        return event.drinkers.some(({ stage }) => stage === 'out') ? ofGlasses(seen, event.drinkers) : undefined;
      case 'outdrunk':
        // Passing out was drawn with the glass that did it.
        return event.stage === 'out' ? undefined : ofGlasses(seen, event.glasses);
      case 'taken':
        return ofVictim(event.track, fullName(villagerAt(seen, event.victim)));
      case 'razed':
        return ofRazing();
      default:
        return undefined;
    }
  },
  ofBoard(seen) {
    const { step } = seen;
    if (step.kind === 'making') return undefined;
    if (step.kind !== 'match') return ofBoard(seen);
    return ofGlasses(seen, glassesOf(seen, step));
  },
  draw(subject, captions) {
    switch (subject.kind) {
      case 'board':
        return drawBoard(subject, captions);
      case 'glasses':
        return drawGlasses(subject.glasses, captions);
      case 'dragon':
        return drawEaten(captions[0]);
      case 'nkvd':
        return drawArrested(captions[0]);
      case 'both':
        return drawRazed();
    }
  },
};
