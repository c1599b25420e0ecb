import type { Setting } from '../../../engine/index.ts';
import { TRACK_LENGTHS } from '../state.ts';

const USUAL_LENGTHS = [
  { value: '6', label: 'Short, 6 boxes' },
  { value: '8', label: 'Usual, 8 boxes' },
  { value: '12', label: 'Long, 12 boxes' },
];

const OTHER_LENGTHS = Array.from(
  { length: TRACK_LENGTHS.max - TRACK_LENGTHS.min + 1 },
  (_, step) => TRACK_LENGTHS.min + step,
)
  .map((boxes) => ({ value: `${boxes}`, label: `${boxes} boxes` }))
  .filter(({ value }) => USUAL_LENGTHS.every((usual) => usual.value !== value));

const settings: Record<string, Setting> = {
  tracks: {
    label: 'Track length',
    describe: 'How many boxes bring the dragon or the NKVD',
    choices: () => [...USUAL_LENGTHS, ...OTHER_LENGTHS],
    fallback: () => '8',
  },
  matches: {
    label: 'Drinking matches',
    describe: 'How long a drinking match lasts',
    choices: () => [
      { value: 'printed', label: 'As printed', hint: 'About eleven glasses each' },
      { value: 'quick', label: 'Quick', hint: 'About four glasses each' },
    ],
    fallback: ({ pace }) => (pace === 'daily' ? 'quick' : 'printed'),
  },
  secrets: {
    label: 'Secrets',
    describe: 'Whether players can read secrets that their villagers do not know',
    choices: () => [
      { value: 'open', label: 'Open', hint: 'Every player reads every secret from the start' },
      { value: 'sealed', label: 'Sealed', hint: 'You read only what your villager knows' },
    ],
    fallback: () => 'open',
  },
};

export const ABOUT = {
  title: 'White Dragon',
  pitch: 'drink, gossip, and be neither eaten nor arrested',
  credit: 'Alexander Newman, 2005',
  premise:
    'A collective farm in the 1930s. A dragon sleeps under the hills, and the Chairman is listening. Drink secrets out of your neighbours, and use them: by the end, one of you will be eaten or arrested.',
  readersKey:
    'Each villager has seven points, split between Righteous and Dreaming: raising one lowers the other. Informing raises Righteous, and brings the NKVD, the secret police, nearer. Magic, named in quotes, and gifts of Love bring the dragon nearer. When either count is full, the NKVD takes the least Righteous, or the dragon eats whoever is Dreaming least. Love, earned by telling secrets, buys points of either. Nobility, Humility and Soil serve arguing and drinking, and break ties. Losing an argument means giving in; losing at drink can spill a secret.',
  contentNote: 'Black comedy, with heavy drinking, informers and arrests. The history is loose; the purges were real.',
  settings,
  commands: {
    dragon: 'Play White Dragon',
    'dragon villager': 'Change your villager before play begins',
    village: 'More of White Dragon',
  },
  sequel: 'Another evening',
};
