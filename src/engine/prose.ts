import { rules, SimpleMarkdown } from 'discord-markdown-parser';

export type Style = 'bold' | 'italic' | 'underline' | 'strike' | 'spoiler';

/** A player's own formatting. Headings, small print, code and links are the bot's alone, so they stay as typed. */
export type Prose =
  | string
  | { readonly style: Style; readonly spans: readonly Prose[] }
  | { readonly quote: readonly Prose[] }
  | { readonly lineBreak: true }
  | { readonly emoji: Emoji }
  | { readonly date: number; readonly dateFormat?: string };

/** One of a server's own. */
export interface Emoji {
  readonly name: string;
  readonly id: string;
  readonly animated: boolean;
}

type Rule = (typeof rules)[string];
type Node = ReturnType<typeof parse>[number];

const STYLES: Readonly<Record<string, Style>> = {
  strong: 'bold',
  em: 'italic',
  underline: 'underline',
  strikethrough: 'strike',
  spoiler: 'spoiler',
};

const OTHER_RULES = ['blockQuote', 'br', 'code', 'emoji', 'timestamp', 'escape', 'emoticon', 'url', 'text'];

/** Every style at once, in a quotation. A row of thousands of asterisks would otherwise overflow the stack. */
const MAX_DEPTH = 6;

const bounded = (rule: Rule): Rule => ({
  ...rule,
  match: (source, state, before) => ((state.depth ?? 0) < MAX_DEPTH ? rule.match(source, state, before) : null),
  parse: (capture, inner, state) => rule.parse(capture, inner, { ...state, depth: (state.depth ?? 0) + 1 }),
});

/** Marks between backticks are only characters. A spoiler still holds, in case the backticks are apostrophes. */
const CODE: Rule = {
  order: SimpleMarkdown.defaultRules.inlineCode.order,
  match: (source) => /^(?:```(?:(?!\|\|).)+?```|`(?:(?!\|\|)[^`\n])+`)/s.exec(source),
  parse: ([typed = '']) => ({
    content: typed.split(/(\n)/).map((content) => ({ type: content === '\n' ? 'br' : 'text', content })),
  }),
};

const parse = SimpleMarkdown.parserFor(
  Object.fromEntries(
    Object.entries({ ...rules, code: CODE }).flatMap(([name, rule]) => {
      if (name in STYLES) return [[name, bounded(rule)]];
      return OTHER_RULES.includes(name) ? [[name, rule]] : [];
    }),
  ),
);

/** In seconds: the last that a `Date` can hold. */
const LAST_DATE = 8.64e12;

function spansOf(node: Node): Prose[] {
  const { type, content } = node;
  const style = STYLES[type];
  const inner = (): Prose[] => (content as Node[]).flatMap(spansOf);
  if (style) return [{ style, spans: inner() }];
  if (type === 'br') return [{ lineBreak: true }];
  if (type === 'emoji') return [{ emoji: { name: node.name, id: node.id, animated: node.animated } }];
  if (type === 'timestamp' && Math.abs(node.timestamp) > LAST_DATE) return [`<t:${node.timestamp}>`];
  if (type === 'timestamp') return [{ date: node.timestamp * 1000, dateFormat: node.format }];
  if (type !== 'blockQuote') return Array.isArray(content) ? inner() : [content];
  const quote = inner();
  const last = quote.at(-1);
  return typeof last === 'object' && 'lineBreak' in last ? [{ quote: quote.slice(0, -1) }, last] : [{ quote }];
}

/** Reads text as Discord would read a message. A mark that is never closed is only a character. */
export const parseProse = (typed: string): Prose[] => parse(typed, { inline: true }).flatMap(spansOf);

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeStyle: 'short', timeZone: 'UTC' });

export const dateInWords = (time: number): string => `${DATE.format(time)} UTC`;

/** Text as it was typed, but with an emoji's name and a date in place of their codes. */
export const withoutCodes = (typed: string): string =>
  typed
    .replace(/<a?(:\w+:)\d+>/g, '$1')
    .replace(/<t:(-?\d{1,12})(?::\w)?>/g, (_code, seconds) => dateInWords(seconds * 1000));
