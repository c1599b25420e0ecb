import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// In a fresh clone, `npm pack` and a global install run this without the dev dependencies, which the build needs.
if (!existsSync(new URL('../node_modules/esbuild', import.meta.url))) {
  execSync('npm install --include=dev --ignore-scripts --global=false --location=project --prefix .', {
    stdio: 'inherit',
  });
}
await import('./build.js');
