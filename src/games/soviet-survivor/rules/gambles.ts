import { need, sum } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import {
  type Classroom,
  characterOf,
  type Deed,
  type Fortune,
  type Gamble,
  MISFORTUNES,
  type PublicState,
  type Student,
} from '../state.ts';
import type { Character, CharacterId, Refuge } from './character.ts';
import { diceFor, studentDice } from './dice.ts';
import { noteThrow, recordDeed, reply, tellOwner } from './notices.ts';
import { changeClass, gainFavour, imprison, kill, loseReroll, release } from './standing.ts';

const ESCAPES_ABROAD = 7;
const KILLS_AT_THE_BORDER = [3, 11];
const REFUGES: readonly Refuge[] = ['west', 'west', 'south', 'south', 'asia', 'asia'];
const BREAKS_OUT_FROM = 17;
const CAUGHT_UP_TO = 4;

/** The D20's table: each result, and the highest face that gives it. */
const FORTUNES: readonly (readonly [number, Fortune])[] = [
  [2, 'gulag'],
  [3, 'demotion'],
  [5, 'lose-pips'],
  [6, 'lose-reroll'],
  [12, 'story'],
  [16, 'gain-pips'],
  [18, 'gain-reroll'],
  [19, 'promotion'],
  [20, 'favour'],
];

export function fortuneFor(character: Character, face: number): Fortune {
  const row = FORTUNES.find(([highest]) => face <= highest);
  const [, fortune] = need(row, 'a face of the D20');
  if (fortune === 'demotion' && character.class !== 'officer') return 'setback';
  return fortune === 'promotion' && !['soldier', 'cossack'].includes(character.class) ? 'praise' : fortune;
}

export const isKilledFleeing = (total: number): boolean => KILLS_AT_THE_BORDER.includes(total);

export const isCaught = (face: number): boolean => face <= CAUGHT_UP_TO;

/** It would cost the character their life or their freedom. */
export function isGrave(board: PublicState, { kind, who, dice }: Gamble): boolean {
  if (kind === 'flight') return isKilledFleeing(sum(dice));
  return kind === 'breakout' ? isCaught(sum(dice)) : fortuneFor(characterOf(board, who), sum(dice)) === 'gulag';
}

function isBad(room: Classroom, { kind, who, dice }: Gamble): boolean {
  if (kind === 'flight') return sum(dice) !== ESCAPES_ABROAD;
  if (kind === 'breakout') return sum(dice) < BREAKS_OUT_FROM;
  return MISFORTUNES.some((bad) => bad === fortuneFor(characterOf(room, who), sum(dice)));
}

function throwFor(student: Student, kind: Gamble['kind'], who: CharacterId, ctx: Ctx): Gamble {
  if (kind === 'flight') return { kind, who, dice: diceFor(who, kind, ctx).rollMany(2) };
  const die = kind === 'breakout' ? diceFor(who, kind, ctx) : studentDice(student, kind, ctx);
  return { kind, who, dice: [die.roll(20)] };
}

function flee(room: Classroom, character: Character, total: number, ctx: Ctx): (Deed & { type: 'flight' })['result'] {
  if (isKilledFleeing(total)) {
    kill(room, character);
    return 'killed';
  }
  if (total !== ESCAPES_ABROAD) return 'failed';
  character.status = 'exile';
  character.pips = 0;
  character.refuge = diceFor(character.id, 'flight', ctx).pick(REFUGES);
  return character.refuge;
}

function breakOut(room: Classroom, character: Character, face: number, ctx: Ctx): 'free' | 'failed' | 'caught' {
  if (face >= BREAKS_OUT_FROM) {
    release(room, character, ctx);
    return 'free';
  }
  if (!isCaught(face)) return 'failed';
  character.term = need(character.term, 'a term') + 1;
  return 'caught';
}

function applyFortune(room: Classroom, student: Student, character: Character, face: number, ctx: Ctx): Fortune {
  const fortune = fortuneFor(character, face);
  if (fortune === 'gulag') {
    imprison(room, character, ctx);
    student.tried.push(character.id);
  } else if (fortune === 'demotion') changeClass(room, character, 'soldier', ctx);
  else if (fortune === 'lose-pips') character.pips -= 2;
  else if (fortune === 'lose-reroll') loseReroll(room, character.id);
  else if (fortune === 'gain-pips') character.pips += 2;
  else if (fortune === 'gain-reroll') student.rerolls++;
  else if (fortune === 'promotion') changeClass(room, character, 'officer', ctx);
  else if (fortune === 'favour') gainFavour(character);
  return fortune;
}

function resolve(room: Classroom, student: Student, { kind, who, dice }: Gamble, rerolled: boolean, ctx: Ctx): Deed {
  const character = characterOf(room, who);
  const thrown = { who, dice, rerolled };
  const total = sum(dice);
  const deed: Deed =
    kind === 'flight'
      ? { type: kind, ...thrown, result: flee(room, character, total, ctx) }
      : kind === 'breakout'
        ? { type: kind, ...thrown, result: breakOut(room, character, total, ctx) }
        : { type: kind, ...thrown, result: applyFortune(room, student, character, total, ctx) };
  recordDeed(room, student, deed, ctx);
  return deed;
}

/** A bad result waits, if the student has a re-roll to be offered. */
export function gamble(room: Classroom, student: Student, kind: Gamble['kind'], who: CharacterId, ctx: Ctx): void {
  if (kind === 'fortune') delete student.owesFortune;
  else student.tried.push(who);
  const thrown = throwFor(student, kind, who, ctx);
  noteThrow(room, student, kind, [who], ctx);
  if (student.rerolls > 0 && isBad(room, thrown)) {
    student.gamble = thrown;
    reply(student.seat, { type: 'gambled', gamble: thrown }, ctx);
  } else resolve(room, student, thrown, false, ctx);
}

export function settleGamble(room: Classroom, student: Student, reroll: boolean, ctx: Ctx): Deed {
  const held = need(student.gamble, 'a result on hold');
  delete student.gamble;
  if (reroll) {
    student.rerolls--;
    noteThrow(room, student, held.kind, [held.who], ctx);
  }
  return resolve(room, student, reroll ? throwFor(student, held.kind, held.who, ctx) : held, reroll, ctx);
}

/** For a student who has not decided, a re-roll is spent only against death, and they are told what came of it. */
export function settleForAbsent(room: Classroom, student: Student, held: Gamble, ctx: Ctx): void {
  const isSpent = held.kind === 'flight' && isKilledFleeing(sum(held.dice)) && student.rerolls > 0;
  const deed = settleGamble(room, student, isSpent, ctx);
  if (isSpent) tellOwner(room, held.who, { type: 'covered-flight', deed }, ctx);
}

/** The D20 of an absent student, who is offered no re-roll. */
export function rollFortuneFor(room: Classroom, student: Student, who: CharacterId, ctx: Ctx): void {
  resolve(room, student, throwFor(student, 'fortune', who, ctx), false, ctx);
}
