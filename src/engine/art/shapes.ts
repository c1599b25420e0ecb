// The shapes of a 1920s printed poster. Each returns a piece of SVG, and `poster` makes a document of them.

/** `grey` and `tint` are black and ochre through a printer's screen. */
export const INKS = {
  paper: '#f1e5c8',
  tint: '#e2cd9c',
  ochre: '#d99a26',
  red: '#c0281c',
  grey: '#7d7463',
  black: '#1c1815',
} as const;

export type Ink = keyof typeof INKS;

/** A phone shows this at about a third of its size, so lettering that matters is 28 or larger. */
export const WIDTH = 960;

export type Point = readonly [x: number, y: number];

/** Markup, a list of it, or nothing. */
export type Art = string | false | undefined | readonly Art[];

export interface Paint {
  readonly fill?: Ink;
  readonly stroke?: Ink;
  readonly weight?: number;
  readonly dashed?: boolean;
}

const markup = (art: Art): string => (typeof art === 'object' ? art.map(markup).join('') : art || '');

const rounded = (number: number): number => Math.round(number * 1000) / 1000;

/** Values are trusted: what a person typed goes through `letter`. */
export function element(name: string, attributes: Record<string, string | number | undefined>, inner?: Art): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${typeof value === 'number' ? rounded(value) : value}"`);
  return `<${name}${written.join('')}>${markup(inner)}</${name}>`;
}

function painted(paint: Ink | Paint): Record<string, string | number | undefined> {
  const { fill, stroke, weight = 4, dashed }: Paint = typeof paint === 'string' ? { fill: paint } : paint;
  return {
    fill: fill ? INKS[fill] : 'none',
    stroke: stroke && INKS[stroke],
    'stroke-width': stroke && weight,
    'stroke-dasharray': dashed ? `${weight * 3} ${weight * 2}` : undefined,
  };
}

export const box = (x: number, y: number, width: number, height: number, paint: Ink | Paint): string =>
  element('rect', { x, y, width, height, ...painted(paint) });

export const disc = ([cx, cy]: Point, r: number, paint: Ink | Paint): string =>
  element('circle', { cx, cy, r, ...painted(paint) });

export const path = (d: string, paint: Ink | Paint): string => element('path', { d, ...painted(paint) });

const through = (points: readonly Point[]): string => `M${points.map((point) => point.map(rounded)).join(' ')}`;

export const shape = (points: readonly Point[], paint: Ink | Paint): string => path(`${through(points)}Z`, paint);

export const rule = (points: readonly Point[], stroke: Ink, weight = 4, dashed = false): string =>
  path(through(points), { stroke, weight, dashed });

/** A box that leans forward: its top is `lean` to the right of its foot. */
export const slab = (x: number, y: number, width: number, height: number, paint: Ink | Paint, lean = height / 4) =>
  path(`M${rounded(x + lean)} ${y}h${rounded(width - lean)}l${-lean} ${height}H${rounded(x)}Z`, paint);

/** Angles are in degrees, clockwise from straight up. */
export function towards([x, y]: Point, angle: number, distance: number): Point {
  const radians = (angle * Math.PI) / 180;
  return [x + Math.sin(radians) * distance, y - Math.cos(radians) * distance];
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** A beam of light, `spread` degrees wide, that runs off the sheet. */
export const beam = (from: Point, angle: number, spread: number, ink: Ink): string =>
  shape([from, towards(from, angle - spread / 2, WIDTH * 2), towards(from, angle + spread / 2, WIDTH * 2)], ink);

export const rays = (from: Point, count: number, ink: Ink): Art =>
  times(count, (ray) => beam(from, (360 * (ray + 0.25)) / count, 180 / count, ink));

export const star = (centre: Point, radius: number, paint: Ink | Paint): string =>
  shape(
    times(10, (corner) => towards(centre, corner * 36, corner % 2 ? radius * 0.4 : radius)),
    paint,
  );

export interface Placing {
  readonly turn?: number;
  readonly scale?: number;
  readonly mirror?: boolean;
}

/** Moves art that was drawn about the origin. */
export function placed([x, y]: Point, { turn = 0, scale = 1, mirror }: Placing, ...art: Art[]): string {
  const size = `${rounded(mirror ? -scale : scale)} ${rounded(scale)}`;
  return element('g', { transform: `translate(${rounded(x)} ${rounded(y)})rotate(${turn})scale(${size})` }, art);
}

const ICON_SIZE = 512;

/** An icon's outline, as scripts/icons.ts extracts it. */
export const emblem = (outline: string, centre: Point, size: number, ink: Ink, placing?: Placing): string =>
  placed(
    centre,
    { ...placing, scale: size / ICON_SIZE },
    placed([-ICON_SIZE / 2, -ICON_SIZE / 2], {}, path(outline, ink)),
  );

/** A whole sheet, with the bare margin that a press leaves. */
export const poster = (height: number, ground: Ink, ...art: Art[]): string =>
  element('svg', { xmlns: 'http://www.w3.org/2000/svg', width: WIDTH, height, viewBox: `0 0 ${WIDTH} ${height}` }, [
    box(0, 0, WIDTH, height, ground),
    art,
    box(0, 0, WIDTH, height, { stroke: 'paper', weight: 24 }),
    box(12, 12, WIDTH - 24, height - 24, { stroke: 'black' }),
  ]);
