import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { interfaces } from '../support/interfaces.ts';

const released = readFileSync(new URL('./released.txt', import.meta.url), 'utf8')
  .trimEnd()
  .split('\n');

test('every command, option, control, setting and topic that has been released is still there', () => {
  const present = interfaces();
  expect(released.filter((line) => !present.includes(line))).toEqual([]);
});

test('a new one is added to released.txt, so that it is kept too', () => {
  expect(interfaces().filter((line) => !released.includes(line))).toEqual([]);
});
