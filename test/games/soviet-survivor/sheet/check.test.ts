import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { checkSheet } from '../../../../src/cli/sheet.ts';
import { HEADER, ROW } from './sheets.ts';

const folder = mkdtempSync(join(tmpdir(), 'tamada-sheet-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function check(name, content) {
  const file = join(folder, name);
  if (content !== undefined) writeFileSync(file, content);
  const spies = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, 'write').mockReturnValue(true));
  try {
    await checkSheet(file);
    const [out, errors] = spies.map((spy) => spy.mock.calls.join('').replaceAll(file, name));
    return { out, errors, status: process.exitCode ?? 0 };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}

test('a good sheet is printed as clean CSV', async () => {
  expect(await check('good.tsv', `Title\n${HEADER.toUpperCase()}\n${ROW}`.replaceAll(',', '\t'))).toEqual({
    out: `${HEADER}\nPurges,1937,4 to 9,5 to 9,4 to 10,4 to 11,3 to 10,6 to 8,5 to 10,4 to 8,powers party-rations,,\n`,
    errors: '',
    status: 0,
  });
});

test('a wrong sheet fails, with a line for every problem', async () => {
  const { out, errors, status } = await check('bad.csv', `${HEADER}\n${`${ROW.replace('4-9', 'x')}\n`.repeat(200)}`);
  expect([out, status]).toEqual(['', 1]);
  expect(errors.match(/^bad\.csv: Row \d+, column C \(peasant\), “x”/gm)).toHaveLength(200);
});

test.each([
  ['absent.csv', undefined, 'no such file'],
  ['huge.csv', 'x'.repeat(3 * 1024 * 1024), 'over 2 MB'],
])('%s fails and says why', async (name, content, cause) => {
  expect(await check(name, content)).toEqual({ out: '', errors: expect.stringContaining(cause), status: 1 });
});
