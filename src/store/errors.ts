/** A database that cannot be used, with a sentence for the operator. */
export class DatabaseError extends Error {}

/** A database from an older release, which only a bot that starts may upgrade. */
export class OutdatedError extends DatabaseError {}

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

const NOT_BUILT =
  'SQLite has not been built for this Node, as happens when npm blocks install scripts or Node is upgraded: run "npm rebuild --global --allow-scripts=better-sqlite3 better-sqlite3", or in a checkout "npm ci".';

/** The first is how the addon's loader reports that it found no file. */
const isAddonFault = (cause: unknown): boolean =>
  cause instanceof Error && ('tries' in cause || ('code' in cause && cause.code === 'ERR_DLOPEN_FAILED'));

export const unopenable = (path: string, cause: unknown): DatabaseError =>
  new DatabaseError(
    isAddonFault(cause)
      ? NOT_BUILT
      : `The database ${path} cannot be opened (${reasonOf(cause)}): check that its disk has room, and that this account may read and write it and its folder.`,
    { cause },
  );
