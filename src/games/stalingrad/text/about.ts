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
  readersKey:
    'A Referee sets dangers. “Needs 5” is the total to roll, on dice from a shared bowl; each die is used once. Failing or declining loses what is at stake. Where it can kill, the Referee rules death or a close call. Each Scenario, or chapter, has a Theme, such as Cut or Echo, and the players vote on who played to it best. The winner gains a Charm, which refills the bowl or buys a Miracle: success, whatever the dice said. Whoever outlasts six Scenarios has survived.',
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
