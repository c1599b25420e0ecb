import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readPlainSheet } from '../../../../src/games/soviet-survivor/sheet/reader.ts';
import { toFiles } from '../../../../src/games/soviet-survivor/sheet/workbook.ts';
import { describe } from '../../../../src/games/soviet-survivor/text/sheet.ts';

const range = (low, high) => ({ low, high });

/** The sheet that every file in ./libreoffice holds. */
export const EPISODES = [
  {
    title: 'War',
    years: '1914-1917',
    odds: {
      peasant: range(4, 10),
      kulak: range(3, 11),
      worker: range(2, 12),
      cossack: range(5, 9),
      soldier: range(6, 8),
      officer: range(7, 7),
    },
    extras: [],
    synopsis: 'The Tsar’s émigrés – “former people”, "byvshie";\nthey left.',
    question: '=Why?',
  },
  {
    title: 'Purges',
    years: '1937',
    odds: {
      peasant: range(4, 9),
      kulak: range(5, 9),
      worker: range(4, 10),
      cossack: range(4, 11),
      soldier: range(3, 10),
      officer: range(6, 8),
      nkvd: range(5, 10),
      prisoner: range(4, 8),
    },
    extras: ['powers', 'party-rations'],
  },
];

export const HEADER = 'event,years,peasant,kulak,worker,cossack,soldier,officer,nkvd,prisoner,extras,synopsis,question';

export const ROW = 'Purges,1937,4-9,5-9,4-10,4-11,3-10,6-8,5-10,4-8,powers party-rations,,';

/** What `ROW` means. */
export const PURGES = EPISODES[1];

/** The episodes, or each problem as the command line words it. */
export async function read(content, name = 'sheet') {
  const reading = await readPlainSheet(typeof content === 'string' ? strToU8(content) : content, name);
  return 'episodes' in reading ? reading.episodes : reading.problems.map(describe);
}

export const xlsxOf = async (...lines) =>
  (
    await toFiles(
      'sheet',
      lines.map((line) => line.split(',')),
    )
  )[0].bytes;

/** A workbook with some of its XML files rewritten. */
export function edited(bytes, edits) {
  const files = unzipSync(bytes);
  for (const [path, edit] of Object.entries(edits)) files[path] = strToU8(edit(strFromU8(files[path] ?? strToU8(''))));
  return zipSync(files, { level: 1 });
}
