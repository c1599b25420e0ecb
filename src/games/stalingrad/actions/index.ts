import type { Command } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import type { Campaign } from '../state.ts';
import { pledge, takeBack, voteAhead } from './ahead.ts';
import { decline, help, roll } from './challenges.ts';
import { introduce, notes, ready, traits, write } from './characters.ts';
import { accept, answer, goal, miracle, plead, refill } from './charms.ts';
import { correctCharms, correctDie, correctSheet } from './corrections.ts';
import { challenge, pose, poseNext, poseWaiting } from './dangers.ts';
import type { ActionKey } from './keys.ts';
import { prompter, sheets, story } from './lookups.ts';
import { attempt, plan } from './orders.ts';
import { castOut, relent } from './outcast.ts';
import { fear, verdict, veto, withdraw } from './rulings.ts';
import { close, epilogue, gather, open, sumUp } from './scenarios.ts';
import { ballot, breakTie, vote } from './vote.ts';

// biome-ignore format: one line for each part of the rules
export const actions: Record<ActionKey, Command<Campaign, PlayerView, Event>> = {
  write, traits, introduce, ready, notes, sheets, story,
  gather, open, close, sumUp, epilogue, vote, ballot, breakTie,
  challenge, pose, poseNext, prompter, fear, veto, withdraw, roll, decline, help,
  attempt, plan, pledge, voteAhead, poseWaiting, takeBack, castOut, relent,
  goal, refill, miracle, plead, answer, accept, verdict,
  correctDie, correctCharms, correctSheet,
};
