import { dateInWords, type Emoji, type Prose, parseProse, type Style, withoutCodes } from './prose.ts';
import type { SeatId } from './seat.ts';
import { shorten, shortenProse } from './shorten.ts';
import type { GameTime } from './time.ts';
import { isUserText, type ReadUserText, type UserText } from './user-text.ts';

/** Rich text as data. Strings are never markup: every renderer escapes them. */
type SpanOf<Extra> =
  | string
  | UserText
  | { readonly bold: readonly SpanOf<Extra>[] }
  | { readonly italic: readonly SpanOf<Extra>[] }
  | { readonly dice: readonly number[] }
  | { readonly command: string }
  | Extra;

type Pending = { readonly player: SeatId } | { readonly until: GameTime };

export type Text = readonly SpanOf<Pending>[];

/** Text as it was shown, with its players named and its countdowns on the wall clock (epoch milliseconds). */
export type Shown = readonly SpanOf<{ readonly clock: number } | { readonly strike: Shown }>[];

export type Phrase = string | number | UserText | Text;

/** A name that the game made up, or that a player typed. */
export type Name = string | UserText;

export function toText(phrase: Phrase): Text {
  if (typeof phrase === 'number') return [String(phrase)];
  return typeof phrase === 'string' || isUserText(phrase) ? [phrase] : phrase;
}

/** Writes text: t`${bold(name)} leads ${dice([6])}.` */
export function t(strings: TemplateStringsArray, ...phrases: Phrase[]): Text {
  const spans: SpanOf<Pending>[] = [];
  let run = '';
  for (let index = 0; index < strings.length; index++) {
    run += strings[index];
    for (const span of toText(phrases[index] ?? '')) {
      if (typeof span === 'string') run += span;
      else {
        if (run !== '') spans.push(run);
        spans.push(span);
        run = '';
      }
    }
  }
  if (run !== '') spans.push(run);
  return spans;
}

export const bold = (phrase: Phrase): Text => [{ bold: toText(phrase) }];

export const italic = (phrase: Phrase): Text => [{ italic: toText(phrase) }];

/** Dice that lie on the table, by the numbers that they show. */
export const dice = (faces: readonly number[]): Text => [{ dice: [...faces] }];

/** A slash command, by its path: `command('game me')`. */
export const command = (path: string): Text => [{ command: path }];

/** The display name of whoever sits in a seat. It never pings. */
export const player = (seat: SeatId): Text => [{ player: seat }];

/** A live countdown, which reads like "in 4 minutes". */
export const until = (time: GameTime): Text => [{ until: time }];

export function join(phrases: readonly Phrase[], separator = ', '): Text {
  const spans: SpanOf<Pending>[] = [];
  for (const [index, phrase] of phrases.entries()) {
    if (index > 0) spans.push(separator);
    spans.push(...toText(phrase));
  }
  return spans;
}

/** "A, B and C". */
export function listed(phrases: readonly Phrase[], conjunction: 'and' | 'or' = 'and'): Text {
  if (phrases.length < 2) return join(phrases);
  return t`${join(phrases.slice(0, -1))} ${conjunction} ${join(phrases.slice(-1))}`;
}

/** "1 box", "2 boxes". */
export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount} ${amount === 1 ? one : many}`;

/** "+2", "−1". */
export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** What a table knows and its rules do not: who sits where, and how game time meets the wall clock. */
export interface TextContext {
  player(seat: SeatId): Shown;
  until(time: GameTime): Shown;
}

export function resolveText(phrase: Phrase, textContext: TextContext): Shown {
  const shown: Shown[number][] = [];
  for (const span of toText(phrase)) {
    if (typeof span === 'string' || isUserText(span)) shown.push(span);
    else if ('player' in span) shown.push(...textContext.player(span.player));
    else if ('until' in span) shown.push(...textContext.until(span.until));
    else if ('bold' in span) shown.push({ bold: resolveText(span.bold, textContext) });
    else shown.push('italic' in span ? { italic: resolveText(span.italic, textContext) } : span);
  }
  return shown;
}

/** How one output format writes each kind of span. `text` must escape. */
export interface TextFormat {
  text(text: string): string;
  style(style: Style, inner: string): string;
  dice(faces: readonly number[]): string;
  command(path: string): string;
  clock(time: number): string;
  /** Without it, a player's marks stay as they were typed. */
  readonly prose?: {
    readonly lineBreak: string;
    quote(inner: string): string;
    emoji(emoji: Emoji): string;
    date(time: number, format: string | undefined): string;
  };
}

type Span = Shown[number] | Prose;

export function render(shown: Shown, format: TextFormat, read: ReadUserText): string {
  const { prose } = format;
  const opened = (span: Span): Span[] => {
    if (!isUserText(span)) return [span];
    const typed = read(span);
    return prose && span.isProse
      ? shortenProse(parseProse(typed), span.upTo)
      : [withoutCodes(shorten(typed, span.upTo))];
  };

  function write(spans: readonly Span[], styles: readonly Style[]): string {
    const styled = (style: Style, inner: readonly Span[]): string =>
      styles.includes(style) ? write(inner, styles) : format.style(style, write(inner, [...styles, style]));
    let written = '';
    // Neighbouring strings are escaped together, so that no markup can form where they join.
    let run = '';
    for (const span of spans.some(isUserText) ? spans.flatMap(opened) : spans) {
      if (typeof span === 'string') {
        run += span;
        continue;
      }
      written += format.text(run);
      run = '';
      if ('bold' in span) written += styled('bold', span.bold);
      else if ('italic' in span) written += styled('italic', span.italic);
      else if ('strike' in span) written += styled('strike', span.strike);
      else if ('dice' in span) written += format.dice(span.dice);
      else if ('command' in span) written += format.command(span.command);
      else if ('clock' in span) written += format.clock(span.clock);
      else if ('style' in span) written += styled(span.style, span.spans);
      else if ('quote' in span) written += prose?.quote(write(span.quote, styles));
      else if ('emoji' in span) written += prose?.emoji(span.emoji);
      else if ('date' in span) written += prose?.date(span.date, span.dateFormat);
      else written += prose?.lineBreak;
    }
    return written + format.text(run);
  }
  return write(shown, []);
}

export const PLAIN: TextFormat = {
  text: (text) => text,
  style: (_style, inner) => inner,
  dice: (faces) => faces.map((face) => `[${face}]`).join(' '),
  command: (path) => `/${path}`,
  clock: (time) => `at ${new Intl.DateTimeFormat('en-GB', { timeStyle: 'short', timeZone: 'UTC' }).format(time)} UTC`,
};

export const plain = (shown: Shown, read: ReadUserText): string => render(shown, PLAIN, read);

const UNMARKED: TextFormat = {
  ...PLAIN,
  style: (style, inner) => (style === 'spoiler' || style === 'strike' ? '…' : inner),
  prose: { lineBreak: ' ', quote: (inner) => inner, emoji: ({ name }) => `:${name}:`, date: dateInWords },
};

/** For where formatting cannot show, such as a label. It has none of a player's marks, and none of their spoilers. */
export const unmarked = (shown: Shown, read: ReadUserText): string => render(shown, UNMARKED, read);
