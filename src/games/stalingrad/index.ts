// My Charmed Life at Stalingrad, 1942, whose text names no author. Our rulings are marked (R) in docs/stalingrad.md.

import { atSeat, everyone, type Game, player, seatOptions, seatsOf } from '../../engine/index.ts';
import { help } from './assistance.ts';
import { announceScenario } from './calendar.ts';
import type { Campaign, PlayerView } from './campaign.ts';
import { introduce, notes, ready, traits, write } from './character.ts';
import { answer, goal, miracle, plead, refill } from './charms.ts';
import { correctCharms, correctDie, correctSheet } from './corrections.ts';
import { onDeadline } from './deadline.ts';
import { accept, verdict } from './death.ts';
import { onErasure } from './erasure.ts';
import type { Event } from './events.ts';
import { fear } from './fears.ts';
import { prompter, sheets, story } from './lookups.ts';
import { living, present } from './party.ts';
import { pictures } from './pictures/index.ts';
import { challenge, pose, poseNext, withdraw } from './posing.ts';
import { decline, roll } from './roll.ts';
import { close, epilogue, gather, open, sumUp } from './scenario.ts';
import { FEWEST_SEATS, isReserved, onHandover, onJoin, onLeave, refuseLeave } from './seating.ts';
import { observe } from './seen.ts';
import { promptOf } from './step.ts';
import { understudy } from './understudy.ts';
import { veto } from './veto.ts';
import { ballot, breakTie, vote } from './vote.ts';
import { narrate, summary } from './wording/narration.ts';
import { BALLOT_OPTIONS, THE_REFEREE } from './wording/phrases.ts';
import { TOPICS } from './wording/topics.ts';
import { view } from './wording/view.ts';

export const stalingrad: Game<Campaign, PlayerView, Event> = {
  id: 'stalingrad',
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
    'charmed referee': 'The Referee’s moves',
    'charmed correct': 'The Referee’s corrections, which are logged',
  },
  // biome-ignore format: one line for each part of the rules
  actions: {
    write, traits, introduce, ready, notes, sheets, story,
    gather, open, close, sumUp, epilogue, vote, ballot, breakTie,
    challenge, pose, poseNext, prompter, fear, veto, withdraw, roll, decline, help,
    goal, refill, miracle, plead, answer, accept, verdict,
    correctDie, correctCharms, correctSheet,
  },
  help: TOPICS,
  understudy,
  pictures,
  format: 1,

  setup({ seats, host, options }, ctx) {
    const campaign: Campaign = {
      seats: [...seats],
      referee: seats.find((seat) => seat === options.referee) ?? host,
      rotating: options.rotation === 'rotating',
      secretBallots: options.ballot === 'secret',
      scenario: 1,
      phase: { name: 'casting', gathered: false },
      themesUsed: [],
      telling: null,
      characters: [],
      drafts: [],
      deaths: 0,
      bowl: [],
      spent: [],
    };
    announceScenario(campaign, ctx);
    return campaign;
  },
  outcome(campaign) {
    if (campaign.phase.name !== 'over') return undefined;
    return {
      ending: campaign.deaths === 0 ? 'all lived' : living(campaign).length > 0 ? 'some died' : 'none lived',
      losers: seatsOf(campaign.characters.filter(({ alive }) => !alive)),
      summary: summary(campaign),
    };
  },
  prompts: (state) => [promptOf(state)],
  observe,
  view,
  narrate,
  voice(seen, me) {
    const name = me === seen.referee ? THE_REFEREE : atSeat(present(seen), me)?.name;
    return { name: name ?? player(me), to: everyone };
  },
  onDeadline,
  refuseLeave,
  onLeave,
  onJoin,
  isReserved,
  onHandover,
  onErasure,
};
