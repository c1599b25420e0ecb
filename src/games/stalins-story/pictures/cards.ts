import { art, capital } from '../../../engine/index.ts';
import { type CardNumber, DECK } from '../rules/cards.ts';
import { cardText } from '../text/cards.ts';
import { coloursOf, medallion } from './emblems.ts';

const { WIDTH, beam, box, letter, placed, poster, rays, shape, slab, times } = art;

export function drawCard(number: CardNumber): string {
  const { title, beat } = cardText(number);
  const colours = coloursOf(number);
  const centre: art.Point = [190, 180];
  return poster(
    360,
    colours.ground,
    rays(centre, 14, colours.rays),
    slab(340, 0, WIDTH, 360, 'black', 90),
    slab(354, 0, WIDTH, 360, 'paper', 90),
    medallion(number, centre, 132),
    placed(
      [372, 118],
      { turn: -5 },
      slab(0, 0, 640, 104, 'black', 35),
      slab(42, -62, 136, 63, 'red', 21),
      letter(number, [110, -31], { size: 56, width: 100, ink: 'paper', align: 'middle' }),
      letter(title, [56, 52], { size: 76, width: 492, ink: 'paper' }),
    ),
    letter(capital(beat), [424, 258], {
      face: 'book',
      size: 38,
      width: 504,
      height: 76,
    }),
    times(DECK.length, (at) => slab(392 + at * 17.4, 310, 17, 22, at + 1 === number ? 'red' : 'tint')),
  );
}

const TILE_HEIGHT = 196;
const GAP = 14;
const MARGIN = 30;

export function drawHand(hand: readonly CardNumber[]): string {
  const rows = hand.length <= 5 ? 1 : hand.length <= 10 ? 2 : 3;
  const columns = Math.ceil(hand.length / rows);
  const pitch = (WIDTH - 2 * MARGIN + GAP) / Math.max(columns, 4);
  const height = 2 * MARGIN + rows * (TILE_HEIGHT + GAP) - GAP;
  return poster(
    height,
    'paper',
    times(7, (ray) => beam([WIDTH / 2, height + 80], (ray - 3) * 24, 12, 'tint')),
    hand.map((number, at) => {
      const row = Math.floor(at / columns);
      const inRow = Math.min(columns, hand.length - row * columns);
      const left = (WIDTH + GAP - inRow * pitch) / 2 + (at % columns) * pitch;
      return placed([left, MARGIN + row * (TILE_HEIGHT + GAP)], {}, tile(number, pitch - GAP));
    }),
  );
}

function tile(number: CardNumber, width: number): art.Art {
  const { ground, ink } = coloursOf(number);
  const radius = Math.min(54, width * 0.29);
  return [
    box(0, 0, width, TILE_HEIGHT, ground),
    shape(
      [
        [0, 134],
        [width, 122],
        [width, TILE_HEIGHT],
        [0, TILE_HEIGHT],
      ],
      'paper',
    ),
    box(0, 0, width, TILE_HEIGHT, { stroke: 'black' }),
    medallion(number, [width - radius - 10, 120 - radius], radius),
    letter(number, [10, 34], { size: 54, width: width * 0.3, ink }),
    letter(cardText(number).title, [width / 2, 163], {
      face: 'plain',
      size: 32,
      width: width - 10,
      height: 58,
      align: 'middle',
    }),
  ];
}
