import type { Picture } from '../../engine/picture.ts';
import { mapInSlices } from '../../engine/slices.ts';
import { plain, type Shown } from '../../engine/text.ts';
import type { PngRenderer } from '../../pictures/png-renderer.ts';
import type { GameLog } from '../game-log.ts';
import { escaped } from './markup.ts';

/** Keeps a long game's file small. The text beside a picture says all that it does. */
const MOST_PICTURES = 80;

export interface PictureOptions {
  readonly pngRenderer: Pick<PngRenderer, 'png'>;
  /** A picture has been left out. */
  onPictureError(error: unknown): void;
}

export interface EmbeddedPictures {
  /** Each picture once, however often it is shown. */
  readonly definitions: string;
  figure(picture: Picture<unknown, Shown> | undefined): string;
}

export async function embedPictures(
  { entries, gameInfo, readUserText }: GameLog,
  { pngRenderer, onPictureError }: PictureOptions,
): Promise<EmbeddedPictures> {
  const captionsOf = ({ captions }: Picture<unknown, Shown>): string[] =>
    captions.map((each) => plain(each, readUserText));
  const keyOf = (picture: Picture<unknown, Shown>): string => JSON.stringify([picture.subject, captionsOf(picture)]);
  const illustrator = gameInfo?.pictures;
  const illustrated = entries.filter(({ line, struck }) => line.picture && !struck);
  // Where there is no room for all, the story's own pictures come before the hands, and its ending before its start.
  const byPriority = [
    ...illustrated.filter(({ audience }) => audience === 'public').reverse(),
    ...illustrated.filter(({ audience }) => audience !== 'public'),
  ].flatMap(({ line }) => line.picture ?? []);
  const distinct = new Map(await mapInSlices(byPriority, (picture) => [keyOf(picture), picture] as const));

  const references = new Map<string, string>();
  const images: string[] = [];
  for (const [key, picture] of illustrator ? [...distinct].slice(0, MOST_PICTURES) : []) {
    try {
      const png = Buffer.from(await pngRenderer.png(illustrator?.draw(picture.subject, captionsOf(picture)) ?? ''));
      const [id, width, height] = [`p${images.length}`, png.readUInt32BE(16), png.readUInt32BE(20)];
      images.push(
        `<image id="${id}" width="${width}" height="${height}" href="data:image/png;base64,${png.toString('base64')}"/>`,
      );
      references.set(key, `viewBox="0 0 ${width} ${height}"><use href="#${id}"/>`);
    } catch (error) {
      onPictureError(error);
    }
  }
  return {
    definitions: `<svg class="store" aria-hidden="true"><defs>${images.join('\n')}</defs></svg>`,
    figure(picture) {
      const reference = picture && references.get(keyOf(picture));
      return reference
        ? `<svg class="picture" role="img" aria-label="${escaped(plain(picture.alt, readUserText))}" ${reference}</svg>`
        : '';
    },
  };
}
