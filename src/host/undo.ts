import { everyone } from '../engine/audience.ts';
import { line } from '../engine/line.ts';
import type { Refusal } from '../engine/refusal.ts';
import { t } from '../engine/text.ts';
import type { Entry } from '../store/history.ts';
import type { Actor } from './actor.ts';
import { boardChange } from './board.ts';
import { unlessHost, unlessUnderWay } from './guards.ts';
import { resendHand } from './occupancy.ts';
import { refused } from './refusals.ts';
import type { Sitting } from './sitting.ts';
import { openPrompt, syncGameTimers, VACANCY } from './waits.ts';

const isReveal = ({ audience, line }: Entry): boolean =>
  line.reveals === true || (audience.to !== 'all' && !audience.quiet);

/** Takes back the last move by a person or a deadline, with whatever timers and understudies have done since. */
export function undo(sitting: Sitting, actor: Actor): Refusal | undefined {
  const why = unlessUnderWay(sitting) ?? unlessHost(sitting, actor, 'take back a move');
  if (why) return why;
  const { cause } = sitting.snapshot;
  const diceDrawn = sitting.match.counts.dice;
  if (!cause || !sitting.popMatch()) return refused('nothing-to-undo');

  const struck = sitting.store.history
    .entries(sitting.id, cause.firstEntry - 1)
    .filter((entry) => entry.move !== null && !entry.struck);
  const vacancy = sitting.timers.find(({ key }) => key === VACANCY);
  if (vacancy) sitting.setTimer(VACANCY, vacancy.due - sitting.gameTime + cause.madeAt);
  sitting.setClock(cause.madeAt, sitting.record.status === 'paused' ? 'stopped' : 'running');
  syncGameTimers(sitting);

  const rolled = sitting.match.counts.dice < diceDrawn ? ' Dice were rolled, and will fall the same way again.' : '';
  const revealed = struck.some(isReveal) ? ' A secret was shown, and cannot be unseen.' : '';
  const move = sitting.addMove({ kind: 'undo', board: boardChange(sitting) });
  const text = t`The host takes back ${cause.label}, and all that followed from it.${rolled}${revealed}`;
  sitting.tell(line('table', text), everyone, { move, strikesFrom: cause.firstMove });

  const briefed = struck.flatMap(({ kind, audience }) => (kind === 'hand' && audience.to !== 'all' ? audience.to : []));
  for (const seat of new Set(briefed)) resendHand(sitting, seat);
  openPrompt(sitting);
  return undefined;
}
