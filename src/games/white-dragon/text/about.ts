import type { Setting } from '../../../engine/index.ts';

export const settings: Record<string, Setting> = {
  tracks: {
    label: 'Track length',
    describe: 'How many boxes bring the dragon or the NKVD',
    choices: () => [
      { value: '6', label: 'Short, 6 boxes' },
      { value: '8', label: 'Usual, 8 boxes' },
      { value: '12', label: 'Long, 12 boxes' },
    ],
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
