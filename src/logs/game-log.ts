import type { Face } from '../engine/art/faces.ts';
import { need } from '../engine/need.ts';
import { type Draw, sha256 } from '../engine/random.ts';
import { mapInSlices, slices } from '../engine/slices.ts';
import type { Shown } from '../engine/text.ts';
import type { ReadUserText } from '../engine/user-text.ts';
import type { Section } from '../engine/view.ts';
import type { PastMove } from '../store/archive.ts';
import type { ChatPicture } from '../store/chat-pictures.ts';
import type { CastMember } from '../store/column-types.ts';
import type { Store } from '../store/store.ts';
import type { LogAccess } from './access.ts';
import { type LogEntry, readEntries } from './entries.ts';
import { type GameInfo, type Heading, headingOf } from './heading.ts';

/** A section is the same object for as long as it does not change. */
export type Board = readonly Section<Shown>[];

export interface BookEntry extends LogEntry {
  /** The public board once this entry's move was over. */
  readonly board: Board;
  /** Left out unless this reader has that entry too, and it stands. */
  readonly repliesTo?: BookEntry;
  isAnswered: boolean;
  /** Those that came with its message. */
  readonly attachments: readonly ChatPicture[];
}

export interface SeedRecord {
  readonly sha256: string;
  /** These two are kept back until the game has ended. */
  readonly seed?: string;
  /** How many of the draws came from earlier seeds. */
  readonly drawsBefore?: number;
}

export interface Dice {
  /** The one that the game began with, and then one for each time that it was restored from a backup. */
  readonly seeds: readonly SeedRecord[];
  readonly draws?: readonly Draw[];
}

/** All of a game that one reader may see. An export is written from this alone. */
export interface GameLog {
  readonly heading: Heading;
  readonly gameInfo: GameInfo | undefined;
  readonly isPublic: boolean;
  readonly entries: readonly BookEntry[];
  /** Each seat's character, or all of a class's, at the last chapter or the end. A game of the first release has none. */
  readonly cast: readonly CastMember[];
  /** By folded name. */
  readonly faces: ReadonlyMap<string, Face>;
  readonly dice: Dice;
  readonly readUserText: ReadUserText;
  /** As WebP, if it is kept. */
  readPicture(picture: ChatPicture): Buffer | undefined;
  /** Its entries stop short of the end, because it is one part of a long log. */
  readonly isCut?: boolean;
}

/** One game, or all those of a series in order. */
export type Book = readonly [GameLog, ...GameLog[]];

function boardAfter(board: Board, { board: change }: PastMove): Board {
  if (!change) return board;
  const known = [...change.changed, ...board];
  return change.titles.flatMap((title) => known.find((section) => section.title === title) ?? []);
}

/** A public log has no seed, from which every hand could be worked out. */
async function readMoves(store: Store, { table, isPublic }: LogAccess) {
  const isUndone = store.archive.struckAt(table.id);
  const boards: Board[] = [];
  const draws: Draw[] = [];
  const drawnBy = new Map<number, number>();
  let board: Board = [];
  let cast: readonly CastMember[] | undefined;
  for await (const [after, through] of slices(table.lastMove)) {
    for (const move of store.archive.moves(table.id, after, through)) {
      board = boardAfter(board, move);
      boards[move.seq] = board;
      if (move.cast && !isUndone({ move: move.seq, strikesFrom: null })) cast = move.cast;
      draws.push(...(move.draws ?? []));
      drawnBy.set(move.seq, draws.length);
    }
  }
  const earlier = table.earlierSeeds ?? [];
  const isUnsealed = table.endedAt !== null && !isPublic;
  const seeds = [...earlier, table].map(({ seed }, index) => ({
    sha256: sha256(seed),
    ...(isUnsealed && { seed, drawsBefore: drawnBy.get(earlier[index - 1]?.lastMove ?? 0) ?? 0 }),
  }));
  return { boards, cast, dice: { seeds, ...(isUnsealed && { draws }) } };
}

/** A class's cast has the seats of its teachers alone. Where there is none, the host stands for them. */
function isTeacher(store: Store, { table, tenures }: LogAccess, cast: readonly CastMember[] | undefined): boolean {
  const teachers = cast ?? store.seats.at(table.id).filter(({ userId }) => userId === table.hostId);
  return tenures.some((own) => own.lastEntry === null && teachers.some(({ seat }) => seat === own.seat));
}

export async function readGameLog(store: Store, access: LogAccess, gameInfo: GameInfo | undefined): Promise<GameLog> {
  const { table, isPublic = false } = access;
  const { boards, cast, dice } = await readMoves(store, access);
  const isClass = gameInfo?.shieldsPlayers ?? false;
  const hidesPlayers = isClass && !isTeacher(store, access, cast);
  const visible = await readEntries(store, access, gameInfo && { shieldsPlayers: hidesPlayers });

  const [replies, pictures] = [store.chat.repliesAt(table.id), store.chatPictures.at(table.id)];
  const standing = new Map<number | null | undefined, BookEntry>();
  let board: Board = [];
  const entries = await mapInSlices(visible, (entry) => {
    const { move, storedSeq, line, seat, struck } = entry;
    board = (move !== null && boards[move]) || board;
    const repliesTo = standing.get(replies.get(storedSeq));
    if (repliesTo) repliesTo.isAnswered = true;
    const inBook = {
      ...entry,
      seat: seat && hidesPlayers && line.speaker && !access.seats.includes(seat) ? null : seat,
      board,
      repliesTo,
      isAnswered: false,
      attachments: line.kind === 'chat' ? pictures.filter(({ seq }) => seq === storedSeq) : [],
    };
    if (!struck) standing.set(storedSeq, inBook);
    return inBook;
  });

  return {
    heading: headingOf(store, table, gameInfo),
    gameInfo,
    isPublic,
    entries,
    cast: (cast ?? []).filter(({ seat }) => !isClass || !seat),
    faces: store.faces.inSeries(table.seriesId),
    dice,
    readUserText: store.userText.read,
    readPicture: ({ attachmentId }) => store.chatPictures.bytesOf(attachmentId),
  };
}

/** The games of a book, in order. */
export async function readBook(
  store: Store,
  accesses: readonly LogAccess[],
  gameInfo: GameInfo | undefined,
): Promise<Book> {
  const logs: GameLog[] = [];
  for (const access of accesses) logs.push(await readGameLog(store, access, gameInfo));
  return [need(logs[0], 'a game'), ...logs.slice(1)];
}
