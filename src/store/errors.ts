/** A database that cannot be used, with a sentence for the operator. */
export class DatabaseError extends Error {}

/** A database from an older release, which only a bot that starts may upgrade. */
export class OutdatedError extends DatabaseError {}

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const unopenable = (path: string, cause: unknown): DatabaseError =>
  new DatabaseError(
    `The database ${path} cannot be opened (${reasonOf(cause)}): check that its disk has room, and that this account may read and write it and its folder.`,
    { cause },
  );
