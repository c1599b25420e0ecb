import type { Game } from '../engine/game.ts';
import { plain } from '../engine/text.ts';
import { isUserText, type ReadUserText } from '../engine/user-text.ts';
import type { SeatName } from '../store/column-types.ts';
import { withUnderstudyMark } from '../store/seats.ts';
import type { Store } from '../store/store.ts';
import type { TableRecord } from '../store/tables.ts';

export const isoTime = (time: number): string => new Date(time).toISOString();

/** All that a log needs of its game, and can do without. */
export type GameInfo = Pick<
  Game,
  'title' | 'pitch' | 'premise' | 'contentNote' | 'readersKey' | 'credit' | 'pictures' | 'shieldsPlayers'
>;

/** What anyone who may open a log may know of it. */
export type Heading = ReturnType<typeof headingOf>;

/** A person's name is user text. An understudy's is not, and is marked. */
export const playerName = (name: SeatName, readUserText: ReadUserText): string =>
  plain(name.some(isUserText) ? name : withUnderstudyMark(name), readUserText);

export function headingOf(store: Store, table: TableRecord, gameInfo: GameInfo | undefined) {
  const readUserText = store.userText.read;
  const departures = store.seats.departuresFrom(table.id);
  const seats = store.seats.at(table.id).map(({ seat, name: shown }) => {
    const name = playerName(shown, readUserText);
    const earlier = departures.filter((left) => left.seat === seat).map((left) => playerName(left.name, readUserText));
    return { seat, name, formerly: [...new Set(earlier)].filter((other) => other !== name) };
  });
  return {
    id: table.id,
    game: table.game,
    gameTitle: gameInfo?.title ?? table.game,
    title: table.title && readUserText(table.title),
    status: table.status,
    createdAt: isoTime(table.createdAt),
    endedAt: table.endedAt === null ? null : isoTime(table.endedAt),
    summary: table.summary && plain(table.summary, readUserText),
    seats,
  };
}

export const fullTitle = ({ gameTitle, title }: Heading): string => (title ? `${gameTitle}: ${title}` : gameTitle);
