// The painter's worker: an SVG comes in, a PNG goes out, and a failure ends the thread.
// It is plain JavaScript so that Node can load it as it stands, from the source tree and from the bundle.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parentPort } from 'node:worker_threads';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { discard } from './bin.js';
import { indexedPng } from './png.js';

const { resolve } = createRequire(import.meta.url);
const read = (file) => readFileSync(resolve(file));

const options = {
  background: 'white',
  font: {
    defaultFontFamily: 'Noto Sans',
    fontBuffers: [
      read('@expo-google-fonts/noto-sans/900Black/NotoSans_900Black.ttf'),
      read('@expo-google-fonts/alegreya/700Bold/Alegreya_700Bold.ttf'),
    ],
  },
};

await initWasm(read('@resvg/resvg-wasm/index_bg.wasm'));

parentPort.on('message', (svg) => {
  const drawing = new Resvg(svg, options);
  const image = drawing.render();
  const { pixels } = image;
  const png = indexedPng(pixels, image.width, image.height);
  discard(pixels);
  // WebAssembly's memory is not collected.
  image.free();
  drawing.free();
  parentPort.postMessage(png, [png.buffer]);
});
