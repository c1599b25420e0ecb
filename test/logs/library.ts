import { pino } from 'pino';
import { GAMES } from '../../src/cli/games.ts';
import { seededRandom, sha256 } from '../../src/engine/random.ts';
import { isRefusal } from '../../src/engine/refusal.ts';
import { Host } from '../../src/host/host.ts';
import { start } from '../../src/host/lobby.ts';
import { act, consider } from '../../src/host/moves.ts';
import { join } from '../../src/host/offers.ts';
import { openTable } from '../../src/host/opening.ts';
import { say } from '../../src/host/speaking.ts';
import { passesFor } from '../../src/logs/access.ts';
import { readChronicle } from '../../src/logs/chronicle.ts';
import { writeLog } from '../../src/logs/exports.ts';
import { openStore } from '../../src/store/store.ts';

export const PEOPLE = ['Anna', 'Boris', 'Clara', 'Dmitri', 'Elena', 'Fedor', 'Galya', 'Hugo'].map((name, index) => ({
  id: `71000000000000000${index}`,
  name,
}));

/** Loses every picture, which is quick. */
export const NO_STUDIO = { painter: { png: () => Promise.reject(new Error('No painter')) }, onLoss() {} };

export const readerOf = ({ id }, { guildId = 'village', sees = true } = {}) => ({
  userId: id,
  guildId,
  canSee: () => sees,
});

function done(result) {
  if (isRefusal(result)) throw new Error(`Refused: ${result.code}`);
  return result;
}

/** The real host and store with no Discord, and a clock that moves a second at each change. */
export function openLibrary({ path = ':memory:', games = GAMES } = {}) {
  const store = openStore(path);
  const clock = { now: Date.UTC(2026, 2, 5, 19) };
  const host = new Host({ store, games, log: pino({ level: 'silent' }), now: () => clock.now });
  let channels = 0;

  function begin(
    gameId,
    { guildId = 'village', people = PEOPLE.slice(0, host.games.get(gameId).seats.best), title } = {},
  ) {
    const [first, ...guests] = people;
    const { id } = done(openTable(host, first, { game: gameId, guildId, channelId: `c${++channels}`, title })).table;
    const whim = seededRandom(`whim ${id}`);
    let asked;
    const change = (work) => {
      clock.now += 1000;
      return done(host.change(id, work));
    };
    for (const guest of guests) change((sitting) => join(sitting, guest));
    change((sitting) => {
      Object.assign(sitting.record, { seed: sha256(`dice ${id}`), privateSeed: sha256(`muse ${id}`) });
      return start(sitting, first);
    });

    const table = {
      id,
      people,
      change,
      record: () => store.tables.get(id),
      say: (person, text) => change((sitting) => say(sitting, person, text)),
      act: (person, action, input = {}) =>
        change((sitting) => act(sitting, person, consider(sitting, person.id, { action, input }))),

      /** Everyone does as their seat's understudy would, for so many moves or to the end. */
      play(moves = 5000) {
        for (let left = moves; left > 0 && host.table(id).isOpen; left--) {
          const now = host.current(host.table(id));
          const { understudy } = now.game;
          const [seat] = now.prompt.waitingOn;
          const person = { id: now.seat(seat).userId, name: '' };
          const aside = asked === now.record.prompt ? undefined : understudy.aside?.(now.seen(seat), seat, whim);
          asked = now.record.prompt;
          if (aside?.say) host.change(id, (sitting) => say(sitting, person, now.plain(aside.say)));
          const { action, args } = aside?.action ? aside : understudy.move(now.seen(seat), seat, whim);
          table.act(person, action, args);
        }
        return table;
      },

      pass: (person, where?) => passesFor(store, readerOf(person, where))(table.record()),
      chronicle: (pass) => readChronicle(store, pass, host.games.get(gameId)),
      write: async (pass, format, studio = NO_STUDIO) => writeLog(await table.chronicle(pass), format, studio),
      json: async (person) => JSON.parse(await table.write(table.pass(person), 'json')),
    };
    return table;
  }

  return { store, host, clock, begin };
}
