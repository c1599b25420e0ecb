import type { Arg, Input, Option, Scalar, TextSpec } from './args.ts';
import { inputRefusal } from './input-refusals.ts';
import { foldName } from './names.ts';
import { fold, itemsOf, readList, valueOfReading } from './reading.ts';
import type { Refusal } from './refusal.ts';
import type { Phrase } from './text.ts';
import { DAY, parseDuration, SECOND } from './time.ts';
import { prose, type UserText, userText } from './user-text.ts';

/** Opens a label, so that a player can type it instead of the value behind it. */
export type ReadLabel = (phrase: Phrase) => string;

export type Parsed = { readonly value: unknown } | Refusal;

type Raw = NonNullable<Input[string]>;

const LONGEST_DURATION = 30 * DAY;

/** Control characters, and the invisible ones that reorder their neighbours. */
const UNPRINTABLE = /[^\P{Cc}\n]|\p{Cs}|[\u202a-\u202e\u2066-\u2069]/gu;

/** What a person typed, less what cannot be shown. */
export function tidy(typed: string, lines: 'one' | 'many'): string {
  const text = typed
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replaceAll('\t', ' ')
    .replace(UNPRINTABLE, '');
  return (lines === 'one' ? text.replace(/\s+/g, ' ') : text.replace(/\n{3,}/g, '\n\n')).trim();
}

export const isLong = (maxLength: number): boolean => maxLength > 100;

export const isBlank = (raw: Input[string]): boolean =>
  raw === undefined || (typeof raw === 'string' ? tidy(raw, 'one') === '' : Array.isArray(raw) && raw.length === 0);

export function parseText(typed: string, label: string, max: number): { readonly value: UserText } | Refusal {
  const text = tidy(typed, isLong(max) ? 'many' : 'one');
  if (text === '') return inputRefusal('blank', label);
  if (text.length <= max) return { value: isLong(max) ? prose(text) : userText(text) };
  return inputRefusal('too-long', label, max, text.length);
}

export function recognised(arg: TextSpec<unknown>, typed: string): { readonly value: object } | undefined {
  const value = arg.recognise?.(foldName(typed));
  return value && { value };
}

/** `options` is all that the argument lists; `legal` is those worth suggesting. */
export interface Menu {
  options(): readonly Option[];
  legal(): readonly Option[];
}

export function parseValue(arg: Arg, raw: Raw, menu: Menu, read: ReadLabel): Parsed {
  switch (arg.kind) {
    case 'choice':
    case 'flag': {
      const typed = String(raw);
      const option = findOption(menu.options(), arg.expand?.(typed) ?? typed, read);
      return (
        option ??
        (arg.orText && /\D/.test(typed) ? parseText(typed, arg.label, arg.orText) : notOffered(arg, typed, menu))
      );
    }
    case 'list':
      return parseList(arg, raw, menu, read);
    case 'text':
      return recognised(arg, String(raw)) ?? parseText(String(raw), arg.label, arg.max);
    case 'number': {
      const value = /^[+-]?\d+$/.test(String(raw).trim()) ? Number(raw) : Number.NaN;
      if (value >= arg.min && value <= arg.max) return { value };
      return inputRefusal('bad-number', arg.label, arg.min, arg.max);
    }
    case 'duration': {
      const value = parseDuration(String(raw)) ?? 0;
      if (value >= SECOND && value <= LONGEST_DURATION) return { value };
      return inputRefusal('bad-duration');
    }
    case 'file':
      return typeof raw === 'object' && 'parsed' in raw ? { value: raw.parsed } : inputRefusal('no-file');
  }
}

/** By its value, or by a label that no other option shares. */
export function findOption<Value extends Scalar>(
  options: readonly Option<Value>[],
  typed: string,
  read: ReadLabel,
): Option<Value> | undefined {
  const exact = options.find(({ value }) => String(value) === typed);
  if (exact) return exact;
  const wanted = fold(tidy(typed, 'one'));
  const alike = options.filter(({ value, label }) => fold(String(value)) === wanted || fold(read(label)) === wanted);
  return alike.every(({ value }) => value === alike[0]?.value) ? alike[0] : undefined;
}

function valuesIn(
  typed: string,
  { expand }: Arg & { kind: 'list' },
  options: readonly Option[],
  read: ReadLabel,
): string[] {
  const named = options.map(({ value, label, aliases }) => ({ value: String(value), name: read(label), aliases }));
  return readList(tidy(typed, 'one'), itemsOf(named), expand).map(valueOfReading);
}

function parseList(arg: Arg & { kind: 'list' }, raw: Raw, menu: Menu, read: ReadLabel): Parsed {
  const left = [...menu.options()];
  const items = Array.isArray(raw) ? raw.map(String) : valuesIn(String(raw), arg, left, read);
  const value: Scalar[] = [];
  for (const item of items) {
    const option = findOption(left, item, read);
    if (!option)
      return arg.orText && typeof raw === 'string' && !findOption(menu.options(), item, read)
        ? parseText(raw, arg.label, arg.orText)
        : notOffered(arg, item, menu);
    value.push(option.value);
    left.splice(left.indexOf(option), 1);
  }
  const { min = 1, max = Number.POSITIVE_INFINITY } = arg;
  if (value.length < min) return inputRefusal('too-few', arg.label, min);
  if (value.length > max) return inputRefusal('too-many', arg.label, max);
  return { value };
}

function notOffered({ absent }: Pick<Arg & { kind: 'list' }, 'absent'>, typed: string, menu: Menu): Refusal {
  const labels = [...new Map(menu.legal().map(({ value, label }) => [value, label])).values()];
  const shown = userText(
    tidy(typed, 'one')
      .replace(/<@!?\d+>/g, '@someone')
      .slice(0, 50),
  );
  return inputRefusal('not-offered', shown, labels, typeof absent === 'function' ? absent(typed) : absent);
}
