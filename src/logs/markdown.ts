import { finish, PROSE_LINES, styleWith } from '../engine/markers.ts';
import { dateInWords } from '../engine/prose.ts';
import { mapInSlices } from '../engine/slices.ts';
import { PLAIN, render, type Shown, type TextFormat } from '../engine/text.ts';
import { type Cast, castOf, playersOf, writerOf } from './cast.ts';
import { type Block, chaptersOf, isWordless } from './chapters.ts';
import type { Book, BookEntry, GameLog } from './game-log.ts';
import { fullTitle } from './heading.ts';
import { openingOf } from './openings.ts';
import { BOOK, datesOf, secretFor, seedWithHash } from './text/exports.ts';
import { UNDONE_MARK } from './text/labels.ts';

const escaped = (text: string): string =>
  text
    .replace(/[\\`*_~[\]<>#|&$@]|:(?=\/\/)|(?<=www)\./g, '\\$&')
    .replace(/^(\s*)([+=-])/gm, '$1\\$2')
    .replace(/^(\s*\d+)([.)])(?=\s|$)/gm, '$1\\$2');

const MARKDOWN: TextFormat = {
  text: escaped,
  style: styleWith({ bold: ['**'], italic: ['*'], underline: ['<u>', '</u>'], strike: ['~~'], spoiler: ['||'] }),
  prose: { ...PROSE_LINES, emoji: ({ name }) => escaped(`:${name}:`), date: dateInWords },
  dice: (faces) => `\`${PLAIN.dice(faces)}\``,
  command: (path) => `\`/${path}\``,
  clock: PLAIN.clock,
};

/** Keeps each line break, and drops the indents that would begin a block of code. */
const paragraph = (text: string): string =>
  text.replace(/^((?:> )*) +/gm, '$1').replace(/(?<=[^>\s] *)\n(?=[> ]*[^>\s])/g, '  \n');

/** A player's quotation must begin a line, and without a blank one after it would take in what follows. */
const withQuotesApart = (speech: string): string =>
  speech.replace(/(?<=\*) (?=> )/, '\n').replace(/^> .*\n(?=[^>\n])/gm, '$&\n');

/** Writes one game's blocks. */
function blockWriter(log: GameLog, cast: Cast) {
  const { readUserText } = log;
  const write = (shown: Shown, newLine = '> '): string => finish(render(shown, MARKDOWN, readUserText), newLine, '> ');

  function extrasOf({ repliesTo, attachments }: BookEntry) {
    const reply = repliesTo ? [`${BOOK.inReplyTo} ${openingOf(repliesTo.line, readUserText)}`] : [];
    const pictures = attachments.map(({ alt, isSpoiler }) =>
      isSpoiler ? BOOK.spoiler : BOOK.described(alt && readUserText(alt)),
    );
    const asLines = (texts: string[]): string[] => texts.map((text) => write([{ italic: [text] }]));
    return [asLines(reply), asLines(pictures)] as const;
  }

  function line(entry: BookEntry): string {
    const { audience, toldTo, struck, author } = entry;
    const { text, speaker, isEdited } = entry.line;
    const writer = speaker && writerOf(cast.characterOf(log, speaker), author);
    const words = isWordless(entry, log) ? [] : [' ', ...text];
    const spoken: Shown = speaker ? [{ bold: [...speaker, writer ? ` · ${writer}:` : ':'] }, ...words] : text;
    const mark = struck ? UNDONE_MARK : isEdited ? ` ${BOOK.edited}` : '';
    const [reply, pictures] = extrasOf(entry);
    const own = write(struck ? [{ strike: spoken }] : spoken, speaker ? '' : '> ') + mark;
    const body = [...reply, own, ...pictures].join('\n');
    const seal = audience === 'public' ? '' : `**${secretFor(escaped(toldTo.join(', ')))}:**\n`;
    return speaker ? seal + paragraph(withQuotesApart(body)).replace(/^/gm, '> ') : paragraph(seal + body);
  }

  /** A block of many entries is left to be written in slices. */
  function block(each: Block): string[] | (() => Promise<string[]>) {
    if (each.type === 'line') return [line(each.entry)];
    const { type, entries } = each;
    return async () => {
      const lines = await mapInSlices(entries, line);
      return type === 'results' ? lines : [`<details><summary>${BOOK[type]}</summary>`, ...lines, '</details>'];
    };
  }

  const heading = (level: number, title: Shown): string =>
    `${'#'.repeat(level)} ${write(title).replace(/\n(> )*/g, ' ')}`;
  return { write, block, heading };
}

async function storyOf(log: GameLog, cast: Cast, level: number): Promise<string[]> {
  const { write, block, heading } = blockWriter(log, cast);
  const written: string[][] = [];
  for (const chapter of await chaptersOf(log)) {
    if (chapter.heading) written.push([heading(level, chapter.heading.line.text)]);
    for (const [index, { scene, blocks }] of chapter.passages.entries()) {
      if (scene) written.push([heading(level + 1, scene.title)]);
      else if (chapter.passages[index - 1]?.scene) written.push(['---']);
      for (const lines of await mapInSlices(blocks, block)) written.push(Array.isArray(lines) ? lines : await lines());
    }
  }
  const { summary } = log.heading;
  const seeds = log.dice.seeds.flatMap(({ seed, sha256 }, nth) =>
    seed ? seedWithHash(nth, `\`${seed}\``, `\`${sha256}\``) : [],
  );
  return [
    ...written.flat(),
    '---',
    ...(summary && !log.isCut ? [paragraph(write([{ bold: [summary] }]))] : []),
    ...seeds,
  ];
}

export async function toMarkdown(logs: Book): Promise<string[]> {
  const [{ heading, gameInfo }] = logs;
  const cast = await castOf(logs);
  const members = cast.characters.map((character) => {
    const players = playersOf(character);
    return `- ${escaped(character.name + (players.length > 0 ? `, ${BOOK.playedBy(players)}` : ''))}`;
  });
  const byline = cast.players.length > 0 ? `${escaped(BOOK.byline(cast.players))}. ` : '';
  const parts = [
    [`# ${escaped(fullTitle(heading))}`, `${byline}${datesOf(logs.map((log) => log.heading))}.`, members.join('\n')],
    gameInfo?.readersKey ? [`**${BOOK.readersKey}.** ${escaped(gameInfo.readersKey)}`] : [],
  ];
  for (const [index, log] of logs.entries()) {
    if (logs.length > 1) parts.push([`## ${BOOK.part(index + 1)}`]);
    parts.push(await storyOf(log, cast, logs.length > 1 ? 3 : 2));
  }
  const blocks = [...parts.flat(), escaped(gameInfo?.credit ?? '')].filter(Boolean);
  return blocks.map((block, index) => (index > 0 ? `\n${block}` : block));
}
