import Sqlite from 'better-sqlite3';

export function openDurable(path) {
  const db = new Sqlite(path);
  db.pragma('journal_mode = WAL');
  db.pragma('synchronous = FULL');
  return db;
}

/** A function that commits one small row. */
export function bareCommit(path) {
  const db = openDurable(path);
  db.exec('create table events (id integer primary key, event text)');
  const insert = db.prepare('insert into events (event) values (?)');
  return () => insert.run('{"type":"moved","seat":"s1"}');
}
