import { execSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';

// An install from a git URL runs this without the dev dependencies, which the build needs.
if (!existsSync(new URL('../node_modules/esbuild', import.meta.url))) {
  execSync('npm install --include=dev --ignore-scripts --global=false --location=project --prefix .', {
    stdio: 'inherit',
  });
}
// Chunks are named by their hash, so those of earlier builds would be packed too.
rmSync(new URL('../dist', import.meta.url), { recursive: true, force: true });
await import('./build.js');
