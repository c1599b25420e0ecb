import { faceFor } from '../engine/art/face-choice.ts';
import type { Face } from '../engine/art/faces.ts';
import { foldName } from '../engine/names.ts';
import { mapInSlices } from '../engine/slices.ts';
import { plain, type Shown } from '../engine/text.ts';
import type { Author } from './authors.ts';
import type { GameLog } from './game-log.ts';

export interface Character {
  readonly name: string;
  readonly face: Face;
  /** Empty where the reader may not know, or the log does not say. */
  readonly players: Set<string>;
  /** Somebody's own character, rather than a further part or a bystander. */
  isPrincipal: boolean;
  /** It is in the public story, and so is listed. */
  isListed: boolean;
}

export interface Cast {
  /** The principals first, or a class's by name. */
  readonly characters: readonly Character[];
  readonly faces: readonly Face[];
  /** Everyone who has had a seat, unless they are a class. */
  readonly players: readonly string[];
  characterOf(log: GameLog, speaker: Shown): Character;
}

/** Who is in a book's games. Someone who was never given a face gets one here, which is not stored. */
export async function castOf(logs: readonly GameLog[]): Promise<Cast> {
  const known = new Map<string, Character>();
  const taken = new Set(logs.flatMap(({ faces }) => [...faces.values()]));

  function characterOf({ readUserText, faces }: GameLog, speaker: Shown): Character {
    // A remark in brackets, such as “(shared)”, does not make another character.
    const name = plain(speaker, readUserText).replace(/ \([^()]*\)$/, '');
    const key = foldName(name);
    const character = known.get(key) ?? {
      name,
      face: faces.get(key) ?? faceFor(name, [...taken]),
      players: new Set(),
      isPrincipal: false,
      isListed: false,
    };
    known.set(key, character);
    taken.add(character.face);
    return character;
  }

  for (const log of logs) {
    const { heading, cast, entries } = log;
    await mapInSlices(cast, ({ name, seat }) => {
      const character = Object.assign(characterOf(log, name), { isPrincipal: seat !== undefined, isListed: true });
      const held = heading.seats.find((each) => each.seat === seat);
      for (const player of held ? [...held.formerly, held.name] : []) character.players.add(player);
    });
    await mapInSlices(entries, ({ line, audience, struck, author }) => {
      if (!line.speaker || audience !== 'public' || struck) return;
      const character = Object.assign(characterOf(log, line.speaker), { isListed: true });
      if (author) character.players.add(author.name);
    });
  }
  // Last, so that no secret speaker changes a public one's face.
  for (const log of logs) await mapInSlices(log.entries, ({ line }) => line.speaker && characterOf(log, line.speaker));

  const all = [...known.values()];
  const seats = logs.flatMap(({ heading, gameInfo }) => (gameInfo?.shieldsPlayers ? [] : heading.seats));
  const listed = all.filter(({ isListed }) => isListed);
  // In the order of their coming, a latecomer's characters would be the last two.
  if (logs[0]?.gameInfo?.shieldsPlayers) listed.sort((a, b) => a.name.localeCompare(b.name, 'en'));
  return {
    characters: listed.sort((a, b) => Number(b.isPrincipal) - Number(a.isPrincipal)),
    faces: [...new Set(all.map(({ face }) => face))],
    players: [...new Set(seats.flatMap(({ name, formerly }) => [...formerly, name]))],
    characterOf,
  };
}

/** Its players, unless its own name says who they are. */
export const playersOf = ({ name, players }: Character): string[] =>
  [...players].every((player) => name.split(/, | · /).includes(player) || name.endsWith(` ${player}`))
    ? []
    : [...players];

/** Who wrote a line, where the cast does not already say. */
export const writerOf = ({ isPrincipal, players }: Character, author?: Author): string | undefined =>
  author && !author.isEvident && !(isPrincipal && players.size === 1 && players.has(author.name))
    ? author.name
    : undefined;
