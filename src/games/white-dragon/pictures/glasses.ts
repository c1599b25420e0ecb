import { art, need } from '../../../engine/index.ts';
import { STAGES, type Stage } from '../state.ts';
import { LETTERING } from '../text/pictures.ts';
import { STAGE_NAMES } from '../text/terms.ts';

const { WIDTH, box, letter, nameOr, placed, poster, rays, rule, shape, slab } = art;

export interface Tumbler {
  readonly boxes: number;
  readonly stage: Stage;
  /** The boxes at which this drinker is Tipsy, Sloppy, Drunk and passed out. */
  readonly marks: readonly number[];
}

const HEIGHT = 410;
const FOOT = 322;
const DEPTH = 250;

/** Two glasses, each filled with what its drinker has drunk. */
export function drawGlasses(glasses: readonly Tumbler[], names: readonly string[]): string {
  return poster(
    HEIGHT,
    'ochre',
    rays([WIDTH / 2, FOOT + 40], 20, 'tint'),
    box(0, FOOT, WIDTH, HEIGHT, 'black'),
    glasses.map((glass, at) => {
      const side = at === 0 ? -1 : 1;
      const name = nameOr(names[at], LETTERING.drinker(at));
      const align = at === 0 ? 'end' : 'start';
      return [
        placed([WIDTH / 2 + side * 120, FOOT], {}, tumbler(glass, side)),
        letter(name, [WIDTH / 2 + side * 36, FOOT + 36], { face: 'plain', size: 48, width: 410, ink: 'paper', align }),
      ];
    }),
  );
}

/** Drawn up from the middle of its foot, with its stages labelled on one side. */
function tumbler({ boxes, stage, marks }: Tumbler, side: -1 | 1): art.Art {
  const brim = need(marks.at(-1), 'the last stage of drink');
  const heightOf = (level: number): number => 18 + (level / brim) * DEPTH;
  const edge = (height: number, share: number): art.Point => [share * (72 + height * 0.11), -height];
  const upTo = (height: number): art.Point[] => [edge(0, -1), edge(height, -1), edge(height, 1), edge(0, 1)];
  const top = heightOf(brim) + 16;
  // The end of a match can change a drinker's Soil, and so move the marks by a box. The stage is what counts.
  const depth = STAGES.indexOf(stage);
  const level = heightOf(Math.min(Math.max(boxes, marks[depth - 1] ?? 0), (marks[depth] ?? brim + 1) - 1));
  const isDeep = level > 110;
  return [
    shape(upTo(top), 'paper'),
    shape(upTo(level), 'red'),
    [-0.62, 0.62].map((share) => rule([edge(0, share), edge(top - 44, share)], 'black', 3)),
    shape(upTo(18), 'black'),
    shape(upTo(top), { stroke: 'black', weight: 8 }),
    letter(boxes, [0, isDeep ? -64 : -160], { size: 76, width: 84, ink: isDeep ? 'paper' : 'black', align: 'middle' }),
    STAGES.slice(1).map((marked, at) => {
      const height = heightOf(marks[at] ?? brim);
      const label: art.Point = [side * 234, -48 - at * 73];
      const isNow = marked === stage;
      return [
        rule([edge(height, side * 0.62), edge(height, side), [side * 140, label[1]]], 'black'),
        placed(
          label,
          {},
          slab(-102, -22, 204, 44, { fill: isNow ? 'black' : 'paper', stroke: 'black', weight: 3 }),
          letter(STAGE_NAMES[marked], [0, 0], { size: 32, width: 170, ink: isNow ? 'paper' : 'grey', align: 'middle' }),
        ),
      ];
    }),
  ];
}
