import { copyFile, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const { resolve } = createRequire(import.meta.url);

/** Bundles the practice page, with its fonts and their licences, into one flat folder. */
export async function buildPage(outdir = fromRoot('dist/page')) {
  await rm(outdir, { recursive: true, force: true });
  await build({
    absWorkingDir: fromRoot('src/practice/page'),
    entryPoints: ['index.html', 'icon.svg', 'main.tsx'],
    loader: { '.html': 'copy', '.svg': 'copy', '.ttf': 'file' },
    outdir,
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2023',
    logLevel: 'warning',
  });
  for (const font of ['alegreya', 'noto-sans']) {
    await copyFile(resolve(`@expo-google-fonts/${font}/LICENSE_FONT`), join(outdir, `${font}-licence.txt`));
  }
}
