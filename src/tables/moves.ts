import { type Action, type Command, isAction } from '../engine/action.ts';
import type { Args } from '../engine/args.ts';
import { commandOf } from '../engine/game.ts';
import type { SeatId } from '../engine/index.ts';
import { type ParsedInput, readInput } from '../engine/input.ts';
import { type Effects, type Move, type MoveEnvironment, play } from '../engine/match.ts';
import { isRefusal, type Refusal } from '../engine/refusal.ts';
import { type Phrase, player, toText } from '../engine/text.ts';
import { boardChange } from './board.ts';
import { outdateBook } from './book.ts';
import { castAt, isReservedName } from './characters.ts';
import { finish } from './closing.ts';
import { type Draft, discardWordlessDrafts, type Intent } from './drafts.ts';
import { type Actor, type Result, unlessHost, unlessPlaying, unlessReadable, unlessUnderWay } from './guards.ts';
import { dropLapsedPersonas } from './personas.ts';
import { syncGameTimers, syncPrompts, watchNamed } from './prompts.ts';
import { afterDeparture } from './seats/hosting.ts';
import { unseat } from './seats/occupancy.ts';
import { withdraw } from './secrets.ts';
import type { Table } from './table.ts';
import { undoLabels } from './text/announcements.ts';
import { refused } from './text/refusals.ts';
import { notePlayed } from './time/absence.ts';
import type { NewMove, TableTransaction } from './transaction.ts';
import { withdrawWords } from './withdrawing.ts';
import { watchWordsAhead } from './words-ahead.ts';

export interface CheckedMove extends ParsedInput {
  readonly table: Table;
  readonly action: string;
  readonly command: Command;
  readonly seat: SeatId;
  readonly seen: unknown;
  readonly prompt?: Intent['prompt'];
  readonly draft?: Draft;
}

function unlessAllowed(table: Table, command: Command, prompt: Intent['prompt']): Result {
  if (!isAction(command) || (command.evenWhenFinished && !table.isOpen)) return unlessReadable(table);
  const isStale = !command.anytime && typeof prompt === 'number' && !table.isOpenPrompt(prompt);
  return (
    (command.evenWhenPaused ? unlessUnderWay(table) : unlessPlaying(table)) ?? (isStale ? refused('stale') : undefined)
  );
}

/** Checks an intent as far as it goes, and changes nothing. A refusal by the game's rules is its `refusal`. */
export function checkMove(table: Table, userId: string, intent: Intent): CheckedMove | Refusal {
  const { action, input, prompt, draft } = intent;
  const command = commandOf(table.game, action);
  if (!command) return refused('other-game', table.game.title);
  const seat = table.seatOf(userId)?.seat;
  if (!seat) return refused(table.isOpen ? 'not-seated' : 'over');
  const isForHost = isAction(command) && command.hostOnly;
  const why =
    unlessAllowed(table, command, prompt) ?? (isForHost ? unlessHost(table, { id: userId }, 'move') : undefined);
  if (why) return why;
  const seen = table.seen(seat);
  const parsed = readInput(command, seen, seat, input, table.plain, (name) => isReservedName(table, seat, name));
  return { table, action, command, seat, seen, prompt, draft, ...parsed };
}

/** A person's move, as `checkMove` found it at this table. */
export function makeMove(tx: TableTransaction, actor: Pick<Actor, 'id'>, checked: CheckedMove | Refusal): Result {
  if (isRefusal(checked)) return checked;
  const { action, command, seat, args, ready, refusal, draft } = checked;
  if (!ready || !isAction(command)) return refusal ?? refused('incomplete');
  tx.record.missed = 0;
  if (command.reply === 'public') notePlayed(tx, seat);
  if (draft) tx.store.drafts.discard(draft.id);
  discardWordlessDrafts(tx, actor.id, action);
  const move = { kind: 'act', seat, action, args: tx.keep<Args>(args, actor.id) } as const;
  if (command.survivesUndo) {
    const effects = play(tx.game, tx.match, move, environmentOf(tx));
    tx.saveMatch();
    takeEffect(tx, effects, { kind: 'writing', seat, name: action, args: move.args });
  } else apply(tx, move, (effects) => describe(command, seat, effects));
  withdrawWords(tx, actor.id, command, args);
  return undefined;
}

/** Makes the move that a person's speech counts as, if the game has one and it is legal. Says whether it did. */
export function countSpeech(tx: TableTransaction, userId: string): boolean {
  const seat = tx.isUnderWay ? tx.seatOf(userId)?.seat : undefined;
  const action = seat && tx.game.speechCountsAs?.(tx.seen(seat), seat);
  return action !== undefined && !makeMove(tx, { id: userId }, checkMove(tx, userId, { action, input: {} }));
}

/** How an undo names a move: with no more than the channel was shown of it. */
function describe({ label, reply }: Action, seat: SeatId, { told }: Effects): Phrase {
  const shown = told.filter(({ audience }) => audience.to === 'all');
  const named =
    reply === 'public'
      ? undoLabels.named(label, player(seat))
      : shown.length > 0
        ? undoLabels.unnamed
        : undoLabels.secret;
  return undoLabels.inScene(named, shown[0]?.line.scene);
}

export function environmentOf(table: Table): MoveEnvironment {
  const { seed, privateSeed, pace } = table.record;
  const { store, id } = table;
  const stepBegan = Math.min(...Object.values(table.record.openPrompts).map(({ afterEntry }) => afterEntry));
  const hasWritten = (seat: SeatId): boolean => store.history.hasSpoken(id, seat, stepBegan);
  const playerNames = (): string[] => table.seats.map(({ seat }) => table.plain(player(seat)));
  return { seed, privateSeed, pace, now: table.gameTime, readUserText: store.userText.read, hasWritten, playerNames };
}

/**
 * The one path of every move, whether a person, a timer or an understudy makes it. One with an `undoLabel` is a step
 * that the host can take back; the others go with the step before them.
 */
export function apply(tx: TableTransaction, move: Move, undoLabel?: (effects: Effects) => Phrase): void {
  const { lastMove, lastEntry } = tx.record;
  const giveBackDropped = watchWordsAhead(tx);
  const seat = 'seat' in move ? move.seat : null;
  const callNewlyNamed = watchNamed(tx, move.kind === 'act' ? seat : null);
  const effects = play(tx.game, tx.match, move, environmentOf(tx));
  giveBackDropped(effects);
  const label = undoLabel && toText(undoLabel(effects));
  tx.saveMatch(label && { label, firstMove: lastMove + 1, firstEntry: lastEntry + 1, madeAt: tx.gameTime });
  takeEffect(tx, effects, {
    kind: move.kind,
    seat,
    ...(move.kind === 'act' && { name: move.action, args: move.args }),
    ...(move.kind === 'timer' && { name: move.key }),
  });
  callNewlyNamed();
}

export function takeEffect(tx: TableTransaction, effects: Effects, made: NewMove): void {
  for (const withdrawal of effects.withdrawals) withdraw(tx, withdrawal);
  const { told, draws, dismissed, vacated, barred, outcome } = effects;
  const cast = outcome || told.some(({ line }) => line.kind === 'chapter') ? castAt(tx) : null;
  // An undo strikes entries by their move, so a writing's have none. The log shows a move's board only at its entries.
  const hasEntries = told.length > 0 && made.kind !== 'writing';
  const board = hasEntries ? boardChange(tx) : null;
  const move = tx.addMove({ draws: draws.length > 0 ? draws : null, board, cast, ...made });
  for (const { line, audience, event } of told) tx.tell(line, audience, { move: hasEntries ? move : null, event });
  if (told.some(({ audience }) => audience.to === 'all')) outdateBook(tx);
  if (!tx.isOpen) return;
  syncGameTimers(tx);
  tx.markStale();

  const leavers = [...dismissed, ...vacated].map((seat) => tx.seat(seat));
  for (const leaver of leavers)
    unseat(tx, leaver, dismissed.includes(leaver.seat) ? 'gone' : 'vacant', barred.includes(leaver.seat));
  // Who made a private move is a secret, so they are pinged like anyone else.
  const command = made.args ? commandOf(tx.game, made.name ?? '') : undefined;
  const isAttributed = command && isAction(command) && command.reply === 'public';
  if (outcome) finish(tx, outcome, made.seat);
  else syncPrompts(tx, (isAttributed && made.seat) || undefined);
  dropLapsedPersonas(tx);
  for (const { userId } of leavers) afterDeparture(tx, userId);
}
