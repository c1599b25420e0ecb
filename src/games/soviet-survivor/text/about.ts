import { MODES } from './terms.ts';

export const ABOUT = {
  title: 'Soviet Survivor',
  pitch: 'a history class tries to live through 1914 to 1941',
  credit: 'A History 12 classroom game, whose text names no author',
  premise:
    'A teacher, usually the host, reads out the events of 1914 to 1941. Each student has two characters, and dice decide who outlives each event.',
  readersKey:
    'Each student secretly plays two characters, and hopes to have one alive after the last event. In each event, every character rolls two dice in private, and survives on the totals listed for their class. A pip adds or removes one safe total; a re-roll replaces a bad roll. Between rolls, some rob, denounce or fight others, or switch fates with them, and the higher dice win. Prisoners in the gulag face worse odds. The NKVD is the secret police. Stalin’s favour can soften one sentence.',
  contentNote: 'War, famine, denunciation, forced labour and execution, told soberly. These happened to real people.',
  settings: {
    powers: {
      label: 'Powers',
      describe: 'Whether characters may steal from, denounce and fight each other',
      choices: () => MODES,
      fallback: () => 'on',
    },
    role: {
      label: 'The host’s role',
      describe: 'Whether the host teaches, or plays',
      choices: () => [
        { value: 'teacher', label: 'Teacher' },
        { value: 'student', label: 'A student', hint: 'The first of the others to sit down teaches' },
      ],
      fallback: () => 'teacher',
    },
  },
  commands: {
    survivor: 'Play Soviet Survivor',
    teacher: 'Run a Soviet Survivor class',
    'teacher correct': 'Change a character or a student. Each change is logged',
    'teacher sheet': 'Use your own events',
  },
};
