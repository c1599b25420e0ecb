import type { Command } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import type { Court } from '../state.ts';
import { aimAhead, castAhead, pickAhead, pleadAhead } from './ahead.ts';
import { appoint, banish, decree, givePart, silence, waive } from './decrees.ts';
import { comeBack, stepOut } from './departures.ts';
import { confiscate, deal, inspect } from './hands.ts';
import { mercy, pardon, plead, sentence, verdict } from './judgement.ts';
import type { ActionKey } from './keys.ts';
import { card, hand, ledger } from './lookups.ts';
import { argue, autoOffer, offer, pass } from './offers.ts';
import { demand, invent, next, pick, refuse, reopen, replay, veto } from './overrides.ts';
import { release, repeal, restore, timer } from './repeals.ts';
import { done, elsewhere, keep, power, special } from './specials.ts';
import { act, bow, call, cast, close, curtain, introduce, recast, vote } from './stage.ts';

const cardPlay = { offer, autoOffer, pass, hand, argue, special, keep };
const stage = { act, cast, recast, curtain, bow, close, call, plead };
const ahead = { aimAhead, castAhead, pleadAhead, pickAhead };
const ledgerMoves = { power, done, ledger, card, elsewhere };
const orders = { decree, silence, banish, appoint, givePart, waive, repeal, restore, timer, release };
const overrides = { pick, refuse, reopen, veto, demand, replay, invent, inspect, confiscate, deal, next };
const judgement = { sentence, pardon, mercy, verdict };

/** Menus list them in this order. */
export const actions: Readonly<Record<ActionKey, Command<Court, PlayerView, Event>>> = {
  vote,
  introduce,
  ...cardPlay,
  ...stage,
  ...ahead,
  ...ledgerMoves,
  ...orders,
  ...overrides,
  ...judgement,
  comeBack,
  stepOut,
};
