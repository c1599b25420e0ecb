import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Soak } from './soak.ts';

const SIZES = { full: { tables: 50, kills: 200 }, short: { tables: 12, kills: 12 } };

const { values } = parseArgs({
  options: { short: { type: 'boolean' }, seed: { type: 'string', default: '1' } },
});
const size = values.short ? SIZES.short : SIZES.full;
const folder = mkdtempSync(join(tmpdir(), 'tamada-soak-'));
const started = performance.now();
console.log(`Soak with seed ${values.seed}: ${size.tables} tables, ${size.kills} kills.`);

const { figures, faults, failures } = await (await Soak.open(folder, values.seed)).run(size);
const print = (counts) => {
  for (const [name, count] of Object.entries(counts).sort()) console.log(`${String(count).padStart(8)}  ${name}`);
};
console.log('\nInjected:');
print(faults);
console.log('\nChecked:');
print(figures);
const seconds = Math.round((performance.now() - started) / 1000);
if (failures.length === 0) {
  rmSync(folder, { recursive: true });
  console.log(`\nThe soak passed in ${seconds} s.`);
} else {
  console.log(`\n${failures.slice(0, 30).join('\n')}`);
  console.log(`\nThe soak FAILED ${failures.length} checks in ${seconds} s. Its database is in ${folder}.`);
}
process.exit(failures.length === 0 ? 0 : 1);
