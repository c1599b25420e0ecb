import type { Ctx, Lapse } from '../events.ts';
import { type Classroom, type Contest, characterOf, type Plot, type Power, type Student } from '../state.ts';
import { type Character, type CharacterId, isFree } from './character.ts';
import { isWon, rollOff } from './contest.ts';
import { type Class, isOfficer } from './episode.ts';
import { tellOwner } from './notices.ts';
import { changeClass, gainFavour, gainReroll, hasReroll, imprison, kill, loseReroll, spendFavour } from './standing.ts';

const POWERS_OF: Readonly<Record<Class, readonly Power[]>> = {
  peasant: [],
  kulak: [],
  worker: [],
  cossack: ['overthrow'],
  soldier: ['overthrow'],
  officer: ['pips', 'switch', 'denounce'],
  nkvd: ['pips', 'switch', 'denounce', 'rerolls', 'execute', 'imprison'],
};

const PIPS_STOLEN = 2;

const statusOf = (character: Character): number => ['officer', 'nkvd'].indexOf(character.class);

export const isBackstab = (power: Power): power is 'execute' | 'imprison' =>
  power === 'execute' || power === 'imprison';

export const powersOf = (character: Character): readonly Power[] =>
  isFree(character)
    ? POWERS_OF[character.class].filter((power) => !(isBackstab(power) && character.hasBackstabbed))
    : [];

/** Why a power cannot reach a target, if it cannot. */
export function obstacle(power: Power, user: Character, target: Character) {
  if (!isFree(target)) return 'out-of-reach';
  if (power === 'switch' && statusOf(target) >= statusOf(user)) return 'not-lower';
  return power === 'overthrow' && !isOfficer(target.class) ? 'not-an-officer' : undefined;
}

export function modifier(power: Power, user: Character, target: Character): number {
  if (power === 'pips') return Math.sign(statusOf(user) - statusOf(target));
  if (power === 'overthrow') return user.class === 'cossack' ? -2 : -1;
  return 0;
}

/** Takes back a student's powers and enlistment. */
export function dropDeclarations(room: Classroom, { characters }: Student): void {
  room.plots = room.plots.filter(({ by }) => !characters.includes(by));
  room.recruits = room.recruits.filter(({ who }) => !characters.includes(who));
}

function lapseOf(room: Classroom, { power, by, target }: Plot): Lapse | undefined {
  const user = characterOf(room, by);
  if (!powersOf(user).includes(power)) return 'powerless';
  if (obstacle(power, user, characterOf(room, target))) return 'out-of-reach';
  const isSwitching = (who: CharacterId) => room.switches.some((each) => each.by === who || each.target === who);
  if (power === 'switch' && [by, target].some(isSwitching)) return 'switched';
  return power === 'rerolls' && !hasReroll(room, target) ? 'no-reroll' : undefined;
}

/** The roll-off, for a power that needs one and has not lapsed. */
export function usePower(room: Classroom, plot: Plot, ctx: Ctx): Contest | undefined {
  const why = lapseOf(room, plot);
  if (why) {
    tellOwner(room, plot.by, { type: 'lapsed', plot, why }, ctx);
    return undefined;
  }
  const { power } = plot;
  const [user, target] = [characterOf(room, plot.by), characterOf(room, plot.target)];
  if (!isBackstab(power)) return rollOff(power, [user.id, modifier(power, user, target)], [target.id, 0], ctx);

  user.hasBackstabbed = true;
  gainFavour(user);
  room.news.push({ type: 'backstab', who: target.id, by: user.id, sentence: power });
  if (power === 'imprison') imprison(room, target, ctx);
  else if (target.favours) room.question = { kind: 'favour', who: target.id };
  else kill(room, target);
  return undefined;
}

export function endRollOff(room: Classroom, contest: Contest, ctx: Ctx): void {
  const won = isWon(contest);
  const [user, target] = [characterOf(room, contest.contenders[0].who), characterOf(room, contest.contenders[1].who)];
  const tookReroll = won && ['denounce', 'rerolls'].includes(contest.over) && loseReroll(room, target.id);
  if (tookReroll) gainReroll(room, user.id);
  room.news.push({ type: 'contest', who: user.id, contest, won, tookReroll });

  switch (contest.over) {
    case 'pips':
      (won ? user : target).pips += PIPS_STOLEN;
      (won ? target : user).pips -= PIPS_STOLEN;
      break;
    case 'switch':
      room.switches.push({ by: user.id, target: target.id, won });
      break;
    case 'denounce':
      imprison(room, won ? target : user, ctx);
      break;
    case 'rerolls':
      if (!won) foilThief(room, user.id, target.id);
      break;
    case 'overthrow':
      if (won) {
        changeClass(room, user, 'officer', ctx);
        changeClass(room, target, 'soldier', ctx);
      } else imprison(room, user, ctx);
  }
}

function foilThief(room: Classroom, thief: CharacterId, victor: CharacterId): void {
  room.plots = room.plots.filter(({ power, by }) => power !== 'rerolls' || by !== thief);
  if (hasReroll(room, thief)) room.question = { kind: 'forfeit', who: victor, thief };
  else fineThief(room, thief, 'pips');
}

export function fineThief(room: Classroom, who: CharacterId, of: 'reroll' | 'pips'): void {
  if (of === 'reroll') loseReroll(room, who);
  else characterOf(room, who).pips -= PIPS_STOLEN;
  room.news.push({ type: 'forfeit', who, of });
}

/** Stalin's favour turns an execution into a term. */
export function commute(room: Classroom, character: Character, ctx: Ctx): void {
  spendFavour(character);
  imprison(room, character, ctx);
  room.news.push({ type: 'pardon', who: character.id, from: 'execution' });
}
