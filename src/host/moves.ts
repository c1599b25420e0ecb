import { type Action, type Command, isAction } from '../engine/action.ts';
import type { Args, Input } from '../engine/args.ts';
import { commandOf } from '../engine/game.ts';
import { type Reading, readInput } from '../engine/input.ts';
import { type Effects, type Move, type MoveEnvironment, play } from '../engine/match.ts';
import { isRefusal, type Refusal } from '../engine/refusal.ts';
import type { SeatId } from '../engine/seat.ts';
import { type Phrase, player, t, toText } from '../engine/text.ts';
import type { MoveRecord } from '../store/history.ts';
import type { Actor } from './actor.ts';
import { boardChange } from './board.ts';
import { finish } from './closing.ts';
import { type Draft, discardWordlessDrafts } from './drafts.ts';
import { unlessPlaying, unlessUnderWay } from './guards.ts';
import { carryOn, unseat } from './occupancy.ts';
import { refused } from './refusals.ts';
import type { Sitting } from './sitting.ts';
import type { Table } from './table.ts';
import { openPrompt, syncGameTimers } from './waits.ts';
import { withdraw } from './withdrawal.ts';

/** What a person is asking to do. */
export interface Intent {
  readonly action: string;
  readonly input: Input;
  /** The prompt that its button or draft answers. A slash command answers whichever is open. */
  readonly prompt?: number | null;
  readonly draft?: Draft;
}

export interface Considered extends Reading {
  readonly action: string;
  readonly command: Command;
  readonly seat: SeatId;
  readonly seen: unknown;
  readonly draft?: Draft;
}

function unlessAllowed(table: Table, command: Command, prompt: Intent['prompt']): Refusal | undefined {
  if (!isAction(command)) return table.isReadable ? undefined : unlessUnderWay(table);
  if (command.evenWhenFinished && table.record.status === 'finished') return undefined;
  const isStale = !command.anytime && (prompt ?? table.record.prompt) !== table.record.prompt;
  return (
    (command.evenWhenPaused ? unlessUnderWay(table) : unlessPlaying(table)) ?? (isStale ? refused('stale') : undefined)
  );
}

/** Checks an intent as far as it goes, and changes nothing. A refusal by the game's rules is inside the reading. */
export function consider(table: Table, userId: string, { action, input, prompt, draft }: Intent): Considered | Refusal {
  const command = commandOf(table.game, action);
  if (!command) return refused('other-game', table.game.title);
  const seat = table.seatOf(userId)?.seat;
  if (!seat) return refused(table.isOpen ? 'not-seated' : 'over');
  const why = unlessAllowed(table, command, prompt);
  if (why) return why;
  const seen = table.seen(seat);
  return { action, command, seat, seen, draft, ...readInput(command, seen, seat, input, table.plain) };
}

/** A person's move, as `consider` found it at this table. */
export function act(sitting: Sitting, actor: Actor, considered: Considered | Refusal): Refusal | undefined {
  if (isRefusal(considered)) return considered;
  const { action, command, seat, args, ready, refusal, draft } = considered;
  if (!ready || !isAction(command)) return refusal ?? refused('incomplete');
  sitting.record.missed = 0;
  if (draft) sitting.store.drafts.discard(draft.id);
  discardWordlessDrafts(sitting, actor.id, action);
  const move = { kind: 'act', seat, action, args: sitting.keep<Args>(args, actor.id) } as const;
  if (command.survivesUndo) {
    const effects = play(sitting.game, sitting.match, move, environmentOf(sitting));
    sitting.saveMatch();
    takeEffect(sitting, effects, { kind: 'writing', seat, name: action, args: move.args });
  } else apply(sitting, move, (effects) => describe(command, seat, effects));
  return undefined;
}

/** How an undo names a move: with no more than the channel was shown of it. */
function describe({ label, reply }: Action, seat: SeatId, { told }: Effects): Phrase {
  if (reply === 'public') return t`“${label}” by ${player(seat)}`;
  return told.some(({ audience }) => audience.to === 'all') ? 'the last move' : 'a move that was made in private';
}

export function environmentOf(table: Table): MoveEnvironment {
  const { seed, privateSeed, pace } = table.record;
  const isPerson = (seat: SeatId): boolean => table.seat(seat).occupancy !== 'understudy';
  return { seed, privateSeed, pace, now: table.gameTime, open: table.store.words.open, isPerson };
}

/**
 * The one path of every move, whether a person, a timer or an understudy makes it. One with an `undoLabel` is a step
 * that the host can take back; the others go with the step before them.
 */
export function apply(sitting: Sitting, move: Move, undoLabel?: (effects: Effects) => Phrase): void {
  const { lastMove, lastEntry } = sitting.record;
  const effects = play(sitting.game, sitting.match, move, environmentOf(sitting));
  const label = undoLabel && toText(undoLabel(effects));
  sitting.saveMatch(label && { label, firstMove: lastMove + 1, firstEntry: lastEntry + 1, madeAt: sitting.gameTime });
  takeEffect(sitting, effects, {
    kind: move.kind,
    seat: 'seat' in move ? move.seat : null,
    ...(move.kind === 'act' && { name: move.action, args: move.args }),
    ...(move.kind === 'timer' && { name: move.key }),
  });
}

export function takeEffect(
  sitting: Sitting,
  effects: Effects,
  made: Pick<MoveRecord, 'kind'> & Partial<MoveRecord>,
): void {
  for (const withdrawal of effects.withdrawals) withdraw(sitting, withdrawal);
  const { told, draws, dismissed, vacated, barred, outcome, prompted } = effects;
  const move = sitting.addMove({ ...made, draws: draws.length > 0 ? draws : null, board: boardChange(sitting) });
  // An undo strikes entries by their move.
  for (const { line, audience, event } of told)
    sitting.tell(line, audience, { move: made.kind === 'writing' ? null : move, event });
  if (!sitting.isOpen) return;
  syncGameTimers(sitting);
  sitting.markStale();

  const leavers = [...dismissed, ...vacated].map((seat) => sitting.seat(seat));
  for (const leaver of leavers)
    unseat(sitting, leaver, dismissed.includes(leaver.seat) ? 'gone' : 'vacant', barred.includes(leaver.seat));
  // Who made a private move is a secret, so they are pinged like anyone else.
  const command = made.args ? commandOf(sitting.game, made.name ?? '') : undefined;
  const isAttributed = command && isAction(command) && command.reply === 'public';
  if (outcome) finish(sitting, outcome, made.seat);
  else if (prompted.length > 0) openPrompt(sitting, (isAttributed && made.seat) || undefined);
  for (const { userId } of leavers) carryOn(sitting, userId);
}
