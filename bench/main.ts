import { cpus } from 'node:os';
import { answerTimes, busyTables } from './answers.ts';
import { playedByPost } from './by-post.ts';
import { printed, type Row } from './figures.ts';
import { durableMoves, longGame, storage } from './moves.ts';
import { requests } from './requests.ts';
import { help, largeStore, memory, searching, timers } from './scale.ts';
import { writers } from './writers.ts';

const BENCHMARKS: Record<string, () => Row[] | Promise<Row[]>> = {
  moves: durableMoves,
  answers: answerTimes,
  load: busyTables,
  requests,
  writers,
  post: playedByPost,
  long: longGame,
  scale: largeStore,
  memory,
  timers,
  search: searching,
  help,
  storage,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) throw new Error(`There is no benchmark "${unknown}": choose from ${Object.keys(BENCHMARKS).join(', ')}.`);

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log('| What | Tamada | Beside | Target | Met |\n| --- | --- | --- | --- | --- |');
for (const [name, measure] of Object.entries(BENCHMARKS)) {
  if (asked.length === 0 || asked.includes(name)) for (const row of await measure()) console.log(printed(row));
}
