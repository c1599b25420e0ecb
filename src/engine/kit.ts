import type { Action, ActionSpec, Lookup, LookupSpec } from './action.ts';
import type { Arg, Args, Asked, ChoiceSpec, FileSpec, ListSpec, NumberSpec, Scalar, TextSpec } from './args.ts';
import { seatOptions } from './options.ts';
import type { SeatId } from './seat.ts';
import type { Duration } from './time.ts';
import type { Words } from './words.ts';

declare const yields: unique symbol;

/** An argument that remembers, for the type checker alone, what it gives to `apply`. */
export type TypedArg<Seen, Value> = Arg<Seen> & { readonly [yields]: Value };

type Given<Specs> = { readonly [Name in keyof Specs]: Specs[Name] extends { [yields]: infer Value } ? Value : never };

interface SeatSpec<Seen, Earlier> extends Omit<ChoiceSpec<Seen, SeatId, Earlier>, 'options'> {
  among(seen: Seen, me: SeatId, earlier: Earlier): readonly SeatId[];
}

type Bare<Spec> = Omit<Spec, 'optional' | 'when'>;

const YES_OR_NO = [
  { value: true, label: 'Yes' },
  { value: false, label: 'No' },
];

/** The words that one game declares its actions with: `const { action, choice, text } = kit<Village, Seen, Event>()`. */
export function kit<State, Seen, Event>() {
  const typed = <Value>(kind: Arg['kind'], spec: object) => ({ kind, ...spec }) as TypedArg<Seen, Value>;
  type Specs = Record<string, TypedArg<Seen, unknown>>;

  return {
    action: <S extends Specs>(spec: { readonly args: S } & ActionSpec<State, Seen, Event, Given<S>>) =>
      spec as Action<State, Seen, Event>,

    lookup: <S extends Specs>(spec: { readonly args: S } & LookupSpec<Seen, Event, Given<S>>) =>
      spec as Lookup<Seen, Event>,

    choice: <Value extends Scalar, Earlier = Args>(spec: Bare<ChoiceSpec<Seen, Value, Earlier>>) =>
      typed<Value>('choice', spec),

    /** A choice among seats, by their players' names. For characters' names, use `choice`. */
    seat: <Earlier = Args>({ among, ...spec }: Bare<SeatSpec<Seen, Earlier>>) =>
      typed<SeatId>('choice', {
        ...spec,
        options: (seen: Seen, me: SeatId, earlier: Earlier) => seatOptions(among(seen, me, earlier)),
      }),

    list: <Value extends Scalar, Earlier = Args>(spec: Bare<ListSpec<Seen, Value, Earlier>>) =>
      typed<Value[]>('list', spec),

    flag: (spec: Bare<Asked<Seen>>) => typed<boolean>('flag', { ...spec, options: () => YES_OR_NO }),

    number: (spec: Bare<NumberSpec<Seen>>) => typed<number>('number', spec),

    /** Real time, as typed: it is not stretched. */
    duration: (spec: Bare<Asked<Seen>>) => typed<Duration>('duration', spec),

    text: <Earlier = Args>(spec: Bare<TextSpec<Seen, Earlier>>) => typed<Words>('text', spec),

    file: <Value>(spec: Bare<FileSpec<Seen, Value>>) => typed<Value>('file', spec),

    optional: <Value>(arg: TypedArg<Seen, Value>) => typed<Value | undefined>(arg.kind, { ...arg, optional: true }),

    /** Asks for `arg` only when the condition holds, so that one action can serve many cards or powers. */
    when: <Value, Earlier = Args>(
      condition: (seen: Seen, me: SeatId, earlier: Earlier) => boolean,
      arg: TypedArg<Seen, Value>,
    ) => typed<Value | undefined>(arg.kind, { ...arg, when: condition }),
  };
}
