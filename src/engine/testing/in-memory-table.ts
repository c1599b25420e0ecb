import { type Holder, isAction, type PastEvent } from '../action.ts';
import type { Input } from '../args.ts';
import { hears, passesWithSeat } from '../audience.ts';
import { commandOf, type Game, type Outcome, optionsFor, type Prompt } from '../game.ts';
import { readInput } from '../input.ts';
import { type Line, resolveLine, speech, spoken } from '../line.ts';
import { begin, type Effects, type Emitted, type Match, type Move, type MoveEnvironment, play } from '../match.ts';
import { need } from '../need.ts';
import { sha256 } from '../random.ts';
import { isRefusal, type Refusal, refusal } from '../refusal.ts';
import { type SeatId, seatId, seatNumber, type Viewer } from '../seat.ts';
import { type Phrase, plain, player, resolveText, type TextContext } from '../text.ts';
import { type Duration, formatDuration, type GameTime, type Pace } from '../time.ts';
import { FORGOTTEN, mapUserText, type ReadUserText, unseal, userText } from '../user-text.ts';
import type { Page } from '../view.ts';
import { type Withdrawal, withdrawnFrom } from '../withdrawal.ts';

export interface TableSetup<State> {
  readonly players: number;
  readonly seed?: string;
  readonly options?: Readonly<Record<string, string>>;
  readonly pace?: Pace;
  readonly previous?: State;
  /** Scripts the dice. */
  readonly roll?: MoveEnvironment['roll'];
}

const openUnstored: ReadUserText = (words) => String(unseal(words));

/** A table in memory, with no store and no Discord, for simulations and for testing rules. Its host is `s1`. */
export class InMemoryTable<State = unknown, PlayerView = unknown, Event = unknown> {
  match: Match<State>;
  /** Those still in play. */
  seats: SeatId[];
  now: GameTime = 0;
  readonly told: Emitted<Event>[] = [];
  moves = 0;
  #seated: number;
  /** Each change of a seat's player, with how much had been told before it. */
  readonly #handovers: { seat: SeatId; told: number }[] = [];
  /** Those who have spoken since their last move. */
  readonly #speakers = new Set<SeatId>();
  readonly #fixed: Omit<MoveEnvironment, 'now'>;

  readonly textContext: TextContext = {
    player: (seat) => [`Player ${seatNumber(seat)}`],
    until: (time) => [`in ${formatDuration(time - this.now)}`],
  };

  constructor(
    readonly game: Game<State, PlayerView, Event>,
    { players, seed = '', options = {}, pace = 'live', previous, roll }: TableSetup<State>,
  ) {
    this.#seated = players;
    this.seats = Array.from({ length: players }, (_, index) => seatId(index + 1));
    this.#fixed = {
      hasWritten: (seat) => this.#speakers.has(seat),
      playerNames: () => this.seats.map((seat) => this.plain(player(seat))),
      seed: sha256(`dice ${seed}`),
      privateSeed: sha256(`muse ${seed}`),
      pace,
      roll,
      readUserText: openUnstored,
    };
    const lobby = { seats: [...this.seats], host: seatId(1), pace };
    const chosen = optionsFor(game, lobby, options);
    for (const [name, value] of Object.entries(options)) {
      if (chosen[name] !== value) throw new Error(`${game.id} has no option ${name}: ${value}`);
    }
    const { match, effects } = begin(game, { ...lobby, options: chosen, previous }, { ...this.#fixed, now: 0 });
    this.match = match;
    this.#record(effects);
  }

  get state(): State {
    return this.match.state;
  }

  get prompts(): readonly Prompt[] {
    return this.game.prompts(this.state);
  }

  /** The first of the open prompts. */
  get prompt(): Prompt {
    return need(this.prompts[0], 'a prompt');
  }

  get outcome(): Outcome | undefined {
    return this.game.outcome(this.state);
  }

  seen(viewer: Viewer): PlayerView {
    return this.game.observe(this.state, viewer);
  }

  readonly plain = (phrase: Phrase): string => plain(resolveText(phrase, this.textContext), openUnstored);

  plainLine(line: Line): string {
    return plain(spoken(resolveLine(line, this.textContext)), openUnstored);
  }

  /** The events that a viewer may read. */
  events(viewer: Viewer): Event[] {
    return this.history(viewer).map(({ event }) => event);
  }

  history(viewer: Viewer): PastEvent<Event>[] {
    const isHeir = viewer !== 'public' && this.game.isReserved?.(this.seen('public'), viewer);
    const since = isHeir ? 0 : (this.#handovers.findLast(({ seat }) => seat === viewer)?.told ?? 0);
    return this.told.flatMap(({ event, audience }, index) => {
      const mayRead = hears(audience, viewer) && (audience.to === 'all' || index >= since || passesWithSeat(audience));
      const holder = (seat: SeatId): Holder => this.#holder(seat, index);
      return event !== undefined && mayRead ? [{ event, isPublic: audience.to === 'all', holder }] : [];
    });
  }

  #holder(seat: SeatId, told = this.told.length): Holder {
    const nth = this.#handovers.findLastIndex((each) => each.seat === seat && each.told <= told) + 1;
    return nth > 0 ? { id: -nth, name: `Substitute ${nth}` } : { id: seatNumber(seat), name: player(seat) };
  }

  /** Gives a seat to another person. */
  handOver(seat: SeatId): void {
    this.#handovers.push({ seat, told: this.told.length });
    this.play({ kind: 'handover', seat });
  }

  /** Erases these texts from the game, as forgetting their author would. */
  forget(...texts: string[]): void {
    const erase = <T>(value: T): T =>
      mapUserText(value, (words) => (texts.includes(openUnstored(words)) ? userText(FORGOTTEN) : words));
    this.match = erase(this.match);
    this.told.splice(0, this.told.length, ...erase(this.told));
    if (!this.outcome) this.play({ kind: 'erasure' });
  }

  /** Makes a move as a player would, or says why not. */
  attempt(seat: SeatId, action: string, input: Input = {}): Refusal | undefined {
    const command = commandOf(this.game, action);
    if (!command || !isAction(command)) throw new Error(`${this.game.id} has no action ${action}`);
    if (this.outcome && !command.evenWhenFinished) return refusal('over', 'The game is over.');
    if (!this.seats.includes(seat)) return refusal('not-seated', 'That seat is out of the game.');
    const reading = readInput(command, this.seen(seat), seat, input, this.plain);
    if (!reading.ready) return reading.refusal ?? refusal('incomplete', 'An argument is missing.');
    this.play({ kind: 'act', seat, action, args: reading.args });
    return undefined;
  }

  /** Makes a move that must be legal. */
  act(seat: SeatId, action: string, input: Input = {}): void {
    const why = this.attempt(seat, action, input);
    if (why) throw new Error(`${seat} ${action} ${JSON.stringify(input)}: ${why.code}: ${this.plain(why.text)}`);
  }

  async look(seat: SeatId, name: string, input: Input = {}): Promise<Page | Refusal> {
    const command = commandOf(this.game, name);
    if (!command || isAction(command)) throw new Error(`${this.game.id} has no lookup ${name}`);
    const seen = this.seen(seat);
    const reading = readInput(command, seen, seat, input, this.plain);
    if (!reading.ready) return reading.refusal ?? refusal('incomplete', 'An argument is missing.');
    return command.show(seen, seat, reading.args, {
      events: () => this.events(seat),
      history: async () => this.history(seat),
      holder: (held) => this.#holder(held),
      plain: this.plain,
    });
  }

  say(seat: SeatId, words: Phrase): Refusal | undefined {
    const voice = this.game.voice(this.seen(seat), seat);
    if (isRefusal(voice)) return voice;
    this.told.push({ audience: voice.to, line: speech(voice.name, words, voice.scene) });
    this.#speakers.add(seat);
    const action = this.game.speechCountsAs?.(this.seen(seat), seat);
    if (action) this.attempt(seat, action);
    return undefined;
  }

  /** Lets time pass, firing the game's timers in order. Deadlines are the host's: see `deadline`. */
  wait(duration: Duration): void {
    const end = this.now + duration;
    for (let [next] = this.match.timers; next && next.due <= end; [next] = this.match.timers) {
      this.now = Math.max(this.now, next.due);
      this.play({ kind: 'timer', key: next.key });
    }
    this.now = end;
  }

  deadline(prompt = this.prompt): Effects<Event> {
    return this.play({ kind: 'deadline', prompt });
  }

  leave(seat: SeatId): Refusal | undefined {
    const why = this.game.refuseLeave(this.seen('public'), seat);
    if (why) return why;
    this.seats = this.seats.filter((other) => other !== seat);
    this.play({ kind: 'leave', seat });
    return undefined;
  }

  join(): SeatId | Refusal {
    if (!this.game.onJoin || this.seats.length >= this.game.seats.max) return refusal('no-room', 'No seat is free.');
    this.seats.push(seatId(++this.#seated));
    const seat = need(this.seats.at(-1), 'the new seat');
    this.play({ kind: 'join', seat });
    return seat;
  }

  play(move: Move): Effects<Event> {
    this.moves++;
    const effects = play(this.game, this.match, move, { ...this.#fixed, now: this.now });
    if (move.kind === 'act') this.#speakers.delete(move.seat);
    return this.#record(effects);
  }

  #withdraw(withdrawal: Withdrawal<Event>): void {
    const { by, to } = withdrawal;
    const isOwn = (told: Emitted<Event>): boolean =>
      this.#holder(by, this.told.indexOf(told)).id === this.#holder(by).id;
    for (const told of withdrawnFrom(this.told, withdrawal, isOwn))
      this.told[this.told.indexOf(told)] = { ...told, audience: to };
  }

  /** A vacated seat plays on, as if a substitute had taken it at once. */
  #record(effects: Effects<Event>): Effects<Event> {
    for (const withdrawal of effects.withdrawals) this.#withdraw(withdrawal);
    this.told.push(...effects.told);
    this.seats = this.seats.filter((seat) => !effects.dismissed.includes(seat));
    return effects;
  }
}
