import type { Action, Lookup } from './action.ts';
import type { Arg, Args, Asked, ChoiceSpec, FileSpec, ListSpec, NumberSpec, Scalar, TextSpec } from './args.ts';
import { seatOptions } from './helpers/options.ts';
import type { SeatId } from './seat.ts';
import type { Duration } from './time.ts';
import type { UserText } from './user-text.ts';

declare const yields: unique symbol;

/** An argument that remembers, for the type checker alone, what it gives to `apply`. */
export type TypedArg<PlayerView, Value> = Arg<PlayerView> & { readonly [yields]: Value };

type Given<Specs> = { readonly [Name in keyof Specs]: Specs[Name] extends { [yields]: infer Value } ? Value : never };

interface SeatSpec<PlayerView, Earlier> extends Omit<ChoiceSpec<PlayerView, SeatId, Earlier>, 'options'> {
  among(seen: PlayerView, me: SeatId, earlier: Earlier): readonly SeatId[];
}

type Bare<Spec> = Omit<Spec, 'optional' | 'when'>;

/** What a game declares. Without `args` it asks for nothing, and without `refuse` it is always allowed. */
type Declaration<Spec extends { refuse: unknown }, Specs> = Omit<Spec, 'args' | 'refuse'> &
  Partial<Pick<Spec, 'refuse'>> & { readonly args?: Specs };

type NoArgs = Record<never, never>;

const DEFAULTS = { args: {}, refuse: () => undefined };

/** The most that a form's box holds. */
export const MAX_WORDS = 4000;

const YES_OR_NO = [
  { value: true, label: 'Yes' },
  { value: false, label: 'No' },
];

/** What one game declares its actions with: `const { action, choice, text } = builders<Village, PlayerView, Event>()`. */
export function builders<State, PlayerView, Event, Key extends string = string>() {
  const typed = <Value>(kind: Arg['kind'], spec: object) => ({ kind, ...spec }) as TypedArg<PlayerView, Value>;
  type Specs = Record<string, TypedArg<PlayerView, unknown>>;

  return {
    action: <S extends Specs = NoArgs>(spec: Declaration<Action<State, PlayerView, Event, Given<S>>, S>) =>
      ({ ...DEFAULTS, ...spec }) as Action<State, PlayerView, Event>,

    lookup: <S extends Specs = NoArgs>(spec: Declaration<Lookup<PlayerView, Event, Given<S>, Key>, S>) =>
      ({ ...DEFAULTS, ...spec }) as Lookup<PlayerView, Event>,

    choice: <Value extends Scalar, Earlier = Args>(spec: Bare<ChoiceSpec<PlayerView, Value, Earlier>>) =>
      typed<Value>('choice', spec),

    /** A choice among seats, by their players' names. For characters' names, use `choice`. */
    seat: <Earlier = Args>({ among, ...spec }: Bare<SeatSpec<PlayerView, Earlier>>) =>
      typed<SeatId>('choice', {
        ...spec,
        options: (seen: PlayerView, me: SeatId, earlier: Earlier) => seatOptions(among(seen, me, earlier)),
      }),

    list: <Value extends Scalar, Earlier = Args>(spec: Bare<ListSpec<PlayerView, Value, Earlier>>) =>
      typed<Value[]>('list', spec),

    /** Several of the options, or any other words. */
    openList: <Value extends Scalar>(spec: Bare<ListSpec<PlayerView, Value>> & { readonly orText: number }) =>
      typed<Value[] | UserText>('list', spec),

    flag: (spec: Bare<Asked<PlayerView>>) => typed<boolean>('flag', { ...spec, options: () => YES_OR_NO }),

    number: (spec: Bare<NumberSpec<PlayerView>>) => typed<number>('number', spec),

    /** Real time, as typed: it is not stretched. */
    duration: (spec: Bare<Asked<PlayerView>>) => typed<Duration>('duration', spec),

    text: <Earlier = Args>(spec: Bare<TextSpec<PlayerView, Earlier>>) => typed<UserText>('text', spec),

    /** Any words, of which the rules understand some. */
    openChoice: <Known extends object>(
      spec: Bare<TextSpec<PlayerView>> & { recognise(typed: string): Known | undefined },
    ) => typed<Known | UserText>('text', spec),

    /** What a player may write to go with a move, at any length that Discord takes. */
    words: (spec: Bare<Asked<PlayerView>>) =>
      typed<UserText | undefined>('text', { ...spec, max: MAX_WORDS, optional: true }),

    file: <Value>(spec: Bare<FileSpec<PlayerView, Value>>) => typed<Value>('file', spec),

    optional: <Value>(arg: TypedArg<PlayerView, Value>) =>
      typed<Value | undefined>(arg.kind, { ...arg, optional: true }),

    /** Asks for `arg` only when the condition holds, so that one action can serve many cards or powers. */
    when: <Value, Earlier = Args>(
      condition: (seen: PlayerView, me: SeatId, earlier: Earlier) => boolean,
      arg: TypedArg<PlayerView, Value>,
    ) => typed<Value | undefined>(arg.kind, { ...arg, when: condition }),
  };
}
