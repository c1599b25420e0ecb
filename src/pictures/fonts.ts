import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Blob, Face } from 'harfbuzzjs';

const { resolve } = createRequire(import.meta.url);

const read = (file: string): Face => new Face(new Blob(readFileSync(resolve(file))));

/** The pictures' fonts, by family. */
export const FONTS = {
  'Noto Sans': read('@expo-google-fonts/noto-sans/900Black/NotoSans_900Black.ttf'),
  Alegreya: read('@expo-google-fonts/alegreya/700Bold/Alegreya_700Bold.ttf'),
};
