import { type Context, isAction } from './action.ts';
import type { Args } from './args.ts';
import { type Audience, type Opens, only } from './audience.ts';
import { beginningOf } from './excerpt.ts';
import { commandOf, type Game, type Outcome, type Prompt, type Setup } from './game.ts';
import { sum } from './helpers/tallies.ts';
import { type Line, line } from './line.ts';
import { foldName, isSameName } from './names.ts';
import { need } from './need.ts';
import type { Picture } from './picture.ts';
import { DRAWS_PER_ROLLER, type Draw, drawAt, makeRandom, type Random, type Seed } from './random.ts';
import type { SeatId } from './seat.ts';
import type { Name } from './text.ts';
import { type GameTime, PACES, type Pace } from './time.ts';
import { DELETED, FORGOTTEN, isUserText, type ReadUserText } from './user-text.ts';
import { sectionsAsText } from './view.ts';
import type { Withdrawal } from './withdrawal.ts';

export interface Timer {
  readonly key: string;
  readonly due: GameTime;
}

/** A game in play, as plain JSON. Restoring a copy undoes everything since, the dice and the timers included. */
export interface Match<State = unknown> {
  format: number;
  state: State;
  /** Draws so far from `dice`, from each roller’s own and from `privateRandom` (stored as `muse`), and public lines told. */
  counts: { dice: number; rollers?: Record<number, number>; muse: number; told: number };
  /** Earliest first. */
  timers: Timer[];
}

export type Move =
  | { readonly kind: 'act'; readonly seat: SeatId; readonly action: string; readonly args: Args }
  | { readonly kind: 'timer'; readonly key: string }
  | { readonly kind: 'deadline'; readonly prompt: Prompt }
  | { readonly kind: 'erasure' }
  | { readonly kind: 'leave'; readonly seat: SeatId; readonly movedTo?: SeatId }
  | { readonly kind: 'join' | 'handover'; readonly seat: SeatId };

/** All that reaches the rules from outside. */
export interface MoveEnvironment {
  readonly seed: Seed;
  readonly privateSeed: Seed;
  readonly now: GameTime;
  readonly pace: Pace;
  readonly readUserText: ReadUserText;
  hasWritten(seat: SeatId): boolean;
  playerNames(): readonly string[];
  /** Replaces the seed's dice, for tests that script them. */
  readonly roll?: (sides: number) => number;
}

export interface Emitted<Event = unknown> {
  /** A hand or a footnote has none. */
  readonly event?: Event;
  readonly audience: Audience;
  readonly line: Line;
}

/** What a move did, besides change its match. */
export interface Effects<Event = unknown> {
  readonly told: Emitted<Event>[];
  readonly withdrawals: Withdrawal<Event>[];
  readonly draws: Draw[];
  readonly dismissed: SeatId[];
  readonly vacated: SeatId[];
  /** Seats whose players may take no further part in this game. */
  readonly barred: SeatId[];
  readonly outcome: Outcome | undefined;
}

export function begin<State, PlayerView, Event>(
  game: Game<State, PlayerView, Event>,
  setup: Setup<State>,
  environment: MoveEnvironment,
): { match: Match<State>; effects: Effects<Event> } {
  const match: Match<State> = {
    format: game.format,
    state: undefined as State,
    counts: { dice: 0, muse: 0, told: 0 },
    timers: [],
  };
  const effects = run(game, match, environment, (ctx) => {
    match.state = game.setup(setup, ctx);
  });
  return { match, effects };
}

/** Applies a move that has already been found legal, changing `match` in place. */
export function play<State, PlayerView, Event>(
  game: Game<State, PlayerView, Event>,
  match: Match<State>,
  move: Move,
  environment: MoveEnvironment,
): Effects<Event> {
  return run(game, match, environment, (ctx) => {
    switch (move.kind) {
      case 'act': {
        const action = commandOf(game, move.action);
        if (!action || !isAction(action)) throw new Error(`${game.id} has no action ${move.action}`);
        return action.apply(match.state, move.seat, move.args, ctx);
      }
      case 'timer':
        ctx.cancel(move.key);
        return game.onTimer?.(match.state, move.key, ctx);
      case 'deadline':
        return game.onDeadline(match.state, ctx, move.prompt);
      case 'join':
        return game.onJoin?.(match.state, move.seat, ctx);
      case 'leave':
        return game.onLeave(match.state, move.seat, ctx, move.movedTo);
      case 'handover':
        return game.onHandover?.(match.state, move.seat, ctx);
      case 'erasure':
        return game.onErasure?.(match.state, ctx);
    }
  });
}

/** How many of the game's dice have been drawn, everyone's together. */
export const diceDrawn = ({ counts }: Match): number => counts.dice + sum(Object.values(counts.rollers ?? {}));

/** A stored match, brought up to the game's present format. */
export function upgraded(game: Game, match: Match): Match {
  if (match.format === game.format) return match;
  if (match.format > game.format || !game.upgrade) throw new Error(`${game.id} cannot read format ${match.format}`);
  return { ...match, format: game.format, state: game.upgrade(match.state, match.format) };
}

function run<State, PlayerView, Event>(
  game: Game<State, PlayerView, Event>,
  match: Match<State>,
  { seed, privateSeed, now, pace, readUserText, roll, hasWritten, playerNames }: MoveEnvironment,
  rules: (ctx: Context<Event>) => void,
): Effects<Event> {
  const emitted: { event: Event; audience: Audience }[] = [];
  const hands = new Map<SeatId, Opens>();
  const withdrawals: Withdrawal<Event>[] = [];
  const draws: Draw[] = [];
  const dismissed: SeatId[] = [];
  const vacated: SeatId[] = [];
  const barred: SeatId[] = [];
  const cancel = (key: string): void => {
    match.timers = match.timers.filter((timer) => timer.key !== key);
  };

  const diceAt = (nextIndex: () => number): Random =>
    makeRandom((sides) => {
      const index = nextIndex();
      const value = roll ? roll(sides) : drawAt(seed, index, sides);
      draws.push({ index, sides, value });
      return value;
    });
  const textOf = (name: Name): string => (isUserText(name) ? readUserText(name) : name);
  let playersWords: Set<string> | undefined;

  rules({
    now,
    pace,
    cancel,
    hasWritten,
    isErased: (name) => [FORGOTTEN, DELETED].includes(textOf(name)),
    isSameName: (a, b) => isSameName(textOf(a), textOf(b)),
    isPlayerName(word) {
      playersWords ??= new Set(playerNames().flatMap((name) => foldName(name).split(/\P{L}+/u)));
      return playersWords.has(foldName(word));
    },
    isSameText: (a, b) => textOf(a) === textOf(b),
    lengthOf: (text) => textOf(text).length,
    beginningOf,
    dice: diceAt(() => match.counts.dice++),
    diceOf: (roller) =>
      diceAt(() => {
        match.counts.rollers ??= {};
        const drawn = match.counts.rollers[roller] ?? 0;
        match.counts.rollers[roller] = drawn + 1;
        return roller * DRAWS_PER_ROLLER + drawn;
      }),
    privateRandom: makeRandom((sides) => drawAt(privateSeed, match.counts.muse++, sides)),
    stretch: (printed) => printed * PACES[pace].stretch,
    // A copy, because the event may hold part of a state that this very move goes on to change.
    emit: (event, audience) => emitted.push({ event: JSON.parse(JSON.stringify(event)), audience }),
    withdraw: (by, isWithdrawn, to) => withdrawals.push({ by, isWithdrawn, to }),
    sendHand: (seat, opens) => hands.set(seat, opens),
    schedule(key, due) {
      cancel(key);
      match.timers = [...match.timers, { key, due }].sort((a, b) => a.due - b.due);
    },
    dismiss: (seat) => dismissed.push(seat),
    vacate(seat, theirLeaving) {
      vacated.push(seat);
      if (theirLeaving === 'for-good') barred.push(seat);
    },
  });

  const seen = game.observe(match.state, 'public');
  const told: Emitted<Event>[] = emitted.flatMap(({ event, audience }) => {
    const turn = audience.to === 'all' ? match.counts.told++ : match.counts.told;
    const { footnote, ...narrated } = game.narrate(event, seen, turn);
    const own = { event, audience, line: illustrated(narrated, game.pictures?.ofEvent(event, seen)) };
    return footnote
      ? [own, { audience, line: line('note', footnote, narrated.scene && { scene: narrated.scene }) }]
      : [own];
  });
  for (const [seat, opens] of hands) {
    if (dismissed.includes(seat)) continue;
    const own = game.observe(match.state, seat);
    const sections = need(game.view(own).hand, `a hand for ${seat}`).filter(({ personal }) => !personal);
    const hand = line('hand', sectionsAsText(sections));
    told.push({ audience: only([seat], opens), line: illustrated(hand, game.pictures?.ofHand?.(own)) });
  }

  const outcome = game.outcome(match.state);
  if (outcome) match.timers = [];
  return { told, withdrawals, draws, dismissed, vacated, barred: [...dismissed, ...barred], outcome };
}

const illustrated = (told: Line, picture: Picture | undefined): Line => (picture ? { ...told, picture } : told);
