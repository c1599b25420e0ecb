import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { gzipSync } from 'node:zlib';
import { pino } from 'pino';
import { GAMES } from '../src/cli/games.ts';
import { need } from '../src/engine/need.ts';
import { seededRandom } from '../src/engine/random.ts';
import { isRefusal } from '../src/engine/refusal.ts';
import { openStore } from '../src/store/store.ts';
import { start } from '../src/tables/lobby.ts';
import { checkMove, makeMove } from '../src/tables/moves.ts';
import { openTable } from '../src/tables/opening.ts';
import { join } from '../src/tables/seats/offers.ts';
import { TableService, type Work } from '../src/tables/service.ts';

// Writes a database with every game in progress, at several stages, for later releases to prove that they can open.

const STAGES = (['live', 'daily'] as const).flatMap((pace) => [2, 15, 35].map((moves) => ({ pace, moves })));

const [file] = process.argv.slice(2);
if (!file) throw new Error('Usage: npx tsx scripts/store-fixture.ts test/store/fixtures/format-N.db.gz');

const folder = mkdtempSync(joinPath(tmpdir(), 'tamada-'));
const store = openStore(joinPath(folder, 'fixture.db'));
const host = new TableService({ store, games: GAMES, log: pino() });
const random = seededRandom('fixture');
let ids = 10n ** 17n;
const nextId = (): string => String(++ids);

function change(id: number, work: Work): void {
  const result = host.change(id, work);
  if (isRefusal(result)) throw new Error(`Refused: ${result.code}`);
}

for (const game of GAMES) {
  for (const { pace, moves } of STAGES) {
    const people = Array.from({ length: game.seats.best }, (_, index) => ({
      id: nextId(),
      name: `Player ${index + 1}`,
    }));
    const first = need(people[0], 'a host');
    const opened = openTable(host, first, { game: game.id, guildId: nextId(), channelId: nextId(), pace });
    if (isRefusal(opened)) throw new Error(`Refused: ${opened.code}`);
    const { id } = opened.table;
    for (const person of people.slice(1)) change(id, (tx) => join(tx, person));
    change(id, (tx) => start(tx, first));
    for (let move = 0; move < moves; move++) {
      change(id, (tx) => {
        const seat = need(tx.prompts[0].waitingOn[0], 'someone awaited');
        const { action, args = {} } = game.understudy.move(tx.seen(seat), seat, random);
        const id = need(tx.seat(seat).userId, 'a person');
        return makeMove(tx, { id, name: '' }, checkMove(tx, id, { action, input: args }));
      });
    }
    if (!host.table(id)?.isOpen) throw new Error(`${game.id} ended early: run this again`);
  }
}
store.close();
writeFileSync(file, gzipSync(readFileSync(joinPath(folder, 'fixture.db')), { level: 9 }), { flag: 'wx' });
rmSync(folder, { recursive: true });
