import { need } from '../engine/need.ts';
import { mapInSlices } from '../engine/slices.ts';
import { plain, type Shown } from '../engine/text.ts';
import { isUserText } from '../engine/user-text.ts';
import { Checksums } from './checksum.ts';
import type { Board, EntryWithBoard, GameLog } from './game-log.ts';
import { isoTime } from './heading.ts';

/** The number rises when a field changes its meaning or goes. docs/logs.md has the schema. */
export const JSON_FORMAT = 'tamada-log/1';

const facesIn = (shown: Shown): number[] =>
  shown.flatMap((span) => {
    if (typeof span === 'string' || isUserText(span)) return [];
    if ('bold' in span) return facesIn(span.bold);
    if ('italic' in span) return facesIn(span.italic);
    return 'dice' in span ? span.dice : [];
  });

export async function toJson({ heading, entries, dice, readUserText }: GameLog): Promise<string> {
  const write = (shown: Shown): string => plain(shown, readUserText);
  const { seeds, draws } = dice;
  const { sha256, seed } = need(seeds[0], 'a seed');
  const checksums = new Checksums(seed ?? '', draws?.length ?? 0, heading.summary);
  let before: Board | undefined;

  const entryOf = ({ seq, at, audience, toldTo, seat, line, author, struck, board }: EntryWithBoard): string => {
    const faces = facesIn(line.text);
    const changed = board.filter((section) => !before?.includes(section));
    const entry = {
      seq,
      at: isoTime(at),
      kind: line.kind,
      audience,
      text: write(line.text),
      toldTo: audience === 'public' ? undefined : toldTo,
      speaker: line.speaker && write(line.speaker),
      author: author?.name,
      seat: seat ?? undefined,
      dice: faces.length > 0 ? faces : undefined,
      highlight: line.highlight,
      struck: struck || undefined,
      picture: line.picture && write(line.picture.alt),
      board:
        board === before || (!before && board.length === 0)
          ? undefined
          : {
              titles: board.map(({ title }) => title),
              changed: changed.map(({ title, lines }) => ({ title, lines: lines.map(write) })),
            },
    };
    before = board;
    checksums.add(entry);
    return JSON.stringify(entry);
  };

  const list = (rows: readonly string[]): string => `[\n    ${rows.join(',\n    ')}\n  ]`;
  const written = list(await mapInSlices(entries, entryOf));
  const drawn = draws && list(await mapInSlices(draws, (draw) => JSON.stringify(draw)));
  const later = seeds.slice(1).map(({ sha256: seedSha256, ...rest }) => ({ seedSha256, ...rest }));
  const laterSeeds = later.length > 0 ? later : undefined;
  const digests = seed && checksums.digest();
  const head = { format: JSON_FORMAT, ...heading, seedSha256: sha256, seed, laterSeeds, ...digests };
  // An entry to a line, so that the file can be read, searched and compared.
  const fields = [
    ...Object.entries(head).flatMap(([key, value]) =>
      value === undefined ? [] : `"${key}": ${JSON.stringify(value)}`,
    ),
    `"entries": ${written}`,
    ...(drawn ? [`"draws": ${drawn}`] : []),
  ];
  return `{\n  ${fields.join(',\n  ')}\n}\n`;
}
