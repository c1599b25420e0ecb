// What read-excel-file does not tell, or would get wrong, taken from a workbook's XML.

import type { Parts } from './archive.ts';
import { columnLetters } from './problem.ts';

interface Tab {
  readonly name: string;
  readonly path: string;
  readonly hidden: boolean;
}

/** Counted from 0. */
interface Address {
  readonly row: number;
  readonly column: number;
}

export interface Merge {
  readonly from: Address;
  readonly to: Address;
}

const tags = (xml: string | undefined, name: string): string[] =>
  xml?.match(new RegExp(`<(?:\\w+:)?${name}\\s[^<>]*>`, 'g')) ?? [];

const attribute = (tag: string, name: string): string =>
  new RegExp(`[\\s:]${name}=(["'])(.*?)\\1`).exec(tag)?.[2] ?? '';

function addressOf(reference: string): Address {
  const letters = [...reference.replace(/\d/g, '')];
  return {
    row: Number(reference.replace(/\D/g, '')) - 1,
    column: letters.reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1,
  };
}

export function tabsOf(parts: Parts): Tab[] {
  const links = tags(parts.get('xl/_rels/workbook.xml.rels'), 'Relationship');
  const targets = new Map(links.map((link) => [attribute(link, 'Id'), attribute(link, 'Target')]));
  return tags(parts.get('xl/workbook.xml'), 'sheet').map((tag) => {
    const target = targets.get(attribute(tag, 'id')) ?? '';
    return {
      name: attribute(tag, 'name'),
      path: target.startsWith('/') ? target.slice(1) : `xl/${target}`,
      hidden: /hidden/i.test(attribute(tag, 'state')),
    };
  });
}

export const countsFrom1904 = (parts: Parts): boolean =>
  tags(parts.get('xl/workbook.xml'), 'workbookPr').some((tag) => /^(1|true)$/.test(attribute(tag, 'date1904')));

export const mergesOf = (xml: string): Merge[] =>
  tags(xml, 'mergeCell').map((tag) => {
    const [from = '', to = from] = attribute(tag, 'ref').split(':');
    return { from: addressOf(from), to: addressOf(to) };
  });

/** Some exporters prefix every tag, and leave out the address of each row or cell that follows the one before. */
function normalise(xml: string): string {
  let row = -1;
  let column = -1;
  return xml.replace(/(<\/?)\w+:/g, '$1').replace(/<(row|c)(?=[\s/>])([^<>]*)>/g, (tag, name, rest) => {
    const given = attribute(tag, 'r');
    if (name === 'row') [row, column] = [given ? addressOf(given).row : row + 1, -1];
    else ({ row, column } = given ? addressOf(given) : { row, column: column + 1 });
    return given ? tag : `<${name} r="${name === 'c' ? columnLetters(column) : ''}${row + 1}"${rest}>`;
  });
}

/** Drops cells and rows that hold only formatting, and makes text of failed formulas, which would be read as blank. */
export const prepare = (xml: string): string =>
  normalise(xml)
    .replace(/<c\s[^<>]*(?:\/>|><\/c>)/g, '')
    .replace(/<row\s[^<>]*(?:\/>|><\/row>)/g, '')
    .replace(/(<c\s[^<>]*)\bt="e"/g, '$1t="str"')
    .replace(/<c\s([^<>]*)><f\b[^<>]*(?:\/>|>[^<]*<\/f>)(<v\s*\/>|<v><\/v>)?<\/c>/g, (cell, attributes, empty) =>
      empty && attributes.includes('t="str"') ? cell : `<c r="${attribute(cell, 'r')}" t="str"><v>#VALUE!</v></c>`,
    );

/** The library fills the rectangle from A1 to the farthest cell, however little is in it. */
export function areaOf(xml: string): number {
  let rows = 0;
  let columns = 1;
  for (const tag of tags(xml, '(?:c|row)')) {
    const { row, column } = addressOf(attribute(tag, 'r'));
    rows = Math.max(rows, row + 1);
    columns = Math.max(columns, column + 1);
  }
  return rows * columns;
}
