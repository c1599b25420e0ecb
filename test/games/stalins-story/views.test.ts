import { expect, test } from 'vitest';
import { controlsFor } from '../../../src/engine/legal.ts';
import { stalinsStory } from '../../../src/games/stalins-story/index.ts';
import { begun, STALIN } from './evening.ts';

const viewOf = (table, viewer) => stalinsStory.view(table.seen(viewer));

function buttons(table, viewer) {
  const { controls } = viewOf(table, viewer);
  const shown =
    viewer === 'public' ? controls : controlsFor(stalinsStory, table.seen(viewer), viewer, controls).featured;
  return shown.map(({ action, label = stalinsStory.actions[action].label }) => table.plain(label));
}

test('cards that the tale has passed are folded into a line, until Stalin waives succession', () => {
  const table = begun({ s5: [4, 8, 20] }).special(10);
  const titles = () => viewOf(table, 's5').hand.map(({ title }) => title);
  expect(titles()).toEqual(['You are an actor', 'Return (20)', 'Too late to offer']);
  expect(table.plain(viewOf(table, 's5').hand[2].lines[0])).toMatch(/Reconnaissance \(4\) and Villainy \(8\)/);
  table.stalin('waive', { rule: 'succession' });
  expect(titles()).toEqual(['You are an actor', 'Reconnaissance (4)', 'Villainy (8)', 'Return (20)']);
});

test('nobody is told to offer who may not', () => {
  const table = begun({ s2: [1, 8], s3: [10], s4: [11] })
    .offers({ s2: 1 })
    .finishScene();
  const asked = [STALIN, 's2', 's3', 's4'].filter((seat) => /Offer/.test(table.plain(viewOf(table, seat).prompt)));
  expect(asked).toEqual(['s4']);
});

test('one press fills a part that the scene lacks', () => {
  const table = begun().special(18).special(28);
  const recast = viewOf(table, 'public').controls[1];
  expect(table.plain(recast.label)).toBe('Cast Player 4 as the princess');
  table.act('s4', recast.action, recast.args);
  expect(buttons(table, 'public')).toEqual(['Curtain up', 'Change a part']);
});

test('a scene has few buttons in the channel, and the rest are with whoever can use them', () => {
  const table = begun({ s5: [18, 20], s6: [21] })
    .special(18, { player: 's2' })
    .stalin('next');
  expect(buttons(table, 'public')).toEqual(['Close the scene', 'Offer the next card', 'Decree, as Stalin', 'Ledger']);
  expect(buttons(table, 's5')).toEqual(expect.arrayContaining(['Call for cards', 'Mark as done']));
  expect(buttons(table, 's6')).not.toContain('Mark as done');
});

test('one press stops a quarrel, and Stalin can still lift any other entry', () => {
  const table = begun({ s5: [16] }).special(16);
  table.act('s5', 'power', { player: 's2', second: 's3' });
  table.stalin('next').stalin('decree', { text: 'Sit' });
  expect(buttons(table, STALIN)).toContain('Lift a ledger entry');
  const stop = viewOf(table, 'public').controls.find(({ label }) => label === 'Stop the quarrel, as Stalin');
  table.act(STALIN, stop.action, stop.args);
  expect(table.ledger).toEqual(['Stalin to everyone: “Sit”']);
  expect(buttons(table, 'public')).not.toContain(stop.label);
});
