import { everyone, type Game, type Outcome, type Prompt, SECOND, type Setting } from '../../engine/index.ts';
import { onDeadline, onLeave } from './absence.ts';
import { answer, concede, drinkOn, hint, lead, pour, toast } from './actions/dice.ts';
import { love, praise, spend } from './actions/love.ts';
import { invent, name, past, powers, random, ready, secrets, slang, stats, veto } from './actions/making.ts';
import { power, vote } from './actions/powers.ts';
import { ask, deal, epilogue, giveIn, inform, invite, pass, resist, tell } from './actions/scenes.ts';
import { isStuck } from './contest.ts';
import { observe, setup } from './evening.ts';
import type { Event } from './events.ts';
import { pictures } from './pictures/index.ts';
import { awaited } from './turns.ts';
import { understudy } from './understudy/index.ts';
import { sheet, view } from './view.ts';
import { characterOn, type Evening, isContest, isScene, type Seen, type Village } from './village.ts';
import { help } from './wording/help.ts';
import { nameOf } from './wording/names.ts';
import { narrate, summaryOf } from './wording/narration.ts';
import { refusal } from './wording/refusals.ts';

const SEATS = { min: 3, best: 4, max: 8 };

const ENDINGS = { dragon: 'eaten', nkvd: 'arrested', both: 'razed' };

/** How long an understudy who is short of dice waits for an onlooker's Love. */
const PLEA = 6 * SECOND;

const settings: Record<string, Setting> = {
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

function topicOf({ step, interlude, doom }: Village): keyof typeof help {
  if (interlude) return interlude.kind === 'gift' ? 'love' : 'powers';
  if (isContest(step) && isStuck(step)) return 'extra-dice';
  switch (step.kind) {
    case 'making':
      return 'villagers';
    case 'turn':
      return doom ? 'tracks' : 'scenes';
    case 'proposal':
      return 'proposals';
    case 'conversation':
      return step.stakes.kind === 'summons' ? 'informing' : 'conversations';
    case 'match':
      return 'drinking';
    case 'reckoning':
      return 'reckoning';
    default:
      return 'ending';
  }
}

function prompt(village: Village): Prompt {
  const { kind } = village.step;
  const topic = topicOf(village);
  return {
    key: `${kind}-${village.beat}`,
    waitingOn: awaited(village),
    deadline: kind !== 'making' && kind !== 'epilogue',
    topic,
    ...(topic === 'extra-dice' && { linger: PLEA }),
  };
}

function outcome(village: Village): Outcome | undefined {
  if (village.step.kind !== 'ended') return undefined;
  const { doom, victims } = village.step;
  return { ending: ENDINGS[doom], losers: victims, summary: summaryOf(village, doom, victims) };
}

export const whiteDragon: Game<Evening, Seen, Event> = {
  id: 'white-dragon',
  title: 'White Dragon',
  pitch: 'drink, gossip, and be neither eaten nor arrested',
  credit: 'Alexander Newman, 2005',
  premise:
    'A collective farm in the 1930s. A dragon sleeps under the hills, and the Chairman is listening. Drink secrets out of your neighbours, and use them: by the end, one of you will be eaten or arrested.',
  contentNote: 'Black comedy, with heavy drinking, informers and arrests. The history is loose; the purges were real.',
  seats: SEATS,
  settings,
  commands: { dragon: 'Play White Dragon', 'dragon villager': 'Change your villager before play begins' },
  // biome-ignore format: one line for each part of the game
  actions: {
    ready, random, name, past, secrets, stats, powers, invent, slang, veto,
    invite, tell, ask, inform, deal, pass, resist, giveIn,
    lead, answer, hint, pour, toast, drinkOn, concede,
    love, praise, spend, power, vote, epilogue, sheet,
  },
  help,
  understudy,
  pictures,
  sequel: 'Another evening',
  format: 1,
  setup,
  outcome,
  prompt,
  observe,
  view,
  narrate,
  voice(seen, me) {
    const { step } = seen;
    const speaker = isScene(step) && step.proposer === me ? characterOn(step, 'proposer') : me;
    return { name: nameOf(seen, speaker), to: everyone };
  },
  onDeadline,
  refuseLeave: ({ villagers }) => (villagers.length > SEATS.min ? undefined : refusal('too-few', SEATS.min)),
  onLeave,
};
