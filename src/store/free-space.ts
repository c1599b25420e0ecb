import { closeSync, fdatasync, fdatasyncSync, openSync, readFileSync, readSync, writeSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { promisify } from 'node:util';
import Sqlite from 'better-sqlite3';
import { beside, sizeOf } from './files.ts';

// `secure_delete` zeroes a row where it lies, but not the copies that stay in a page's free space when rows move from
// page to page. SQLite's own remedy, VACUUM, stops every writer while it copies the whole database. So the free space is
// zeroed here instead, by the layout in https://sqlite.org/fileformat.html. SQLite reads none of these bytes, so a
// crash at any point harms nothing.

const PAGES_AT_ONCE = 128;

/** By a b-tree page's first byte. */
const HEADER_SIZES: Readonly<Record<number, number>> = { 2: 12, 5: 12, 10: 8, 13: 8 };

/** Any other page is blank or begins with a page number, whose first byte is 0 or 1 below this. */
const MOST_PAGES = 2 ** 25;

/** The gap before a b-tree page's cells, and the inside of each free block among them. */
function freeSpaceIn(page: Buffer, number: number): [start: number, end: number][] {
  const header = number === 1 ? 100 : 0;
  const headerSize = HEADER_SIZES[page.readUInt8(header)];
  if (!headerSize) return [];
  const cellPointersEnd = header + headerSize + 2 * page.readUInt16BE(header + 3);
  const spans: [number, number][] = [[cellPointersEnd, page.readUInt16BE(header + 5) || 2 ** 16]];
  for (let last = 0, block = page.readUInt16BE(header + 1); block > last; block = page.readUInt16BE(block)) {
    spans.push([block + 4, block + page.readUInt16BE(block + 2)]);
    last = block;
  }
  return spans;
}

function pagesInLog(path: string, pageSize: number): Set<number> {
  const [log, pages] = [readFileSync(beside(path, '-wal')), new Set<number>()];
  for (let frame = 32; frame + 24 <= log.length; frame += 24 + pageSize) pages.add(log.readUInt32BE(frame));
  return pages;
}

export class FreeSpace {
  /** Closing any descriptor of a file drops the process's locks on it, so this one outlasts the connection. */
  #file: number | undefined;

  constructor(private readonly sqlite: Sqlite.Database) {}

  /**
   * Empties the write-ahead log and zeroes all free space, while other work goes on. It never waits for another
   * process that is reading, but resolves to false.
   */
  async zero(): Promise<boolean> {
    const { sqlite } = this;
    if (sqlite.memory) return true;
    if (this.#pragma('auto_vacuum') !== 0 || this.#pragma('page_count') >= MOST_PAGES)
      throw new Error('Free space cannot be zeroed with auto_vacuum on, or in a database of over 128 GiB');
    this.#file ??= openSync(sqlite.name, 'r+');
    const [file, pageSize] = [this.#file, this.#pragma('page_size')];
    const [page, zeros] = [Buffer.alloc(pageSize), Buffer.alloc(pageSize)];
    const zeroPage = (number: number): void => {
      const position = (number - 1) * pageSize;
      if (number < 1 || readSync(file, page, 0, pageSize, position) < pageSize) return;
      for (const [start, end] of freeSpaceIn(page, number)) {
        if (page.compare(zeros, start, end, start, end) !== 0) writeSync(file, zeros, 0, end - start, position + start);
      }
    };

    const reader = new Sqlite(sqlite.name, { readonly: true });
    try {
      if (!this.#freeze(reader)) return false;
      for (let number = 1, last = this.#pragma('page_count'); number <= last; number++) {
        zeroPage(number);
        if (number % PAGES_AT_ONCE === 0) await setImmediate();
        if (!sqlite.open) return false;
      }
      await promisify(fdatasync)(file);
      if (!sqlite.open) return false;

      // What was written meanwhile has the old free space in it, and so do the pages in SQLite's cache.
      const written = pagesInLog(sqlite.name, pageSize);
      reader.exec('commit');
      if (!this.#freeze(reader)) return false;
      written.forEach(zeroPage);
      fdatasyncSync(file);
      sqlite.pragma('shrink_memory');
      return true;
    } finally {
      reader.close();
    }
  }

  /** Call it after the connection has closed. */
  close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
  }

  /** While a read that began on an empty log lasts, every write goes to the log and none to the file. */
  #freeze(reader: Sqlite.Database): boolean {
    const busyTimeout = this.#pragma('busy_timeout');
    this.sqlite.pragma('busy_timeout = 0');
    try {
      this.sqlite.pragma('wal_checkpoint(truncate)');
    } finally {
      this.sqlite.pragma(`busy_timeout = ${busyTimeout}`);
    }
    reader.exec('begin; select count(*) from sqlite_master');
    return sizeOf(beside(this.sqlite.name, '-wal')) === 0;
  }

  #pragma(name: string): number {
    return Number(this.sqlite.pragma(name, { simple: true }));
  }
}
