import {
  type Choice,
  highest,
  need,
  type Random,
  type SeatId,
  seatsOf,
  type Understudy,
  vary,
  without,
} from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { PlayerView } from '../observe.ts';
import { comingChallenge } from '../rules/orders.ts';
import { callOf, callsAgainst, FEWEST_VOICES } from '../rules/outcast.ts';
import { at, byStep } from '../rules/step.ts';
import { tellingsLeft } from '../rules/themes.ts';
import { errandFor } from '../rules/visit.ts';
import { characterOf, present, type Sheet, uncast } from '../state.ts';
import { LINES } from '../text/understudy.ts';
import { assist, face, helpLine, lend, planRoll } from './challenges.ts';
import { nextDanger, runStory, verdictOn } from './referee.ts';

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

/** It never begins a call, and joins one only against whoever has taken most from the bowl. */
function accusedHoarder(seen: PlayerView, me: SeatId): Sheet | undefined {
  const party = present(seen);
  const [most, equal] = highest(party, ({ took }) => took.length);
  const mayJoin = most && !equal && most.seat !== me && party.length > FEWEST_VOICES && !callOf(seen, me);
  return mayJoin && callsAgainst(seen, most.seat).length > 0 ? most : undefined;
}

function aside(seen: PlayerView, me: SeatId, random: Random): Choice<ActionKey> | undefined {
  if (uncast(seen).includes(me)) return at(seen, 'story') && { action: 'ready' };
  const greedy = me !== seen.referee && accusedHoarder(seen, me);
  if (greedy) return { action: 'castOut', args: { character: greedy.seat } };
  const step = at(seen, 'challenge');
  return step && me !== seen.referee ? assist(seen, step, me, random) : undefined;
}

function ahead(seen: PlayerView, me: SeatId, random: Random): Choice<ActionKey> | undefined {
  const errand = errandFor(seen, me);
  switch (errand) {
    case 'plan':
      return planRoll(seen, need(comingChallenge(seen, me), 'a challenge to face'), me, random);
    case 'help':
      return lend(seen, me);
    case 'pledge':
      return { action: errand, args: { to: 'anyone', words: helpLine(seen) } };
    case 'voteAhead':
      return { action: errand, args: { character: worthiest(seen, without(seatsOf(present(seen)), me)) } };
    case 'prompter':
      return nextDanger(seen, random);
    default:
      return errand && { action: errand };
  }
}

export const understudy: Understudy<PlayerView, ActionKey> = { move, aside, ahead };
