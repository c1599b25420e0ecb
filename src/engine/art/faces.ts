import type { Sex } from '../helpers/russian-names.ts';
import { type Art, box, disc, element, type Ink, path, placed, rule, star } from './shapes.ts';

// Characters' faces, in the posters' style. Each is a head on a coloured ground, and is told apart at 40 pixels.

const SIZE = 128;

interface Head {
  readonly label: string;
  readonly suits?: Sex;
  /** `cloth` stands out from the ground. */
  behind?(cloth: Ink): Art;
  over(cloth: Ink): Art;
}

const inked = (fill: Ink) => ({ fill, stroke: 'black', weight: 3 }) as const;
const lips = path('M56 88q8 7 16 0q-8-3-16 0Z', 'red');
const mouth = rule(
  [
    [57, 89],
    [71, 89],
  ],
  'black',
  3,
);
const moustache = (ink: Ink): string => path('M64 79q14-2 21 13q-14-1-21-6q-7 5-21 6q7-15 21-13Z', ink);
const parted = (ink: Ink): string => path('M35 66q-3-38 29-38t29 38q-20-5-29-24q-9 19-29 24Z', ink);
const spectacles = [
  [52, 76].map((x) => disc([x, 66], 10, { stroke: 'black', weight: 3 })),
  rule(
    [
      [62, 65],
      [66, 65],
    ],
    'black',
    3,
  ),
];

const HEADS = {
  kerchief: {
    label: 'Kerchief',
    suits: 'female',
    behind: (cloth) => path('M64 12q42 16 40 58q-2 26-28 36l14 16H38l14-16q-26-10-28-36q-2-42 40-58Z', inked(cloth)),
    over: (cloth) => [parted('black'), path('M31 56q7-30 33-36q26 6 33 36q-15-20-33-21q-18 1-33 21Z', cloth), lips],
  },
  plaits: {
    label: 'Plaits',
    suits: 'female',
    behind: () => [31, 97].map((x) => [66, 80, 94, 108].map((y) => disc([x, y], 9, 'black'))),
    over: () => [parted('black'), lips],
  },
  bun: {
    label: 'Bun and earrings',
    suits: 'female',
    behind: () => disc([64, 22], 15, 'black'),
    over: (cloth) => [parted('black'), [33, 95].map((x) => disc([x, 82], 6, inked(cloth))), lips],
  },
  beret: {
    label: 'Beret',
    suits: 'female',
    behind: () => path('M28 96V58q0-28 36-28t36 28v38Z', 'black'),
    over: (cloth) => [
      box(36, 38, 56, 16, 'black'),
      path('M22 48q0-34 50-32q34 4 30 24q-44-4-80 8Z', inked(cloth)),
      lips,
    ],
  },
  cap: {
    label: 'Cap and moustache',
    suits: 'male',
    over: (cloth) => [
      path('M28 46q2-26 38-26t36 26Z', inked(cloth)),
      path('M28 45h74q-4 11-38 11t-36-11Z', 'black'),
      moustache('black'),
    ],
  },
  beard: {
    label: 'Black beard',
    suits: 'male',
    over: () => [
      path('M35 60q-4-34 29-34t29 34l-7-14H42Z', 'black'),
      path('M35 70q10 14 29 10q19 4 29-10q2 38-29 50q-31-12-29-50Z', 'black'),
      lips,
    ],
  },
  elder: {
    label: 'White beard',
    suits: 'male',
    over: () => [
      spectacles,
      path('M36 76q12 10 28 4q16 6 28-4q0 34-28 48q-28-14-28-48Z', inked('paper')),
      moustache('grey'),
    ],
  },
  quiff: {
    label: 'Forelock',
    suits: 'male',
    over: () => [path('M35 62q-8-34 18-38l46-6q-2 14-10 20q7 8 4 24l-7-16q-24 8-44 0Z', 'black'), mouth],
  },
  fur: {
    label: 'Fur hat',
    over: (cloth) => [
      path('M22 92V50q0-32 42-32t42 32v42H90V52H38v40Z', inked(cloth)),
      box(36, 30, 56, 23, inked('paper')),
      mouth,
    ],
  },
  helmet: {
    label: 'Pointed cap',
    over: (cloth) => [
      path('M28 84V54q4-22 28-32l8-16l8 16q24 10 28 32v30L91 72V54H37v18Z', inked(cloth)),
      star([64, 40], 11, 'paper'),
      mouth,
    ],
  },
  curls: {
    label: 'Curls and spectacles',
    over: () => [
      [
        [35, 54],
        [40, 39],
        [54, 30],
        [72, 30],
        [87, 39],
        [93, 54],
      ].map(([x = 0, y = 0]) => disc([x, y], 12, 'black')),
      spectacles,
      mouth,
    ],
  },
  brim: {
    label: 'Brimmed hat',
    over: (cloth) => [
      path('M40 46l5-28h38l5 28Z', inked(cloth)),
      box(41, 36, 46, 9, 'paper'),
      path('M14 50q50-14 100 0q-50 12-100 0Z', 'black'),
      mouth,
    ],
  },
} satisfies Record<string, Head>;

const GROUNDS: Readonly<Record<string, { readonly ground: Ink; readonly cloth: Ink }>> = {
  red: { ground: 'red', cloth: 'ochre' },
  gold: { ground: 'ochre', cloth: 'red' },
  grey: { ground: 'grey', cloth: 'red' },
  cream: { ground: 'tint', cloth: 'grey' },
};

export interface Face {
  /** It is stored, so it never changes. */
  readonly id: string;
  readonly label: string;
  readonly head: string;
  readonly ground: string;
  readonly suits: Sex | undefined;
  art(): Art;
}

function faceOf(head: string, { label, suits, behind, over }: Head, ground: string): Face {
  const { ground: ink, cloth } = GROUNDS[ground] ?? { ground: 'red', cloth: 'grey' };
  const art = (): Art => [
    box(0, 0, SIZE, SIZE, ink),
    path('M12 128q6-22 52-26q46 4 52 26Z', ink === 'tint' ? 'red' : 'black'),
    behind?.(cloth),
    path('M36 62q0-30 28-30t28 30q0 40-28 41q-28-1-28-41Z', inked('paper')),
    path('M64 34q26 0 26.5 28q0 38-26.5 39.5Z', 'tint'),
    [52, 76].map((x) => disc([x, 66], 3.5, 'black')),
    rule(
      [
        [64, 66],
        [60, 79],
        [66, 79],
      ],
      'black',
      2.5,
    ),
    over(cloth),
  ];
  return { id: `${head}_${ground}`, label: `${label}, ${ground}`, head, ground, suits, art };
}

const MARSHAL: Head = {
  label: 'Moustache and pipe',
  over: () => [
    path('M34 62q-6-40 30-40t30 40l-7-17q-23-8-46 0Z', 'black'),
    [44, 69].map((x) => box(x, 57, 15, 4, 'black')),
    moustache('black'),
    path('M68 90l24 12v-8h14v18H90L66 94Z', inked('ochre')),
  ],
};

/** It goes with the name, and is nobody's to choose. */
export const STALIN_FACE = faceOf('stalin', MARSHAL, 'red');

export const FACES: readonly Face[] = Object.entries(HEADS).flatMap(([name, head]) =>
  Object.keys(GROUNDS).map((ground) => faceOf(name, head, ground)),
);

const sheet = (width: number, height: number, art: Art): string =>
  element('svg', { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}` }, art);

export const drawFace = ({ art }: Face): string => sheet(SIZE, SIZE, art());

const COLUMNS = 4;

export const drawFaces = (faces: readonly Face[]): string =>
  sheet(
    COLUMNS * SIZE,
    Math.ceil(faces.length / COLUMNS) * SIZE,
    faces.map(({ art }, index) => placed([(index % COLUMNS) * SIZE, Math.floor(index / COLUMNS) * SIZE], {}, art())),
  );
