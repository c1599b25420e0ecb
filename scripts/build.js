import { execFileSync } from 'node:child_process';
import { chmod, cp, readFile, rm } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { buildPage } from './build-page.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const { dependencies } = JSON.parse(await readFile(`${root}package.json`, 'utf8'));

// Imported from node_modules, drizzle's hundreds of modules cost a second and 80 MiB or more at every start.
// The dice roller's mathjs costs as much at the first roll, and a third of that without the types that dice never use.
const BUNDLED = ['drizzle-orm', '@dice-roller/rpg-dice-roller'];

// Chunks are named by their hash, so those of earlier builds would pile up.
await rm(`${root}dist/chunks`, { recursive: true, force: true });
await build({
  absWorkingDir: root,
  entryPoints: { 'cli/main': 'src/cli/main.ts' },
  outdir: 'dist',
  // Two folders deep, like the sources, so that paths relative to import.meta.url hold in both.
  chunkNames: 'chunks/[name]-[hash]',
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  alias: { mathjs: 'mathjs/number' },
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  logLevel: 'warning',
});
await cp(`${root}src/pictures/worker.js`, `${root}dist/chunks/worker.js`);
await chmod(`${root}dist/cli/main.js`, 0o755);
await buildPage();

// `tamada/engine` and `tamada/testing`, with their type declarations.
await rm(`${root}dist/engine`, { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json'], {
  cwd: root,
  stdio: 'inherit',
});
