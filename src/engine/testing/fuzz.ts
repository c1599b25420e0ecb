import assert from 'node:assert/strict';
import { isAction } from '../action.ts';
import { hears } from '../audience.ts';
import type { Game } from '../game.ts';
import { randomChoice } from '../legal.ts';
import { diceDrawn, type Emitted } from '../match.ts';
import { type Random, seededRandom } from '../random.ts';
import type { SeatId, Viewer } from '../seat.ts';
import { MINUTE } from '../time.ts';
import { type Authors, assertNone, textsIn } from './authors.ts';
import { InMemoryTable, type TableSetup } from './in-memory-table.ts';
import { checkJson, checkOffers, checkPrompt, checkText, checkView, copy, json } from './invariants.ts';

const MOST_STEPS = 20_000;

/** What a game hides, and from whom. */
export interface Secrets<State> {
  /** Changes in place all that the viewer may not know. Replace hidden `UserText` too: lines are then searched for it. */
  scramble?(state: State, viewer: Viewer, random: Random): void;
  /** Changes in place all that is a seat's player's own, such as a ballot. A substitute must be shown the same. */
  scrambleOwn?(state: State, seat: SeatId, random: Random): void;
  /** The texts that a seat cannot be played without. A substitute may read them, and erased ones must be dealt afresh. */
  needs?(state: State, seat: SeatId): unknown;
}

/** Plays one game at random, with undos, deadlines, leavers and substitutes, and checks it before every step. */
export async function fuzz(game: Game, setup: TableSetup<unknown>, authors: Authors, secrets: Secrets<unknown> = {}) {
  const table = new InMemoryTable(game, setup);
  const random = seededRandom(`moves ${setup.seed}`);
  const sampling = seededRandom(`checks ${setup.seed}`);
  let undos: { match: string; now: number; told: number }[] = [];
  /** Whoever has just done something that a substitute should not learn. */
  let movedInPrivate: SeatId | undefined;
  let [step, checked, scrambles] = [0, 0, 0];

  async function check(): Promise<void> {
    const viewer = sampling.pick<Viewer>(['public', ...table.seats]);
    const before = json(table.match);
    checkPrompt(table, sampling);
    await checkOffers(table, viewer, sampling);
    const lately = table.told.slice(checked);
    if (secrets.scramble) checkSecrecy(viewer, lately);
    authors.check(table, viewer, lately);
    checked = table.told.length;
    assert.equal(json(table.match), before, 'looking, or being refused, changed the game');
    checkJson(table.match, 'match', new Set());
    table.match = JSON.parse(before);
  }

  /** Non-interference. Views, menus and refusals are functions of `observe`, so comparing it covers them all. */
  function checkSecrecy(viewer: Viewer, lately: readonly Emitted[]): void {
    const other = copy(table.state);
    secrets.scramble?.(other, viewer, sampling);
    if (json(other) !== json(table.state)) scrambles++;
    const shown = (state: unknown): string =>
      json([
        game.observe(state, viewer),
        game.prompts(state).map((it) => [it.scene, it.key, it.named ?? it.waitingOn, it.deadline, it.topic]),
      ]);
    assert.equal(shown(other), shown(table.state), `${viewer} is shown something secret`);
    const known = textsIn(other);
    const hidden = new Set([...textsIn(table.state)].filter((text) => !known.has(text)));
    const heard = lately.filter(({ audience }) => hears(audience, viewer));
    assertNone(hidden, heard, `${viewer} is told`);
  }

  /** Non-interference between people: a substitute is shown and told the same, whatever was the last player's own. */
  function checkInheritance(seat: SeatId): void {
    const [scrambled, real] = [true, false].map((isScrambled) => {
      const next = Object.assign(new InMemoryTable(game, setup), { match: copy(table.match) });
      if (isScrambled) secrets.scrambleOwn?.(next.state, seat, sampling);
      const { told } = next.play({ kind: 'handover', seat });
      return json([next.seen(seat), told.filter(({ audience }) => hears(audience, seat))]);
    });
    assert.equal(scrambled, real, `the substitute for ${seat} is shown what was not theirs`);
  }

  function replace(seat: SeatId): void {
    undos = [];
    if (secrets.scrambleOwn) checkInheritance(seat);
    if (random.chance(1, 3)) {
      authors.forget(table, seat);
      authors.checkPlayable(table);
    }
    if (!table.outcome && table.seats.includes(seat)) authors.handOver(table, seat);
  }

  function move(seat: SeatId, isUnderstudy: boolean): void {
    const seen = table.seen(seat);
    const choice = isUnderstudy ? game.understudy.move(seen, seat, random) : randomChoice(game, seen, seat, random);
    if (!choice) return;
    const drawn = diceDrawn(table.match);
    table.act(seat, choice.action, authors.type(seat, choice.args));
    const command = game.actions[choice.action];
    assert(command && isAction(command));
    assert(!command.survivesUndo || diceDrawn(table.match) === drawn, `${choice.action} rolls, and survives an undo`);
    if (command.reply === 'private') movedInPrivate = seat;
  }

  function advance(): void {
    const { seats, now, told } = table;
    const roll = random.roll(1000);
    const undo = roll <= 20 && undos.pop();
    if (undo) {
      Object.assign(table, { match: JSON.parse(undo.match), now: undo.now });
      told.length = undo.told;
      return;
    }
    undos.push({ match: json(table.match), now, told: told.length });
    const headcount = seats.length;
    if (roll <= 24) table.leave(random.pick(seats));
    else if (roll <= 28) table.join();
    else if (roll <= 80) table.wait(random.roll(10) * MINUTE);
    else if (roll <= 130) {
      const before = json(table.state);
      assert(
        table.deadline(random.pick(table.prompts)).vacated.length > 0 || json(table.state) !== before,
        'a deadline changed nothing',
      );
    } else move(random.pick(roll <= 330 ? seats : random.pick(table.prompts).waitingOn), roll > 800);
    if (table.seats.length !== headcount) undos = [];
  }

  try {
    authors.checkPlayable(table);
    for (; !table.outcome; step++) {
      assert(step < MOST_STEPS, 'the game does not end');
      await check();
      const likely = table.seats.find((seat) => seat === movedInPrivate);
      movedInPrivate = undefined;
      if (likely && random.chance(1, 6)) replace(likely);
      else if (random.chance(1, 60)) replace(random.pick(table.seats));
      else advance();
    }
    for (const viewer of ['public' as const, ...table.seats]) checkView(table, viewer);
    assert(table.plain(table.outcome.summary), 'the outcome has no summary');
    for (const { line } of table.told) checkText(table.plainLine(line));
  } catch (error) {
    const lately = table.told.slice(-8).map(({ line }) => table.plainLine(line).slice(0, 200));
    const where = `at step ${step} of ${json({ ...setup, previous: setup.previous && '…' })}`;
    if (error instanceof Error) error.message += `\n${where}, after:\n${lately.join('\n')}`;
    throw error;
  }
  return { table, scrambles };
}
