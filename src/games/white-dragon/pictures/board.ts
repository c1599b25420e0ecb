import { art } from '../../../engine/index.ts';
import { gauge, LETTERING } from '../text/pictures.ts';
import { DEFENCE_NAMES } from '../text/terms.ts';
import { ICONS } from './icons.ts';

const { WIDTH, box, emblem, letter, nameOr, poster, slab, times } = art;

export interface Board {
  readonly length: number;
  readonly nkvd: number;
  readonly dragon: number;
  /** Each villager's Righteous Demeanour and Dragon Dreaming, and whether either fate would fall on them now. */
  readonly facades: readonly {
    readonly righteous: number;
    readonly dreaming: number;
    readonly arrested: boolean;
    readonly eaten: boolean;
  }[];
}

const HEAD = 136;
const ROW = 50;
const NOTCH = 36;
const FACADE_LEFT = 472;

/** The NKVD is red and on the left throughout, and the dragon is white on black and on the right. */
export function drawBoard({ length, nkvd, dragon, facades }: Board, names: readonly string[]): string {
  const top = HEAD + 54;
  return poster(
    top + facades.length * ROW + 22,
    'paper',
    box(0, 0, WIDTH, HEAD, 'black'),
    slab(-40, 0, 537, HEAD, 'red'),
    emblem(ICONS.handcuffed, [76, 76], 88, 'paper'),
    letter(gauge('nkvd', nkvd, length), [136, 48], { size: 42, width: 320, ink: 'paper' }),
    track(134, nkvd, length),
    emblem(ICONS['sea-dragon'], [884, 76], 96, 'paper', { mirror: true }),
    letter(gauge('dragon', dragon, length), [516, 48], { size: 42, width: 306, ink: 'paper' }),
    track(504, dragon, length),
    letter(LETTERING.facade, [34, HEAD + 28], { size: 28, width: 200, ink: 'grey' }),
    letter(DEFENCE_NAMES.nkvd, [584, HEAD + 28], { size: 30, width: 200, ink: 'red', align: 'end' }),
    letter(DEFENCE_NAMES.dragon, [618, HEAD + 28], { size: 30, width: 200 }),
    facades.map(({ righteous, dreaming, arrested, eaten }, at) => {
      const name = nameOr(names[at], LETTERING.villager(at));
      const y = top + at * ROW;
      const middle = y + ROW / 2;
      const right = FACADE_LEFT + (righteous + dreaming) * NOTCH;
      return [
        at % 2 === 0 && box(0, y, WIDTH, ROW, 'tint'),
        letter(name, [34, middle], { face: 'plain', size: 38, width: arrested ? 226 : 400 }),
        arrested && tag(LETTERING.tags.nkvd, [350, middle], 'red'),
        letter(righteous, [452, middle], { size: 38, width: 30, ink: 'red', align: 'middle' }),
        times(righteous + dreaming, (notch) =>
          slab(FACADE_LEFT + notch * NOTCH, y + 9, NOTCH + 3, ROW - 18, notch < righteous ? 'red' : 'black'),
        ),
        letter(dreaming, [right + 22, middle], { size: 38, width: 30, align: 'middle' }),
        eaten && tag(LETTERING.tags.dragon, [right + 126, middle], 'black'),
      ];
    }),
  );
}

function track(left: number, filled: number, length: number): art.Art {
  const pitch = 316 / length;
  // The boxes of a long track are narrow, and must still show whether they are filled.
  const [weight, lean] = [Math.min(3, pitch / 8), Math.min(9, pitch / 3)];
  return times(length, (at) =>
    slab(left + at * pitch, 80, pitch, 38, { fill: at < filled ? 'paper' : undefined, stroke: 'paper', weight }, lean),
  );
}

/** It asks, because it marks only who would be taken if the end came now. */
const tag = (fate: string, [x, y]: art.Point, ink: art.Ink): art.Art => [
  slab(x - 82, y - 19, 164, 38, { fill: 'paper', stroke: ink, weight: 3 }),
  letter(fate, [x, y], { size: 28, width: 136, ink, align: 'middle' }),
];
