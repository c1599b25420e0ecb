import type { Refusal } from './refusal.ts';
import type { SeatId } from './seat.ts';
import type { Name, Phrase } from './text.ts';

export type Scalar = string | number | boolean;

/** Arguments as a button or an understudy gives them. Text and durations are plain strings, as if typed. */
export type Preset = Readonly<Record<string, Scalar | readonly Scalar[] | undefined>>;

/** A file, once its argument's `parse` has accepted it. */
export interface Upload {
  readonly parsed: unknown;
}

/** Arguments as they arrive, unchecked. */
export type Input = Readonly<Record<string, Preset[string] | Upload>>;

/** Arguments once they have been checked. */
export type Args = Readonly<Record<string, unknown>>;

export interface Option<Value extends Scalar = Scalar> {
  /** Short, with no space or comma, and never secret from its viewer: it is typed, and travels in buttons. */
  readonly value: Value;
  readonly label: Phrase;
  readonly hint?: Phrase;
  /** What else it may be typed as, in lower case. */
  readonly aliases?: readonly string[];
  /** It can be typed, and is in no menu. */
  readonly unlisted?: boolean;
}

/** `Earlier` is the arguments declared before this one. Annotate the parameter to use them. */
export interface Asked<PlayerView, Earlier = Args> {
  /** The question, in at most 45 characters. */
  readonly label: string;
  /** Help beside it, in at most 100. */
  readonly describe?: string;
  readonly optional?: boolean;

  when?(seen: PlayerView, me: SeatId, earlier: Earlier): boolean;
  /** An optional argument that the rules sometimes insist on. */
  requiredWhen?(seen: PlayerView, me: SeatId, earlier: Earlier): boolean;
}

interface Offered<PlayerView, Value extends Scalar, Earlier> extends Asked<PlayerView, Earlier> {
  options(seen: PlayerView, me: SeatId, earlier: Earlier): readonly Option<Value>[];
  /** Why a value might not be among the options: "That die has been taken." It may depend on what was typed. */
  readonly absent?: string | ((typed: string) => string | undefined);
  /** Rewrites a typed shorthand, such as `2d6`, as the values that it stands for. */
  expand?(typed: string): string;
  /** What is typed and is not all options reaches the rules whole, as text of up to this many characters. */
  readonly orText?: number;
}

/**
 * Options that the action's `refuse` turns down are never offered. So list the plausible ones, and whoever types an
 * illegal one is told the rule.
 */
export interface ChoiceSpec<PlayerView, Value extends Scalar = Scalar, Earlier = Args>
  extends Offered<PlayerView, Value, Earlier> {
  /** Asked even when only one answer is legal. */
  readonly alwaysAsk?: boolean;
}

/** Several of the options. A value may be offered more than once, as two dice may both show 4. */
export interface ListSpec<PlayerView, Value extends Scalar = Scalar, Earlier = Args>
  extends Offered<PlayerView, Value, Earlier> {
  readonly min?: number;
  readonly max?: number;
  /** Some options stand for several others, so all of them together is no answer to suggest. */
  readonly hasGroups?: boolean;
  /** Good answers, best first, for autocomplete. Needed if neither the first `min` options nor all are legal. */
  examples?(seen: PlayerView, me: SeatId, earlier: Earlier): readonly (readonly Value[])[];
}

export interface NumberSpec<PlayerView, Earlier = Args> extends Asked<PlayerView, Earlier> {
  readonly min: number;
  readonly max: number;
}

export interface TextSpec<PlayerView, Earlier = Args> extends Asked<PlayerView, Earlier> {
  /** Above 100, the form's box has several lines. */
  readonly max: number;
  /** What the form's box starts with. Someone's words that come back unchanged stay their author's. */
  prefill?(seen: PlayerView, me: SeatId, earlier: Earlier): Phrase | undefined;
  /** For a name: those that others have, which are refused. Undefined where this time it is no name. */
  taken?(seen: PlayerView, me: SeatId, earlier: Earlier): readonly Name[] | undefined;
  /** The usual answers, for autocomplete. */
  readonly suggestions?: readonly string[];
  /** What the rules make of words that they understand, given in lower case. Any others reach them as text that they cannot read. */
  recognise?(typed: string): object | undefined;
}

export interface FileSpec<PlayerView, Value = unknown, Earlier = Args> extends Asked<PlayerView, Earlier> {
  readonly maxBytes: number;
  /** Runs before the move's transaction. The value is JSON, with the file's own text wrapped by `userText`. */
  parse(bytes: Uint8Array, name: string): Promise<{ readonly value: Value } | Refusal>;
}

export type Arg<PlayerView = unknown> =
  | ({ readonly kind: 'choice' | 'flag' } & ChoiceSpec<PlayerView>)
  | ({ readonly kind: 'list' } & ListSpec<PlayerView>)
  | ({ readonly kind: 'number' } & NumberSpec<PlayerView>)
  | ({ readonly kind: 'duration' } & Asked<PlayerView>)
  | ({ readonly kind: 'text' } & TextSpec<PlayerView>)
  | ({ readonly kind: 'file' } & FileSpec<PlayerView>);

/** An argument as it is asked after the earlier ones, or nothing if it does not apply. */
export function asAsked(arg: Arg, seen: unknown, me: SeatId, earlier: Args): Arg | undefined {
  if (arg.when && !arg.when(seen, me, earlier)) return undefined;
  return arg.requiredWhen?.(seen, me, earlier) ? { ...arg, optional: false } : arg;
}

/** The most options that one menu holds. */
export const MENU_SIZE = 25;

/** Whether it is picked from a menu, rather than typed or attached in a form. */
export const isMenu = (arg: Arg): boolean =>
  'options' in arg || (arg.kind === 'number' && arg.max - arg.min < MENU_SIZE);

export function optionsOf<PlayerView>(
  arg: Arg<PlayerView>,
  seen: PlayerView,
  me: SeatId,
  earlier: Args,
): readonly Option[] {
  if ('options' in arg) return arg.options(seen, me, earlier);
  if (arg.kind !== 'number' || !isMenu(arg)) return [];
  return Array.from({ length: arg.max - arg.min + 1 }, (_, step) => ({ value: arg.min + step, label: arg.min + step }));
}
