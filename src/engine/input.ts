import type { Command } from './action.ts';
import { type Arg, type Args, asAsked, type Input, isMenu, type Option, optionsOf, type TextSpec } from './args.ts';
import { inputRefusal } from './input-refusals.ts';
import { looksLike } from './lookalikes.ts';
import { isRefusal, type Refusal } from './refusal.ts';
import type { SeatId } from './seat.ts';
import { isUserText } from './user-text.ts';
import { isBlank, type Menu, type Parsed, parseText, parseValue, type ReadLabel, recognised } from './value.ts';

/** One argument that applies, with what is needed to ask for it. */
export interface Field {
  readonly name: string;
  readonly arg: Arg;
  /** The arguments accepted before it. */
  readonly earlier: Args;
  /** `forced` had only one legal answer, so nobody is asked. */
  readonly status: 'given' | 'forced' | 'open' | 'refused';
  legal(): readonly Option[];
}

/** How far an input goes towards a move. */
export interface ParsedInput {
  readonly args: Args;
  /** In order, as far as the answers so far can tell. */
  readonly fields: readonly Field[];
  readonly refusal?: Refusal;
  /** Nothing is refused, and nothing that is required is missing. */
  readonly ready: boolean;
}

export function menuOf(command: Command, name: string, arg: Arg, seen: unknown, me: SeatId, earlier: Args): Menu {
  const options = (): readonly Option[] => optionsOf(arg, seen, me, earlier);
  const isLegal = ({ value }: Option): boolean => !command.refuse(seen, me, { ...earlier, [name]: value });
  return {
    options,
    legal: () => options().filter((option) => !option.unlisted && (arg.kind === 'list' || isLegal(option))),
  };
}

/** Whether an answer to this argument could change which others are asked, or what they offer. */
export function governsLater(command: Command, name: string): boolean {
  const specs = Object.entries(command.args);
  const later = specs.slice(specs.findIndex(([other]) => other === name) + 1);
  return !command.oneForm && later.some(([, arg]) => isMenu(arg) || arg.when !== undefined);
}

/** Whether a name belongs to someone whom the rules know no name for, such as the bot. */
type IsReserved = (name: string) => boolean;

/** The one check that every move passes, whether it was typed, pressed, or chosen by an understudy. */
export function readInput(
  command: Command,
  seen: unknown,
  me: SeatId,
  input: Input,
  read: ReadLabel,
  isReserved: IsReserved = () => false,
): ParsedInput {
  let args: Args = {};
  let ready = true;
  const fields: Field[] = [];
  const refused = (why: Refusal): ParsedInput => ({ args, fields, refusal: why, ready: false });

  const barred = command.refuse(seen, me, args);
  if (barred) return refused(barred);

  for (const [name, declared] of Object.entries(command.args)) {
    const arg = asAsked(declared, seen, me, args);
    if (!arg) continue;
    const menu = menuOf(command, name, arg, seen, me, args);
    const field = { name, arg, earlier: args, legal: menu.legal };
    const given = isBlank(input[name]) ? undefined : input[name];
    const offered = given === undefined && isMenu(arg) ? menu.legal() : undefined;
    if (offered?.length === 0) {
      if (arg.optional) continue;
      return refused(whyNone(command, field, menu, seen, me));
    }

    const raw = given ?? (offered && onlyAnswer(arg, offered));
    if (raw === undefined) {
      fields.push({ status: 'open', ...field });
      if (arg.optional) continue;
      ready = false;
      if (isMenu(arg) && governsLater(command, name)) break;
      continue;
    }

    const parsed =
      arg.kind === 'text'
        ? readText(arg, String(raw), seen, me, args, read, isReserved)
        : parseValue(arg, raw, menu, read);
    const next = isRefusal(parsed) ? args : { ...args, [name]: parsed.value };
    const why = isRefusal(parsed) ? parsed : command.refuse(seen, me, next);
    fields.push({ status: why ? 'refused' : given === undefined ? 'forced' : 'given', ...field });
    if (why) return refused(why);
    args = next;
  }
  return { args, fields, ready };
}

function readText(
  arg: TextSpec<unknown>,
  typed: string,
  seen: unknown,
  me: SeatId,
  earlier: Args,
  read: ReadLabel,
  isReserved: IsReserved,
): Parsed {
  const known = recognised(arg, typed);
  if (known) return known;
  const parsed = parseText(typed, arg.label, arg.max);
  if (isRefusal(parsed)) return parsed;
  const text = read(parsed.value);
  const taken = arg.taken?.(seen, me, earlier);
  if (taken && (isReserved(text) || taken.some((name) => looksLike(read(name), text))))
    return inputRefusal('name-taken', parsed.value);
  // A copy would be stored under whoever sent the form, and outlive its author's being forgotten.
  const prefill = arg.prefill?.(seen, me, earlier);
  return isUserText(prefill) && read(prefill) === text ? { value: prefill } : parsed;
}

function onlyAnswer(arg: Arg, offered: readonly Option[]): Input[string] {
  if (arg.optional || ('alwaysAsk' in arg && arg.alwaysAsk)) return undefined;
  const values = offered.map(({ value }) => value);
  if (arg.kind === 'list') return values.length === (arg.min ?? 1) ? values : undefined;
  return new Set(values).size === 1 ? values[0] : undefined;
}

/** The rule that bars the first option explains an empty menu better than its emptiness does. */
function whyNone(command: Command, field: Omit<Field, 'status'>, menu: Menu, seen: unknown, me: SeatId): Refusal {
  const [first] = menu.options();
  const rule = first && command.refuse(seen, me, { ...field.earlier, [field.name]: first.value });
  return rule ?? inputRefusal('nothing-to-pick', field.arg.label);
}
