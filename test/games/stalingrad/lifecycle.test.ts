import { describe, expect, test } from 'vitest';
import { stalingrad } from '../../../src/games/stalingrad/index.ts';
import { identity, opened } from './table.ts';

const known = (table, viewer) => JSON.stringify([table.seen(viewer), table.events(viewer)]);

describe('a substitute', () => {
  test('gets nothing of a character who was never introduced, and nor does the log', () => {
    const table = opened({ rotation: 'rotating' });
    table.sheet('s2').alive = false;
    table.act('s2', 'write', identity('Zoya'));
    table.skipTo('opening', 2);
    table.handOver('s2');
    const opening = table.told.filter(({ audience }) => audience.opens !== 'never');
    expect(known(table, 's2') + JSON.stringify(opening)).not.toMatch(/Zoya|An oven/);
  });

  test.each(['s1', 's2'])('for %s cannot tell how the seat voted in secret, and the ballot counts', (seat) => {
    const [one, other] = ['s3', 's4'].map((character) => {
      const table = opened({ ballot: 'secret' });
      table.act('s1', 'close');
      table.act(seat, 'ballot', { character });
      table.handOver(seat);
      const shown = known(table, seat);
      table.deadline();
      expect(table.sheet(character).charms).toBe(1);
      return shown;
    });
    expect(one).toBe(other);
  });

  test.each([
    ['fixed', ['s1']],
    ['rotating', ['s1', 's2', 's3', 's4']],
  ])('must be appointed to a seat that reads the secrets: with a %s Referee, %j', (rotation, reserved) => {
    const table = opened({ rotation });
    expect(table.seats.filter((seat) => stalingrad.isReserved(table.seen('public'), seat))).toEqual(reserved);
  });
});
