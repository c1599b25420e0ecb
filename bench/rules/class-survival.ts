import { InMemoryTable } from '../../src/engine/testing/in-memory-table.ts';
import { sovietSurvivor } from '../../src/games/soviet-survivor/index.ts';
import { DEFAULT_SHEET } from '../../src/games/soviet-survivor/text/default-sheet.ts';

const STUDENTS = 25;

/** The teacher reads out and closes each event, then goes to the debrief. */
const STEPS = 2 * DEFAULT_SHEET.length + 1;

/** Percentages that our ruling on relatives rests on, simulated apart from this code. */
export const EXPECTED = { alive: [92, 85, 75, 66, 66, 66, 60, 52, 45, 42], bereavedByFifth: 15, bereavedByEnd: 38 };

/**
 * Survival in classes of 25 with no powers, battles, escapes or D20, and each re-roll spent on a first death.
 * That is how the teacher rolls for the absent, so the teacher alone plays.
 */
export function survival(classes: number): typeof EXPECTED {
  const alive = DEFAULT_SHEET.map(() => 0);
  const bereaved = DEFAULT_SHEET.map(() => 0);
  for (let seed = 0; seed < classes; seed++) {
    const table = new InMemoryTable(sovietSurvivor, {
      players: STUDENTS + 1,
      seed: `${seed}`,
      options: { powers: 'off' },
    });
    const room = table.state;
    room.sheet = DEFAULT_SHEET.map((episode) => ({
      ...episode,
      extras: episode.extras.filter((one) => one !== 'd20'),
    }));
    for (let step = 0; step < STEPS; step++) table.act('s1', 'next');

    const outlived = (id: number, round: number): boolean => (room.characters[id]?.died ?? Infinity) > round;
    for (const { characters } of room.students) {
      DEFAULT_SHEET.forEach((_, index) => {
        const left = characters.slice(0, 2).filter((id) => outlived(id, index + 1)).length;
        alive[index] += left / 2;
        if (left === 0) bereaved[index]++;
      });
    }
  }
  const percent = (total: number): number => (100 * total) / (classes * STUDENTS);
  return { alive: alive.map(percent), bereavedByFifth: percent(bereaved[4]), bereavedByEnd: percent(bereaved[9]) };
}
