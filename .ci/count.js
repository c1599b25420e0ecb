import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

// A step with a test report counts each of its tests, and a skipped test fails. Any other step counts as one.

const [folder] = process.argv.slice(2);
let passed = 0;
let failed = 0;
for (const file of readdirSync(folder).filter((name) => name.endsWith('.status'))) {
  const name = basename(file, '.status');
  const isOk = readFileSync(join(folder, file), 'utf8').trim() === '0';
  const reportPath = join(folder, `${name}.json`);
  const report = existsSync(reportPath) ? JSON.parse(readFileSync(reportPath, 'utf8')) : undefined;
  const failures = Math.max(report ? report.numTotalTests - report.numPassedTests : 0, isOk ? 0 : 1);
  passed += report ? report.numPassedTests : Number(isOk);
  failed += failures;
  if (failures > 0) console.log(`FAILED: ${name}`);
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 && passed > 0 ? 0 : 1;
