import { everyone, type Game, type Outcome } from '../../engine/index.ts';
import { concede } from './actions/contest.ts';
import { answer, hint, lead } from './actions/conversation.ts';
import { sheet } from './actions/dossier.ts';
import { drinkOn, pour, toast } from './actions/drinking.ts';
import { love, praise, spend } from './actions/love.ts';
import { power, vote } from './actions/powers.ts';
import { ask, deal, epilogue, giveIn, inform, invite, pass, resist, tell } from './actions/scenes.ts';
import { invent, name, past, powers, random, ready, secrets, slang, stats, veto } from './actions/villager.ts';
import type { Event } from './events.ts';
import { pictures } from './pictures/index.ts';
import { prompt } from './prompt.ts';
import { onDeadline, onLeave } from './rules/absence.ts';
import { observe, setup } from './rules/evening.ts';
import { onErasure, onHandover } from './rules/redeal.ts';
import { characterOn, type Evening, isScene, type PlayerView, type Village } from './state.ts';
import { settings } from './text/about.ts';
import { help } from './text/help.ts';
import { nameOf } from './text/names.ts';
import { narrate, summaryOf } from './text/narration/index.ts';
import { refusal } from './text/refusals.ts';
import { understudy } from './understudy/index.ts';
import { view } from './view/index.ts';

const SEATS = { min: 3, best: 4, max: 8 };

const ENDINGS = { dragon: 'eaten', nkvd: 'arrested', both: 'razed' };

function outcome(village: Village): Outcome | undefined {
  if (village.step.kind !== 'ended') return undefined;
  const { doom, victims } = village.step;
  return { ending: ENDINGS[doom], losers: victims, summary: summaryOf(village, doom, victims) };
}

export const whiteDragon: Game<Evening, PlayerView, Event> = {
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
  prompts: (state) => [prompt(state)],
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
  onHandover,
  onErasure,
};
