import { expect, test } from 'vitest';
import { hears, passesWithSeat, replyTo } from '../../src/engine/audience.ts';
import { atSeat, nextSeat, seatsOf, withoutSeat } from '../../src/engine/seat.ts';

const table = ['s3', 's1', 's4', 's2'];

test.each([
  ['s3', [], 's1'],
  ['s2', [], 's3'],
  ['s1', ['s4', 's2'], 's3'],
  ['s1', ['s2', 's3', 's4'], 's1'],
  ['s9', [], 's3'],
  ['s9', ['s3'], 's1'],
])('after %s, passing over %j, comes %s', (after, skipped, next) => {
  expect(nextSeat(table, after, ...skipped)).toBe(next);
});

test('passing over everyone is a bug', () => {
  expect(() => nextSeat(table, 's1', ...table)).toThrow('Expected a seat after s1');
});

test('things are found and dropped by their seat', () => {
  const offers = [
    { seat: 's2', card: 4 },
    { seat: 's1', card: 9 },
    { seat: 's2', card: 7 },
  ];
  expect(atSeat(offers, 's2')).toBe(offers[0]);
  for (const nobody of ['s3', 'public', null, undefined]) expect(atSeat(offers, nobody)).toBeUndefined();
  expect(withoutSeat(offers, 's2')).toEqual([{ seat: 's1', card: 9 }]);
  expect(seatsOf(offers)).toEqual(['s2', 's1', 's2']);
});

test('a reply is never posted, and only its seat may read it', () => {
  const ballot = replyTo('s2', 'never');
  expect(ballot.quiet).toBe(true);
  expect(['public', ...table].filter((viewer) => hears(ballot, viewer))).toEqual(['s2']);
  expect([ballot, replyTo('s2', 'end')].map(passesWithSeat)).toEqual([false, true]);
});
