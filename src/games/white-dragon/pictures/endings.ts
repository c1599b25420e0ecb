import { art } from '../../../engine/index.ts';
import { LETTERING } from '../text/pictures.ts';
import { ICONS } from './icons.ts';

const { WIDTH, beam, box, disc, emblem, letter, nameOr, path, placed, poster, rays, shape, slab, star, times } = art;

const HEIGHT = 440;

export const drawEaten = (victim: string | undefined): string =>
  poster(
    HEIGHT,
    'red',
    rays([750, 236], 16, 'ochre'),
    disc([750, 236], 226, 'black'),
    emblem(ICONS['spiked-dragon-head'], [752, 226], 400, 'paper', { mirror: true }),
    path('M0 394H420Q640 424 960 392V440H0Z', 'black'),
    times(4, (at) => hut([70 + at * 92, 396], 0.78, 'paper')),
    headline(LETTERING.headlines.dragon, nameOr(victim, LETTERING.victim)),
  );

export const drawArrested = (victim: string | undefined): string =>
  poster(
    HEIGHT,
    'red',
    disc([800, 138], 104, 'black'),
    star([800, 141], 88, 'red'),
    beam([612, 340], -90, 15, 'ochre'),
    box(0, 396, WIDTH, 60, 'black'),
    hut([110, 398], 1.15, 'paper'),
    placed([600, 398], {}, motorCar()),
    headline(LETTERING.headlines.nkvd, nameOr(victim, LETTERING.victim)),
  );

export const drawRazed = (): string =>
  poster(
    HEIGHT,
    'black',
    disc([760, 170], 150, 'red'),
    emblem(ICONS['sea-dragon'], [760, 166], 250, 'paper', { turn: -24, mirror: true }),
    flames(400, 130, 'red'),
    flames(410, 76, 'ochre'),
    box(0, 404, WIDTH, 60, 'black'),
    times(7, (at) => hut([84 + at * 132, 408], 0.72 + (at % 3) * 0.1, 'red')),
    headline(LETTERING.headlines.both, LETTERING.razed),
  );

const headline = (what: string, who: string): string =>
  placed(
    [-10, 86],
    { turn: -6 },
    slab(-30, 0, 620, 96, { fill: 'paper', stroke: 'black', weight: 6 }),
    letter(what, [46, 48], { size: 68, width: 510 }),
    slab(-54, 100, 570, 100, { fill: 'black', stroke: 'paper' }),
    letter(who, [38, 150], { face: 'plain', size: 52, width: 440, height: 88, ink: 'paper' }),
  );

const hut = (foot: art.Point, scale: number, window: art.Ink): string =>
  placed(
    foot,
    { scale },
    path('M-42 0V-46H-54L0-92L20-75V-94H32V-65L54-46H42V0Z', 'black'),
    box(-14, -44, 28, 26, window),
    path('M0-44V-18M-14-33H14', { stroke: 'black' }),
  );

/** A black saloon of the 1930s, facing left, drawn from the road under its bumper. */
const motorCar = (): art.Art => [
  path('M14-30V-72Q14-80 26-80H108L126-128H262Q296-128 304-84L322-30Z', 'black'),
  path('M126-82L138-116H188V-82ZM198-82V-116H256Q276-114 282-82Z', 'tint'),
  disc([12, -58], 11, 'paper'),
  [66, 262].map((x) => [disc([x, -30], 32, { fill: 'black', stroke: 'red', weight: 5 }), disc([x, -30], 11, 'paper')]),
];

const flames = (foot: number, height: number, ink: art.Ink): string =>
  shape(
    [
      [0, HEIGHT],
      ...times(21, (at): art.Point[] => [
        [at * 48 - 10, foot - height * 0.3],
        [at * 48 + 30, foot - height * (0.7 + ((at * 7) % 5) * 0.12)],
      ]).flat(),
      [WIDTH, HEIGHT],
    ],
    ink,
  );
