import { everyone, type Game, seatsOf } from '../../engine/index.ts';
import type { Event } from './events.ts';
import type { PlayerView } from './observe.ts';
import { dropErased, exit, handOver } from './rules/departures.ts';
import { exileOf, fireTimer, naming } from './rules/ledger.ts';
import { proceed, WHEN_UNANSWERED } from './rules/round.ts';
import { startGame } from './rules/setup.ts';
import { type Court, questionOf } from './state.ts';
import { speakerName } from './text/names.ts';
import { refusal } from './text/refusals.ts';
import { summary } from './text/verdict.ts';

export const lifecycle = {
  setup: startGame,
  outcome({ room: { step, played } }) {
    if (step.kind !== 'over') return undefined;
    const { enjoyed, condemned } = step.verdict;
    const losers = seatsOf(condemned);
    const scenes = played.length;
    return { ending: enjoyed ? 'pleased' : 'displeased', losers, summary: summary(step.verdict, scenes), scenes };
  },
  voice(seen, me) {
    const exile = exileOf(seen, me);
    if (exile) return refusal('outside', exile);
    const gag = naming(seen, me, 'silence');
    return gag ? refusal('silenced', gag) : { name: speakerName(seen, me), to: everyone };
  },
  onDeadline(court, ctx) {
    WHEN_UNANSWERED[questionOf(court.room)](court, ctx);
    proceed(court, ctx);
  },
  onTimer(court, key, ctx) {
    fireTimer(court.room, key, ctx);
    proceed(court, ctx);
  },
  refuseLeave: (seen, seat) => (seat === seen.stalin ? refusal('needs-stalin') : undefined),
  onLeave(court, seat, ctx) {
    exit(court, seat, 'left', ctx);
    proceed(court, ctx);
  },
  onHandover: handOver,
  onErasure(court, ctx) {
    dropErased(court, ctx);
    proceed(court, ctx);
  },
} satisfies Partial<Game<Court, PlayerView, Event>>;
