import { type Choice, type Random, type SeatId, type Understudy, vary } from '../../engine/index.ts';
import { COMPLICATION, CRAZY, type Seen } from './campaign.ts';
import { fearsTouched, unplayed } from './challenge.ts';
import { dreadOf, isFacing, kills } from './danger.ts';
import { likelihood } from './dice.ts';
import { chanceFor, handfulFor, LIKELY, parsePicks, SAFE } from './handful.ts';
import { characterOf, findCharacter, present, seatsOf, uncast } from './party.ts';
import { tellingsLeft } from './scenario.ts';
import { at, stepOf, storyOf, type Trial } from './step.ts';
import { LAST_SCENARIO } from './themes.ts';
import { LINES } from './wording/understudy-lines.ts';

const DANGERS = { first: 1, others: 5 };
const MOST_IN_A_GROUP = 3;
const NARROW_MISS = -2;

function referee(seen: Seen, posed: number, random: Random): Choice {
  const party = present(seen);
  if (seen.scenario === LAST_SCENARIO) return { action: 'sumUp', args: { words: LINES.summing } };
  if (party.length === 0 || posed >= (seen.scenario === 1 ? DANGERS.first : DANGERS.others)) return { action: 'close' };
  const situation = random.pick(unplayed(seen));
  const rested = random.shuffle(party).sort((a, b) => Number(a.challenged) - Number(b.challenged));
  const who = seatsOf(rested.slice(0, situation.group ? MOST_IN_A_GROUP : 1));
  const fears = fearsTouched(seen, situation);
  return { action: 'pose', args: { situation: situation.id, who, fears: fears.length > 0 ? fears : undefined } };
}

function face(seen: Seen, trial: Trial, me: SeatId, random: Random): Choice {
  const { danger } = trial;
  const { charms, pool } = characterOf(seen, me);
  const mustTry = kills(danger, 'declining');
  if (danger.difficulty >= CRAZY && !mustTry) return { action: 'decline' };
  const strength = danger.difficulty > COMPLICATION && random.chance(1, 3) ? 0 : null;
  const dice = handfulFor(seen, trial, strength, kills(danger, 'failing') ? SAFE : LIKELY);
  const odds = dice.length > 0 ? likelihood(chanceFor(trial, dice, strength)) : 0;
  if (odds < 0.5 && charms > 0 && seen.spent.length > seen.bowl.length) return { action: 'refill' };
  if (odds === 0 || (odds < 0.5 && !mustTry && kills(danger, 'failing'))) return { action: 'decline' };
  const hoards =
    pool.length === 0 && seen.bowl.includes(4) && !parsePicks(dice).bowl.includes(4) && random.chance(1, 2);
  return {
    action: 'roll',
    args: { dice, strength: strength === null ? undefined : 1, pocket: hoards ? 4 : undefined },
  };
}

function move(seen: Seen, me: SeatId, random: Random): Choice {
  const step = stepOf(seen);
  switch (step.name) {
    case 'casting':
      return uncast(seen).includes(me)
        ? { action: 'ready' }
        : { action: 'gather', args: { words: random.pick(LINES.gather) } };
    case 'opening':
      return { action: 'open', args: { strand: random.pick(tellingsLeft(seen)).opening } };
    case 'story':
      return referee(seen, step.posed, random);
    case 'challenge':
      return face(seen, step, me, random);
    case 'last-chance':
      if (characterOf(seen, me).charms === 0) return { action: 'accept' };
      return { action: 'miracle', args: { how: random.pick(LINES.miracle) } };
    case 'verdict': {
      const { margin } = step.challenge;
      return { action: 'verdict', args: { fate: margin !== null && margin >= NARROW_MISS ? 'lives' : 'dies' } };
    }
    case 'plea':
      return { action: 'answer', args: { agree: characterOf(seen, step.seat).charms > 0 } };
    case 'epilogues': {
      const endings: readonly string[] = characterOf(seen, me).alive ? LINES.epilogue : LINES.remembrance;
      return {
        action: 'epilogue',
        args: { words: vary(seen.seats.indexOf(me), endings) },
      };
    }
    case 'vote':
      return {
        action: step.secret ? 'ballot' : 'vote',
        args: { character: random.pick(step.candidates.filter((seat) => seat !== me)) },
      };
    case 'tie':
      return { action: 'breakTie', args: { character: random.pick(step.candidates) } };
    default:
      return { action: 'close' };
  }
}

function aside(seen: Seen, me: SeatId, random: Random): Choice | undefined {
  if (!storyOf(seen)) return undefined;
  if (uncast(seen).includes(me)) return at(seen, 'story') && { action: 'ready' };
  const trial = at(seen, 'challenge');
  const character = findCharacter(seen, me);
  if (!trial || !character || me === seen.referee) return undefined;
  const { danger, challenge } = trial;
  const isNeeded = danger.difficulty > COMPLICATION && danger.difficulty < CRAZY && challenge.helps.length === 0;
  if (isFacing(danger, me) || !isNeeded || dreadOf(danger, me) || challenge.vetoed.includes(me)) return undefined;
  if (!random.chance(kills(danger, 'failing') ? 2 : 1, 5)) return undefined;
  const how = vary(seen.scenario + seen.spent.length, LINES.help);
  return { action: 'help', args: { die: character.pool[0], how } };
}

export const understudy: Understudy<Seen> = { move, aside };
