import type { Shown } from './text.ts';
import { isUserText, type ReadUserText, type UserText } from './user-text.ts';

/** Where to cut: after a sentence if it can, else after a word, and never inside a spoiler. */
function cutAt(typed: string, most: number): number {
  const head = typed.slice(0, most);
  const sentence = [...head.matchAll(/[.!?…]["”»*_]*(?=\s)/g)].at(-1);
  const afterSentence = sentence ? sentence.index + sentence[0].length : 0;
  const afterWord = head.search(/\s+\S*$/);
  const cut = [afterSentence, afterWord].find((at) => at > most / 3) ?? head.replace(/\p{Cs}$/u, '').length;
  const spoilers = [...typed.slice(0, cut).matchAll(/\|\|/g)];
  return spoilers.length % 2 === 1 ? (spoilers.at(-1)?.index ?? 0) : cut;
}

export const beginningOf = (text: UserText, most: number, read: ReadUserText): UserText =>
  read(text).length > most ? { ...text, upTo: cutAt(read(text), most) } : text;

/** The same text, with no more than the beginning of anything long that a player wrote. */
export const excerpt = (shown: Shown, most: number, read: ReadUserText): Shown =>
  shown.map((span) => {
    if (isUserText(span)) return beginningOf(span, most, read);
    if (typeof span === 'string') return span;
    if ('bold' in span) return { bold: excerpt(span.bold, most, read) };
    return 'italic' in span ? { italic: excerpt(span.italic, most, read) } : span;
  });
