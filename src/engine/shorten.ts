import type { Prose } from './prose.ts';

const ELLIPSIS = ' …';
/** About as long as an emoji's code, or a date's. */
const CODE = 'x'.repeat(30);

/** After a sentence if it can, else after a word. */
function cutAt(text: string, most: number): number {
  const head = text.slice(0, most);
  const sentence = [...head.matchAll(/[.!?…]["”»*_]*(?=\s)/g)].at(-1);
  const afterSentence = sentence ? sentence.index + sentence[0].length : 0;
  const afterWord = head.search(/\s+\S*$/);
  return [afterSentence, afterWord].find((at) => at > most / 3) ?? head.replace(/\p{Cs}$/u, '').length;
}

/** The beginning of text as it was typed. It never ends inside a spoiler. */
export function shorten(typed: string, most = typed.length): string {
  if (typed.length <= most) return typed;
  const head = typed.slice(0, cutAt(typed, most));
  const spoilers = [...head.matchAll(/\|\|/g)];
  return (spoilers.length % 2 === 1 ? head.slice(0, spoilers.at(-1)?.index) : head) + ELLIPSIS;
}

function lettersOf(span: Prose): string {
  if (typeof span === 'string') return span;
  if ('style' in span) return span.spans.map(lettersOf).join('');
  if ('quote' in span) return span.quote.map(lettersOf).join('');
  return 'lineBreak' in span ? '\n' : CODE;
}

function headOf(spans: readonly Prose[], length: number): Prose[] {
  let left = length;
  return spans.flatMap((span): Prose | [] => {
    const room = left;
    left -= lettersOf(span).length;
    if (room <= 0) return [];
    if (left >= 0) return span;
    if (typeof span === 'string') return span.slice(0, room);
    if ('quote' in span) return { quote: headOf(span.quote, room) };
    return 'style' in span && span.style !== 'spoiler' ? { ...span, spans: headOf(span.spans, room) } : [];
  });
}

/** The same for prose, which keeps its formatting up to the cut. */
export function shortenProse(spans: Prose[], most?: number): Prose[] {
  if (most === undefined) return spans;
  const letters = spans.map(lettersOf).join('');
  return letters.length <= most ? spans : [...headOf(spans, cutAt(letters, most)), ELLIPSIS];
}
