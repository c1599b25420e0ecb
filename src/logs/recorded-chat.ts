import { FORGOTTEN } from '../engine/user-text.ts';
import { expandReferences } from '../store/user-text.ts';

/** A mention, or a name or an id that forgetting has taken out. */
const SOMEONE = String.raw`(?:<@!?\d+>|@[^@\n]{1,40}|\d{17,20}|\[forgotten\])`;

/** Whether a message still says what is stored, whoever it names. Storing it again would bring back the forgotten. */
export function isUnchanged(stored: string, message: string): boolean {
  const pieces = expandReferences(stored, () => FORGOTTEN).split(FORGOTTEN);
  const literals = pieces.map((piece) => piece.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(`^${literals.join(SOMEONE)}$`).test(message);
}
