import { isAction } from '../../engine/action.ts';
import { type Choice, commandOf } from '../../engine/game.ts';
import { type Duration, need, type Random, type SeatId, speech } from '../../engine/index.ts';
import { readInput } from '../../engine/input.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { apply } from '../moves.ts';
import { UNDERSTUDY_TIMER } from '../prompts.ts';
import type { TableTransaction } from '../transaction.ts';
import { awaitedUnderstudies, readyAt, understudyMovesAt } from './delay.ts';

/** Someone whose answer comes after the delay is over still has this many pauses to read what came of it. */
const PAUSES_TO_READ_A_RESULT = 6;

/** Sets the understudies' timer, if one has anything to do. Its detail is those yet to be asked for an aside. */
export function scheduleUnderstudies(
  tx: TableTransaction,
  pause: Duration,
  isNewPrompt: boolean,
  isByPerson: boolean,
): void {
  const understudies = tx.seatsWith('understudy').map(({ seat }) => seat);
  if (understudies.length === 0 || tx.dueAt(UNDERSTUDY_TIMER) !== undefined) return;
  const isLateAnswer = isByPerson && !isNewPrompt && tx.prompts.some(({ understudyDelay }) => understudyDelay);
  const unasked = isNewPrompt && tx.game.understudy.aside ? understudies : [];
  schedule(tx, pause, unasked, isLateAnswer ? PAUSES_TO_READ_A_RESULT : 1);
}

const awaited = (tx: TableTransaction, pause: Duration) =>
  tx.prompts.flatMap((prompt) =>
    awaitedUnderstudies(tx, prompt).map((seat) => ({ seat, readyAt: readyAt(tx, prompt, pause) })),
  );

function schedule(tx: TableTransaction, pause: Duration, unasked: readonly SeatId[], pauses = 1): void {
  const times = awaited(tx, pause).map((each) => each.readyAt);
  if (times.length === 0 && unasked.length === 0) return;
  // However many are awaited at once, they take about one pause between them.
  const soon = tx.gameTime + Math.ceil((pauses * pause) / Math.max(1, times.length));
  tx.setTimer(UNDERSTUDY_TIMER, unasked.length > 0 ? soon : Math.max(soon, Math.min(...times)), unasked);
  if (understudyMovesAt(tx) !== undefined) tx.markStale();
}

/** If their timer is due: any remarks, then at most one move. */
export function fireUnderstudyTimer(tx: TableTransaction, pause: Duration, random: Random): void {
  const { game } = tx;
  const { prompt, stoppedAt } = tx.record;
  const timer = tx.timers.find(({ key, due }) => key === UNDERSTUDY_TIMER && due <= tx.gameTime);
  if (!timer || stoppedAt !== null) return;
  tx.clearTimer(UNDERSTUDY_TIMER);
  tx.post.manner = 'understudy';

  const unasked = timer.detail as SeatId[];
  for (const [index, seat] of unasked.entries()) {
    if (tx.seat(seat).occupancy !== 'understudy') continue;
    const seen = tx.seen(seat);
    const aside = game.understudy.aside?.(seen, seat, random);
    if (!aside) continue;
    if ('say' in aside) {
      const voice = game.voice(seen, seat);
      if (!isRefusal(voice)) tx.tell(speech(voice.name, aside.say, voice.scene), voice.to, { seat });
      continue;
    }
    move(tx, seat, seen, aside);
    if (tx.isUnderWay && tx.record.prompt === prompt) schedule(tx, pause, unasked.slice(index + 1));
    return;
  }

  const seat = awaited(tx, pause).find((each) => each.readyAt <= tx.gameTime)?.seat;
  if (seat) move(tx, seat, tx.seen(seat), game.understudy.move(tx.seen(seat), seat, random));
}

function move(tx: TableTransaction, seat: SeatId, seen: unknown, { action, args: input = {} }: Choice): void {
  const command = need(commandOf(tx.game, action), `an action called ${action}`);
  const { ready, refusal, args } = readInput(command, seen, seat, input, tx.plain);
  if (!ready || !isAction(command)) throw new Error(`An understudy's ${action} was refused: ${refusal?.code}`);
  apply(tx, { kind: 'act', seat, action, args: tx.keep(args, null) });
}
