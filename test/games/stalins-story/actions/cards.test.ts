import { describe, expect, test } from 'vitest';
import { DECK } from '../../../../src/games/stalins-story/rules/cards.ts';
import { begun, STALIN } from '../table.ts';

const HANDS = { s2: [10, 13], s3: [9], s4: [12, 20], s5: [11, 17], s6: [5, 30] };

const hands = (table) => table.room.subjects.map(({ seat }) => table.hand(seat));

describe('a scene out of turn', () => {
  test.each([
    ['replay', {}, 12],
    ['replay', { card: 8 }, 8],
    ['demand', { card: 8 }, 8],
  ])('%s %j plays scene %i again, with no second Special', (action, input, card) => {
    const table = begun(HANDS).special(8).special(12).finishScene().stalin(action, input);
    expect([table.room.staged, table.ledger.length]).toEqual([card, 1]);
    expect([table.finishScene().question, table.played]).toEqual(['offers', [8, 12]]);
    expect(table.stalin('verdict', { enjoyed: true }).outcome.scenes).toBe(3);
  });

  test.each([
    ['pick', () => begun(HANDS).offers({ s2: 10, s5: 11 })],
    ['special', () => begun(HANDS).special(17)],
    ['scene', () => begun(HANDS).special(12).stalin('next')],
    ['pleas', () => begun(HANDS).special(31).finishScene()],
  ])('an invented card is played at once, and then the %s is taken up again', (question, reach) => {
    const table = reach().stalin('invent', { title: 'The thaw', scene: 'All melt.', special: 'Drip.' });
    if (table.question === 'casting') table.stalin('next');
    expect([table.question, table.plain(table.room.staged.title)]).toEqual(['scene', 'The thaw']);
    expect(table.ledger.at(-1)).toContain('Drip.');
    expect(table.stalin('close').question).toBe(question);
  });

  test('a veto strikes the invention, and not the card before it', () => {
    const table = begun(HANDS).special(12).finishScene().stalin('invent', { title: 'The thaw' });
    expect([table.stalin('veto', { what: 'card' }).played, table.question]).toEqual([[12], 'offers']);
  });
});

describe('Stalin plays a card himself', () => {
  test.each([
    ['demand', { card: 17, player: STALIN }],
    ['confiscate', { player: 's5', card: 17, to: STALIN }],
  ])('by %s, and gets its Special', (action, input) => {
    const table = begun(HANDS).stalin(action, input).stalin('special', { player: 's5' });
    expect([table.hand('s5'), table.ledger]).toEqual([[11], ['Player 5 is the child of a rich capitalist banker.']]);
  });

  test.each([
    [20, []],
    [5, [{ card: 10 }]],
  ])('what card %i hands him leaves play, unless he vetoes it', (card, more) => {
    const table = begun(HANDS).stalin('demand', { card, player: STALIN }).stalin('special', { player: 's2' });
    for (const input of more) table.stalin('keep', input);
    expect(table.hand('s2')).not.toContain(10);
    expect(table.stalin('veto', { what: 'special' }).hand('s2')).toEqual([10, 13]);
  });
});

describe('hands', () => {
  test('the undealt cards are dealt out evenly, and a stalled tale is asked again', () => {
    const table = begun(HANDS).offers({}).stalin('deal', { player: 'The courtiers' });
    expect(hands(table).map(({ length }) => length)).toEqual([13, 12, 2, 2, 2]);
    expect([
      hands(table)
        .flat()
        .toSorted((a, b) => a - b),
      table.question,
    ]).toEqual([DECK, 'offers']);
  });

  test.each([
    ['deal', { cards: 'passed-on', player: 's2,s3' }, [[9], [10, 13]]],
    ['deal', { cards: 13, player: 's3' }, [[10], [9, 13]]],
    ['confiscate', { player: 's2', card: 'all', to: 's3' }, [[], [9, 10, 13]]],
    ['confiscate', { player: 'courtiers', card: 'all' }, [[], []]],
  ])('%s %j', (action, input, held) => {
    expect(hands(begun(HANDS).stalin(action, input)).slice(0, 2)).toEqual(held);
  });

  test('dealing afresh loses no card', () => {
    const table = begun(HANDS).stalin('deal', { cards: 'afresh' });
    expect(hands(table).flat().sort()).toEqual(Object.values(HANDS).flat().sort());
  });

  test('a hand is read out to the table only if he says so', () => {
    const table = begun(HANDS);
    const told = table.during(() => table.stalin('inspect', { player: 's3', aloud: true }));
    expect(told[1]).toMatchObject({ to: 'all', text: 'Player 3 holds Lack (9).' });
  });
});

test.each([
  ['pick', [30], 'special'],
  ['refuse', [], 'offers'],
])('he can %s an offer while others are still to answer', (action, played, question) => {
  const table = begun(HANDS);
  table.act('s6', 'offer', { card: 30 });
  expect([table.stalin(action).played, table.question, table.room.shown]).toEqual([played, question, []]);
});

test('going back to a scene gives later cards back, and the tale goes on from there, even after the Wedding', () => {
  const table = begun({ s2: [10], s4: [12], s5: [11] });
  table.offers({ s2: 10 }).finishScene().offers({ s4: 12 }).finishScene().special(31).finishScene();
  table.stalin('replay', { card: 10, rewind: true });
  expect([table.played, table.room.staged, table.hand('s4')]).toEqual([[10], 10, [12]]);
  expect(table.state.undealt).toContain(31);
  expect(table.finishScene().offers({ s5: 11 }).played).toEqual([10, 11]);
});
