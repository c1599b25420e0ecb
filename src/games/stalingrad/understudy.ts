import {
  type Choice,
  highest,
  type Random,
  type SeatId,
  sum,
  type Understudy,
  vary,
  without,
} from '../../engine/index.ts';
import { DIFFICULT, type PlayerView } from './campaign.ts';
import { dreadOf, isFacing, kills, modifiersCount } from './danger.ts';
import { likelihood } from './dice.ts';
import { fearsTouched } from './fears.ts';
import { bestChance, chanceFor, EVEN, handfulFor, isBestDeclined, sensibleChance } from './handful.ts';
import { asClaimed } from './kit.ts';
import { hasRunItsCourse, isBowlLow } from './pacing.ts';
import { characterOf, present, uncast } from './party.ts';
import { tellingsLeft } from './scenario.ts';
import { suitsDanger, unplayed } from './situations.ts';
import { at, stepOf, type Trial } from './step.ts';
import { LAST_SCENARIO } from './themes.ts';
import { nextInLine } from './turns.ts';
import { LINES } from './wording/understudy-lines.ts';

const NARROW_MISS = -2;

function referee(seen: PlayerView, random: Random): Choice {
  if (seen.scenario === LAST_SCENARIO) return { action: 'sumUp', args: { words: LINES.summing } };
  if (present(seen).length === 0 || hasRunItsCourse(seen)) return { action: 'close' };
  // The first danger of a campaign teaches the dice, so it is an ordinary one.
  const fitting = unplayed(seen).filter(({ difficulty }) => seen.scenario > 1 || difficulty === DIFFICULT);
  const situation = random.pick(fitting);
  const who = nextInLine(seen, situation, random.shuffle(present(seen)));
  const fears = fearsTouched(seen, situation);
  return { action: 'pose', args: { situation: situation.id, who, fears: fears.length > 0 ? fears : undefined } };
}

/** By its place on the sheet. */
function fittingStrength(seen: PlayerView, me: SeatId): number | null {
  const place = characterOf(seen, me).strengths.findIndex(({ words }) => suitsDanger(seen, words));
  return place >= 0 && modifiersCount(seen) ? place : null;
}

const wouldRefill = (seen: PlayerView, trial: Trial, me: SeatId): boolean =>
  characterOf(seen, me).charms > 0 && isBowlLow(seen) && bestChance(seen, trial) < EVEN;

function face(seen: PlayerView, trial: Trial, me: SeatId, random: Random): Choice {
  const { danger } = trial;
  if (isBestDeclined(trial)) return { action: 'decline' };
  if (wouldRefill(seen, trial, me)) return { action: 'refill' };
  const strength = fittingStrength(seen, me);
  const dice = handfulFor(seen, trial, strength, sensibleChance(trial));
  const odds = dice.length > 0 ? likelihood(chanceFor(trial, dice, strength)) : 0;
  const isRash = odds < EVEN && kills(danger, 'failing') && !kills(danger, 'declining');
  if (odds === 0 || isRash) return { action: 'decline' };
  const mayPocket = characterOf(seen, me).pool.length === 0 && seen.bowl.includes(4) && !dice.includes('d4');
  const pocket = mayPocket && random.chance(1, 2) ? 4 : undefined;
  return { action: 'roll', args: { dice, strength: asClaimed(strength), pocket } };
}

/** Whoever faced most and helped most, as the board tells it; between equals, whoever has fewest Charms. */
function worthiest(seen: PlayerView, candidates: readonly SeatId[]): SeatId | undefined {
  const sheets = candidates.map((seat) => characterOf(seen, seat));
  return highest(
    sheets,
    ({ faced = 0, helped = 0 }) => faced + helped,
    ({ charms }) => -charms,
  )[0]?.seat;
}

function move(seen: PlayerView, me: SeatId, random: Random): Choice {
  const step = stepOf(seen);
  switch (step.name) {
    case 'casting':
      return uncast(seen).includes(me)
        ? { action: 'ready' }
        : { action: 'gather', args: { words: random.pick(LINES.gather) } };
    case 'opening':
      return { action: 'open', args: { strand: random.pick(tellingsLeft(seen)).opening } };
    case 'story':
      return referee(seen, random);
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
        args: { character: worthiest(seen, without(step.candidates, me)) },
      };
    case 'tie':
      return { action: 'breakTie', args: { character: worthiest(seen, step.candidates) } };
    default:
      return { action: 'close' };
  }
}

function assist(seen: PlayerView, trial: Trial, me: SeatId, random: Random): Choice | undefined {
  const { danger, challenge } = trial;
  if (challenge.seat === me || isBestDeclined(trial)) return undefined;
  if (danger.lethal && wouldRefill(seen, trial, me)) return { action: 'refill' };
  const isBarred = isFacing(danger, me) || dreadOf(danger, me) || challenge.vetoed.includes(me);
  if (isBarred || !modifiersCount(seen) || challenge.helps.length > 0) return undefined;

  const [die] = characterOf(seen, me).pool;
  const strength = fittingStrength(seen, me);
  const helped = { ...trial, challenge: { ...challenge, helps: [{ seat: me, die: die ?? null, strength }] } };
  if (bestChance(seen, helped) < EVEN) return undefined;
  const isNeeded = bestChance(seen, trial) < sensibleChance(trial);
  if (!isNeeded && !random.chance(kills(danger, 'failing') ? 2 : 1, 5)) return undefined;
  const how = vary(sum(seen.characters.map((each) => each.helped ?? 0)) + seen.scenario, LINES.help);
  return { action: 'help', args: { die, strength: asClaimed(strength), how } };
}

function aside(seen: PlayerView, me: SeatId, random: Random): Choice | undefined {
  if (uncast(seen).includes(me)) return at(seen, 'story') && { action: 'ready' };
  const trial = at(seen, 'challenge');
  return trial && me !== seen.referee ? assist(seen, trial, me, random) : undefined;
}

export const understudy: Understudy<PlayerView> = { move, aside };
