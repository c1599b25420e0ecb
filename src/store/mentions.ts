// A mention is stored as a reference to a row of its own, under the person mentioned, so that forgetting reaches it.

/** Typed text never holds this, since `tidy` removes control characters. */
const MARK = '\u0001';
const REFERENCE = new RegExp(`${MARK}(\\d+)${MARK}`, 'g');

export const MENTION = /<@!?(\d+)>/g;

export const referenceTo = (wordsId: number): string => `${MARK}${wordsId}${MARK}`;

export const referencesIn = (text: string): number[] => [...text.matchAll(REFERENCE)].map(([, id]) => Number(id));

export const expandReferences = (text: string, nameOf: (wordsId: number) => string): string =>
  text.replace(REFERENCE, (_whole, id) => nameOf(Number(id)));
