import { finish, PROSE_LINES, styleWith } from '../engine/markers.ts';
import { dateInWords } from '../engine/prose.ts';
import { mapInSlices } from '../engine/slices.ts';
import { PLAIN, render, type Shown, type TextFormat } from '../engine/text.ts';
import { withAuthor } from './authors.ts';
import type { EntryWithBoard, GameLog } from './game-log.ts';
import { fullTitle } from './heading.ts';
import { dayOf, heldAfter, secretFor, seedWithHash } from './text/exports.ts';
import { STATUS_NAMES, UNDONE_MARK } from './text/labels.ts';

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

export async function toMarkdown({ heading, gameInfo, entries, dice, readUserText }: GameLog): Promise<string> {
  const write = (shown: Shown, newLine = '> '): string => finish(render(shown, MARKDOWN, readUserText), newLine, '> ');

  const block = (entry: EntryWithBoard): string => {
    const { audience, toldTo, struck } = entry;
    const { kind, text, speaker } = withAuthor(entry);
    const isQuoted = speaker && audience === 'public';
    const spoken: Shown = speaker ? [{ bold: [...speaker, ':'] }, ' ', ...text] : text;
    const body = write(struck ? [{ strike: spoken }] : spoken, isQuoted ? '' : '> ') + (struck ? UNDONE_MARK : '');
    if (audience !== 'public') return paragraph(`**${secretFor(escaped(toldTo.join(', ')))}:**\n${body}`);
    if (kind === 'chapter') return `## ${body.replace(/\n(> )*/g, ' ')}`;
    return isQuoted ? paragraph(body).replace(/^/gm, '> ') : paragraph(body);
  };

  const cast = heading.seats.map(({ name, formerly }) =>
    formerly.length > 0 ? `${name} (${heldAfter(formerly)})` : name,
  );
  const blocks = [
    `# ${escaped(fullTitle(heading))}`,
    `${dayOf(heading.createdAt)}, ${STATUS_NAMES[heading.status]}.`,
    cast.map((name) => `- ${escaped(name)}`).join('\n'),
    ...(await mapInSlices(entries, block)),
    '---',
    heading.summary && paragraph(write([{ bold: [heading.summary] }])),
    ...dice.seeds.map(({ seed, sha256 }, nth) => seed && seedWithHash(nth, `\`${seed}\``, `\`${sha256}\``)),
    gameInfo && escaped(gameInfo.credit),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
