declare const sealed: unique symbol;

/**
 * Something that a person typed. Rules carry it and cannot read it, so it reaches a page only through a renderer
 * that escapes it. Inside is the text itself, until the store swaps that for the id of its only copy.
 */
export interface UserText {
  readonly $: { readonly [sealed]: true };
  /** Its formatting shows. A name's marks are only characters. */
  readonly isProse?: true;
  /** Only so many of its characters are shown. */
  readonly upTo?: number;
}

export type ReadUserText = (text: UserText) => string;

/** What user text reads as once its author has been forgotten. */
export const FORGOTTEN = '[forgotten]';

/** What a line reads as wherever it was repeated, once it has been deleted. */
export const DELETED = '[deleted]';

export const seal = (content: string | number): UserText => ({ $: content }) as unknown as UserText;

export const unseal = (text: UserText): string | number => text.$ as unknown as string | number;

/** Of text that has been stored. */
export const storedIdOf = (text: UserText): number => Number(unseal(text));

export const userText = (text: string): UserText => seal(text);

export const prose = (text: string): UserText => ({ ...seal(text), isProse: true });

export const isUserText = (value: unknown): value is UserText =>
  typeof value === 'object' && value !== null && '$' in value;

/** Every `UserText` in a JSON value. */
export function userTextsIn(value: unknown, found: UserText[] = []): UserText[] {
  if (isUserText(value)) found.push(value);
  else if (typeof value === 'object' && value !== null)
    for (const item of Object.values(value)) userTextsIn(item, found);
  return found;
}

/** A copy of any JSON value, with each `UserText` in it replaced. */
export function mapUserText<T>(value: T, replace: (text: UserText) => UserText): T {
  if (isUserText(value)) return replace(value) as T;
  if (Array.isArray(value)) return value.map((item) => mapUserText(item, replace)) as T;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapUserText(item, replace)])) as T;
}
