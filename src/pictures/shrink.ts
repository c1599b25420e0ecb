/** In pixels, of the longer side. The first at which a picture is small enough is used. */
const SIDES = [1200, 800, 400];

/** More than a phone's camera gives, and few enough to decode in a few hundred megabytes. */
const MAX_PIXELS = 64e6;

/** How a PNG, a JPEG, a GIF and a WebP begin, in hexadecimal. sharp would also read SVG, which only games may draw. */
const SIGNATURES = /^(89504e470d0a1a0a|ffd8ff|47494638|52494646.{8}57454250)/;

export interface Shrunk {
  readonly webp: Buffer;
  readonly width: number;
  readonly height: number;
}

/**
 * A real PNG, JPEG, GIF or WebP as a still, upright WebP with none of its metadata, such as where it was taken.
 * Anything else resolves to nothing. The work is done off the main thread.
 */
export async function shrink(bytes: Uint8Array, maxBytes: number): Promise<Shrunk | undefined> {
  if (!SIGNATURES.test(Buffer.from(bytes.subarray(0, 12)).toString('hex'))) return undefined;
  const { sharp } = await import('./sharp.ts');
  try {
    for (const side of SIDES) {
      // Some phones write JPEGs that draw a warning and are whole.
      const { data, info } = await sharp(bytes, { autoOrient: true, failOn: 'error', limitInputPixels: MAX_PIXELS })
        .resize(side, side, { fit: 'inside', withoutEnlargement: true })
        .webp()
        .toBuffer({ resolveWithObject: true });
      if (data.length <= maxBytes) return { webp: data, width: info.width, height: info.height };
    }
    return undefined;
  } catch {
    return undefined;
  }
}
