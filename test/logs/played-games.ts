import { pino } from 'pino';
import { GAMES } from '../../src/cli/games.ts';
import { seededRandom, sha256 } from '../../src/engine/random.ts';
import { isRefusal } from '../../src/engine/refusal.ts';
import { accessFor } from '../../src/logs/access.ts';
import { writeBook } from '../../src/logs/exports.ts';
import { readGameLog } from '../../src/logs/game-log.ts';
import { openStore } from '../../src/store/store.ts';
import { start } from '../../src/tables/lobby.ts';
import { checkMove, makeMove } from '../../src/tables/moves.ts';
import { openTable } from '../../src/tables/opening.ts';
import { join } from '../../src/tables/seats/offers.ts';
import { TableService } from '../../src/tables/service.ts';
import { say } from '../../src/tables/speech.ts';

export const PEOPLE = ['Anna', 'Boris', 'Clara', 'Dmitri', 'Elena', 'Fedor', 'Galya', 'Hugo'].map((name, index) => ({
  id: `71000000000000000${index}`,
  name,
}));

/** Fails to render any picture, which is quick. */
export const NO_PICTURES = {
  pngRenderer: { png: () => Promise.reject(new Error('No renderer')) },
  onPictureError() {},
};

export const readerOf = ({ id }, { guildId = 'village', sees = true } = {}) => ({
  userId: id,
  guildId,
  canSee: () => sees,
});

function done(result) {
  if (isRefusal(result)) throw new Error(`Refused: ${result.code}`);
  return result;
}

/** The real service and store with no Discord, and a clock that moves a second at each change. */
export function openTables({ path = ':memory:', games = GAMES } = {}) {
  const store = openStore(path);
  const clock = { now: Date.UTC(2026, 2, 5, 19) };
  const service = new TableService({ store, games, log: pino({ level: 'silent' }), now: () => clock.now });
  let channels = 0;

  function begin(
    gameId,
    { guildId = 'village', people = PEOPLE.slice(0, service.games.get(gameId).seats.best), title } = {},
  ) {
    const [first, ...guests] = people;
    const { id } = done(openTable(service, first, { game: gameId, guildId, channelId: `c${++channels}`, title })).table;
    const understudyRandom = seededRandom(`whim ${id}`);
    let asked;
    const change = (work) => {
      clock.now += 1000;
      return done(service.change(id, work));
    };
    for (const guest of guests) change((tx) => join(tx, guest));
    change((tx) => {
      Object.assign(tx.record, { seed: sha256(`dice ${id}`), privateSeed: sha256(`muse ${id}`) });
      return start(tx, first);
    });

    const table = {
      id,
      people,
      change,
      record: () => store.tables.get(id),
      say: (person, text) => change((tx) => say(tx, person, text)),
      act: (person, action, input = {}) =>
        change((tx) => makeMove(tx, person, checkMove(tx, person.id, { action, input }))),

      /** Everyone does as their seat's understudy would, for so many moves or to the end. */
      play(moves = 5000) {
        for (let left = moves; left > 0 && service.table(id).isOpen; left--) {
          const now = service.current(service.table(id));
          const { understudy } = now.game;
          const [seat] = now.prompts[0].waitingOn;
          const person = { id: now.seat(seat).userId, name: '' };
          const aside =
            asked === now.record.prompt ? undefined : understudy.aside?.(now.seen(seat), seat, understudyRandom);
          asked = now.record.prompt;
          if (aside?.say) service.change(id, (tx) => say(tx, person, now.plain(aside.say)));
          const { action, args } = aside?.action ? aside : understudy.move(now.seen(seat), seat, understudyRandom);
          table.act(person, action, args);
        }
        return table;
      },

      access: (person, where?) => accessFor(store, readerOf(person, where))(table.record()),
      gameLog: (access) => readGameLog(store, access, service.games.get(gameId)),
      write: async (access, format, pictureOptions = NO_PICTURES) =>
        String(await writeBook([await table.gameLog(access)], format, pictureOptions)),
      json: async (person) => JSON.parse(await table.write(table.access(person), 'json')),
    };
    return table;
  }

  return { store, service, clock, begin };
}
