import { type Command, isAction } from './action.ts';
import { type Arg, type Args, asAsked, type Input, isMenu, optionsOf, type Preset, type Scalar } from './args.ts';
import { type Choice, commandOf, type Game } from './game.ts';
import { menuOf } from './input.ts';
import type { Random } from './random.ts';
import { isRefusal } from './refusal.ts';
import type { SeatId } from './seat.ts';
import { parseValue } from './value.ts';
import type { Control } from './view.ts';

type Answer = Preset[string];

/** The answers worth trying for one argument, in order. `undefined` leaves it out. */
type Candidates = (arg: Arg, earlier: Args) => readonly Answer[];

/** Searches for arguments that the command accepts, keeping those in `preset`. */
function complete(command: Command, seen: unknown, me: SeatId, preset: Preset, candidates: Candidates) {
  const specs = Object.entries(command.args);
  const search = (index: number, args: Args, input: Preset): Preset | undefined => {
    const spec = specs[index];
    if (!spec) return input;
    const [name, declared] = spec;
    const arg = asAsked(declared, seen, me, args);
    if (!arg) return search(index + 1, args, input);
    const menu = menuOf(command, name, arg, seen, me, args);
    for (const raw of preset[name] === undefined ? candidates(arg, args) : [preset[name]]) {
      let next = args;
      if (raw !== undefined) {
        const parsed = parseValue(arg, raw satisfies Input[string], menu, () => '');
        if (isRefusal(parsed)) continue;
        next = { ...args, [name]: parsed.value };
        if (command.refuse(seen, me, next)) continue;
      }
      const found = search(index + 1, next, raw === undefined ? input : { ...input, [name]: raw });
      if (found) return found;
    }
    return undefined;
  };
  return command.refuse(seen, me, {}) ? undefined : search(0, {}, {});
}

function plainAnswers(arg: Arg, seen: unknown, me: SeatId, earlier: Args): Answer[] {
  const values = optionsOf(arg, seen, me, earlier).map(({ value }) => value);
  if (arg.kind !== 'list') return values;
  return [...(arg.examples?.(seen, me, earlier) ?? []), values.slice(0, arg.min ?? 1), values.slice(0, arg.max)];
}

/** Whether some way of filling in the command's menus is legal. */
export function canDo(command: Command, seen: unknown, me: SeatId, preset: Preset = {}): boolean {
  const candidates: Candidates = (arg, earlier) =>
    arg.optional || !isMenu(arg) ? [undefined] : plainAnswers(arg, seen, me, earlier);
  return complete(command, seen, me, preset, candidates) !== undefined;
}

/** Those of the controls that a seat may use now. */
export const legalControls = (game: Game, seen: unknown, me: SeatId, wanted: readonly Control[]): Control[] =>
  wanted.filter(({ action, args }) => {
    const command = commandOf(game, action);
    return command !== undefined && canDo(command, seen, me, args);
  });

/** A control for everything else that it may do, beside those that its view features. */
export function otherControls(game: Game, seen: unknown, me: SeatId, featured: readonly Control[]): Control[] {
  const isCovered = (name: string): boolean =>
    featured.some(({ action, args, atOnce }) => action === name && !args && !atOnce);
  // The two would otherwise have one label.
  const isOfferedAtOnce = (name: string): boolean => featured.some(({ action, label }) => action === name && !label);
  return Object.entries(game.actions)
    .filter(([name, command]) => !isCovered(name) && canDo(command, seen, me))
    .map(([action, { label }]): Control => (isOfferedAtOnce(action) ? { action, label: `${label}…` } : { action }));
}

const SUBSETS_TRIED = 4;

function randomAnswers(arg: Arg, seen: unknown, me: SeatId, earlier: Args, random: Random): Answer[] {
  switch (arg.kind) {
    case 'text': {
      const words = `Words ${random.roll(1_000_000)}`.slice(-arg.max);
      return arg.suggestions ? random.shuffle([words, ...arg.suggestions]) : [words];
    }
    case 'duration':
      return [`${random.roll(600)}s`];
    case 'file':
      return [];
    case 'list': {
      const values = arg.options(seen, me, earlier).map(({ value }) => value);
      const subset = (): Scalar[] => random.shuffle(values).slice(0, random.roll(Math.max(1, values.length)));
      return [...Array.from({ length: SUBSETS_TRIED }, subset), ...plainAnswers(arg, seen, me, earlier)];
    }
    default:
      if (arg.kind === 'number' && !isMenu(arg))
        return [arg.min - 1 + random.roll(arg.max - arg.min + 1), arg.min, arg.max];
      return random.shuffle(plainAnswers(arg, seen, me, earlier));
  }
}

/** Random legal arguments for a command, or nothing if there are none. */
export function randomArgs(command: Command, seen: unknown, me: SeatId, random: Random, preset: Preset = {}) {
  return complete(command, seen, me, preset, (arg, earlier) => {
    const answers = randomAnswers(arg, seen, me, earlier, random);
    if (!arg.optional) return answers;
    return random.chance(1, 2) ? [undefined, ...answers] : [...answers, undefined];
  });
}

const FINENESS = 1_000_000;

/** A random legal move, by the actions' weights, or nothing if the seat has none. */
export function randomChoice(game: Game, seen: unknown, me: SeatId, random: Random): Choice | undefined {
  // Each action draws a waiting time at its own rate; trying them soonest first is a weighted shuffle.
  const queue = Object.entries(game.actions)
    .flatMap(([action, command]) => {
      const weight = isAction(command) ? (command.weight ?? 1) : 0;
      if (weight === 0 || command.refuse(seen, me, {})) return [];
      return [{ action, command, wait: -Math.log(random.roll(FINENESS) / FINENESS) / weight }];
    })
    .sort((a, b) => a.wait - b.wait);
  for (const { action, command } of queue) {
    const args = randomArgs(command, seen, me, random);
    if (args) return { action, args };
  }
  return undefined;
}
