import type { Command } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import type { Evening } from '../state.ts';
import { answer, concede, hint, lead } from './conversation.ts';
import { drinkOn, pour, toast } from './drinking.ts';
import type { ActionKey } from './keys.ts';
import { love, praise, spend } from './love.ts';
import { power, vote } from './powers.ts';
import { ask, deal, epilogue, giveIn, inform, invite, pass, resist, tell } from './scenes.ts';
import { sheet } from './sheet.ts';
import { invent, name, past, powers, random, ready, secrets, slang, stats, veto } from './villager.ts';

// biome-ignore format: one line for each part of the game
export const actions: Record<ActionKey, Command<Evening, PlayerView, Event>> = {
  ready, random, name, past, secrets, stats, powers, invent, slang, veto,
  invite, tell, ask, inform, deal, pass, resist, giveIn,
  lead, answer, hint, pour, toast, drinkOn, concede,
  love, praise, spend, power, vote, epilogue, sheet,
};
