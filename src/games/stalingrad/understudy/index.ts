import {
  type Choice,
  highest,
  type Random,
  type SeatId,
  type Understudy,
  vary,
  without,
} from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { PlayerView } from '../observe.ts';
import { at, byStep } from '../rules/step.ts';
import { tellingsLeft } from '../rules/themes.ts';
import { characterOf, type Sheet, uncast } from '../state.ts';
import { LINES } from '../text/understudy.ts';
import { assist, face } from './challenges.ts';
import { runStory, verdictOn } from './referee.ts';

/** Whoever faced most and helped most, as the board tells it; between equals, whoever has fewest Charms. */
function worthiest(seen: PlayerView, candidates: readonly SeatId[]): SeatId | undefined {
  const sheets = candidates.map((seat) => characterOf(seen, seat));
  const deeds = ({ faced = 0, helped = 0 }: Sheet): number => faced + helped;
  return highest(sheets, deeds, ({ charms }) => -charms)[0]?.seat;
}

const move = (seen: PlayerView, me: SeatId, random: Random) =>
  byStep<Choice<ActionKey>>(seen, {
    casting: () =>
      uncast(seen).includes(me)
        ? { action: 'ready' }
        : { action: 'gather', args: { words: random.pick(LINES.gather) } },
    opening: () => ({ action: 'open', args: { strand: random.pick(tellingsLeft(seen)).opening } }),
    story: () => runStory(seen, random),
    challenge: (step) => face(seen, step, me, random),
    'last-chance'() {
      if (characterOf(seen, me).charms === 0) return { action: 'accept' };
      return { action: 'miracle', args: { how: random.pick(LINES.miracle) } };
    },
    verdict: ({ challenge }) => verdictOn(challenge),
    plea: ({ seat }) => ({ action: 'answer', args: { agree: characterOf(seen, seat).charms > 0 } }),
    epilogues() {
      const endings: readonly string[] = characterOf(seen, me).alive ? LINES.epilogue : LINES.remembrance;
      return { action: 'epilogue', args: { words: vary(seen.seats.indexOf(me), endings) } };
    },
    closing: () => ({ action: 'close' }),
    vote: ({ secret, candidates }) => ({
      action: secret ? 'ballot' : 'vote',
      args: { character: worthiest(seen, without(candidates, me)) },
    }),
    tie: ({ candidates }) => ({ action: 'breakTie', args: { character: worthiest(seen, candidates) } }),
    over: () => ({ action: 'close' }),
  });

function aside(seen: PlayerView, me: SeatId, random: Random): Choice<ActionKey> | undefined {
  if (uncast(seen).includes(me)) return at(seen, 'story') && { action: 'ready' };
  const step = at(seen, 'challenge');
  return step && me !== seen.referee ? assist(seen, step, me, random) : undefined;
}

export const understudy: Understudy<PlayerView, ActionKey> = { move, aside };
