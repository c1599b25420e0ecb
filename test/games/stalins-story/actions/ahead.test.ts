import { describe, expect, test } from 'vitest';
import { passesWithSeat } from '../../../../src/engine/audience.ts';
import { legalControls } from '../../../../src/engine/legal.ts';
import { InMemoryTable, playByPost, postalFigures, seededRandom } from '../../../../src/engine/testing/index.ts';
import { stalinsStory } from '../../../../src/games/stalins-story/index.ts';
import { begun, STALIN } from '../table.ts';

const HANDS = { s2: [17, 28], s3: [19], s4: [18, 25], s5: [20, 29], s6: [30] };

function onStage(setup) {
  const table = begun(HANDS, setup).special(16);
  return table.question === 'casting' ? table.stalin('next') : table;
}

describe('a Special that is aimed ahead', () => {
  function aimed() {
    const table = onStage();
    table.act('s2', 'offer', { card: 17 });
    table.act('s2', 'aimAhead', { player: 's5', words: 'I have seen the ledgers.' });
    return table;
  }

  test('is used as its card is played, with its words', () => {
    const table = aimed().stalin('close');
    expect(
      table
        .during(() => table.offers({ s2: 17 }))
        .filter(({ to }) => to === 'all')
        .slice(-2),
    ).toMatchObject([
      { kind: 'speech', text: 'Player 2: I have seen the ledgers.' },
      { text: 'The card Branding (17) takes effect offstage. Player 5 is the child of a rich capitalist banker.' },
    ]);
  });

  test.each([
    ['its target has gone', (table) => table.act('s5', 'stepOut')],
    ['a substitute has the seat', (table) => table.handOver('s2')],
    ['its words are erased', (table) => table.forget('I have seen the ledgers.')],
  ])('is asked about again if %s', (_name, happen) => {
    const table = aimed();
    happen(table);
    expect(table.special(17).question).toBe('special');
  });
});

test.each([
  ['lowest', 17],
  ['highest', 20],
  ['actors', 18],
  ['s5', 20],
  ['s6', 17],
  ['ask', undefined],
])('with a standing order for %s, the pick is %s', (prefer, card) => {
  const table = onStage().stalin('pickAhead', { prefer }).stalin('close');
  expect(table.offers({ s2: 17, s4: 18, s5: 20 }).played[1]).toBe(card);
});

test('a new Stalin is asked to pick, whatever word the last one left', () => {
  const table = onStage().stalin('pickAhead', { prefer: 'highest' });
  expect(passesWithSeat(table.told.at(-1).audience)).toBe(false);
  table.stalin('close').handOver('s1');
  expect(table.offers({ s2: 17, s4: 18, s5: 20 }).question).toBe('pick');
});

test('a cast that is given ahead raises the curtain without asking', () => {
  const table = onStage();
  table.act('s4', 'castAhead', { actor: 's6', part: 'princess' });
  expect(table.subject('s6').part).toBe('false-hero');
  expect([table.special(23).question, table.subject('s6').part]).toEqual(['scene', 'princess']);
});

test('a last plea that is written ahead is made when the curtain falls', () => {
  const table = begun(HANDS).special(31);
  table.act('s2', 'pleadAhead', { text: 'Spare me.' });
  expect(JSON.stringify(table.events('public'))).not.toContain('Spare me.');
  expect(table.during(() => table.finishScene()).at(-1).text).toBe('Player 2: Spare me.');
  expect(table.prompt.waitingOn).not.toContain('s2');
});

describe('by post', () => {
  test('nobody waits for the leader, and an absent actor costs a day but not Stalin’s say', () => {
    const [played, missed] = [onStage({ pace: 'daily' }), onStage({ pace: 'daily' })];
    expect(missed.prompt).toMatchObject({ waitingOn: ['s4', 's5', 's6'], deadline: true });
    missed.deadline();
    for (const table of [played.perform(), missed])
      expect(table.prompt).toMatchObject({ waitingOn: [STALIN], topic: 'bow' });
    expect(played.special(23).question).toBe('scene');
  });

  test('one highlighted button leads through a visit, and then none is left', () => {
    const table = onStage({ pace: 'daily' });
    const pressed = [{ words: 'Boo!' }, {}, { player: 's3' }, undefined].map((input) => {
      const seen = table.seen('s2');
      const featured = legalControls(stalinsStory, seen, 's2', stalinsStory.view(seen).controls);
      const primaries = featured.filter(({ style }) => style === 'primary');
      for (const { action, args } of primaries) table.act('s2', action, { ...args, ...input });
      return primaries.map(({ label }) => table.plain(label));
    });
    expect(pressed).toEqual([
      ['Heckle'],
      ['Next scene: offer Branding (17)'],
      ['If played: expose a banker’s child'],
      [],
    ]);
  });

  test('five people who look in once a day finish in three weeks, with few idle visits', () => {
    const figures = postalFigures(
      Array.from({ length: 20 }, (_, index) =>
        playByPost(
          new InMemoryTable(stalinsStory, { players: 5, pace: 'daily', seed: `${index}` }),
          seededRandom(`${index}`),
        ),
      ),
    );
    expect(figures.daysForNineInTen).toBeLessThanOrEqual(21);
    expect(figures.idleShare).toBeLessThanOrEqual(0.2);
    expect(figures.scenesAGame).toBeGreaterThan(10);
  });
});
