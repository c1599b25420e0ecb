import {
  type Choice,
  need,
  type Random,
  randomArgs,
  type SeatId,
  type Understudy,
  vary,
} from '../../../engine/index.ts';
import { actions } from '../actions/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import { episodeIn, myCharacters, type PlayerView, studentIn } from '../observe.ts';
import type { Character } from '../rules/character.ts';
import { offers, unrolled } from '../rules/fate.ts';
import { isGrave } from '../rules/gambles.ts';
import { STOCK_LINES } from '../text/understudy.ts';

type Move = Choice<ActionKey> | undefined;

function attempt(action: ActionKey, seen: PlayerView, me: SeatId, random: Random, preset = {}): Move {
  const args = randomArgs(actions[action], seen, me, random, preset);
  return args && { action, args };
}

function studentMove(seen: PlayerView, me: SeatId, random: Random): Move {
  const student = studentIn(seen);
  const { question } = student;
  const first = (...names: ActionKey[]): Move =>
    names.reduce<Move>((found, name) => found ?? attempt(name, seen, me, random), undefined);
  if (question?.kind === 'reroll') {
    // A beaten leader's last re-roll buys their escape.
    const isLifeline = question.contest.over === 'battle' && student.rerolls === 1;
    return first(isLifeline ? 'accept' : 'reroll', 'accept');
  }
  if (question) return first('favour', 'spoils', 'fine');
  if (student.gamble) return first(isGrave(seen, student.gamble) ? 'reroll' : 'accept', 'accept');
  if (seen.phase !== 'fate') return first('d20');
  if (unrolled(seen, student).length > 0) return first('favour', 'roll');
  const [offer] = offers(seen, episodeIn(seen), student);
  return offer && { action: 'reroll', args: { character: offer.who } };
}

function writeLine(seen: PlayerView, me: SeatId, random: Random): Move {
  const isInEvent = ({ died = seen.round, joined }: Character): boolean => died === seen.round && joined <= seen.round;
  const characters = myCharacters(seen).filter(isInEvent);
  if (characters.length === 0) return undefined;
  const { id, status } = random.pick(characters);
  const line = vary(id + seen.round, STOCK_LINES[status]);
  return attempt('write', seen, me, random, { character: id, line, share: random.chance(1, 4), event: seen.round });
}

/** A student who takes a risk now and then, or a teacher who keeps the class moving. */
export const understudy: Understudy<PlayerView, ActionKey> = {
  move(seen, me, random) {
    if (!seen.teacher) return need(studentMove(seen, me, random), `a move for ${me}`);
    const approveAll = () => attempt('approve', seen, me, random, { power: 'all' });
    return attempt('admit', seen, me, random) ?? approveAll() ?? { action: 'next' };
  },

  aside(seen, me, random) {
    if (!seen.student) return undefined;
    const sometimes = (action: ActionKey, outOf: number): Move =>
      random.chance(1, outOf) ? attempt(action, seen, me, random) : undefined;
    if (seen.phase === 'plotting') return sometimes('power', 3) ?? attempt('enlist', seen, me, random);
    if (seen.phase !== 'aftermath') return undefined;
    return sometimes('flee', 3) ?? sometimes('breakout', 2) ?? sometimes('book', 5) ?? writeLine(seen, me, random);
  },
};
