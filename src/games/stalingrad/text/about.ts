import { type Game, type Option, seatOptions } from '../../../engine/index.ts';
import { FEWEST_SEATS } from '../state.ts';

export const BALLOT_OPTIONS: readonly Option<string>[] = [
  { value: 'open', label: 'Openly' },
  { value: 'secret', label: 'By secret ballot' },
];

export const ABOUT = {
  title: 'My Charmed Life at Stalingrad, 1942',
  pitch: 'civilians share what luck is left',
  credit: 'After the tabletop game of the same name, whose text names no author',
  premise:
    'You are civilians who could not flee and cannot fight. A Referee sets the dangers, and you meet them with dice from one shared bowl, which runs dry. Six Scenarios, usually over several evenings.',
  contentNote:
    'War as civilians suffer it: bombing, hunger, cold, executions and death, children’s too. The tone is grave.',
  seats: { min: FEWEST_SEATS, best: 4, max: 8 },
  settings: {
    referee: {
      label: 'Referee',
      describe: 'Who sets the dangers, or who does so first if the job rotates',
      choices: ({ seats }) => seatOptions(seats),
      fallback: ({ host }) => host,
    },
    rotation: {
      label: 'Fixed or rotating Referee',
      describe: 'With a rotating Referee, everyone has a character',
      choices: () => [
        { value: 'fixed', label: 'One Referee throughout' },
        { value: 'rotating', label: 'A new Referee for each Scenario' },
      ],
      fallback: () => 'fixed',
    },
    ballot: {
      label: 'The vote',
      describe: 'How the table votes at the end of a Scenario',
      choices: () => BALLOT_OPTIONS,
      fallback: () => 'open',
    },
  },
  commands: {
    charmed: 'Play My Charmed Life at Stalingrad',
    'charmed character': 'Make a character, and keep their sheet',
    'charmed ahead': 'Decide now, so that nobody waits for you',
    'charmed referee': 'The Referee’s moves',
    'charmed correct': 'The Referee’s corrections, which are logged',
  },
} satisfies Partial<Game>;
