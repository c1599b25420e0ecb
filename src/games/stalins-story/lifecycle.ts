import { type Game, seatsOf } from '../../engine/index.ts';
import type { Event } from './events.ts';
import type { PlayerView } from './observe.ts';
import { wordsAhead } from './rules/ahead.ts';
import { dropErased, exit, handOver } from './rules/departures.ts';
import { entriesOf, fireTimer } from './rules/ledger.ts';
import { closeScene, proceed, WHEN_UNANSWERED } from './rules/round.ts';
import { allowClosing, SCENE_TIMER, sceneOf, turnToStalin } from './rules/scene.ts';
import { startGame } from './rules/setup.ts';
import { type Court, hasBowed, questionOf, scenesPlayed } from './state.ts';
import { refusal } from './text/refusals.ts';
import { summary } from './text/verdict.ts';

export const lifecycle = {
  setup: startGame,
  outcome({ room }) {
    if (room.step.kind !== 'over') return undefined;
    const { verdict } = room.step;
    const losers = [...new Set(seatsOf(verdict.condemned.filter(({ status }) => status !== 'brought-back')))];
    const scenes = scenesPlayed(room);
    return { ending: verdict.enjoyed ? 'pleased' : 'displeased', losers, summary: summary(verdict, scenes), scenes };
  },
  onDeadline(court, ctx) {
    const { room } = court;
    const question = questionOf(room);
    // An actor who stays away must not cost Stalin his say.
    if (question === 'scene' && room.isByPost && !hasBowed(room)) turnToStalin(room);
    else WHEN_UNANSWERED[question](court, ctx);
    proceed(court, ctx);
  },
  onTimer(court, key, ctx) {
    const isTimeUp = entriesOf(court.room, 'limit').some(({ id }) => key === `end:${id}`);
    if (key === SCENE_TIMER) allowClosing(court.room, ctx);
    else fireTimer(court.room, key, ctx);
    if (isTimeUp && sceneOf(court.room)) closeScene(court, ctx);
    proceed(court, ctx);
  },
  refuseLeave: (seen, seat) => (seat === seen.stalin ? refusal('needs-stalin') : undefined),
  onLeave(court, seat, ctx, movedTo) {
    exit(court, seat, movedTo === court.room.stalin ? 'succeeded' : 'left', ctx);
    proceed(court, ctx);
  },
  onHandover: handOver,
  wordsAhead,
  onErasure(court, ctx) {
    dropErased(court, ctx);
    proceed(court, ctx);
  },
} satisfies Partial<Game<Court, PlayerView, Event>>;
