import assert from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import { isAction } from '../../src/engine/action.ts';
import { isMenu } from '../../src/engine/args.ts';
import { hears } from '../../src/engine/audience.ts';
import { readInput } from '../../src/engine/input.ts';
import { canDo, controlsFor, randomArgs, randomChoice } from '../../src/engine/legal.ts';
import { diceDrawn } from '../../src/engine/match.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { InMemoryTable } from '../../src/engine/testing/in-memory-table.ts';
import { playOut } from '../../src/engine/testing/simulation.ts';
import { MINUTE } from '../../src/engine/time.ts';
import { Authors, wordsIn } from './authors.ts';

const json = JSON.stringify;
const copy = (value) => JSON.parse(json(value));
const MOST_STEPS = 20_000;
/** What a button's id has left for an action's name and arguments. */
const ROOM_IN_BUTTON = 70;

/**
 * The suite that every game passes.
 *
 * - `sizes`: the table sizes to play. Between them, the games cover every value of every option.
 * - `scramble(state, viewer, random)` changes in place all that the viewer may not know. Give hidden `UserText` new
 *   values: the suite then also checks that no line told to that viewer held the old ones.
 * - `scrambleOwn(state, seat, random)` changes in place all that is a seat's player's own, such as a secret ballot. A
 *   substitute must be shown the same either way. Words that were typed and never opened are checked without it.
 * - `needs(state, seat)`: the words that a seat cannot be played without. A substitute may read them, and they must be
 *   dealt afresh when their author is forgotten.
 * - `games`: how many to play at each size. CONFORMANCE_GAMES multiplies it, for a longer run.
 */
export function conformance(game, { sizes, scramble, scrambleOwn, needs, games = 4 }) {
  const rounds = games * Number(process.env.CONFORMANCE_GAMES ?? 1);

  describe(`${game.title} conforms`, () => {
    test('its declarations fit Discord', () => checkDeclarations(game));

    test.each(sizes)('random play for %i ends, and keeps every promise on the way', async (players) => {
      let scrambled = 0;
      for (const setup of setups(game, players, rounds)) {
        const watch = { scramble, scrambleOwn, authors: new Authors(needs) };
        const { table, changes } = await fuzz(game, setup, watch);
        scrambled += changes;
        if (!game.sequel) continue;
        watch.authors.forget(table, table.seats[0]);
        await fuzz(game, sequelTo(table, setup), watch);
      }
      expect(scrambled, 'times that scramble found something to hide').toBeGreaterThan(0);
    });

    test.each(sizes)('understudies finish a game for %i', (players) => {
      for (const setup of setups(game, players, 2)) {
        expect(playOut(new InMemoryTable(game, setup), seededRandom(setup.seed)).ending).toBeTruthy();
      }
    });

    test('the same seed and moves give the same game', async () => {
      const [setup] = setups(game, game.seats.best, 1);
      const play = () => fuzz(game, setup, { authors: new Authors(needs) });
      const [first, second] = [await play(), await play()];
      expect(json([second.table.match, second.table.told])).toBe(json([first.table.match, first.table.told]));
    });
  });
}

const lobbyOf = (players) => ({
  seats: Array.from({ length: players }, (_, index) => `s${index + 1}`),
  host: 's1',
  pace: 'live',
});

/** Steps through each option's values at its own offset, so that every value comes up and the pairings vary. */
function setups(game, players, count) {
  const choices = Object.entries(game.settings).map(([name, setting]) => [
    name,
    setting.choices(lobbyOf(players)).map(({ value }) => value),
  ]);
  return Array.from({ length: count }, (_, round) => ({
    players,
    round,
    seed: `${game.id} ${players} ${round}`,
    pace: ['live', 'relaxed', 'daily'][round % 3],
    options: Object.fromEntries(
      choices.map(([name, values], index) => [name, values[(round + (players >> (index % 3))) % values.length]]),
    ),
  }));
}

/** With a newcomer where there is room, and every option changed that can be. */
function sequelTo({ game, state }, before) {
  const [setup] = setups(game, Math.min(before.players + 1, game.seats.max), 1);
  const lobby = lobbyOf(setup.players);
  for (const [name, setting] of Object.entries(game.settings)) {
    const other = setting.choices(lobby).find(({ value }) => value !== before.options[name]);
    if (other) setup.options[name] = other.value;
  }
  return { ...setup, seed: `after ${before.seed}`, previous: copy(state) };
}

async function fuzz(game, setup, { scramble, scrambleOwn, authors }) {
  const table = new InMemoryTable(game, setup);
  const random = seededRandom(`moves ${setup.seed}`);
  const checks = seededRandom(`checks ${setup.seed}`);
  const undos = [];
  let changes = 0;
  let checked = 0;
  let step = 0;
  let discreet;
  try {
    authors.checkPlayable(table);
    for (; !table.outcome; step++) {
      assert(step < MOST_STEPS, 'the game does not end');
      const viewer = checks.pick(['public', ...table.seats]);
      const before = json(table.match);
      checkPrompt(table, checks);
      await checkOffers(table, viewer, checks);
      const lately = table.told.slice(checked);
      if (scramble && checkSecrecy(table, viewer, lately, scramble, checks)) changes++;
      authors.check(table, viewer, lately);
      checked = table.told.length;
      assert.equal(json(table.match), before, 'looking, or being refused, changed the game');
      assertPlain(table.match, 'match', new Set());
      table.match = JSON.parse(before);
      const leaver = whoLeaves(table, discreet, random);
      discreet = leaver ? undefined : takeStep(table, random, undos, authors);
      if (!leaver) continue;
      undos.length = 0;
      if (scrambleOwn) checkInheritance(table, setup, leaver, scrambleOwn, checks);
      replace(table, leaver, authors, random);
    }
    for (const viewer of ['public', ...table.seats]) checkView(table, viewer);
    assert(table.plain(table.outcome.summary), 'the outcome has no summary');
    for (const { line } of table.told) checkText(table.plainLine(line));
  } catch (error) {
    const lately = table.told.slice(-8).map(({ line }) => table.plainLine(line).slice(0, 200));
    error.message += `\nat step ${step} of ${json({ ...setup, previous: setup.previous && '…' })}, after:\n${lately.join('\n')}`;
    throw error;
  }
  return { table, changes };
}

/** Gives the seat that moved, if it did so in private. */
function takeStep(table, random, undos, authors) {
  const { game, seats } = table;
  const before = json(table.match);
  const whim = random.roll(1000);
  if (whim <= 20 && undos.length > 0) {
    const { match, now, told } = undos.pop();
    Object.assign(table, { match: JSON.parse(match), now });
    table.told.length = told;
    return;
  }
  undos.push({ match: before, now: table.now, told: table.told.length });
  const headcount = seats.length;
  let discreet;

  if (whim <= 24) table.leave(random.pick(seats));
  else if (whim <= 28) table.join();
  else if (whim <= 80) table.wait(random.roll(10) * MINUTE);
  else if (whim <= 130) {
    const { vacated } = table.deadline();
    assert(vacated.length > 0 || json(table.state) !== json(JSON.parse(before).state), 'a deadline changed nothing');
  } else {
    const seat = random.pick(whim <= 330 ? seats : table.prompt.waitingOn);
    const isUnderstudy = whim > 800;
    const seen = table.seen(seat);
    const choice = isUnderstudy ? game.understudy.move(seen, seat, random) : randomChoice(game, seen, seat, random);
    if (choice) act(table, seat, choice.action, authors.type(seat, choice.args));
    if (game.actions[choice?.action]?.reply === 'private') discreet = seat;
  }
  if (table.seats.length !== headcount) undos.length = 0;
  return discreet;
}

function act(table, seat, name, input) {
  const drawn = diceDrawn(table.match);
  table.act(seat, name, input);
  assert(
    !table.game.actions[name].survivesUndo || diceDrawn(table.match) === drawn,
    `${name} rolls, and survives an undo`,
  );
}

/** Anyone may, but most often whoever has just done something that a substitute should not learn. */
function whoLeaves({ seats }, discreet, random) {
  if (seats.includes(discreet) && random.chance(1, 6)) return discreet;
  return random.chance(1, 60) ? random.pick(seats) : undefined;
}

function replace(table, seat, authors, random) {
  if (random.chance(1, 3)) {
    authors.forget(table, seat);
    authors.checkPlayable(table);
  }
  if (!table.outcome && table.seats.includes(seat)) authors.handOver(table, seat);
}

function checkPrompt(table, random) {
  const { game, seats } = table;
  const { key, waitingOn, named = [], topic } = table.prompt;
  assert(game.help[topic], `there is no help on ${topic}`);
  assert(waitingOn.length > 0, `${key} waits on nobody`);
  for (const seat of [...waitingOn, ...named]) assert(seats.includes(seat), `${key} waits on ${seat}, who has gone`);
  const seat = random.pick(waitingOn);
  const seen = table.seen(seat);
  const { featured } = controlsFor(game, seen, seat, game.view(seen).controls);
  assert(
    featured.some(({ action }) => isAction(game.actions[action])),
    `${seat} is awaited at ${key}, with no button`,
  );
}

function checkView(table, viewer) {
  const { prompt, tip, board, hand = [], controls } = table.game.view(table.seen(viewer));
  checkText(table.plain(prompt));
  if (tip !== undefined) checkText(table.plain(tip));
  for (const sections of [board, hand]) {
    assert.equal(new Set(sections.map(({ title }) => title)).size, sections.length, 'two sections share a title');
    for (const { lines } of sections) for (const phrase of lines) checkText(table.plain(phrase));
  }
  assert(controls.filter(({ folded }) => !folded).length <= 15, 'there are too many buttons');
  for (const { action, args = {}, hint = '' } of controls) {
    assert(hint.length <= 100, `the hint for ${action} is too long`);
    assert(table.game.actions[action], `a button names ${action}, which is no action`);
    assert(action.length + json(args).length <= ROOM_IN_BUTTON, `the button for ${action} carries too much`);
  }
  return controls;
}

/** Whatever is offered can be filled in and is accepted; whatever is not offered is refused. */
async function checkOffers(table, viewer, random) {
  const controls = checkView(table, viewer);
  if (viewer === 'public') return;
  const { game } = table;
  const seen = table.seen(viewer);
  const { featured, others } = controlsFor(game, seen, viewer, controls);
  const offered = [...featured, ...others];
  for (const { action, args: preset } of offered.length > 0 ? [random.pick(offered)] : []) {
    const command = game.actions[action];
    if (Object.values(command.args).some(({ kind }) => kind === 'file')) continue;
    const input = randomArgs(command, seen, viewer, random, preset);
    assert(input, `${action} is offered to ${viewer}, and cannot be filled in`);
    const { ready, refusal, args, fields } = readInput(command, seen, viewer, input, table.plain);
    assert(ready, `${action} ${json(input)} is offered to ${viewer}, and refused: ${refusal?.code}`);
    assert(fields.filter(({ arg }) => !isMenu(arg)).length <= 5, `${action} overflows a form`);
    for (const phrase of [command.preview?.(seen, viewer, args), command.warn?.(seen, viewer, args)]) {
      if (phrase) checkText(table.plain(phrase));
    }
    if (!isAction(command)) assert((await table.look(viewer, action, input)).sections, `${action} shows nothing`);
  }
  const [name, command] = random.pick(Object.entries(game.actions));
  if (!isAction(command) || canDo(command, seen, viewer)) return;
  assert(!randomArgs(command, seen, viewer, random), `${name} is legal for ${viewer}, and not offered`);
  checkText(table.plain(table.attempt(viewer, name).text));
}

/** Non-interference. Views, menus and refusals are functions of `observe`, so comparing it covers them all. */
function checkSecrecy(table, viewer, lately, scramble, random) {
  const { game, state } = table;
  const other = copy(state);
  scramble(other, viewer, random);
  const shown = (each) => {
    const { key, waitingOn, named = waitingOn, deadline, topic } = game.prompts(each)[0];
    return json([game.observe(each, viewer), key, named, deadline, topic]);
  };
  assert.equal(shown(other), shown(state), `${viewer} is shown something secret`);

  const known = wordsIn(other);
  const hidden = new Set([...wordsIn(state)].filter((words) => !known.has(words)));
  for (const { audience, line, event } of lately) {
    if (!hears(audience, viewer)) continue;
    for (const words of wordsIn([line, event])) assert(!hidden.has(words), `${viewer} is told "${words}"`);
  }
  return json(other) !== json(state);
}

/** Non-interference between people: a substitute is shown and told the same, whatever was the last player's own. */
function checkInheritance({ game, match }, setup, seat, scrambleOwn, random) {
  const inherited = (change) => {
    const table = Object.assign(new InMemoryTable(game, setup), { match: copy(match) });
    change(table.state);
    const { told } = table.play({ kind: 'handover', seat });
    return json([table.seen(seat), told.filter(({ audience }) => hears(audience, seat))]);
  };
  const scrambled = inherited((state) => scrambleOwn(state, seat, random));
  assert.equal(
    scrambled,
    inherited(() => {}),
    `the substitute for ${seat} is shown what was not theirs`,
  );
}

function checkText(text) {
  assert(text.trim() !== '' && !/\bundefined\b|\bNaN\b|\[object /.test(text), `broken text: "${text}"`);
}

/** JSON would lose anything else, and would turn one shared object into two. */
function assertPlain(value, path, met) {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return;
  const isArray = Array.isArray(value);
  assert(isArray || Object.getPrototypeOf(value ?? 0) === Object.prototype, `${path} does not survive JSON`);
  if ('$' in value) return;
  assert(!met.has(value), `${path} is shared with another part of the state: copy it`);
  met.add(value);
  for (const [key, item] of Object.entries(value)) {
    if (isArray || item !== undefined) assertPlain(item, `${path}.${key}`, met);
  }
}

function checkDeclarations(game) {
  const within = (text, most) => expect(text.length, text).toBeLessThanOrEqual(most);
  const commands = Object.values(game.actions).map(({ command }) => command);
  expect(new Set(commands).size).toBe(commands.length);
  within(game.title + game.pitch, 98);
  expect(Object.keys(game.help).length).toBeLessThanOrEqual(25);

  const sizes = {};
  const children = {};
  for (const { command, label, describe, args } of Object.values(game.actions)) {
    const path = command.split(' ');
    within(label, 45);
    within(describe, 100);
    for (const name of [...path, ...Object.keys(args)]) expect(name).toMatch(/^[a-z][a-z0-9_-]{0,31}$/);
    for (let depth = 1; depth < path.length; depth++) {
      const parent = path.slice(0, depth).join(' ');
      within(game.commands[parent], 100);
      children[parent] = new Set(children[parent]).add(path[depth]);
    }
    sizes[path[0]] = (sizes[path[0]] ?? 0) + command.length + describe.length;
    for (const [name, arg] of Object.entries(args)) {
      within(arg.label, 45);
      within(arg.describe ?? '', 100);
      sizes[path[0]] += name.length + (arg.describe ?? arg.label).length;
    }
  }
  for (const names of Object.values(children)) expect(names.size).toBeLessThanOrEqual(25);
  for (const size of Object.values(sizes)) expect(size).toBeLessThanOrEqual(7500);
}
