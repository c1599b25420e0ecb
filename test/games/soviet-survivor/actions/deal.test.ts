import { expect, test } from 'vitest';
import { hears } from '../../../../src/engine/audience.ts';
import { InMemoryTable } from '../../../../src/engine/testing/in-memory-table.ts';
import { sovietSurvivor } from '../../../../src/games/soviet-survivor/index.ts';
import { TEACHER } from '../classroom.ts';

const cardsOf = (table, seat) => table.events(seat).flatMap((event) => (event.type === 'carded' ? event.class : []));

test('the teacher changes the deal unseen, and each student gets only the final cards', async () => {
  const table = new InMemoryTable(sovietSurvivor, { players: 3 });
  table.join();
  const [first, second, latecomer] = table.state.students;
  table.act(TEACHER, 'deal', { class: 'officer', characters: [...first.characters, ...latecomer.characters] });
  for (const character of second.characters) table.attempt(TEACHER, 'reclass', { character, to: 'nkvd' });
  expect(table.plain(sovietSurvivor.view(table.seen(TEACHER)).hand[0].lines.at(-1))).toBe(
    '2 NKVD officers: Player 3 and Player 3',
  );

  for (const viewer of ['public', first.seat, second.seat]) {
    const told = table.told.filter(({ audience }) => hears(audience, viewer)).map(({ line }) => line);
    const shown = JSON.stringify([sovietSurvivor.view(table.seen(viewer)), told]);
    expect(shown).not.toMatch(/peasant|kulak|worker|cossack|soldier|officer/i);
  }

  table.act(TEACHER, 'next');
  expect([first, second, latecomer].map(({ seat }) => cardsOf(table, seat).join())).toEqual([
    'officer,officer',
    'nkvd,nkvd',
    'officer,officer',
  ]);
  expect(table.state.characters.filter(({ born }) => born === 'officer')).toHaveLength(4);
  expect(table.attempt(TEACHER, 'deal').code).toBe('dealt');
});
