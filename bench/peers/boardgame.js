import { createRequire } from 'node:module';
import { openDurable } from './bare-commit.js';

const require = createRequire(import.meta.url);

/**
 * A function that makes one move in boardgame.io, as cheaply as it can be made durable: in production mode, with
 * prepared statements, one commit, its metadata in memory, no undo stack, a move that changes one number, and six
 * views that are filtered but never serialised.
 */
export function boardgameMove(path, state, players) {
  process.env.NODE_ENV = 'production';
  const { Master } = require('boardgame.io/master');
  const { Sync, InitializeGame, getFilterPlayerView } = require('boardgame.io/internal');
  const db = openDurable(path);
  db.exec(
    'create table matches (id text primary key, state text); create table log (id integer primary key, entry text)',
  );
  const read = db.prepare('select state from matches where id = ?').pluck();
  const write = db.prepare('insert into matches values (?, ?) on conflict do update set state = excluded.state');
  const append = db.prepare('insert into log (entry) values (?)');

  class Storage extends Sync {
    setState = db.transaction((id, next, entries = []) => {
      write.run(id, JSON.stringify(next));
      for (const entry of entries) append.run(JSON.stringify(entry));
    });
    fetch = (id, wanted) => (wanted.state ? { state: JSON.parse(read.get(id)) } : { metadata: { players: {} } });
    setMetadata() {}
  }

  const game = {
    setup: () => ({ ...state, moved: 0, secret: {} }),
    moves: { move: ({ G }) => void G.moved++ },
    playerView: ({ G: { secret: _, ...shown } }) => shown,
    disableUndo: true,
  };
  const storage = new Storage();
  storage.setState('match', InitializeGame({ game, numPlayers: players }));
  const viewOf = getFilterPlayerView(game);
  let sent = 0;
  const sendAll = (payload) => {
    for (let player = 0; player < players; player++) viewOf(String(player), payload);
    sent++;
  };
  const master = new Master(game, storage, { send() {}, sendAll });
  return async () => {
    const before = sent;
    await master.onUpdate(
      { type: 'MAKE_MOVE', payload: { type: 'move', args: [], playerID: '0' } },
      sent,
      'match',
      '0',
    );
    if (sent === before) throw new Error('boardgame.io refused the move');
  };
}
