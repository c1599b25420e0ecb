import { type Phrase, type Text, toText } from './text.ts';

/** Why something may not be done: a code for tests and logs, and a sentence with the rule and the way on. */
export interface Refusal {
  readonly code: string;
  readonly text: Text;
}

export const refusal = (code: string, text: Phrase): Refusal => ({ code, text: toText(text) });

export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === 'object' && value !== null && 'code' in value && 'text' in value;

/** Keeps wording apart from rules: list the sentences once, then call `refusal('not-your-turn', name)`. */
export function refusals<Wording extends Record<string, (...details: never[]) => Phrase>>(wording: Wording) {
  return <Code extends keyof Wording & string>(code: Code, ...details: Parameters<Wording[Code]>): Refusal =>
    refusal(code, (wording[code] as Wording[Code])(...details));
}
