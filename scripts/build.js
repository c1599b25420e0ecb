import { execFileSync } from 'node:child_process';
import { chmod, cp, readFile, rm } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { buildPage } from './build-page.js';
import { writeLicences } from './licences.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const { dependencies } = JSON.parse(await readFile(`${root}package.json`, 'utf8'));

// Chunks are named by their hash, so those of earlier builds would pile up.
await rm(`${root}dist/chunks`, { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: { 'cli/main': 'src/cli/main.ts' },
  outdir: 'dist',
  // Two folders deep, like the sources, so that paths relative to import.meta.url hold in both.
  chunkNames: 'chunks/[name]-[hash]',
  // Drizzle and the dice roller are dev dependencies, and so are bundled. Imported from node_modules, each costs a second
  // and 80 MiB or more.
  external: Object.keys(dependencies),
  // Without the number types that dice never use.
  alias: { mathjs: 'mathjs/number' },
  bundle: true,
  metafile: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  logLevel: 'warning',
});
await writeLicences(Object.keys(metafile.inputs), `${root}dist/licences.txt`);
await cp(`${root}src/games/soviet-survivor/sheet/xlsx-worker.js`, `${root}dist/chunks/xlsx-worker.js`);
await chmod(`${root}dist/cli/main.js`, 0o755);
await buildPage();

// `tamada/engine` and `tamada/testing`, with their type declarations.
await rm(`${root}dist/engine`, { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json'], {
  cwd: root,
  stdio: 'inherit',
});
