import type { Args, Input } from '../engine/args.ts';
import { everyone, only } from '../engine/audience.ts';
import { commandOf } from '../engine/game.ts';
import { readInput } from '../engine/input.ts';
import { line } from '../engine/line.ts';
import { diceDrawn, play } from '../engine/match.ts';
import type { Refusal } from '../engine/refusal.ts';
import { join, t } from '../engine/text.ts';
import { isUserText } from '../engine/user-text.ts';
import type { Entry, MoveRecord } from '../store/history.ts';
import type { Actor } from './actor.ts';
import { boardChange } from './board.ts';
import { writtenIn } from './drafts.ts';
import { unlessHost, unlessUnderWay } from './guards.ts';
import { environmentOf } from './moves.ts';
import { resendHand } from './occupancy.ts';
import { refused } from './refusals.ts';
import type { Sitting } from './sitting.ts';
import { openPrompt, syncGameTimers, VACANCY } from './waits.ts';

const isReveal = ({ audience, line }: Entry): boolean =>
  line.reveals === true || (audience.to !== 'all' && !audience.quiet);

/** Makes a move that survives an undo again, unless it is no longer legal. Its lines are in the log already. */
function redo(sitting: Sitting, { seat, name: action, args }: MoveRecord): boolean {
  const command = commandOf(sitting.game, action ?? '');
  if (!seat || !action || !command) return false;
  const typed = Object.entries(args as Args).map(([name, value]) => [
    name,
    isUserText(value) ? sitting.plain(value) : value,
  ]);
  if (!readInput(command, sitting.seen(seat), seat, Object.fromEntries(typed) as Input, sitting.plain).ready)
    return false;
  play(sitting.game, sitting.match, { kind: 'act', seat, action, args: args as Args }, environmentOf(sitting));
  sitting.saveMatch();
  return true;
}

/** Sends a move's words back to their author, but for those that still stand in the log. */
function giveBackWords(sitting: Sitting, { seat, name, args }: MoveRecord, standing: string): void {
  const lost = writtenIn(commandOf(sitting.game, name ?? ''), (args ?? {}) as Args)
    .map(({ text }) => text)
    .filter((text) => !standing.includes(JSON.stringify(text)));
  if (seat && lost.length > 0)
    sitting.tell(
      line('story', t`A move of yours was taken back. You wrote:\n${join(lost, '\n')}`),
      only([seat], 'never'),
    );
}

/** Takes back the last move by a person or a deadline, with whatever timers and understudies have done since. */
export function undo(sitting: Sitting, actor: Actor): Refusal | undefined {
  const why = unlessUnderWay(sitting) ?? unlessHost(sitting, actor, 'take back a move');
  if (why) return why;
  const { cause } = sitting.snapshot;
  const drawn = diceDrawn(sitting.match);
  if (!cause || !sitting.popMatch()) return refused('nothing-to-undo');

  const entries = sitting.store.history.entries(sitting.id, cause.firstEntry - 1);
  const struck = entries.filter((entry) => entry.move !== null && !entry.struck);
  const vacancy = sitting.timers.find(({ key }) => key === VACANCY);
  if (vacancy) sitting.setTimer(VACANCY, vacancy.due - sitting.gameTime + cause.madeAt);
  sitting.setClock(cause.madeAt);
  const undone = sitting.store.history
    .moves(sitting.id, cause.firstMove - 1)
    .filter((made) => (made.kind === 'writing' ? !redo(sitting, made) : made.seq === cause.firstMove));
  syncGameTimers(sitting);

  const rolled = diceDrawn(sitting.match) < drawn ? ' Dice were rolled, and will fall the same way again.' : '';
  const revealed = struck.some(isReveal) ? ' A secret was shown, and cannot be unseen.' : '';
  const move = sitting.addMove({ kind: 'undo', board: boardChange(sitting) });
  const text = t`The host takes back ${cause.label}, and all that followed from it.${rolled}${revealed}`;
  sitting.tell(line('table', text), everyone, { move, strikesFrom: cause.firstMove });
  const standing = JSON.stringify(entries.filter(({ move, kind }) => move === null && kind !== 'hand'));
  for (const made of undone) {
    giveBackWords(sitting, made, standing);
    if (made.kind === 'writing') sitting.store.history.markAsAct(made);
  }

  const briefed = struck.flatMap(({ kind, audience }) => (kind === 'hand' && audience.to !== 'all' ? audience.to : []));
  for (const seat of new Set(briefed)) resendHand(sitting, seat);
  openPrompt(sitting);
  return undefined;
}
