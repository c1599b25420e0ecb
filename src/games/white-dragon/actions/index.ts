import type { Command } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import type { Evening } from '../state.ts';
import { answer, concede, hint, lead } from './conversation.ts';
import { correct } from './correct.ts';
import { drinkOn, pour, toast } from './drinking.ts';
import type { ActionKey } from './keys.ts';
import { love, praise, spend } from './love.ts';
import { orders, write } from './orders.ts';
import { pledge } from './pledge.ts';
import { power, vote } from './powers.ts';
import { ask, deal, epilogue, giveIn, inform, invite, pass, resist, tell } from './scenes.ts';
import { sheet } from './sheet.ts';
import { blackmail, bribe } from './summons.ts';
import { feud, invent, name, past, powers, random, ready, secrets, slang, stats, veto } from './villager.ts';

// biome-ignore format: one line for each part of the game
export const actions: Record<ActionKey, Command<Evening, PlayerView, Event>> = {
  ready, random, name, past, secrets, stats, powers, invent, slang, feud, veto,
  invite, tell, ask, inform, deal, pass, resist, giveIn,
  lead, answer, hint, pour, toast, drinkOn, concede, bribe, blackmail,
  love, praise, spend, power, vote,
  orders, pledge, write,
  epilogue, sheet, correct,
};
