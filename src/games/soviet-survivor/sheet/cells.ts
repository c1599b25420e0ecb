import { EXTRAS, type Extra, LONGEST } from '../rules/episode.ts';
import { FAULTS } from '../text/sheet.ts';
import { isMachineDate } from './dates.ts';
import type { Fault } from './problem.ts';
import { unguard } from './workbook.ts';

/** No column takes this much, so cutting a cell here changes no verdict and bounds the work. */
const LONGEST_CELL = 4 * LONGEST.synopsis;

/** Without what cannot be seen: padding, control characters, and the marks that pasting from the web leaves. */
export const clean = (cell: string): string =>
  cell
    .trim()
    .slice(0, LONGEST_CELL)
    .replace(/\r\n?|\v/g, '\n')
    .replace(/[^\P{Cc}\n\t](\[[\d;]*m)?|[\u00AD\u200B\u200E\u200F\u2060\uFEFF]/gu, '')
    .normalize('NFC')
    .trim();

/** The ways of saying "nothing" in a cell of odds or extras. */
export const isBlank = (cell: string): boolean => /^(\p{Pd}*|n\/?a|null)$/iu.test(cell);

const keyOf = (name: string): string => name.replace(/\p{Pd}/gu, '').replace(/s$/, '');

const EXTRA_BY_KEY = new Map(EXTRAS.map((extra) => [keyOf(extra), extra]));

export function parseExtras(cell: string): Extra[] | (Fault & { readonly found: string }) {
  if (isBlank(cell) || /^none$/i.test(cell)) return [];
  const names = cell
    .toLowerCase()
    .replace(/\b(party|pick)[\s_]+(?=ration|nkvd)/g, '$1-')
    .split(/[\s,;/|+&.]+/)
    .filter((name) => name !== 'and' && keyOf(name) !== '');
  const unknown = names.filter((name) => !EXTRA_BY_KEY.has(keyOf(name)));
  if (unknown.length > 0) return { found: unknown.join(' '), fault: FAULTS.unknownExtra };
  const chosen = new Set(names.map((name) => EXTRA_BY_KEY.get(keyOf(name))));
  return EXTRAS.filter((extra) => chosen.has(extra));
}

const FORMULA_ERROR = /^(#(N\/A|[A-Z]+(\/0)?[!?]|#+)|Err:\d+)$/;

export function parseProse(cell: string, kind: keyof typeof LONGEST): string | Fault {
  const text = kind === 'title' || kind === 'years' ? unguard(cell).replace(/\s+/g, ' ') : unguard(cell);
  if (FORMULA_ERROR.test(text)) return { fault: FAULTS.formula };
  if (text.includes('\uFFFD')) return { fault: FAULTS.lostLetter };
  if (isMachineDate(text)) return { fault: FAULTS.proseAsDate };
  if (text.length > LONGEST[kind]) return { fault: FAULTS.tooLong(LONGEST[kind]) };
  return text;
}
