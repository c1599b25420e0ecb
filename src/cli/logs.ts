import { createReadStream } from 'node:fs';
import { open, readFile, realpath, stat } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { operatorAccess, publicAccess } from '../logs/access.ts';
import { type Format, formatOf, writeBook } from '../logs/exports.ts';
import { readBook } from '../logs/game-log.ts';
import { fullTitle, type GameInfo, headingOf } from '../logs/heading.ts';
import { gamesIn, type Verified, verify } from '../logs/verification.ts';
import { PngRenderer } from '../pictures/png-renderer.ts';
import { filesOf, OWNER_ONLY } from '../store/files.ts';
import { openStore, type Store } from '../store/store.ts';
import { Failure } from './failure.ts';
import { GAMES } from './games.ts';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

const cannot = (verb: string, file: string) => (error: NodeJS.ErrnoException) => {
  throw new Failure(`${file} cannot be ${verb}: ${REASONS[error.code ?? ''] ?? error.message}.`);
};

const gameInfoOf = (game: string): GameInfo | undefined => GAMES.find(({ id }) => id === game);

async function withStore(databasePath: string, work: (store: Store) => Promise<void> | void): Promise<void> {
  const store = openStore(databasePath, 'read');
  try {
    await work(store);
  } finally {
    store.close();
  }
}

/** `tamada logs list` */
export const listLogs = (databasePath: string, { json }: { readonly json?: boolean } = {}): Promise<void> =>
  withStore(databasePath, (store) => {
    const logs = store.tables.all().map((table) => ({
      ...headingOf(store, table, gameInfoOf(table.game)),
      guildId: table.guildId,
      channelId: table.channelId,
    }));
    const rows = logs.map(
      (log) =>
        `${String(log.id).padStart(5)}  ${log.createdAt.slice(0, 10)}  ${log.status.padEnd(9)}  ${fullTitle(log)}`,
    );
    process.stdout.write(
      `${json ? JSON.stringify(logs, null, 2) : rows.join('\n') || 'No game has been opened yet.'}\n`,
    );
  });

/** A log holds secrets, so a file that was there already is closed to other accounts too. */
async function writePrivately(path: string, bytes: Buffer): Promise<void> {
  const file = await open(path, 'w', OWNER_ONLY);
  try {
    if ((await file.stat()).isFile()) await file.chmod(OWNER_ONLY);
    await file.writeFile(bytes);
  } finally {
    await file.close();
  }
}

const SQLITE_HEADER = 'SQLite format 3\0';

/** Such as a backup. A file that cannot be read is left for the writing to report. */
const isDatabase = (path: string): Promise<boolean> =>
  stat(path)
    .then(
      async (found) =>
        found.isFile() && (await text(createReadStream(path, { end: SQLITE_HEADER.length - 1 }))) === SQLITE_HEADER,
    )
    .catch(() => false);

interface ExportOptions {
  readonly out?: string;
  readonly format?: Format;
  readonly public?: boolean;
  readonly series?: boolean;
}

/** `tamada logs export` */
export const exportLog = (
  databasePath: string,
  id: string,
  { out, format = formatOf(out ?? ''), public: isPublic, series }: ExportOptions,
): Promise<void> =>
  withStore(databasePath, async (store) => {
    const table = /^\d+$/.test(id) ? store.tables.get(Number(id)) : undefined;
    if (!table) throw new Failure(`There is no game ${id}: "tamada logs list" shows the ids.`);
    if (out !== undefined && filesOf(databasePath).includes(await realpath(out).catch(() => out))) {
      throw new Failure(`${out} is the database itself: give --out another file.`);
    }
    if (out !== undefined && (await isDatabase(out)))
      throw new Failure(`${out} is a database: give --out another file.`);
    const pngRenderer = new PngRenderer();
    const onPictureError = (error: unknown): void => console.error(`A picture is left out (${error}).`);
    const tables = series ? store.tables.begunInSeries(table) : [table];
    const book = await readBook(store, tables.map(isPublic ? publicAccess : operatorAccess), gameInfoOf(table.game));
    const bytes = await writeBook(book, format, { pngRenderer, onPictureError }).finally(() => pngRenderer.close());
    if (out === undefined) process.stdout.write(bytes);
    else await writePrivately(out, bytes).catch(cannot('written', out));
  });

const reportOf = ({ draws, sha256, laterSha256s, coversBoard }: Verified): string[] => [
  `Every draw (${draws}) matches the seed. Its SHA-256, to compare with the game's first message, is ${sha256}`,
  ...laterSha256s.map((hash) => `A backup was restored, and the SHA-256 then posted should be ${hash}`),
  ...(coversBoard ? [] : ['This export has no "numbersChecksum", so the dice on its board were not checked.']),
];

/** `tamada logs verify` */
export async function verifyLog(file: string): Promise<void> {
  const verdicts = gamesIn(await readFile(file, 'utf8').catch(cannot('read', file))).map(verify);
  for (const [index, verdict] of verdicts.entries()) {
    const place = verdicts.length > 1 ? `, game ${index + 1}` : '';
    if ('fault' in verdict) throw new Failure(`${file}${place}: ${verdict.fault}`);
    process.stdout.write(`${reportOf(verdict).join('\n')}\n`);
  }
}
