import Sqlite from 'better-sqlite3';

/** More would keep the first of them waiting, and save little. */
const MOST_SHARING = 32;

interface Job {
  work(): void;
  succeed(): void;
  fail(error: unknown): void;
}

/** Lets all the work that arrives in one turn of the event loop share a commit, which is most of what a write costs. */
export class SharedCommits {
  readonly #waiting: Job[] = [];

  /** All of `work` is done, or none if it throws. It is on disk when this returns, or with the commit that it shares. */
  readonly transaction: <T>(work: () => T) => T;

  constructor(private readonly sqlite: Sqlite.Database) {
    const { immediate } = sqlite.transaction((work: () => unknown) => work());
    this.transaction = <T>(work: () => T): T => immediate(work) as T;
  }

  /**
   * Resolves once what `work` wrote is on disk. Until then nothing that it read or wrote may be told to anyone. No
   * transaction outlasts a turn, so work that comes later never sees what might yet be lost.
   */
  readonly share = <T>(work: () => T): Promise<T> =>
    new Promise((resolve, fail) => {
      let result: T;
      const job = {
        work: () => {
          result = work();
        },
        succeed: () => resolve(result),
        fail,
      };
      if (this.#waiting.push(job) === 1) setImmediate(() => this.#commit());
    });

  #commit(): void {
    const jobs = this.#waiting.splice(0, MOST_SHARING);
    if (this.#waiting.length > 0) setImmediate(() => this.#commit());
    try {
      this.transaction(() => {
        for (const job of jobs) this.#do(job);
      });
      for (const job of jobs) job.succeed();
    } catch (error) {
      for (const job of jobs) job.fail(error);
    }
  }

  #do(job: Job): void {
    try {
      job.work();
    } catch (error) {
      job.fail(error);
    }
    // A full or failing disk can make SQLite give up the whole transaction, with the work of those before.
    if (!this.sqlite.inTransaction) throw new Sqlite.SqliteError('the shared transaction was lost', 'SQLITE_IOERR');
  }
}
