import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatRange, parseRange } from '../../../../src/games/soviet-survivor/sheet/range.ts';

const SEEDED = { seed: 1917, numRuns: 300 };

const total = fc.integer({ min: 2, max: 12 });
const ordered = (one, other) => ({ low: Math.min(one, other), high: Math.max(one, other) });

test.each([
  ...['4-10', '4 – 10', '4—10', '4−10', '４－１０', '4 to 10', 'From 4 TO 10', '4..10', '4…10', '4~10', '4/10', '10-4'],
  ...['between 4 and 10', '4 through 10', '[4, 10]', '(4-10)', "'4-10", '="4-10"', '4-10 inclusive', '4,5,6,7,8,9,10'],
  ...['4-Oct', 'Oct-04', '10-Apr', '04. Okt', '4-oct.', '04.окт', '4.loka', '4th October', '4-Oct-26', '10月4日'],
  ...['10/4/2026', '4/10/26', '04.10.2026', '4.10.', '2026-10-04', '2026-04-10 00:00:00', '2026-10-04T00:00:00.000Z'],
  ...['46299', '46122', '2010-04-01', 'Apr 2010', 'Sunday, October 4, 2026', '4:10', '04:10:00 AM'],
])('%s is 4 to 10', (cell) => {
  expect(parseRange(cell)).toEqual({ low: 4, high: 10 });
});

test.each([
  ['7', 7, 7],
  ['7.0', 7, 7],
  ['5+', 5, 12],
  ['≥ 5', 5, 12],
  ['>5', 6, 12],
  ['9 or less', 2, 9],
  ['under 9', 2, 8],
  ['6, 7 or 8', 6, 8],
  ['any', 2, 12],
  ['11. Mrz', 3, 11],
])('%s is %i to %i', (cell, low, high) => {
  expect(parseRange(cell)).toEqual({ low, high });
});

test.each([
  ...['4.1', '4.10', '4,10', '(4, 10)', '-6', '0.4', '75%', '4-', '4-6, 8-10', 'not 7', '4 or 10', '#REF!'].map(
    (cell) => [cell, 'not a range'],
  ),
  ...['1-10', '4-13', '0', '>12', '<2'].map((cell) => [cell, 'total 2 to 12']),
  ...['10/4/12', '4-10-2011', 'Oct-26', '2026-10-14', '4 lis', '44837', '2026-01-04'].map((cell) => [cell, 'a date']),
])('%s is refused: %s', (cell, cause) => {
  expect(parseRange(cell).fault).toContain(cause);
});

test('a range is read back as it was written', () => {
  fc.assert(
    fc.property(total, total, (one, other) => {
      expect(parseRange(formatRange(ordered(one, other)))).toEqual(ordered(one, other));
    }),
    SEEDED,
  );
});

test('a range that became a date is recovered, however the date is shown', () => {
  const locale = fc.constantFrom(...'en-US en-GB de fr es it pt-BR nl sv ru ja zh ko hu tr'.split(' '));
  const style = fc.constantFrom({}, { dateStyle: 'short' }, { day: 'numeric', month: 'short' });
  fc.assert(
    fc.property(total, total, fc.integer({ min: 2023, max: 2060 }), locale, style, (day, month, year, where, how) => {
      const time = Date.UTC(year, month - 1, day);
      const shown = new Intl.DateTimeFormat(where, { ...how, timeZone: 'UTC' }).format(time);
      expect(parseRange(shown), shown).toEqual(ordered(day, month));
      expect(parseRange(String((time - Date.UTC(1899, 11, 30)) / 86_400_000))).toEqual(ordered(day, month));
    }),
    SEEDED,
  );
});

test('a date that no range could have become is refused', () => {
  fc.assert(
    fc.property(fc.integer({ min: 13, max: 28 }), total, fc.constantFrom('26', '2026'), (day, month, year) => {
      for (const cell of [`${day}/${month}/${year}`, `${month}/${day}/${year}`, `${year}-${month}-${day}`]) {
        expect(parseRange(cell), cell).toHaveProperty('fault');
      }
    }),
    SEEDED,
  );
});

test('any text gives a fault or a range that two dice can roll', () => {
  const piece = fc.oneof(fc.nat(14).map(String), fc.constantFrom(...'-/.:, +<>', 'to', 'oct', '2026'), fc.string());
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 5 }), (pieces) => {
      const { fault, low, high } = parseRange(pieces.join(''));
      expect(fault !== undefined || (low >= 2 && low <= high && high <= 12)).toBe(true);
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});
