type Style = 'strong' | 'em' | 'u' | 's' | 'spoiler';

export type Inline =
  | string
  | { type: Style; children: Inline[] }
  | { type: 'code'; text: string }
  | { type: 'link'; url: string; text: string }
  | { type: 'user' | 'channel'; id: string }
  | { type: 'command'; path: string }
  | { type: 'time'; at: number; format: string };

export type Block =
  | { type: 'paragraph' | 'subtext'; children: Inline[] }
  | { type: 'heading'; level: number; children: Inline[] }
  | { type: 'list'; start?: number; items: Inline[][] }
  | { type: 'quote'; blocks: Block[] }
  | { type: 'code'; text: string };

/** A sticky pattern, and what to make of its groups. */
type Rule<Node> = [RegExp, (...groups: string[]) => Node];

const styled = (type: Style) => (text: string) => ({ type, children: parseInline(text) });

const INLINE_RULES: Rule<Inline>[] = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/(`{1,2})(.*?[^`])\1(?!`)/sy, (_, text) => ({ type: 'code', text })],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, styled('strong')],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, styled('u')],
  [/\*(?=\S)((?:\*\*|\\.|[^\\*])+?)(?<!\s)\*(?!\*)/sy, styled('em')],
  [/\b_((?:\\.|[^\\_])+?)_\b/sy, styled('em')],
  [/~~((?:\\.|[^\\])+?)~~/sy, styled('s')],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, styled('spoiler')],
  [/<@!?(\d+)>/y, (id) => ({ type: 'user', id })],
  [/<#(\d+)>/y, (id) => ({ type: 'channel', id })],
  [/<\/([-_'\p{L}\p{N} ]+):\d+>/uy, (path) => ({ type: 'command', path })],
  [
    /<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y,
    (seconds, format = 'f') => ({ type: 'time', at: 1000 * Number(seconds), format }),
  ],
  [/\[([^[\]\n]+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y, (text, url) => ({ type: 'link', url, text })],
  [/<(https?:\/\/[^\s<>]+)>/y, (url) => ({ type: 'link', url, text: url })],
  [/(https?:\/\/[^\s<]+[^\s<.,:;"')\]])/y, (url) => ({ type: 'link', url, text: url })],
  [
    /((?:discord\.gg|discord(?:app)?\.com\/invite)\/[\w-]+)/iy,
    (text) => ({ type: 'link', url: `https://${text}`, text }),
  ],
  [/([\p{L}\p{N}]+|.)/suy, (text) => text],
];

const itemsOf = (lines: string) =>
  lines
    .trimEnd()
    .split('\n')
    .map((line) => parseInline(line.replace(/^ *\S+ +/, '')));

const BLANK_LINES: Rule<undefined> = [/\n+/y, () => undefined];

// Apart from the other blocks, because a quote cannot hold a quote.
const QUOTE_RULES: Rule<Block>[] = [
  [/>>> (.*)/sy, (text) => ({ type: 'quote', blocks: parseBlocks(text) })],
  [/((?:> .*\n?)+)/y, (lines) => ({ type: 'quote', blocks: parseBlocks(lines.replace(/^> /gm, '')) })],
];

const BLOCK_RULES: Rule<Block>[] = [
  [/```(?:\w*\n)?(.+?)\n?```\n?/sy, (text) => ({ type: 'code', text })],
  [/(#{1,3}) +(\S.*)\n?/y, (marks, text) => ({ type: 'heading', level: marks.length, children: parseInline(text) })],
  [/-# +(.+)\n?/y, (text) => ({ type: 'subtext', children: parseInline(text) })],
  [/((?: *[-*] +\S.*\n?)+)/y, (lines) => ({ type: 'list', items: itemsOf(lines) })],
  [
    /((?:\d{1,9}\. +\S.*\n?)+)/y,
    (lines) => ({ type: 'list', start: Number.parseInt(lines, 10), items: itemsOf(lines) }),
  ],
  // A paragraph runs to a blank line, or to a line that begins another kind of block.
  [
    /(.+?)(?:\n{2,}|\n(?=```|#{1,3} |-# | *[-*] |\d+\. |> |>>> )|$)/sy,
    (text) => ({ type: 'paragraph', children: parseInline(text.trimEnd()) }),
  ],
];

/** Discord's markup as a tree. Whatever is not markup stays text. */
export const parseMarkdown = (text: string): Block[] => parseBlocks(text, [...QUOTE_RULES, ...BLOCK_RULES]);

const parseBlocks = (text: string, rules = BLOCK_RULES): Block[] =>
  scan<Block | undefined>(text, [BLANK_LINES, ...rules]).filter((block) => block !== undefined);

export function parseInline(text: string): Inline[] {
  const nodes: Inline[] = [];
  for (const node of scan(text, INLINE_RULES)) {
    const last = nodes.at(-1);
    if (typeof node === 'string' && typeof last === 'string') nodes[nodes.length - 1] = last + node;
    else nodes.push(node);
  }
  return nodes;
}

/** The last rule of each list matches anything, so every step moves on. */
function scan<Node>(text: string, rules: Rule<Node>[]): Node[] {
  const nodes: Node[] = [];
  for (let index = 0; index < text.length; ) {
    for (const [pattern, make] of rules) {
      pattern.lastIndex = index;
      const match = pattern.exec(text);
      if (!match) continue;
      index += match[0].length;
      nodes.push(make(...match.slice(1)));
      break;
    }
  }
  return nodes;
}
