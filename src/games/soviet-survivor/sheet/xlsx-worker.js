// It is plain JavaScript so that Node can load it from the source tree and from the bundle.

import writeXlsx from 'write-excel-file/universal';

const COLUMN_WIDTH = { least: 10, most: 60 };

function widthOf(rows, column) {
  const longest = rows.reduce((most, row) => Math.max(most, String(row[column] ?? '').length), 0);
  return Math.min(Math.max(longest + 2, COLUMN_WIDTH.least), COLUMN_WIDTH.most);
}

/** XLSX reads `_x0041_` as "A" unless its first underscore is escaped, which the library does not do. */
const escapeCodes = (text) => text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');

/** Every cell but a number is formatted as text, even an empty one, so that what is typed over it stays as typed. */
export default async function toXlsx(json) {
  const rows = JSON.parse(json);
  const cells = rows.map((row, index) =>
    row.map((cell) => ({
      ...(typeof cell === 'number' ? { type: Number } : { type: String, format: '@' }),
      ...(index === 0 && { fontWeight: 'bold' }),
      value: typeof cell === 'string' ? escapeCodes(cell) : (cell ?? undefined),
      wrap: true,
      alignVertical: 'top',
    })),
  );
  const columns = (rows[0] ?? []).map((_, column) => ({ width: widthOf(rows, column) }));
  const file = await writeXlsx(cells, { columns, stickyRowsCount: 1, stickyColumnsCount: 1 }).toBlob();
  return new Uint8Array(await file.arrayBuffer());
}
