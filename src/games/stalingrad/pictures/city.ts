import { art } from '../../../engine/index.ts';

const { WIDTH, box, disc, path, placed, shape, times } = art;

/** Where the city meets the river. */
export const BANK = 226;

// biome-ignore format: a table of figures reads best packed
/** The same street in every scene, so that its ruin can be seen: each block's width and height. */
const BLOCKS = [
  [70, 58], [54, 92], [84, 70], [18, 150], [18, 134], [92, 62], [66, 112], [58, 80], [96, 54], [52, 100], [78, 72],
  [18, 142], [74, 88], [62, 60], [60, 96],
] as const;

export function skyline(state: 'whole' | 'ruined', ink: art.Ink, windows: art.Ink): art.Art {
  let left = 10;
  return BLOCKS.map(([width, height], at) => {
    const standing = state === 'whole' ? height : height * (0.34 + (at % 3) * 0.12);
    const block = placed(
      [left, BANK],
      {},
      state === 'whole' ? box(0, -height, width, height, ink) : shell(width, height, standing, at % 2 === 0, ink),
      times(Math.floor((width - 10) / 20), (column) =>
        times(Math.floor((standing - 8) / 24), (floor) => box(11 + column * 20, -24 - floor * 24, 8, 13, windows)),
      ),
    );
    left += width + 3;
    return block;
  });
}

/** A wall with one corner left at nearly its old height. */
function shell(width: number, height: number, standing: number, isTallOnLeft: boolean, ink: art.Ink): string {
  const corner = height * 0.9;
  const half = (corner + standing) / 2;
  // biome-ignore format: an outline reads best packed
  const outline = [
    [0, 0], [0, corner], [0.16, corner - 5], [0.2, half], [0.42, half - 6], [0.5, standing], [0.78, standing + 9],
    [1, standing - 4], [1, 0],
  ] as const;
  return shape(
    outline.map(([share, up]) => [width * (isTallOnLeft ? share : 1 - share), -up]),
    ink,
  );
}

export const river = (water: art.Ink, ripples: art.Ink): art.Art => [
  box(0, BANK, WIDTH, 80, water),
  times(14, (at) => box(((at * 283) % 900) + 10, BANK + 12 + (at % 4) * 13, 44 + (at % 3) * 26, 3, ripples)),
];

/** Someone small, standing on `foot`. */
export const figure = (foot: art.Point, scale: number, ink: art.Ink): string =>
  placed(foot, { scale }, disc([0, -40], 6.5, ink), path('M-6-33H6L11 0H-11Z', ink));
