// PngRenderer's worker. It is plain JavaScript so that Node can load it from the source tree and from the bundle.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';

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

export default function render(svg) {
  const drawing = new Resvg(svg, options);
  const image = drawing.render();
  const png = image.asPng();
  // WebAssembly's memory is not collected.
  image.free();
  drawing.free();
  return png;
}
