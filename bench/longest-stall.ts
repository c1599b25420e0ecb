import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { need } from '../src/engine/need.ts';
import type { Row } from './figures.ts';

// From bench/dist/, where the bundle runs.
const STALLS = fileURLToPath(new URL('../stalls.ts', import.meta.url));

/** The worst row of `stalls.ts`, which needs a process to itself. */
export function longestStall(): Row[] {
  const { stdout, status } = spawnSync(process.execPath, ['--import', 'tsx', STALLS], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const rows = [...stdout.matchAll(/^\| (.+?) \| ([\d,.]+) ms \|.*\| (Under .+?) \|/gm)].map(
    ([, work, ms, target]) => ({
      work,
      ms: Number(ms?.replaceAll(',', '')),
      target: target ?? '',
    }),
  );
  const { work, ms, target } = need(rows.sort((a, b) => b.ms - a.ms)[0], 'a stall');
  const what = `The longest stall of other tables, in ${rows.length} kinds of slow work at ten times the usual size`;
  return [{ what, ours: `${ms} ms`, beside: work ?? '', target, isMet: status === 0 }];
}
