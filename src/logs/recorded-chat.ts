import { withoutCodes } from '../engine/prose.ts';
import { FORGOTTEN } from '../engine/user-text.ts';
import { expandReferences, type NameOf, withGroupNames } from '../store/user-text.ts';

/** A mention, or a name or an id that forgetting has taken out. */
const SOMEONE = String.raw`(?:<@!?\d+>|@[^@\n]{1,40}|\d{17,20}|\[forgotten\])`;

/** Whether a message still says what is stored, whoever it names. Storing it again would bring back the forgotten. */
export function isUnchanged(stored: string, message: string, nameOf: NameOf): boolean {
  const pieces = expandReferences(withoutCodes(stored), () => FORGOTTEN).split(FORGOTTEN);
  const literals = pieces.map((piece) => piece.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(`^${literals.join(SOMEONE)}$`).test(withoutCodes(withGroupNames(message, nameOf)));
}
