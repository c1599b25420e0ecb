import { expect } from 'vitest';
import { isAction } from '../../src/engine/action.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { controlsOf, nameOf, textOf } from '../../src/practice/fake-discord/index.ts';

// Ways of playing a whole game through Discord, for any game.

const MOST_TURNS = 6000;
const MOST_STEPS = 12;
const BUTTON = 2;
const TEXT_INPUT = 4;
const STRING_SELECT = 3;

const isMove = ({ custom_id }) => /^[ao]\|/.test(custom_id);
const isDraft = (message) => controlsOf(message).some(({ custom_id }) => custom_id.startsWith('d|'));

function someOptions({ options, min_values = 1, max_values = 1 }, random) {
  const least = Math.max(1, min_values);
  return random.shuffle(options.map(({ value }) => value)).slice(0, least - 1 + random.roll(max_values - least + 1));
}

function fillIn(form, random) {
  const entries = form.components.flatMap(({ component, description = '' }) => {
    if (!component || (component.required === false && random.chance(1, 2))) return [];
    if (component.type === STRING_SELECT) return [[component.custom_id, someOptions(component, random)]];
    if (component.type !== TEXT_INPUT) return [];
    const number = /^From (\d+)/.exec(description)?.[1];
    const typed = number ?? (/10 min/.test(description) ? '10 min' : `Line ${random.roll(1000)}`);
    return [[component.custom_id, component.value ?? typed.slice(0, component.max_length)]];
  });
  return Object.fromEntries(entries);
}

/** Goes through whatever menus and forms an answer leads to, choosing at random, as far as they go. */
export async function followThrough(person, first, random) {
  let answer = first;
  for (let step = 0; step < MOST_STEPS; step++) {
    if (answer.kind === 'form') {
      if (answer.form.components.some(({ component }) => component?.type === 19 && component.required)) break;
      answer = await person.submit(answer.form, fillIn(answer.form, random));
    } else if (answer.message?.onlyFor && isDraft(answer.message)) {
      const controls = controlsOf(answer.message);
      const menus = controls.filter(({ type }) => type !== BUTTON);
      const go = controls.find(({ type }) => type === BUTTON);
      if (nameOf(go) === 'Try again') break;
      const unpicked = menus.find(
        (menu) => !menu.options.some((option) => option.default) && (menu.min_values > 0 || random.chance(1, 2)),
      );
      answer = unpicked
        ? await person.pick(answer.message, unpicked.custom_id, someOptions(unpicked, random))
        : await person.click(answer.message, go.custom_id);
    } else break;
  }
  return answer;
}

async function playUntilOver(world, { seed = 'players', where = world.channel, until = () => false }, takeTurn) {
  const random = seededRandom(seed);
  for (let turn = 0; world.table(where).isOpen && !until(); turn++) {
    expect(turn, `still at ${world.table(where).prompts[0].key}`).toBeLessThan(MOST_TURNS);
    const awaited = world.awaited(where);
    if (awaited.length > 0) {
      const answer = await takeTurn(random.pick(awaited), random, where);
      expect(answer.kind).not.toBe('none');
    }
    await world.settle();
    await world.pass(awaited.length > 0 ? 0 : 1);
  }
}

/** Presses the game's buttons on the channel's latest message, and now and then those behind its "My seat". */
export const playByButtons = (world, options = {}) =>
  playUntilOver(world, options, async (person, random, where) => {
    let message = world.latest(where);
    if (!controlsOf(message).some(isMove) || random.chance(1, 4))
      ({ message } = await person.click(message, 'My seat'));
    if (message.components.length === 0) message = person.sees(where).at(-1);
    const moves = controlsOf(message).filter(
      (control) => isMove(control) && (control.style !== 4 || random.chance(1, 8)),
    );
    if (moves.length === 0) return { kind: 'acknowledged' };
    return followThrough(person, await person.click(message, random.pick(moves).custom_id), random);
  });

/** Knows only `/game me`, and uses any of its controls, except those that `avoid` matches. */
export const playByGameMe = (world, { avoid = /^$/, ...options } = {}) =>
  playUntilOver(world, options, async (person, random, where) => {
    await world.run(person, 'game me', {}, where);
    const message = person.sees(where).findLast(({ onlyFor }) => onlyFor);
    const control = random.pick(controlsOf(message).filter((each) => !avoid.test(nameOf(each))));
    const picks = control.options?.filter(({ label }) => !avoid.test(label));
    if (picks?.length === 0) return { kind: 'acknowledged' };
    const answer = picks
      ? await person.pick(message, control.custom_id, random.pick(picks).value)
      : await person.click(message, control.custom_id);
    return followThrough(person, answer, random);
  });

/** Types, as a slash command, the move that an understudy would make in that seat. None may be refused. */
export const playBySlash = (world, options = {}) =>
  playUntilOver(world, options, async (person, random, where) => {
    const table = world.table(where);
    const { seat } = table.seatOf(person.id);
    const { action, args = {} } = table.game.understudy.move(table.seen(seat), seat, random);
    const command = table.game.actions[action];
    expect(isAction(command)).toBe(true);
    const typed = {};
    for (const [name, arg] of Object.entries(command.args)) {
      const value = args[name];
      if (value !== undefined && value.length !== 0)
        typed[name] = 'options' in arg && arg.kind !== 'flag' ? String(value) : value;
      else if (!arg.optional && !arg.when && 'options' in arg) {
        typed[name] = (await person.autocomplete(where, command.command, name, '', typed)).choices[0].value;
      }
    }
    // As a phone may, it sends a suggestion's name in place of its value.
    for (const [name, value] of Object.entries(typed)) {
      if (!['choice', 'list'].includes(command.args[name].kind)) continue;
      const { [name]: _, ...others } = typed;
      const { choices } = await person.autocomplete(where, command.command, name, value, others);
      typed[name] = choices.find((choice) => choice.value === value)?.name ?? value;
    }
    let answer = await person.command(where, command.command, typed);
    if (answer.message && isDraft(answer.message)) answer = await followThrough(person, answer, random);
    const said = answer.message && textOf(answer.message);
    expect(world.table(where).record.lastMove, `/${command.command}: ${said}`).toBeGreaterThan(table.record.lastMove);
    return answer;
  });
