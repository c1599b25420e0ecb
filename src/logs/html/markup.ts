import { PLAIN, type TextFormat } from '../../engine/text.ts';

/** Safe in an element, and in a quoted attribute. */
export const escaped = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

export const HTML: TextFormat = {
  text: escaped,
  bold: (inner) => `<b>${inner}</b>`,
  italic: (inner) => `<i>${inner}</i>`,
  dice: (faces) => faces.map((face) => `<span class="die">${face}</span>`).join(' '),
  command: (path) => `<code>/${escaped(path)}</code>`,
  clock: PLAIN.clock,
};
