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
import { episodeIn, myCharacters, type PlayerView, type StudentView } from '../observe.ts';
import { offers, unrolled } from '../rules/fate.ts';
import { isGrave } from '../rules/gambles.ts';
import type { Character } from '../state.ts';
import { STOCK_LINES } from '../text/cards.ts';

function attempt(
  action: keyof typeof actions,
  seen: PlayerView,
  me: SeatId,
  random: Random,
  preset = {},
): Choice | undefined {
  const args = randomArgs(actions[action], seen, me, random, preset);
  return args && { action, args };
}

function study(seen: PlayerView, { student, question }: StudentView, me: SeatId, random: Random): Choice | undefined {
  const first = (...names: (keyof typeof actions)[]): Choice | undefined =>
    names.reduce<Choice | undefined>((found, name) => found ?? attempt(name, seen, me, random), undefined);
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

function testify(seen: PlayerView, me: SeatId, random: Random): Choice | undefined {
  const isInEvent = ({ died = seen.round, joined }: Character): boolean => died === seen.round && joined <= seen.round;
  const cast = myCharacters(seen).filter(isInEvent);
  if (cast.length === 0) return undefined;
  const { id, status } = random.pick(cast);
  const line = vary(id + seen.round, STOCK_LINES[status]);
  return attempt('write', seen, me, random, { character: id, line, share: random.chance(1, 4), event: seen.round });
}

/** A student who takes a risk now and then, or a teacher who keeps the class moving. */
export const understudy: Understudy<PlayerView> = {
  move(seen, me, random) {
    const { satchel, desk } = seen;
    if (desk) {
      const chore = attempt('admit', seen, me, random) ?? attempt('approve', seen, me, random, { power: 'all' });
      return chore ?? { action: 'next' };
    }
    return need(satchel && study(seen, satchel, me, random), `a move for ${me}`);
  },

  aside(seen, me, random) {
    if (!seen.satchel) return undefined;
    const sometimes = (action: keyof typeof actions, outOf: number): Choice | undefined =>
      random.chance(1, outOf) ? attempt(action, seen, me, random) : undefined;
    if (seen.phase === 'plotting') return sometimes('power', 3) ?? attempt('enlist', seen, me, random);
    if (seen.phase !== 'aftermath') return undefined;
    return sometimes('flee', 3) ?? sometimes('breakout', 2) ?? sometimes('book', 5) ?? testify(seen, me, random);
  },
};
