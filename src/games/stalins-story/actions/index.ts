import type { Command } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import type { Court } from '../state.ts';
import { banish, decree, release, repeal, restore, silence, timer, waive } from './decrees.ts';
import { stepOut } from './departures.ts';
import { mercy, pardon, plead, sentence, verdict } from './judgement.ts';
import type { ActionKey } from './keys.ts';
import { card, hand, ledger } from './lookups.ts';
import { argue, autoOffer, offer, pass } from './offers.ts';
import { appoint, confiscate, demand, inspect, next, pick, refuse, reopen, veto } from './overrides.ts';
import { done, elsewhere, keep, power, special } from './specials.ts';
import { bow, call, cast, close, curtain, introduce, recast, vote } from './stage.ts';

const cardPlay = { offer, autoOffer, pass, hand, argue, special, keep };
const stage = { cast, recast, curtain, bow, close, call, plead };
const ledgerMoves = { power, done, ledger, card, elsewhere };
const orders = { decree, repeal, waive, restore, silence, banish, timer, release };
const overrides = { pick, refuse, reopen, veto, demand, inspect, confiscate, appoint, next };
const judgement = { sentence, pardon, mercy, verdict };

/** Menus list them in this order. */
export const actions: Readonly<Record<ActionKey, Command<Court, PlayerView, Event>>> = {
  vote,
  introduce,
  ...cardPlay,
  ...stage,
  ...ledgerMoves,
  ...orders,
  ...overrides,
  ...judgement,
  stepOut,
};
