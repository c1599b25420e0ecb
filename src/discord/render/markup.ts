import type { ShownLine } from '../../engine/line.ts';
import { finish, PROSE_LINES, SEPARATOR, styleWith } from '../../engine/markers.ts';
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

const style = styleWith({ bold: ['**'], italic: ['*'], underline: ['__'], strike: ['~~'], spoiler: ['||'] });

const PROSE: TextFormat['prose'] = {
  ...PROSE_LINES,
  emoji: ({ name, id, animated }) => `<${animated ? 'a' : ''}:${name}:${id}>`,
  date: (time, format = 'f') => `<t:${time / 1000}:${format}>`,
};

const smallPrint = (markup: string): string => markup.replace(/^(> )?(?=.)/gm, '$1-# ');

/** A blank line would end the quotation. */
export const quoted = (markup: string): string => markup.replace(/\n+/g, '\n').replace(/^(?!> )(?=.)/gm, '> ');

/** About three lines on a phone. */
const PARAGRAPH_SIZE = 110;

/** Two quotations with no blank line between them would read as one. */
const mustBreak = (before: ShownLine, line: ShownLine): boolean => Boolean(before.speaker && line.speaker);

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
      style,
      prose: PROSE,
      dice: (faces) => faces.map((face) => `\`${face}\``).join(' '),
      clock: (time) => `<t:${Math.ceil(time / 1000)}:R>`,
      command(path) {
        const id = commandIds.get(path.split(' ')[0] ?? '');
        return id && /^[a-z -]+$/.test(path) ? `</${path}:${id}>` : `\`/${path.replaceAll('`', '')}\``;
      },
    };
  }

  /** For a message of the bot's. A player's further lines are quoted, so that none can pass for the bot's own. */
  readonly text = (shown: Shown): string =>
    finish(render(shown, this.#format, this.readUserText), '> ', '│ ').replace(/^> $/gm, `> ${SEPARATOR}`);

  /** A message of a line of speech, as it reads under its speaker's own name. So both forms are cut at the same places. */
  unquoted(content: string, speaker: Shown): string {
    const name = `> ${this.text([{ bold: [...speaker, ':'] }])} `;
    return content
      .replace(name, () => '> ')
      .replace(/^> (?:\u200b$)?/gm, '')
      .replace(/^│ /gm, '> ');
  }

  line({ kind, text, speaker }: ShownLine): string {
    if (speaker) return quoted(this.text([{ bold: [...speaker, ':'] }, ' ', ...text]));
    if (kind === 'chapter') return `### ${this.text(text).replace(/\n(> )?/g, ' ')}`;
    if (kind === 'note') return smallPrint(this.text(text));
    return this.text(kind === 'table' ? [{ italic: text }] : text);
  }

  /** Sets lines in short paragraphs. Adding lines never moves an earlier break, so a message holds still as it grows. */
  paragraphs(lines: readonly ShownLine[]): string {
    let text = '';
    let start = 0;
    for (const [index, line] of lines.entries()) {
      const before = lines[index - 1];
      const isBreak =
        before && (mustBreak(before, line) || (text.length - start >= PARAGRAPH_SIZE && mayBreak(before, line)));
      if (before) text += isBreak ? '\n\n' : '\n';
      if (isBreak || before?.kind === 'chapter') start = text.length;
      if (line.scene && line.scene.id !== before?.scene?.id)
        text += `${this.line({ kind: 'note', text: line.scene.title })}\n`;
      text += this.line(line);
    }
    return text;
  }
}

/** Fits plain text into a label. */
export function clip(text: string, limit: number): string {
  const flat = breakInvites(text).replace(/\s+/g, ' ').trim() || '…';
  if (flat.length <= limit) return flat;
  const atWord = flat.lastIndexOf(' ', limit - 1);
  return `${flat.slice(0, atWord > limit * 0.75 ? atWord : limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
