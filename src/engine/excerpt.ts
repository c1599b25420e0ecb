import type { Shown } from './text.ts';
import { isUserText, type UserText } from './user-text.ts';

/** It is cut when it is shown, since its author may edit it before then. */
export const beginningOf = (text: UserText, most: number): UserText => ({
  ...text,
  upTo: Math.min(most, text.upTo ?? most),
});

/** The same text, with no more than the beginning of anything long that a player wrote. */
export const excerpt = (shown: Shown, most: number): Shown =>
  shown.map((span) => {
    if (isUserText(span)) return beginningOf(span, most);
    if (typeof span === 'string') return span;
    if ('bold' in span) return { bold: excerpt(span.bold, most) };
    return 'italic' in span ? { italic: excerpt(span.italic, most) } : span;
  });
