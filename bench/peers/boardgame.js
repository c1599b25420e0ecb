import { createRequire } from 'node:module';
import { openDurable } from './bare-commit.js';

const require = createRequire(import.meta.url);

/**
 * boardgame.io, as cheaply as it can be made durable: in production mode, with prepared statements, one commit a move,
 * its metadata in memory and no undo stack. `rules` has `begin()`, `play(match, player, action, input)`, which changes
 * the match and gives what it told, and `observe(match, player)`. The result starts a game, and gives its `move`.
 */
export function boardgame(path, rules, players) {
  process.env.NODE_ENV = 'production';
  const { Master } = require('boardgame.io/master');
  const { ActivePlayers } = require('boardgame.io/core');
  const { Sync, InitializeGame, getFilterPlayerView } = require('boardgame.io/internal');
  const db = openDurable(path);
  db.exec(
    'create table matches (id text primary key, state text); create table log (id integer primary key, entry text)',
  );
  const read = db.prepare('select state from matches where id = ?').pluck();
  const write = db.prepare('insert into matches values (?, ?) on conflict do update set state = excluded.state');
  const append = db.prepare('insert into log (entry) values (?)');

  let told;
  class Storage extends Sync {
    setState = db.transaction((id, next, entries = []) => {
      write.run(id, JSON.stringify(next));
      for (const entry of entries) append.run(JSON.stringify({ ...entry, told }));
    });
    fetch = (id, wanted) => (wanted.state ? { state: JSON.parse(read.get(id)) } : { metadata: { players: {} } });
    setMetadata() {}
  }

  const game = {
    setup: rules.begin,
    turn: { activePlayers: ActivePlayers.ALL },
    moves: {
      move({ G, playerID }, action, input) {
        told = JSON.parse(JSON.stringify(rules.play(G, Number(playerID), action, input)));
      },
    },
    playerView: ({ G, playerID }) => rules.observe(G, Number(playerID)),
    disableUndo: true,
  };
  const storage = new Storage();
  const viewOf = getFilterPlayerView(game);
  let [games, sent] = [0, 0];
  const sendAll = (payload) => {
    for (let player = 0; player < players; player++) viewOf(String(player), payload);
    sent++;
  };
  const master = new Master(game, storage, { send() {}, sendAll });

  return () => {
    const id = String(++games);
    storage.setState(id, InitializeGame({ game, numPlayers: players }));
    let made = 0;
    return async ({ player, action, input }) => {
      const [before, playerID] = [sent, String(player)];
      const payload = { type: 'move', args: [action, input], playerID };
      await master.onUpdate({ type: 'MAKE_MOVE', payload }, made++, id, playerID);
      if (sent === before) throw new Error('boardgame.io refused the move');
    };
  };
}
