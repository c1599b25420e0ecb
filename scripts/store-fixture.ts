import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { gzipSync } from 'node:zlib';
import { pino } from 'pino';
import { GAMES } from '../src/cli/games.ts';
import { need } from '../src/engine/need.ts';
import { seededRandom } from '../src/engine/random.ts';
import { isRefusal } from '../src/engine/refusal.ts';
import { Host, type Work } from '../src/host/host.ts';
import { start } from '../src/host/lobby.ts';
import { act, consider } from '../src/host/moves.ts';
import { join } from '../src/host/offers.ts';
import { openTable } from '../src/host/opening.ts';
import { openStore } from '../src/store/store.ts';

// Writes a database with every game in progress, at several stages, for later releases to prove that they can open.

const STAGES = [2, 15, 35];

const [file] = process.argv.slice(2);
if (!file) throw new Error('Usage: npx tsx scripts/store-fixture.ts test/store/fixtures/format-N.db.gz');

const folder = mkdtempSync(joinPath(tmpdir(), 'tamada-'));
const store = openStore(joinPath(folder, 'fixture.db'));
const host = new Host({ store, games: GAMES, log: pino() });
const random = seededRandom('fixture');
let ids = 10n ** 17n;
const nextId = (): string => String(++ids);

function change(id: number, work: Work): void {
  const result = host.change(id, work);
  if (isRefusal(result)) throw new Error(`Refused: ${result.code}`);
}

for (const game of GAMES) {
  for (const moves of STAGES) {
    const people = Array.from({ length: game.seats.best }, (_, index) => ({
      id: nextId(),
      name: `Player ${index + 1}`,
    }));
    const first = need(people[0], 'a host');
    const opened = openTable(host, first, { game: game.id, guildId: nextId(), channelId: nextId() });
    if (isRefusal(opened)) throw new Error(`Refused: ${opened.code}`);
    const { id } = opened.table;
    for (const person of people.slice(1)) change(id, (sitting) => join(sitting, person));
    change(id, (sitting) => start(sitting, first));
    for (let move = 0; move < moves; move++) {
      change(id, (sitting) => {
        const seat = need(sitting.prompt.waitingOn[0], 'someone awaited');
        const { action, args = {} } = game.understudy.move(sitting.seen(seat), seat, random);
        const id = need(sitting.seat(seat).userId, 'a person');
        return act(sitting, { id, name: '' }, consider(sitting, id, { action, input: args }));
      });
    }
    if (!host.table(id)?.isOpen) throw new Error(`${game.id} ended early: run this again`);
  }
}
store.close();
writeFileSync(file, gzipSync(readFileSync(joinPath(folder, 'fixture.db')), { level: 9 }), { flag: 'wx' });
rmSync(folder, { recursive: true });
