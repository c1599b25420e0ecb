import { art, sum } from '../../../engine/index.ts';
import type { Die } from '../rules/dice.ts';
import { leftCaption, spentCaption } from '../text/pictures.ts';

const { WIDTH, box, letter, path, placed, poster, shape, times, towards } = art;

/** How many dice of one kind are in the bowl. */
export interface DieCount {
  readonly sides: Die;
  readonly left: number;
}

const polygon = (corners: number, radius: number, turn = 0, drop = 0): art.Point[] =>
  times(corners, (corner) => towards([0, drop], turn + (360 * corner) / corners, radius));

// biome-ignore format: an outline reads best packed
const OUTLINES: Readonly<Record<Die, art.Point[]>> = {
  4: [[0, -70], [68, 50], [-68, 50]],
  6: polygon(4, 71, 45),
  8: polygon(4, 66, 0, -8),
  10: [[0, -68], [62, -4], [56, 22], [0, 56], [-56, 22], [-62, -4]],
  12: polygon(5, 66, 0, -3),
};

const PITCH = 152;
const RIM = 160;

/** A die of each kind over the bowl, with the number left written beneath it. A kind that has run out is an outline. */
export function drawBowl(heaps: readonly DieCount[], spent: number): string {
  const left = sum(heaps.map((kind) => kind.left));
  return poster(
    360,
    'paper',
    box(0, 286, WIDTH, 80, 'tint'),
    path(`M66 ${RIM}H894Q860 272 620 282V296H340V282Q100 272 66 ${RIM}Z`, 'black'),
    box(56, RIM - 4, 848, 10, 'red'),
    heaps.map(({ sides, left }, at) =>
      placed(
        [WIDTH / 2 + (at - (heaps.length - 1) / 2) * PITCH, 96],
        {},
        shape(
          OUTLINES[sides],
          left > 0 ? { fill: 'ochre', stroke: 'black' } : { stroke: 'grey', weight: 3, dashed: true },
        ),
        letter(`d${sides}`, [0, sides === 4 ? 18 : -2], {
          face: 'plain',
          size: 40,
          width: 76,
          ink: left > 0 ? 'black' : 'grey',
          align: 'middle',
        }),
        letter(`×${left}`, [0, 106], { size: 58, width: 100, ink: left > 0 ? 'paper' : 'grey', align: 'middle' }),
      ),
    ),
    letter(leftCaption(left), [36, 320], { size: 36, width: 420 }),
    letter(spentCaption(spent), [WIDTH - 36, 320], { size: 36, width: 280, ink: 'red', align: 'end' }),
  );
}
