import { sql } from 'drizzle-orm';
import { blob, customType, index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { Input } from '../engine/args.ts';
import type { Audience } from '../engine/audience.ts';
import type { LineKind, ShownLine } from '../engine/line.ts';
import type { Draw } from '../engine/random.ts';
import type { SeatId } from '../engine/seat.ts';
import type { Shown } from '../engine/text.ts';
import type { Pace } from '../engine/time.ts';
import type { UserText } from '../engine/user-text.ts';
import type {
  Away,
  BoardChange,
  CastMember,
  Cause,
  Destination,
  EarlierSeed,
  Exclusion,
  MoveKind,
  Occupancy,
  OutboxMessage,
  Pause,
  Persona,
  PromptRecord,
  SeatName,
  Sleep,
  Status,
  Subject,
} from './column-types.ts';

// Discord's ids are text, as they do not fit a JavaScript number. Times are epoch milliseconds unless they say game time.
// Drizzle cannot say WITHOUT ROWID, which saves a page a commit: the migration adds it to seats, timers, interactions
// and postmarks (`lastSeenMessages`) by hand.

/** Unlike drizzle's own JSON column, this keeps null as NULL in a prepared statement. */
const json = <Value>(name = '') =>
  customType<{ data: Value; driverData: string | null }>({
    dataType: () => 'text',
    toDriver: (value) => (value === null || value === undefined ? null : JSON.stringify(value)),
    fromDriver: (stored) => JSON.parse(stored ?? 'null'),
  })(name);

const flag = () => integer({ mode: 'boolean' }).notNull();

const tableId = () =>
  integer()
    .notNull()
    .references(() => tables.id, { onDelete: 'cascade' });

export const tables = sqliteTable(
  'tables',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    game: text().notNull(),
    guildId: text().notNull(),
    channelId: text().notNull(),
    title: json<UserText>(),
    hostId: text(),
    status: text().$type<Status>().notNull(),
    pace: text().$type<Pace>().notNull(),
    deadlines: flag(),
    /** How long a turn waits, where the host has set that apart from the pace. */
    wait: integer(),
    recordsChat: flag(),
    options: json<Record<string, string>>().notNull(),
    seed: text().notNull(),
    privateSeed: text('muse_seed').notNull(),
    /** A sequel follows the previous table, and shares the id of the first as its series. */
    previousId: integer(),
    seriesId: integer().notNull(),
    /** No further sequel can follow, so secrets that carry on are open. */
    seriesDone: flag(),
    createdAt: integer().notNull(),
    endedAt: integer(),
    summary: json<Shown>(),
    /** Game time is the wall clock less this, or `stoppedAt` (game time) while the table is not playing. */
    clockOffset: integer().notNull(),
    stoppedAt: integer(),
    /** Counts prompts, and never goes back, so that an undo leaves old buttons stale. */
    prompt: integer().notNull(),
    /** In game time. */
    promptedAt: integer().notNull(),
    /** By the id of their scene. The table's own has an empty one. */
    openPrompts: json<Readonly<Record<string, PromptRecord>>>().notNull().default(sql`'{}'`),
    /** Turns that people have missed since one of them last moved. */
    missed: integer().notNull(),
    nudgedAt: integer(),
    lastMove: integer().notNull(),
    lastEntry: integer().notNull(),
    houseRolls: integer().notNull(),
    /** A hash of each section of the board, by title, to tell what a move changed. */
    board: json<Record<string, string>>().notNull(),
    /** The seeds that the dice came from before `seed`, oldest first. */
    earlierSeeds: json<readonly EarlierSeed[]>(),
    pauses: json<readonly Pause[]>(),
    /** When a person last did anything here, to the hour. */
    touchedAt: integer().notNull().default(0),
    /** Its players have been told that it will close unless they come back. */
    isIdle: flag().default(false),
    /** Its clock is stopped because its players cannot be reached. */
    isCutOff: flag().default(false),
    isInviteOnly: flag().default(false),
    /** Its public book is in the channel, or on its way there. */
    isBookPosted: flag().default(false),
    subjects: json<readonly Subject[]>().notNull().default(sql`'[]'`),
  },
  (table) => [
    uniqueIndex('one_open_table_per_channel').on(table.channelId).where(sql`ended_at is null`),
    index('tables_by_channel').on(table.channelId),
    index('tables_by_guild').on(table.guildId, table.endedAt),
    index('tables_by_series').on(table.seriesId),
  ],
);

export const seats = sqliteTable(
  'seats',
  {
    tableId: tableId(),
    seat: text().$type<SeatId>().notNull(),
    occupancy: text().$type<Occupancy>().notNull(),
    userId: text(),
    /** Of whoever sits there, or last did. */
    name: json<SeatName>().notNull(),
    /** Discord has refused a DM to whoever sits there, so no other is tried. */
    dmsClosed: flag().default(false),
    /** Whom they have chosen to speak as, in place of their own character. */
    persona: json<Persona>(),
  },
  (table) => [primaryKey({ columns: [table.tableId, table.seat] }), index('seats_by_user').on(table.userId)],
);

/** What holds for a person at all their tables. */
export const people = sqliteTable('people', {
  userId: text().primaryKey(),
  dmChannelId: text(),
  dmsOff: flag().default(false),
  /** An IANA name, or an offset such as `UTC+2`. */
  timeZone: text(),
  sleep: json<Sleep>(),
  away: json<Away>(),
  whispersOff: flag().default(false),
  /** When it last changed, or a game of theirs was deleted. Retention counts from then. */
  touchedAt: integer().notNull(),
});

/** The times that decide whether a person is pinged at a table, and whether its deadline waits for them. */
export const attendance = sqliteTable(
  'attendance',
  {
    tableId: tableId(),
    userId: text().notNull(),
    /** When the channel last saw them sit down, move or speak. */
    playedAt: integer(),
    remindedAt: integer(),
    /** Null once they have sent it. */
    formOpenedAt: integer(),
  },
  (table) => [primaryKey({ columns: [table.tableId, table.userId] })],
);

/** Who once held a seat, and the last entry that was theirs to read. */
export const departures = sqliteTable(
  'departures',
  {
    tableId: tableId(),
    seat: text().$type<SeatId>().notNull(),
    userId: text(),
    name: json<SeatName>().notNull(),
    lastEntry: integer().notNull(),
    /** The game's own rules put them out, so not even the host can seat them again. */
    isFinal: flag(),
  },
  (table) => [index('departures_by_table').on(table.tableId), index('departures_by_user').on(table.userId)],
);

/** Seats that the host has offered. Whom to is a hash, since they have agreed to nothing yet. */
export const offers = sqliteTable(
  'offers',
  { tableId: tableId(), seat: text().$type<SeatId>().notNull(), personKey: text().notNull() },
  (table) => [primaryKey({ columns: [table.tableId, table.seat] })],
);

/** Who has been offered whichever seat is free, by the same hash. */
export const invitations = sqliteTable('invitations', { tableId: tableId(), personKey: text().notNull() }, (table) => [
  primaryKey({ columns: [table.tableId, table.personKey] }),
]);

/** Who may not simply take a seat, by a hash that outlasts forgetting. They go when the series closes. */
export const exclusions = sqliteTable(
  'exclusions',
  { tableId: tableId(), personKey: text().notNull(), reason: text().$type<Exclusion>().notNull() },
  (table) => [primaryKey({ columns: [table.tableId, table.personKey] })],
);

/** A stack for each table: the top is the game as it stands, and undo pops it. */
export const snapshots = sqliteTable(
  'snapshots',
  {
    tableId: tableId(),
    slot: integer().notNull(),
    depth: integer().notNull(),
    cause: json<Cause>(),
    match: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.tableId, table.slot] })],
);

export const moves = sqliteTable(
  'moves',
  {
    tableId: tableId(),
    seq: integer().notNull(),
    at: integer().notNull(),
    kind: text().$type<MoveKind>().notNull(),
    seat: text().$type<SeatId>(),
    /** An action's name, or a timer's key. */
    name: text(),
    args: json<unknown>(),
    /** A house roll's draws have negative indexes, so they never disturb the game's. */
    draws: json<Draw[]>(),
    board: json<BoardChange>(),
    /** Only on a move that opens a chapter or ends the game. */
    cast: json<readonly CastMember[]>('characters'),
  },
  (table) => [primaryKey({ columns: [table.tableId, table.seq] })],
);

/** A query must repeat a partial index's condition exactly. */
export const isHighlight = sql`line ->> 'highlight'`;

export const entries = sqliteTable(
  'entries',
  {
    id: integer().primaryKey(),
    tableId: tableId(),
    seq: integer().notNull(),
    /** The move that made it. Speech and the table's own business have none. */
    move: integer(),
    at: integer().notNull(),
    kind: text().$type<LineKind>().notNull(),
    audience: json<Audience>().notNull(),
    /** Who spoke, for speech outside a move. */
    seat: text().$type<SeatId>(),
    event: json<unknown>(),
    line: json<ShownLine>().notNull(),
    /** An undo strikes the entries of every move from this one up to itself. */
    strikesFrom: integer(),
  },
  (table) => [
    uniqueIndex('entries_in_order').on(table.tableId, table.seq),
    index('highlights').on(table.tableId, table.seq).where(isHighlight),
    index('undos').on(table.tableId, table.seq).where(sql`strikes_from is not null`),
  ],
);

/** The Discord message behind each `chat` entry, so that its edits and its deletion can be followed. */
export const chat = sqliteTable(
  'chat',
  {
    messageId: text().primaryKey(),
    tableId: tableId(),
    seq: integer().notNull(),
    wordsId: integer().notNull(),
    /** The `seq` of the entry that it answers. */
    repliesTo: integer(),
  },
  (table) => [index('chat_by_table').on(table.tableId), index('chat_by_words').on(table.wordsId)],
);

/**
 * The pictures in those messages. Erasing many at once would stop every table, so a row outlasts its message, unread,
 * until the next wipe.
 */
export const chatPictures = sqliteTable(
  'chat_pictures',
  {
    attachmentId: text().primaryKey(),
    messageId: text().notNull(),
    alt: json<UserText>(),
    isSpoiler: flag(),
    /** Where it is still to be fetched from. */
    url: text(),
    width: integer(),
    height: integer(),
    /** Null if it is not kept. It is the last column, so that reading the others never loads it. */
    webp: blob({ mode: 'buffer' }),
  },
  (table) => [
    index('chat_pictures_by_message').on(table.messageId),
    index('chat_pictures_to_fetch').on(table.attachmentId).where(sql`url is not null`),
  ],
);

/** How far each table has got into `search`, the full-text index, which is made by a migration of its own. */
export const searchMarks = sqliteTable('search_marks', {
  tableId: tableId().primaryKey(),
  through: integer().notNull(),
});

/** Servers that the bot has been removed from, and when. */
export const evictions = sqliteTable('evictions', { guildId: text().primaryKey(), at: integer().notNull() });

/** What a server's managers have set. Null allows anyone, any channel or any game. */
export const guildSettings = sqliteTable('guild_settings', {
  guildId: text().primaryKey(),
  hostRoleId: text(),
  channelIds: json<readonly string[]>(),
  games: json<readonly string[]>(),
  pace: text().$type<Pace>().notNull(),
  recordsChat: flag(),
});

/** Threads that are named with a table's title. A row outlasts its title, until the thread has been renamed. */
export const titledThreads = sqliteTable(
  'titled_threads',
  {
    channelId: text().primaryKey(),
    guildId: text().notNull(),
    titleId: integer().references(() => words.id, { onDelete: 'set null' }),
    /** The name that it goes back to. */
    plainName: text().notNull(),
  },
  (table) => [index('titled_threads_by_title').on(table.titleId)],
);

/** The only copy of anything that a person typed or is called. Forgetting them empties `text` and `authorId`. */
export const words = sqliteTable(
  'words',
  {
    id: integer().primaryKey(),
    seriesId: integer().notNull(),
    authorId: text(),
    text: text(),
  },
  (table) => [index('words_by_author').on(table.authorId), index('words_by_series').on(table.seriesId)],
);

export const timers = sqliteTable(
  'timers',
  {
    tableId: tableId(),
    key: text().notNull(),
    /** In game time. */
    due: integer().notNull(),
    /** On the wall clock. Null while the table is paused. */
    wakeAt: integer(),
    detail: json<unknown>(),
  },
  (table) => [primaryKey({ columns: [table.tableId, table.key] }), index('timers_by_wake').on(table.wakeAt)],
);

export const outbox = sqliteTable(
  'outbox',
  {
    id: integer().primaryKey(),
    tableId: tableId(),
    destination: text().$type<Destination>().notNull(),
    type: text().$type<OutboxMessage['type']>().notNull(),
    message: json<OutboxMessage>('letter').notNull(),
    nonce: text().notNull(),
    /** A long one is sent as several Discord messages. */
    partsSent: integer().notNull(),
    /** A DM that will not be sent. It stays until it has been read under My seat. */
    isKept: flag().default(false),
  },
  (table) => [index('outbox_by_destination').on(table.destination)],
);

/** The channel message that now carries a table's prompt and buttons. */
export const liveMessages = sqliteTable('placards', {
  tableId: tableId().primaryKey(),
  messageId: text().notNull(),
  /** What stays in the message once the prompt has moved on. */
  lines: json<readonly ShownLine[]>().notNull(),
  hash: text().notNull(),
  at: integer().notNull(),
});

/** What each of the bot's messages in a table's channel carries. */
export const postedMessages = sqliteTable(
  'posted_messages',
  {
    messageId: text().primaryKey(),
    tableId: tableId(),
    /** A long post takes several messages, from 0. Each lists all that the post carries. */
    part: integer().notNull(),
    /** The `seq` of its lines' entries, in order. */
    entries: json<readonly number[]>().notNull(),
    /** All the user text in it, logged or not. */
    wordsIds: json<readonly number[]>().notNull(),
    /** Only where someone speaks or is quoted in them, so that the message can be written again. */
    lines: json<readonly ShownLine[]>(),
  },
  (table) => [index('posted_messages_by_table').on(table.tableId)],
);

/** The lines that players have marked, for recaps to prefer. */
export const favourites = sqliteTable(
  'favourites',
  { tableId: tableId(), seq: integer().notNull(), userId: text().notNull() },
  (table) => [
    primaryKey({ columns: [table.tableId, table.seq, table.userId] }),
    index('favourites_by_user').on(table.userId),
  ],
);

/** Characters' faces. The latest row for a name holds. */
export const faces = sqliteTable(
  'faces',
  { id: integer().primaryKey(), tableId: tableId(), speaker: json<Shown>().notNull(), face: text().notNull() },
  (table) => [index('faces_by_table').on(table.tableId)],
);

/** The last message that a table is known to have got to each reader. One in doubt can only be after it. */
export const lastSeenMessages = sqliteTable(
  'postmarks',
  {
    tableId: tableId(),
    /** `channel`, `host`, or a seat. */
    reader: text().notNull(),
    messageId: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.tableId, table.reader] })],
);

/** Half-made choices. */
export const drafts = sqliteTable(
  'drafts',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    tableId: tableId(),
    userId: text().notNull(),
    action: text().notNull(),
    prompt: integer(),
    input: json<Input>().notNull(),
  },
  (table) => [index('drafts_by_action').on(table.tableId, table.userId, table.action)],
);

/** The rules that each person has had explained. */
export const lessons = sqliteTable(
  'lessons',
  { userId: text().notNull(), game: text().notNull(), topic: text().notNull() },
  (table) => [primaryKey({ columns: [table.userId, table.game, table.topic] })],
);

/** Interactions that have been acted on, so that a redelivered one acts once. */
export const interactions = sqliteTable('interactions', { id: text().primaryKey(), at: integer().notNull() });

export const meta = sqliteTable('meta', { key: text().primaryKey(), value: text().notNull() });
