declare const sealed: unique symbol;

/**
 * Something that a person typed. Rules carry it and cannot read it, so it reaches a page only through a renderer
 * that escapes it. Inside is the text itself, until the store swaps that for the id of its only copy.
 */
export interface Words {
  readonly $: { readonly [sealed]: true };
}

export type Open = (words: Words) => string;

/** What words read as once their author has been forgotten. */
export const FORGOTTEN = '[forgotten]';

export const seal = (content: string | number): Words => ({ $: content }) as unknown as Words;

export const unseal = (words: Words): string | number => words.$ as unknown as string | number;

export const said = (text: string): Words => seal(text);

export const isWords = (value: unknown): value is Words => typeof value === 'object' && value !== null && '$' in value;

/** A copy of any JSON value, with each `Words` in it replaced. */
export function mapWords<T>(value: T, replace: (words: Words) => Words): T {
  if (isWords(value)) return replace(value) as T;
  if (Array.isArray(value)) return value.map((item) => mapWords(item, replace)) as T;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapWords(item, replace)])) as T;
}
