import { need } from '../engine/need.ts';
import { mapInSlices } from '../engine/slices.ts';
import { plain, type Shown } from '../engine/text.ts';
import type { ChatPicture } from '../store/chat-pictures.ts';
import { Checksums } from './checksum.ts';
import { facesIn } from './entries.ts';
import type { Board, Book, BookEntry, GameLog } from './game-log.ts';
import { isoTime } from './heading.ts';

/** The number rises when a field changes its meaning or goes. docs/logs.md has the schema. */
export const JSON_FORMAT = 'tamada-log/1';
export const SERIES_FORMAT = 'tamada-series/1';

export const dataUrlOf = (webp: Buffer): string => `data:image/webp;base64,${webp.toString('base64')}`;

function pictureJson(picture: ChatPicture, log: GameLog) {
  const webp = log.readPicture(picture);
  return {
    alt: picture.alt ? log.readUserText(picture.alt) : undefined,
    spoiler: picture.isSpoiler || undefined,
    data: webp && dataUrlOf(webp),
  };
}

/** An item to a line, so that the file can be read, searched and compared. */
const jsonLines = <Item>(items: readonly Item[], toValue: (item: Item) => unknown): Promise<string[]> =>
  mapInSlices(items, (item, index) => `    ${JSON.stringify(toValue(item))}${index < items.length - 1 ? ',' : ''}`);

async function gameJson(log: GameLog): Promise<string[]> {
  const { heading, entries, dice, isPublic, readUserText } = log;
  const write = (shown: Shown): string => plain(shown, readUserText);
  const { seeds, draws } = dice;
  const { sha256, seed } = need(seeds[0], 'a seed');
  const checksums = new Checksums(seed ?? '', draws?.length ?? 0, heading.summary);
  let before: Board | undefined;

  function entryOf(given: BookEntry) {
    const { seq, at, audience, toldTo, seat, line, author, struck, board, repliesTo, attachments } = given;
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
      scene: line.scene && { id: line.scene.id, title: write(line.scene.title) },
      repliesTo: repliesTo?.seq,
      dice: faces.length > 0 ? faces : undefined,
      highlight: line.highlight,
      struck: struck || undefined,
      edited: line.isEdited,
      picture: line.picture && write(line.picture.alt),
      attachments: attachments.length > 0 ? attachments.map((picture) => pictureJson(picture, log)) : undefined,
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
    return entry;
  }

  const written = await jsonLines(entries, entryOf);
  const drawn = draws ? ['  ],\n  "draws": ['].concat(await jsonLines(draws, (draw) => draw)) : [];
  const later = seeds.slice(1).map(({ sha256: seedSha256, ...rest }) => ({ seedSha256, ...rest }));
  const head = {
    format: JSON_FORMAT,
    ...heading,
    publicOnly: isPublic || undefined,
    cast: log.cast.flatMap(({ name, seat }) => (seat ? { name: write(name), seat } : [])),
    seedSha256: sha256,
    seed,
    laterSeeds: later.length > 0 ? later : undefined,
    ...(seed && checksums.digest()),
  };
  const fields = Object.entries(head).flatMap(([key, value]) =>
    value === undefined ? [] : `  "${key}": ${JSON.stringify(value)},`,
  );
  return ['{', ...fields, '  "entries": ['].concat(written, drawn, '  ]\n}');
}

export async function toJson(logs: Book): Promise<string[]> {
  if (logs.length === 1) return gameJson(logs[0]);
  let lines = [`{ "format": "${SERIES_FORMAT}", "games": [`];
  for (const log of logs) lines = lines.concat(await gameJson(log), log === logs.at(-1) ? '] }' : ',');
  return lines;
}
