import type { ShownLine } from '../engine/line.ts';
import { plain } from '../engine/text.ts';
import { isUserText } from '../engine/user-text.ts';
import type { PastEntry } from '../store/archive.ts';
import type { SeatName } from '../store/column-types.ts';
import { holdersAt } from '../store/holders.ts';
import type { Store } from '../store/store.ts';
import { type GameInfo, playerName } from './heading.ts';

/** The player behind a line's speaker. */
export interface Author {
  readonly name: string;
  /** The speaker's name has theirs in it already. */
  readonly isEvident: boolean;
}

/** A class is told who speaks as a bystander, and never who plays a character. So is the reader of an unknown game. */
export function authorsAt(
  store: Store,
  tableId: number,
  gameInfo?: Pick<GameInfo, 'shieldsPlayers'>,
): (entry: PastEntry) => Author | undefined {
  const { read, authorOf } = store.userText;
  const holderAt = holdersAt(store, tableId);
  const names = new Map(
    [...store.seats.departuresFrom(tableId), ...store.seats.at(tableId)].map(({ userId, name }) => [userId, name]),
  );
  const isShielded = !gameInfo || gameInfo.shieldsPlayers;

  /** Words that go with a move have no seat. */
  function writerOf({ text: [words] }: ShownLine): SeatName | undefined {
    const userId = isUserText(words) && words.isProse ? authorOf(words) : undefined;
    return userId === undefined ? undefined : names.get(userId);
  }

  return ({ line, seat, seq }) => {
    if (!line.speaker || (isShielded && !line.isBystander)) return undefined;
    const name = seat ? holderAt(seat, seq).name : writerOf(line);
    if (!name) return undefined;
    const own = plain(name.slice(0, 1), read);
    return { name: playerName(name, read), isEvident: line.speaker.some((span) => plain([span], read) === own) };
  };
}

/** The line, with its author's name after its speaker's. */
export const withAuthor = ({ line, author }: { line: ShownLine; author?: Author }): ShownLine =>
  line.speaker && author && !author.isEvident ? { ...line, speaker: [...line.speaker, ` · ${author.name}`] } : line;
