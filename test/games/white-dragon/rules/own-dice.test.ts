import { expect, test } from 'vitest';
import { InMemoryTable } from '../../../../src/engine/testing/in-memory-table.ts';
import { whiteDragon } from '../../../../src/games/white-dragon/index.ts';

const hint = (table, seat) => table.act(seat, 'hint', { secret: 'big' });
const tongue = (table, seat) => table.act(seat, 'power', { power: 'tongue' });

function love(table, seat) {
  table.act(seat === 's1' ? 's3' : 's4', 'love', { to: seat });
  table.act(seat, 'praise', { die: 'roll' });
}

function forget(table, seat) {
  table.state.scenes = [];
  table.state.round.queue = [seat];
  table.act(seat, 'power', { power: 'forget', memory: `${seat === 's1' ? 's2' : 's1'}:big` });
}

test.each(Object.entries({ hint, tongue, love, forget }))(
  'whoever rolls first for %s, each rolls the same',
  (_, roll) => {
    const rolled = (seed, order) => {
      const table = new InMemoryTable(whiteDragon, { players: 4, seed, options: { tracks: '12' } });
      for (const seat of order) table.act(seat, 'powers', { lesser: 'tongue', greater: 'forget' });
      table.deadline();
      for (const { secrets } of table.state.villagers) secrets.big.knownBy = [...table.seats];
      table.act('s1', 'invite', { guest: 's2' });
      table.act('s2', 'resist');
      const before = table.events('public').length;
      for (const seat of order) roll(table, seat);
      const rolls = table
        .events('public')
        .slice(before)
        .filter(({ die, dice }) => die ?? dice);
      expect(rolls).toHaveLength(2);
      return Object.fromEntries(rolls.map(({ seat, die, dice }) => [seat, die ?? dice]));
    };
    for (const seed of 'abc') expect(rolled(seed, ['s2', 's1'])).toEqual(rolled(seed, ['s1', 's2']));
  },
);
