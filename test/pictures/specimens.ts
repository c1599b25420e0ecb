import { type Game, type Picture, t } from '../../src/engine/index.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { InMemoryTable } from '../../src/engine/testing/in-memory-table.ts';
import { playOut } from '../../src/engine/testing/simulation.ts';
import { sovietSurvivor } from '../../src/games/soviet-survivor/index.ts';
import { ofClass } from '../../src/games/soviet-survivor/pictures/index.ts';
import { CLASSES } from '../../src/games/soviet-survivor/rules/episode.ts';
import { stalingrad } from '../../src/games/stalingrad/index.ts';
import { stalinsStory } from '../../src/games/stalins-story/index.ts';
import { ofCard } from '../../src/games/stalins-story/pictures/index.ts';
import { DECK } from '../../src/games/stalins-story/rules/cards.ts';
import { whiteDragon } from '../../src/games/white-dragon/index.ts';
import { ofRazing, ofVictim } from '../../src/games/white-dragon/pictures/index.ts';

export const AWKWARD_NAMES = [
  'Praskovya Konstantinovna Ovsyannikova',
  'Фёкла Мстиславовна Щукина',
  '</text><image href="x"/>&',
  '🐉 田中',
  'W'.repeat(80),
  'Lev',
];

const VICTIM = t`Marfa Ilyinichna Repina`;

/** Each game, with the pictures that a few games of it might never come to. */
export const ALBUMS: { game: Game; plates: Picture[] }[] = [
  { game: whiteDragon, plates: [ofVictim('dragon', VICTIM), ofVictim('nkvd', VICTIM), ofRazing()] },
  { game: stalinsStory, plates: DECK.map(ofCard) },
  { game: stalingrad, plates: [] },
  { game: sovietSurvivor, plates: CLASSES.map(ofClass) },
];

export interface Specimen {
  subject: { kind: string };
  captions: string[];
  alt: string;
}

/** A game played out by understudies, with each board and hand that could have been asked for on the way. */
export function playedOut(game: Game, players: number) {
  const seed = `${game.id} ${players}`;
  const table = new InMemoryTable(game, { players, seed });
  const asked: (Picture | undefined)[] = [];
  const ask = () => {
    asked.push(game.pictures.ofBoard?.(table.seen('public')));
    for (const seat of table.seats) asked.push(game.pictures.ofHand?.(table.seen(seat)));
  };
  playOut(table, seededRandom(seed), { onPrompt: ask });
  ask();
  return { table, asked };
}

/** A game's distinct pictures: its plates, and those of a game at its best, smallest and largest tables. */
export function specimensOf({ game, plates }: (typeof ALBUMS)[number]): Specimen[] {
  const specimens = [game.seats.best, game.seats.min, game.seats.max].flatMap((players) => {
    const { table, asked } = playedOut(game, players);
    return [...plates, ...table.told.map(({ line }) => line.picture), ...asked]
      .filter((picture) => picture !== undefined)
      .map(({ subject, captions, alt }) => ({ subject, captions: captions.map(table.plain), alt: table.plain(alt) }));
  });
  return [...new Map(specimens.map((specimen) => [JSON.stringify(specimen), specimen])).values()];
}

export const renamed = (specimen: Specimen, from: number): Specimen => ({
  ...specimen,
  captions: specimen.captions.map((_, at) => AWKWARD_NAMES[(from + at) % AWKWARD_NAMES.length]),
});

/** At most so many of each kind of subject, evenly spread. */
export function sampleOf(specimens: Specimen[], most: number): Specimen[] {
  const kinds = [...new Set(specimens.map(({ subject }) => subject.kind))];
  return kinds.flatMap((kind) => {
    const alike = specimens.filter(({ subject }) => subject.kind === kind);
    return alike.filter((_, at) => (at * most) % alike.length < most);
  });
}
