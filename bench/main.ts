import { cpus } from 'node:os';
import { abuses } from './abuses.ts';
import { answerTimes, busyTables } from './answers.ts';
import { playedByPost } from './by-post.ts';
import { liveTables } from './capacity.ts';
import { printed, type Row } from './figures.ts';
import { longestStall } from './longest-stall.ts';
import { memory } from './memory.ts';
import { durableMoves } from './moves.ts';
import { besideAFlood } from './neighbours.ts';
import { requests } from './requests.ts';
import { writers } from './writers.ts';

const BENCHMARKS: Record<string, () => Row[] | Promise<Row[]>> = {
  flood: besideAFlood,
  abuses,
  stalls: longestStall,
  requests,
  tables: liveTables,
  moves: durableMoves,
  answers: answerTimes,
  load: busyTables,
  memory,
  writers,
  post: playedByPost,
};

/** They are run only by name, which keeps the default run under ten minutes. */
const ON_REQUEST = ['stalls', 'writers', 'post'];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) throw new Error(`There is no benchmark "${unknown}": choose from ${Object.keys(BENCHMARKS).join(', ')}.`);

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log('| What | Tamada | Beside | Target | Met |\n| --- | --- | --- | --- | --- |');
for (const [name, measure] of Object.entries(BENCHMARKS)) {
  if (asked.length > 0 ? !asked.includes(name) : ON_REQUEST.includes(name)) continue;
  const started = performance.now();
  for (const row of await measure()) console.log(printed(row));
  console.error(`${name}: ${Math.round((performance.now() - started) / 1000)} s`);
}
