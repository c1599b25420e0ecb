import { Font, Buffer as GlyphBuffer, shape } from 'harfbuzzjs';
import { FONTS } from './fonts.ts';

/** A row of text, as `art.letter` writes it. */
const ROW = /<text y="([^"]+)" font-family="([^"]+)" font-size="([^"]+)" text-anchor="(\w+)">([^<]*)<\/text>/g;

/** How much of a row lies before the point that it is aligned at. */
const BEFORE_ANCHOR: Readonly<Record<string, number>> = { middle: 0.5, end: 1 };

const fonts = new Map(Object.entries(FONTS).map(([family, face]) => [family, new Font(face)]));
const glyphs = new GlyphBuffer();

const unescaped = (text: string): string => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

/** In the font's units, in which y goes up. */
function outline(text: string, font: Font): { paths: string; width: number } {
  glyphs.reset();
  glyphs.addText(text);
  glyphs.guessSegmentProperties();
  shape(font, glyphs);
  let [paths, width] = ['', 0];
  for (const { codepoint, xAdvance = 0, xOffset = 0, yOffset = 0 } of glyphs.getGlyphInfosAndPositions()) {
    paths += `<path transform="translate(${width + xOffset} ${yOffset})" d="${font.glyphToPath(codepoint)}"/>`;
    width += xAdvance;
  }
  return { paths, width };
}

/** Turns a picture's lettering into shapes, so that it looks the same whatever fonts a machine has. */
export const withOutlines = (svg: string): string =>
  svg.replace(ROW, (row, y: string, family: string, size: string, anchor: string, text: string) => {
    const font = fonts.get(family);
    if (!font) return row;
    const { paths, width } = outline(unescaped(text), font);
    const [scale, left] = [Number(size) / font.face.upem, -width * (BEFORE_ANCHOR[anchor] ?? 0)];
    return `<g transform="translate(0 ${y})scale(${scale} ${-scale})translate(${left})">${paths}</g>`;
  });
