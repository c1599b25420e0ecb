import { art } from '../../../engine/index.ts';
import type { CardNumber } from '../rules/cards.ts';
import { cardText } from '../text/cards.ts';
import { PICTURE_TITLES } from '../text/pictures.ts';
import { medallion } from './emblems.ts';

const { WIDTH, disc, letter, poster, rays, rule, slab, star } = art;

/** A longer tale than this has no room for titles. */
const MOST_TITLED = 15;
const TOP = 100;

/** The cards in the order of play, along a road that winds down the sheet. */
export function drawPath(played: readonly CardNumber[]): string {
  const isTitled = played.length <= MOST_TITLED;
  const columns = isTitled ? 5 : 8;
  const rowHeight = isTitled ? 164 : 112;
  const radius = isTitled ? 46 : 40;
  const pitch = 880 / columns;
  const stops = played.map((number, at) => {
    const row = Math.floor(at / columns);
    const column = row % 2 ? columns - 1 - (at % columns) : at % columns;
    const centre: art.Point = [40 + (column + 0.5) * pitch, TOP + radius + 8 + row * rowHeight];
    return { number, centre };
  });
  // The road turns at the margin, where it crosses no title.
  const road = stops.flatMap(({ centre }, at): art.Point[] => {
    const [x, y] = centre;
    const margin = x < WIDTH / 2 ? 32 : WIDTH - 32;
    return at > 0 && at % columns === 0 ? [[margin, y - rowHeight], [margin, y], centre] : [centre];
  });

  return poster(
    TOP + Math.ceil(played.length / columns) * rowHeight + 24,
    'paper',
    rays([WIDTH - 60, 48], 22, 'tint'),
    slab(-20, 12, 640, 68, 'black'),
    letter(PICTURE_TITLES.path, [40, 47], { size: 46, width: 540, ink: 'paper' }),
    star([WIDTH - 60, 50], 32, 'red'),
    rule([[0, TOP + radius + 8], ...road], 'red', 12),
    stops.map(({ number, centre: [x, y] }) => [
      medallion(number, [x, y], radius),
      disc([x - radius + 2, y - radius + 14], 21, { fill: 'paper', stroke: 'black', weight: 3 }),
      letter(number, [x - radius + 2, y - radius + 14], { size: 28, width: 32, align: 'middle' }),
      isTitled &&
        letter(cardText(number).title, [x, y + 78], {
          face: 'plain',
          size: 28,
          width: pitch - 14,
          height: 56,
          align: 'middle',
        }),
    ]),
  );
}
