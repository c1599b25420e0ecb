import { isAction } from '../engine/action.ts';
import type { Args, Input } from '../engine/args.ts';
import { hears } from '../engine/audience.ts';
import { commandOf } from '../engine/game.ts';
import { everyone, line, only, type SeatId } from '../engine/index.ts';
import { readInput } from '../engine/input.ts';
import { resolveLine } from '../engine/line.ts';
import { diceDrawn, play } from '../engine/match.ts';
import { DELETED, isUserText } from '../engine/user-text.ts';
import type { Entry, MoveRecord } from '../store/history.ts';
import { boardChange } from './board.ts';
import { writtenIn } from './drafts.ts';
import { type Actor, type Result, unlessHost, unlessUnderWay } from './guards.ts';
import { dropDeletedWords } from './line-edits.ts';
import { environmentOf } from './moves.ts';
import { backdatePrompts, syncGameTimers, syncPrompts, watchNamed } from './prompts.ts';
import { resendHand } from './seats/occupancy.ts';
import { announcements } from './text/announcements.ts';
import { refused } from './text/refusals.ts';
import type { TableTransaction } from './transaction.ts';

const isReveal = ({ audience, line }: Entry): boolean =>
  line.reveals === true || (audience.to !== 'all' && !audience.quiet);

/** Makes a move that survives an undo again, unless it is no longer legal. Its lines are in the log already. */
function redo(tx: TableTransaction, { seat, name: action, args }: MoveRecord): boolean {
  const command = commandOf(tx.game, action ?? '');
  if (!seat || !action || !command) return false;
  const asTyped = (value: unknown) => (isUserText(value) ? tx.plain(value) : value);
  const typed = Object.entries(args as Args).map(([name, value]) => [name, asTyped(value)]);
  if (!readInput(command, tx.seen(seat), seat, Object.fromEntries(typed) as Input, tx.plain).ready) return false;
  play(tx.game, tx.match, { kind: 'act', seat, action, args: args as Args }, environmentOf(tx));
  tx.saveMatch();
  return true;
}

/** Sends a move's words back to their author, but for those that still stand in the log. Says whether there were any. */
function giveBackWords(tx: TableTransaction, { seat, name, args }: MoveRecord, standing: string): boolean {
  const lost = writtenIn(commandOf(tx.game, name ?? ''), (args ?? {}) as Args)
    .map(({ text }) => text)
    .filter((text) => !standing.includes(JSON.stringify(text)) && tx.plain(text) !== DELETED);
  if (seat && lost.length > 0) tx.tell(line('story', announcements.wordsReturned(lost)), only([seat], 'never'));
  return lost.length > 0;
}

/** The channel is not told whose private move it was, so its maker is, and whoever was sent word of it. */
function tellOfPrivateUndo(
  tx: TableTransaction,
  made: MoveRecord,
  struck: readonly Entry[],
  aware: readonly (SeatId | undefined)[],
): void {
  const command = commandOf(tx.game, made.name ?? '');
  if (!command || !isAction(command) || command.reply !== 'private') return;
  const sent = struck.filter(({ kind, audience }) => kind !== 'hand' && audience.to !== 'all' && !audience.quiet);
  for (const { seat } of tx.seats.filter(({ seat, userId }) => userId && !aware.includes(seat))) {
    const heard = seat === made.seat ? [] : sent.filter(({ audience }) => hears(audience, seat));
    if (seat !== made.seat && heard.length === 0) continue;
    const notice = seat === made.seat ? announcements.ownMoveUndone(command.label) : announcements.newsUndone;
    for (const shown of [resolveLine(line('story', notice), tx.textContext), ...heard.map((entry) => entry.line)])
      tx.deliver(shown, only([seat], 'never'));
  }
}

/** The seat of someone who made the last move, if it is one that its maker may take back. */
function ownMoveSeat(tx: TableTransaction, actor: Actor): SeatId | undefined {
  const { cause } = tx.snapshot;
  const [made] = cause ? tx.store.history.moves(tx.id, cause.firstMove - 1) : [];
  const command = commandOf(tx.game, made?.name ?? '');
  const seat = tx.seatOf(actor.id)?.seat;
  return command && isAction(command) && command.makerMayUndo && made?.seat === seat ? seat : undefined;
}

/** Takes back the last move by a person or a deadline, with whatever timers and understudies have done since. */
export function undo(tx: TableTransaction, actor: Actor): Result {
  const maker = tx.isUnderWay ? ownMoveSeat(tx, actor) : undefined;
  const why = unlessUnderWay(tx) ?? (maker ? undefined : unlessHost(tx, actor, 'undo'));
  if (why) return why;
  const { cause } = tx.snapshot;
  const drawn = diceDrawn(tx.match);
  const callNewlyNamed = watchNamed(tx);
  if (!cause || !tx.popMatch()) return refused('nothing-to-undo');

  const entries = tx.store.history.entries(tx.id, cause.firstEntry - 1);
  const struck = entries.filter((entry) => entry.move !== null && !entry.struck);
  // The game's own timers get back the time that they had. The table's keep the time that they have.
  const rewound = tx.gameTime - cause.madeAt;
  for (const { key, due, detail } of [...tx.timers]) tx.setTimer(key, due - rewound, detail);
  backdatePrompts(tx, rewound);
  tx.setClock(cause.madeAt);
  const undone = tx.store.history
    .moves(tx.id, cause.firstMove - 1)
    .filter((made) => (made.kind === 'writing' ? !redo(tx, made) : made.seq === cause.firstMove));
  syncGameTimers(tx);

  const move = tx.addMove({ kind: 'undo', board: boardChange(tx) });
  const text = announcements.undone(cause.label, diceDrawn(tx.match) < drawn, struck.some(isReveal), maker);
  tx.tell(line('table', text), everyone, { move, strikesFrom: cause.firstMove });
  const standing = JSON.stringify(entries.filter(({ move, kind }) => move === null && kind !== 'hand'));
  for (const made of undone) {
    const isMakerTold = giveBackWords(tx, made, standing);
    const aware = [tx.seatOf(actor.id)?.seat, isMakerTold && made.seat ? made.seat : undefined];
    if (made.kind === 'writing') tx.store.history.markAsAct(made);
    else tellOfPrivateUndo(tx, made, struck, aware);
  }

  const dealtHands = struck.flatMap(({ kind, audience }) =>
    kind === 'hand' && audience.to !== 'all' ? audience.to : [],
  );
  for (const seat of new Set(dealtHands)) resendHand(tx, seat);
  // A lone prompt starts again even if the move had left it open. Other scenes are left alone.
  const [[scene, lone] = [], another] = Object.entries(tx.record.openPrompts);
  if (lone && !another) tx.record.openPrompts = { [scene ?? '']: { ...lone, key: '' } };
  syncPrompts(tx);
  callNewlyNamed();
  dropDeletedWords(tx);
  return undefined;
}
