import { isAction } from '../engine/action.ts';
import { type Choice, commandOf } from '../engine/game.ts';
import { readInput } from '../engine/input.ts';
import { speech } from '../engine/line.ts';
import { need } from '../engine/need.ts';
import type { Random } from '../engine/random.ts';
import { isRefusal } from '../engine/refusal.ts';
import type { SeatId } from '../engine/seat.ts';
import type { Duration } from '../engine/time.ts';
import { awaited, lingersUntil, readyAt } from './lingering.ts';
import { apply } from './moves.ts';
import type { Sitting } from './sitting.ts';
import { BEAT } from './waits.ts';

/** Someone whose answer comes after the lingering is over still has this many beats to read what came of it. */
const TO_READ_A_RESULT = 6;

interface Occasion {
  readonly isNewPrompt: boolean;
  readonly isByPerson: boolean;
}

/** Schedules the next beat, if an understudy has anything to do. Its detail is those yet to be asked for an aside. */
export function cueUnderstudies(sitting: Sitting, beat: Duration, { isNewPrompt, isByPerson }: Occasion): void {
  if (!sitting.isUnderWay || sitting.timers.some(({ key }) => key === BEAT)) return;
  const understudies = sitting.seatsWith('understudy').map(({ seat }) => seat);
  if (understudies.length === 0) return;
  const beats = isByPerson && !isNewPrompt && sitting.prompt.understudyDelay ? TO_READ_A_RESULT : 1;
  cue(sitting, beat, isNewPrompt && sitting.game.understudy.aside ? understudies : [], beats);
}

function cue(sitting: Sitting, beat: Duration, unasked: readonly SeatId[], beats = 1): void {
  const waiting = awaited(sitting).length;
  if (waiting === 0 && unasked.length === 0) return;
  // However many are awaited at once, they take about one beat between them.
  const soon = sitting.gameTime + Math.ceil((beats * beat) / Math.max(1, waiting));
  sitting.setTimer(BEAT, unasked.length > 0 ? soon : Math.max(soon, readyAt(sitting, beat)), unasked);
  if (lingersUntil(sitting) !== undefined) sitting.markStale();
}

/** One beat: any remarks, then at most one move. */
export function takeBeat(sitting: Sitting, beat: Duration, unasked: readonly SeatId[], whim: Random): void {
  const { game } = sitting;
  const { prompt } = sitting.record;
  sitting.post.manner = 'understudy';

  for (const [index, seat] of unasked.entries()) {
    if (sitting.seat(seat).occupancy !== 'understudy') continue;
    const seen = sitting.seen(seat);
    const aside = game.understudy.aside?.(seen, seat, whim);
    if (!aside) continue;
    if ('say' in aside) {
      const voice = game.voice(seen, seat);
      if (!isRefusal(voice)) sitting.tell(speech(voice.name, aside.say), voice.to, { seat });
      continue;
    }
    move(sitting, seat, seen, aside);
    if (sitting.isUnderWay && sitting.record.prompt === prompt) cue(sitting, beat, unasked.slice(index + 1));
    return;
  }

  const [seat] = awaited(sitting);
  if (seat === undefined || sitting.gameTime < readyAt(sitting, beat)) return;
  const seen = sitting.seen(seat);
  move(sitting, seat, seen, game.understudy.move(seen, seat, whim));
}

function move(sitting: Sitting, seat: SeatId, seen: unknown, { action, args: input = {} }: Choice): void {
  const command = need(commandOf(sitting.game, action), `an action called ${action}`);
  const { ready, refusal, args } = readInput(command, seen, seat, input, sitting.plain);
  if (!ready || !isAction(command)) throw new Error(`An understudy's ${action} was refused: ${refusal?.code}`);
  apply(sitting, { kind: 'act', seat, action, args: sitting.keep(args, null) });
}
