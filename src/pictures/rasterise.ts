import { withOutlines } from './outlines.ts';
import { sharp } from './sharp.ts';

const TIMEOUT_SECONDS = 20;

/** SVG as a PNG. The drawing is done off the main thread. */
export const rasterise = (svg: string): Promise<Uint8Array> =>
  sharp(Buffer.from(withOutlines(svg)))
    .timeout({ seconds: TIMEOUT_SECONDS })
    .flatten({ background: 'white' })
    .png()
    .toBuffer();
