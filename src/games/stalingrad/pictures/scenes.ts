import { art, need } from '../../../engine/index.ts';
import { sceneOf } from '../text/scenarios.ts';
import { BANK, figure, river, skyline } from './city.ts';

const { WIDTH, beam, box, disc, letter, path, placed, poster, slab, times } = art;

const HEIGHT = 400;
const CAPTION = 290;

const bomber = (centre: art.Point): string =>
  placed(centre, { turn: 100 }, path('M0-24L4-8L34 2V8L4 5L2 20L11 24V28H-11V24L-2 20L-4 5L-34 8V2L-4-8Z', 'black'));

/** An arrow on a staff map, from its tail at the origin. */
const arrow = (length: number, ink: art.Ink): string =>
  path(`M0-15H${length - 44}V-34L${length} 0L${length - 44} 34V15H0Z`, ink);

/** What each Scenario's sky, city and river look like. */
const SCENERY: readonly (() => art.Art)[] = [
  () => [
    disc([740, 124], 84, 'ochre'),
    path('M0 0H330L560 62L0 124Z', 'black'),
    skyline('whole', 'grey', 'paper'),
    river('tint', 'paper'),
    path('M560 290L640 272H960V290Z', 'black'),
    [700, 728, 750, 790].map((x, at) => figure([x, 274], at === 2 ? 0.7 : 1, 'black')),
  ],
  () => [
    box(0, 0, WIDTH, BANK, 'red'),
    [170, 480, 820].map((x) => beam([x, BANK + 40], 24, 17, 'grey')),
    times(5, (at) => bomber([110 + at * 172, 52 + (at % 2) * 34])),
    skyline('ruined', 'black', 'ochre'),
    river('grey', 'red'),
  ],
  () => [
    box(0, 0, WIDTH, BANK, 'tint'),
    slab(560, 0, 110, BANK, 'black', 56),
    placed([0, 44], { turn: 2 }, arrow(596, 'red')),
    placed([0, 108], { turn: 2 }, path('M0-15H430L412-2L426 4L408 15H0Z', 'red')),
    placed([452, 118], { turn: 26 }, arrow(96, 'red')),
    skyline('ruined', 'grey', 'tint'),
    river('black', 'grey'),
  ],
  () => [
    box(0, 0, WIDTH, BANK, 'black'),
    disc([760, 92], 46, 'tint'),
    skyline('ruined', 'grey', 'black'),
    river('paper', 'tint'),
    times(110, (at) => disc([(at * 197) % WIDTH, (at * at * 31) % BANK], 1.5 + (at % 3), 'paper')),
    [220, 246].map((x, at) => figure([x, 276], 1 - at * 0.3, 'black')),
  ],
  () => [
    box(0, 0, WIDTH, BANK, 'tint'),
    [false, true].map((mirror) =>
      placed(
        [WIDTH / 2, 0],
        { mirror },
        path(`M-440 ${BANK}Q-400 50-72 44V22L-6 62L-72 102V80Q-340 86-372 ${BANK}Z`, 'red'),
      ),
    ),
    skyline('ruined', 'black', 'tint'),
    river('paper', 'tint'),
  ],
  () => [
    times(9, (at) => beam([480, BANK], (at - 4) * 20, 9, 'tint')),
    disc([480, BANK - 20], 124, 'ochre'),
    skyline('ruined', 'grey', 'paper'),
    river('tint', 'paper'),
    [690, 716, 738].map((x, at) => figure([x, 266], at === 1 ? 0.62 : 0.86, 'black')),
    path('M650 260H790L770 280H668Z', 'black'),
  ],
];

export function drawScene(scenario: number): string {
  const { title, date } = sceneOf(scenario);
  return poster(
    HEIGHT,
    'paper',
    need(SCENERY[scenario - 1], `a picture of Scenario ${scenario}`)(),
    box(0, CAPTION, WIDTH, HEIGHT, 'paper'),
    box(0, CAPTION - 2, WIDTH, 4, 'black'),
    slab(-30, CAPTION, 150, HEIGHT - CAPTION, 'black'),
    letter(scenario, [58, 339], { size: 68, width: 60, ink: 'paper', align: 'middle' }),
    letter(title, [140, 323], { size: 44, width: 790 }),
    letter(date, [140, 364], { face: 'book', size: 32, width: 790, ink: 'red' }),
  );
}
