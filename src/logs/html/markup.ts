import { dateInWords, type Style } from '../../engine/prose.ts';
import { PLAIN, type TextFormat } from '../../engine/text.ts';

/** Safe in an element, and in a quoted attribute. */
export const escaped = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

const TAGS: Readonly<Record<Style, readonly [name: string, attributes?: string]>> = {
  bold: ['b'],
  italic: ['i'],
  underline: ['u'],
  strike: ['s'],
  spoiler: ['span', ' class="spoiler" tabindex="0"'],
};

export const HTML: TextFormat = {
  text: escaped,
  style(style, inner) {
    const [name, attributes = ''] = TAGS[style];
    return `<${name}${attributes}>${inner}</${name}>`;
  },
  prose: {
    lineBreak: '\n',
    quote: (inner) => `<span class="quote">${inner}</span>`,
    emoji: ({ name }) => `:${escaped(name)}:`,
    date: dateInWords,
  },
  dice: (faces) => faces.map((face) => `<span class="die">${face}</span>`).join(' '),
  command: (path) => `<code>/${escaped(path)}</code>`,
  clock: PLAIN.clock,
};
