import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

// The benchmark is bundled as the product is, so that it measures the code that users run.

const folder = fileURLToPath(new URL('.', import.meta.url));
if (!existsSync(`${folder}node_modules`)) execSync('npm ci --ignore-scripts', { cwd: folder, stdio: 'inherit' });
await import('../scripts/build.js');
await build({
  absWorkingDir: folder,
  entryPoints: ['main.ts'],
  outdir: 'dist',
  packages: 'external',
  bundle: true,
  platform: 'node',
  format: 'esm',
  logLevel: 'warning',
});
await import('./dist/main.js');
