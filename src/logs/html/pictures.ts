import { drawFace, type Face } from '../../engine/art/faces.ts';
import { mapInSlices } from '../../engine/slices.ts';
import { plain } from '../../engine/text.ts';
import type { PngRenderer } from '../../pictures/png-renderer.ts';
import type { ChatPicture } from '../../store/chat-pictures.ts';
import type { BookEntry, GameLog } from '../game-log.ts';
import { dataUrlOf } from '../json.ts';
import { BOOK } from '../text/exports.ts';
import { escaped } from './markup.ts';

/** Keeps a long book small. The text beside a poster says all that it does. */
const MOST_POSTERS = 80;

export interface PictureOptions {
  readonly pngRenderer: Pick<PngRenderer, 'png'>;
  /** A picture has been left out. */
  onPictureError(error: unknown): void;
}

/** The game's own pictures. */
export interface Posters {
  /** Each once, however often it is shown. */
  readonly definitions: readonly string[];
  figure(log: GameLog, entry: BookEntry): string;
}

const captionsOf = ({ readUserText }: GameLog, { line }: BookEntry): string[] =>
  line.picture?.captions.map((each) => plain(each, readUserText)) ?? [];

const keyOf = (log: GameLog, entry: BookEntry): string =>
  JSON.stringify([entry.line.picture?.subject, captionsOf(log, entry)]);

export async function drawPosters(
  logs: readonly GameLog[],
  { pngRenderer, onPictureError }: PictureOptions,
): Promise<Posters> {
  const illustrated = logs.flatMap((log) =>
    log.entries.filter(({ line, struck }) => line.picture && !struck).map((entry) => ({ log, entry })),
  );
  // Where there is no room for all, the story's own pictures come before the hands, and its ending before its start.
  const byPriority = [
    ...illustrated.filter(({ entry }) => entry.audience === 'public').reverse(),
    ...illustrated.filter(({ entry }) => entry.audience !== 'public'),
  ];
  const distinct = new Map(await mapInSlices(byPriority, (each) => [keyOf(each.log, each.entry), each] as const));

  const references = new Map<string, string>();
  const definitions: string[] = [];
  for (const [key, { log, entry }] of [...distinct].slice(0, MOST_POSTERS)) {
    try {
      const svg = log.gameInfo?.pictures?.draw(entry.line.picture?.subject, captionsOf(log, entry));
      if (!svg) continue;
      const png = Buffer.from(await pngRenderer.png(svg));
      const [id, width, height] = [`p${definitions.length}`, png.readUInt32BE(16), png.readUInt32BE(20)];
      definitions.push(
        `<image id="${id}" width="${width}" height="${height}" href="data:image/png;base64,${png.toString('base64')}"/>`,
      );
      references.set(key, `viewBox="0 0 ${width} ${height}"><use href="#${id}"/>`);
    } catch (error) {
      onPictureError(error);
    }
  }
  return {
    definitions,
    figure(log, entry) {
      const { picture } = entry.line;
      const reference = picture && references.get(keyOf(log, entry));
      return reference
        ? `<svg class="picture" role="img" aria-label="${escaped(plain(picture.alt, log.readUserText))}" ${reference}</svg>`
        : '';
    },
  };
}

export const defineFace = (face: Face): string => `<g id="${face.id}">${drawFace(face)}</g>`;

/** A name is always beside it, so a screen reader skips it. */
export const faceHtml = ({ id }: Face): string =>
  `<svg class="face" viewBox="0 0 128 128" aria-hidden="true"><use href="#${id}"/></svg>`;

/** A picture that a player posted. */
export function attachmentHtml(log: GameLog, picture: ChatPicture, poster: string): string {
  const { alt, isSpoiler, width, height } = picture;
  const [webp, description] = [log.readPicture(picture), alt && escaped(log.readUserText(alt))];
  const html = webp
    ? `<img src="${dataUrlOf(webp)}" width="${width}" height="${height}" alt="${description ?? BOOK.postedBy(escaped(poster))}">`
    : `<p class="lost">${BOOK.notKept(description)}</p>`;
  return isSpoiler ? `<details class="covered"><summary>${BOOK.spoiler}</summary>${html}</details>` : html;
}
