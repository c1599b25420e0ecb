import { expect, test } from 'vitest';
import { join } from '../../../../src/engine/index.ts';
import { legalControls } from '../../../../src/engine/legal.ts';
import { seededRandom } from '../../../../src/engine/random.ts';
import { InMemoryTable } from '../../../../src/engine/testing/in-memory-table.ts';
import { playOut } from '../../../../src/engine/testing/simulation.ts';
import { sectionsAsText } from '../../../../src/engine/view.ts';
import { stalinsStory } from '../../../../src/games/stalins-story/index.ts';
import { summary } from '../../../../src/games/stalins-story/text/verdict.ts';
import { begun, STALIN } from '../table.ts';

const viewOf = (table, viewer) => stalinsStory.view(table.seen(viewer));

function buttons(table, viewer) {
  const { controls } = viewOf(table, viewer);
  const shown =
    viewer === 'public'
      ? controls.filter(({ folded }) => !folded)
      : legalControls(stalinsStory, table.seen(viewer), viewer, controls);
  return shown.map(({ action, label = stalinsStory.actions[action].label }) => table.plain(label));
}

const handOf = (table, seat) =>
  Object.fromEntries(viewOf(table, seat).hand.map(({ title, lines }) => [title, lines.map(table.plain)]));

test('a hand gives each card a line, under whether it can be offered', () => {
  const table = begun({ s5: [4, 9, 13, 20] }).special(8);
  expect(handOf(table, 's5')).toMatchObject({
    'You can offer': ['Return (20): the hero starts for home. Special: swap hands with a player.'],
    'Cannot be offered now': [expect.stringMatching(/^Withstanding the test \(13\), only straight after 12:/)],
    'Too late to offer': ['The tale has moved past Reconnaissance (4) and Lack (9).'],
  });
  table.stalin('waive', { rule: 'succession' });
  expect(handOf(table, 's5')['You can offer']).toHaveLength(2);
});

test('a hand shows its owner’s obligations, and promises no round after the Wedding', () => {
  const table = begun({ s2: [30], s5: [4, 31] }).special(30, { player: 's5' });
  expect(handOf(table, 's5')['Yours to act out']).toEqual(['Player 5 must kneel and beg Stalin for mercy.']);
  expect(JSON.stringify(handOf(table.finishScene(), 's5'))).not.toMatch(/round/);
});

test('the board shows the latest of a long ledger, and the ledger shows it all', async () => {
  const table = begun();
  for (let made = 1; made <= 10; made++) table.stalin('decree', { text: `Order ${made}` });
  const { lines } = viewOf(table, 'public').board.find(({ title }) => title === 'Standing orders');
  expect(lines.slice(7).map(table.plain)).toEqual([
    'Stalin’s decree binds everyone: “Order 10”',
    'And 2 more in /story ledger.',
  ]);
  expect((await table.look('s2', 'ledger')).sections[0].lines).toHaveLength(10);
});

test.each([4, 8])('for %i, every prompt and hand fits a phone', (players) => {
  const table = new InMemoryTable(stalinsStory, { players, seed: 'phone' });
  const length = (sections, ...more) => table.plain(join([sectionsAsText(sections), ...more])).length;
  playOut(table, seededRandom('phone'), {
    onPrompt() {
      const { prompt, board, controls } = viewOf(table, 'public');
      const glance = board.filter((section) => section.glance);
      expect(length(glance, prompt, '')).toBeLessThan(700);
      expect(controls.filter(({ folded }) => !folded).length).toBeLessThanOrEqual(8);
      expect(controls.filter(({ folded }) => folded).length).toBeLessThanOrEqual(25);
      for (const seat of table.seats) expect(length(viewOf(table, seat).hand)).toBeLessThan(1100);
    },
  });
});

test('nobody is told to offer who may not', () => {
  const table = begun({ s2: [1, 8], s3: [10], s4: [11] })
    .offers({ s2: 1 })
    .finishScene();
  const asked = [STALIN, 's2', 's3', 's4'].filter((seat) => /Offer/.test(table.plain(viewOf(table, seat).prompt)));
  expect(asked).toEqual(['s4']);
});

test('the advice to keep a high card back is dropped once the tale has stalled', () => {
  const table = begun({ s5: [20] });
  const advice = () => table.plain(viewOf(table, 'public').prompt);
  expect(advice()).toBe('Offer a card for the first scene.');
  table.offers({}).stalin('reopen');
  expect(advice()).toContain('however high');
});

test('in private, only the player whose choice it is is told to make it', () => {
  const table = begun({ s5: [17] }).special(17);
  expect(['s5', 's2'].map((seat) => table.plain(viewOf(table, seat).prompt))).toEqual([
    expect.stringMatching(/^Player 5, your Special/),
    'We are waiting for Player 5.',
  ]);
});

test('whoever a personal Special names has a button to turn it down', () => {
  const table = begun({ s5: [30] }).special(30, { player: 's2' });
  const hasButton = (seat) => buttons(table, seat).includes('Ask for it to be aimed elsewhere');
  expect(table.seats.filter(hasButton)).toEqual(['s2']);
});

test('a scene has few buttons in the channel, and the rest are with whoever can use them', () => {
  const table = begun({ s5: [18, 20], s6: [21] })
    .special(18, { player: 's2' })
    .stalin('next');
  expect(buttons(table, 'public')).toEqual(['Play my part']);
  expect(buttons(table.perform(), 'public')).toEqual(['Close the scene', 'Bow to Stalin', 'Play my part']);
  const done = 'Done: Player 2 has lost our argument';
  expect(buttons(table, 's5')).toEqual(expect.arrayContaining(['Call for cards', done]));
  expect(buttons(table, 's6')).not.toContain(done);
  const { action, args } = viewOf(table, 's5').controls.at(-1);
  table.act('s5', action, args);
  expect(table.ledger).toEqual([]);
  expect(table.plainLine(table.told.at(-1).line)).toBe('Player 2 has lost an argument with Player 5, as required.');
});

test('a hand with nothing to offer is explained whole, whichever card is tried', () => {
  const table = begun({ s5: [1, 4, 9], s6: [20] })
    .special(8)
    .finishScene();
  expect(table.refusal('s5', 'offer', { card: 1 })).toBe(
    'succession: The tale has moved past Absention (1) and Reconnaissance (4). Lack (9) is blocked by Villainy (8), which has been played. You have nothing to offer, so press Pass.',
  );
});

test.each([
  ['live', '5 minutes'],
  ['relaxed', '15 minutes'],
  ['daily', '1 day'],
])('at the %s pace, a timed power is announced with the time that its clock keeps', (pace, time) => {
  const table = begun({ s5: [16] }, { pace });
  const told = table.during(() => table.special(16)).map(({ text }) => text);
  expect(told.join()).toContain(`quarrelling. (For ${time}.)`);
});

test('the closing line says who rose, as well as who fell', () => {
  const verdict = { enjoyed: true, condemned: [{ seat: 's2', fate: 'gulag' }], raised: ['s4'] };
  expect(begun().plain(summary(verdict, 13))).toBe(
    'A tale in 13 scenes, which pleased Stalin. It was the end of Player 2. He raised Player 4 to the court.',
  );
});

test('one press stops a quarrel', () => {
  const table = begun({ s5: [16] }).special(16);
  table.act('s5', 'power', { player: 's2', second: 's3' });
  table.stalin('next').stalin('decree', { text: 'Sit' });
  const stop = viewOf(table, STALIN).controls.find(({ label }) => label === 'Stop the quarrel');
  table.act(STALIN, stop.action, stop.args);
  expect(table.ledger).toEqual(['Stalin’s decree binds everyone: “Sit”']);
  expect(buttons(table, STALIN)).not.toContain(stop.label);
});

test('after a long jump, an actor is told only the main beats that were skipped', () => {
  const table = begun().special(20).stalin('next');
  expect(table.plain(viewOf(table, 's4').tip)).toContain(
    'at least: the dragon harms the hero’s kin; the hero sets out on his quest; the hero kills the dragon.',
  );
});
