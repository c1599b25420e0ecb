import type { ShownLine } from '../../engine/line.ts';
import { render, type Shown, type TextFormat } from '../../engine/text.ts';
import type { ReadUserText } from '../../engine/user-text.ts';

/** AutoMod does not check bots, and Discord links an invite even without its "https://". */
export const breakInvites = (text: string): string =>
  text.replace(/\.(?=gg[\\/])|(?<=discord(?:app)?)\.(?=[\w.:]+[\\/])/gi, '(.)');

/** Makes any text show as itself: no formatting, mention, link, heading, quote or list survives. */
export const escapeText = (text: string): string =>
  breakInvites(text)
    .replace(/[\\*_~|`[\]<]|:(?=\/\/)/g, '\\$&')
    .replace(/^(\s*)([>#+-])/gm, '$1\\$2')
    .replace(/^(\s*\d+)([.)])(?=\s)/gm, '$1\\$2')
    .replace(/@(?=everyone|here)/g, '@\u200b');

/** Discord's markers hold only within a line, and only where they touch its text. */
const wrap = (marker: string, inner: string): string => inner.replace(/\S(?:.*\S)?/g, (text) => marker + text + marker);

const withoutBold = (inner: string): string => inner.replace(/\\.|\*\*/g, (found) => (found === '**' ? '' : found));

const prefixed = (prefix: string, text: string): string => text.replace(/^(?=.)/gm, prefix);

/** A blank line would end the quotation. */
export const quoted = (markup: string): string => prefixed('> ', markup.replace(/\n+/g, '\n'));

/** About three lines on a phone. */
const PARAGRAPH_SIZE = 110;

/** Words stay with the action that they go with, and a heading or a note already stands apart. */
const mayBreak = (before: ShownLine, line: ShownLine): boolean =>
  ![before.kind, line.kind].some((kind) => kind === 'chapter' || kind === 'note') &&
  (!line.speaker || before.speaker !== undefined);

/** Writes the engine's text as Discord's markup. */
export class Markup {
  readonly #format: TextFormat;

  /** `commandIds` are the registered commands' by name, which make a command in a sentence clickable. */
  constructor(
    readonly readUserText: ReadUserText,
    commandIds: ReadonlyMap<string, string>,
  ) {
    this.#format = {
      text: escapeText,
      bold: (inner) => wrap('**', withoutBold(inner)),
      italic: (inner) => wrap('*', inner),
      dice: (faces) => faces.map((face) => `\`${face}\``).join(' '),
      clock: (time) => `<t:${Math.ceil(time / 1000)}:R>`,
      command(path) {
        const id = commandIds.get(path.split(' ')[0] ?? '');
        return id && /^[a-z -]+$/.test(path) ? `</${path}:${id}>` : `\`/${path.replaceAll('`', '')}\``;
      },
    };
  }

  readonly text = (shown: Shown): string => render(shown, this.#format, this.readUserText);

  line({ kind, text, speaker }: ShownLine): string {
    if (speaker) return quoted(this.text([{ bold: [...speaker, ':'] }, ' ', ...text]));
    if (kind === 'chapter') return `### ${this.text(text).replaceAll('\n', ' ')}`;
    if (kind === 'note') return prefixed('-# ', this.text(text));
    return this.text(kind === 'table' ? [{ italic: text }] : text);
  }

  /** Sets lines in short paragraphs. Adding lines never moves an earlier break, so a message holds still as it grows. */
  paragraphs(lines: readonly ShownLine[]): string {
    let text = '';
    let start = 0;
    for (const [index, line] of lines.entries()) {
      const before = lines[index - 1];
      const isBreak = before && text.length - start >= PARAGRAPH_SIZE && mayBreak(before, line);
      if (before) text += isBreak ? '\n\n' : '\n';
      if (isBreak || before?.kind === 'chapter') start = text.length;
      if (line.scene && line.scene.id !== before?.scene?.id)
        text += `${this.line({ kind: 'note', text: line.scene.title })}\n`;
      text += this.line(line);
    }
    return text;
  }
}

/** Cuts markup into pieces of at most `limit`: between lines if it can, else between words, never inside an escape. */
export function split(markup: string, limit: number): string[] {
  const pieces: string[] = [];
  let rest = markup;
  while (rest.length > limit) {
    const head = rest.slice(0, limit + 1);
    const atLine = head.lastIndexOf('\n');
    const atWord = head.lastIndexOf(' ');
    let cut = atLine > limit / 4 ? atLine : atWord > limit / 2 ? atWord : limit;
    if (cut === limit && endsMidSymbol(rest.slice(0, cut))) cut--;
    pieces.push(rest.slice(0, cut));
    const isNewLine = rest[cut] === '\n';
    rest = rest.slice(/\s/.test(rest[cut] ?? '') ? cut + 1 : cut);
    // What was the middle of a line now begins one, where it could be read as a heading or a list.
    if (!isNewLine) rest = `\u200b${rest}`;
  }
  return [...pieces, rest].filter((piece) => piece.trim() !== '');
}

function endsMidSymbol(text: string): boolean {
  let backslashes = 0;
  while (text[text.length - 1 - backslashes] === '\\') backslashes++;
  return backslashes % 2 === 1 || /[\ud800-\udbff]$/.test(text);
}

/** Fits plain text into a label. */
export function clip(text: string, limit: number): string {
  const flat = breakInvites(text).replace(/\s+/g, ' ').trim() || '…';
  if (flat.length <= limit) return flat;
  const atWord = flat.lastIndexOf(' ', limit - 1);
  return `${flat.slice(0, atWord > limit * 0.75 ? atWord : limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
