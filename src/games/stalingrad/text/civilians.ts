import type { Sex } from '../../../engine/index.ts';
import type { Exemption } from '../state.ts';

const civilian = <const Skill>(sex: Sex, exemption: Exemption, background: string, strength: Skill) => ({
  sex,
  exemption,
  background,
  strength,
});

// biome-ignore format: one civilian a line
export const CIVILIANS = [
  civilian('female', 'old', 'A midwife of seventy, who delivered half of her district.', 'nursing the sick'),
  civilian('male', 'old', 'A ferryman for forty years, until the army took his boat.', 'knowing the river'),
  civilian('female', 'old', 'A retired teacher of German, who no longer mentions it.', 'speaking German'),
  civilian('male', 'old', 'Once a deacon, and since then a night watchman.', 'keeping watch'),
  civilian('female', 'young', 'Ten years old. Her mother went to dig trenches, and told her to wait.', 'squeezing through gaps'),
  civilian('male', 'young', 'Eleven, and a runaway from the children’s home.', 'light fingers'),
  civilian('male', 'young', 'Nine years old. He carried his father’s dinner to the tractor works every day.', 'knowing the short cuts'),
  civilian('male', 'disabled', 'A tram mechanic, who left a leg in Finland.', 'mending things'),
  civilian('female', 'disabled', 'A piano tuner, blind from birth.', 'sharp hearing'),
  civilian('female', 'disabled', 'A clerk in the housing office, lame since childhood.', 'official papers'),
  civilian('female', 'nursing', 'A cannery hand, with a son six weeks old.', 'making food last'),
  civilian('female', 'nursing', 'A refugee from Kharkov, whose daughter was born on the road.', 'finding shelter'),
];

export const PERSONALITIES = [
  'Proud, and slow to ask for anything.',
  'Talks when frightened, and is often talking.',
  'Watchful, and fair to a crumb.',
  'Gentle, and more stubborn than anyone expects.',
  'Sharp-tongued, and sorry afterwards.',
  'Believes what the newspapers say, or tries to.',
  'Keeps to small routines, whatever is happening.',
  'Expects the worst, and prepares for it quietly.',
  'Cannot pass anyone who is crying.',
  'Says little, and forgets nothing.',
];

export const STRENGTHS = [
  'hiding',
  'an honest face',
  'bargaining',
  'lying well',
  'patience',
  'calming others',
  'scavenging',
  'reading people',
  'a sense of direction',
  'steady hands',
] as const;

export type Strength = (typeof STRENGTHS)[number] | (typeof CIVILIANS)[number]['strength'];

export const FEARS = {
  fire: 'fire',
  water: 'deep water',
  dark: 'dark, closed places',
  soldiers: 'uniforms',
  heights: 'heights',
  shelling: 'explosions',
  dead: 'the dead',
  crowds: 'crowds',
} as const;

export type Hazard = keyof typeof FEARS;

export const GOALS = [
  'To learn what became of my sister.',
  'To go back to our flat for the photographs.',
  'To get one letter across the river.',
  'To see someone properly buried.',
  'To be forgiven by the neighbour whom I wronged.',
  'To keep one stranger alive.',
  'To return something that I stole.',
  'To sit down once more to a meal at a table.',
  'To tell someone the truth about my father.',
  'To hear music again.',
];
