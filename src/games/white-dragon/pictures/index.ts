import { type Picture, type Pictures, type Text, t } from '../../../engine/index.ts';
import type { Drinker, Event, Glass } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import { glassesOf, gridOf } from '../rules/drinking.ts';
import { dreamingOf, endangered } from '../rules/tracks.ts';
import { type Doom, STAGES, type Track, villagerAt } from '../state.ts';
import { fullName, nameOf } from '../text/names.ts';
import { boardAlt, glassesAlt, RAZING_ALT, victimAlt } from '../text/pictures.ts';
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
    alt: boardAlt(seen, arrested, eaten),
  };
}

function ofGlasses(seen: PlayerView, drinkers: readonly Glass[]): Picture<Subject> {
  // Each keeps their side of the table, whoever poured.
  const seated = drinkers.toSorted((a, b) => (a.seat < b.seat ? -1 : 1));
  const glasses = seated.map(({ seat, boxes, stage }) => ({ boxes, stage, marks: gridOf(seen, seat) }));
  return {
    subject: { kind: 'glasses', glasses },
    captions: seated.map(({ seat }) => t`${nameOf(seen, seat)}`),
    alt: glassesAlt(seen, seated),
  };
}

/** The last glass of a match, and each that takes the drunker of the two to a stage that would cost a secret. */
function isMemorable(drinkers: readonly Drinker[], { scenes }: PlayerView): boolean {
  const depth = ({ stage }: Drinker): number => STAGES.indexOf(stage);
  const deepest = Math.max(STAGES.indexOf('sloppy'), ...drinkers.map(depth));
  const there = drinkers.filter((drinker) => depth(drinker) === deepest);
  const isOver = !scenes.some(({ kind, other }) => kind === 'match' && drinkers.some(({ seat }) => seat === other));
  return isOver || (there.length > 0 && there.every(({ worse }) => worse));
}

export const ofVictim = (track: Track, victim: Text): Picture<Subject> => ({
  subject: { kind: track },
  captions: [victim],
  alt: victimAlt(track, victim),
});

export const ofRazing = (): Picture<Subject> => ({ subject: { kind: 'both' }, captions: [], alt: RAZING_ALT });

const ENDINGS = { dragon: drawEaten, nkvd: drawArrested, both: drawRazed };

export const pictures: Pictures<PlayerView, Event, Subject> = {
  ofEvent(event, seen) {
    const { type } = event;
    if (type === 'dawned' || type === 'doomed' || type === 'tallied') return ofBoard(seen);
    if (type === 'drank' && !event.trade && isMemorable(event.drinkers, seen)) return ofGlasses(seen, event.drinkers);
    if (type === 'drank-on' && event.drinkers.some(({ stage }) => stage === 'out'))
      return ofGlasses(seen, event.drinkers);
    // Passing out was drawn with the glass that did it.
    if (type === 'outdrunk' && event.stage !== 'out') return ofGlasses(seen, event.glasses);
    if (type === 'taken') return ofVictim(event.track, fullName(villagerAt(seen, event.victim)));
    return type === 'razed' ? ofRazing() : undefined;
  },
  ofBoard(seen) {
    const [scene] = seen.round.sideBySide ? [] : seen.scenes;
    if (seen.step.kind === 'making') return undefined;
    return scene?.kind === 'match' ? ofGlasses(seen, glassesOf(seen, scene)) : ofBoard(seen);
  },
  draw(subject, captions) {
    if (subject.kind === 'board') return drawBoard(subject, captions);
    if (subject.kind === 'glasses') return drawGlasses(subject.glasses, captions);
    return ENDINGS[subject.kind](captions[0]);
  },
};
