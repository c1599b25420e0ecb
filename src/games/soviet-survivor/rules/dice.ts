import { need, type Random } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import type { Student } from '../state.ts';
import type { CharacterId } from './character.ts';

/** Stored games count their dice by place in this list, so changing it changes the game's `format`. */
const USES = ['fate', 'requisition', 're-roll', 'flight', 'breakout', 'fortune', 'lot'] as const;

type Use = (typeof USES)[number];

/** A character's own dice for one use. After an undo they fall as before, whatever else is rolled first. */
export const diceFor = (who: CharacterId, use: Use, ctx: Ctx): Random =>
  ctx.diceOf(1 + who * USES.length + USES.indexOf(use));

/** The same, for a roll that is the student's whichever character takes it. */
export const studentDice = ({ characters }: Student, use: Use, ctx: Ctx): Random =>
  diceFor(need(characters[0], 'a character'), use, ctx);
