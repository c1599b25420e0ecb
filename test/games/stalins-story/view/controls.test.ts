import { describe, expect, test } from 'vitest';
import { legalControls } from '../../../../src/engine/legal.ts';
import { InMemoryTable } from '../../../../src/engine/testing/in-memory-table.ts';
import { stalinsStory } from '../../../../src/games/stalins-story/index.ts';
import { begun, STALIN } from '../table.ts';

const labelOf = (table, { action, label = stalinsStory.actions[action].label }) => table.plain(label);

const channel = (table) => stalinsStory.view(table.seen('public')).controls;

const buttons = (table) => channel(table).filter(({ folded }) => !folded);

const allowed = (table, seat, controls = stalinsStory.view(table.seen(seat)).controls) =>
  legalControls(stalinsStory, table.seen(seat), seat, controls);

/** Makes a move with nothing but what its button carries, and returns what was told. */
function press(table, seat, label, controls = channel(table)) {
  const { action, args } = controls.find((control) => labelOf(table, control) === label);
  return table.during(() => table.act(seat, action, args)).map(({ text }) => text);
}

describe('offering', () => {
  test.each([
    [[3, 7, 20], 'You pass, since your lowest card, Return (20), would skip much of the tale.', 'pass'],
    [[8], 'You pass, since your lowest card, Villainy (8), would skip much of the tale.', 'pass'],
    [[3, 7], 'You pass, since none of your cards fits now. Nobody is told why.', 'pass'],
    [[3, 4, 6], 'Player 5 offers the card Reconnaissance (4).', { seat: 's5', card: 4 }],
  ])('one press answers for a hand of %j, and says how', (hand, told, answer) => {
    const table = begun({ s5: hand, s6: [30] });
    expect(press(table, 's5', 'Choose for me')).toEqual([told]);
    expect(table.state.answers.s5).toEqual(answer);
  });

  test('that press jumps seven cards, and any number at the last call', () => {
    const near = begun({ s5: [8] }).special(1);
    const stalled = begun({ s5: [20] }).offers({});
    for (const table of [near.finishScene(), stalled.stalin('reopen')]) press(table, 's5', 'Choose for me');
    expect([near.played, stalled.played]).toEqual([[1, 8], [20]]);
  });

  test('it never replaces a card that the player chose', () => {
    const table = begun({ s5: [1, 4], s6: [30] });
    table.act('s5', 'offer', { card: 4 });
    expect(table.refusal('s5', 'autoOffer')).toMatch(/^has-offered: You have offered Reconnaissance/);
  });

  test.each([
    [[1, 2, 4, 6, 8], 5, 'Offer Absention (1)', 'You can offer'],
    [[20], 1, 'Pass', 'You can offer'],
    [[3, 7], 0, 'Pass', 'Nothing to offer'],
  ])('a hand of %j has %i cards one press away, and %s stands out', async (hand, cards, usual, title) => {
    const table = begun({ s5: hand, s6: [30] });
    const page = await table.look('s5', 'hand');
    const buttons = allowed(table, 's5', page.controls);
    expect(page.sections[0].title).toBe(title);
    expect(buttons.filter(({ args, atOnce }) => args && atOnce)).toHaveLength(cards);
    for (const shown of [buttons, allowed(table, 's5')])
      expect(shown.filter(({ style }) => style).map((control) => labelOf(table, control))).toEqual([usual]);
  });
});

describe('when only the Wedding is left', () => {
  const lastButOne = (s5) =>
    begun({ s2: [4], s5 })
      .special(30)
      .stalin('next')
      .perform();

  test.each([
    [[31], 's5'],
    [[6], null],
  ])('nobody is asked: with a hand of %j, its Special goes to %s', (hand, owner) => {
    const table = lastButOne(hand);
    press(table, 's4', 'Close the scene');
    expect([table.played, table.room.current.owner]).toEqual([[30, 31], owner]);
  });

  test('a queued offer of it keeps its plea', () => {
    const table = lastButOne([31]);
    table.act('s5', 'offer', { card: 31, plea: 'At last.' });
    expect(press(table, 's4', 'Close the scene').join()).toContain('At last.');
    expect(table.played).toEqual([30, 31]);
  });

  test('Stalin can still veto it, or waive his way to another card', () => {
    const vetoed = lastButOne([31]).stalin('next').stalin('veto', { what: 'card' });
    const waived = lastButOne([31]).stalin('waive', { rule: 'succession' }).stalin('next');
    for (const table of [vetoed, waived]) expect([table.played, table.question]).toEqual([[30], 'offers']);
  });
});

describe('casting', () => {
  test('the first cast is the leader’s, and one that will do again is not asked about', () => {
    const table = begun().special(16);
    expect(table.question).toBe('casting');
    expect(table.finishScene().special(18).question).toBe('scene');
    expect(allowed(table, 's4', channel(table)).map((control) => labelOf(table, control))).toContain('Change a part');
  });

  test('a new actor’s part is the leader’s too', () => {
    const table = begun().special(16).finishScene().stalin('appoint', { player: 's2', as: 'actor' });
    expect(table.special(18).question).toBe('casting');
  });

  test.each([
    ['Recast and begin', ['hero', 'king', 'false-hero']],
    ['Keep this cast', ['hero', 'dragon', 'helper']],
  ])('with two parts lacking, %s is one press', (label, parts) => {
    const table = begun().special(18);
    table.act('s4', 'cast', { actor: 's6', part: 'helper' });
    table.special(30);
    expect(table.plain(stalinsStory.view(table.seen('public')).prompt)).toContain(
      'Player 5 as the king and Player 6 as the false hero',
    );
    press(table, 's4', label);
    expect([table.question, ['s4', 's5', 's6'].map((seat) => table.subject(seat).part)]).toEqual(['scene', parts]);
  });
});

describe('Specials and vetoes', () => {
  test('at the largest table, each target has a button', () => {
    const table = new InMemoryTable(stalinsStory, { players: 8, options: { stalin: STALIN } });
    const [{ seat }] = table.state.room.subjects;
    table.state.hands = { [seat]: [23] };
    table.deadline();
    table.act(STALIN, 'demand', { card: 23 });
    expect(buttons(table)).toHaveLength(8);
    const { action, args } = buttons(table).at(-2);
    table.act(seat, action, args);
    expect(table.state.room.ledger).toMatchObject([{ term: 'agent', targets: ['s8'] }]);
  });

  test('the card of 5 is kept with one press, by a button that only its taker has', () => {
    const table = begun({ s2: [8, 10], s3: [11], s5: [5] }).special(5, { player: 's2' });
    expect(buttons(table).map((control) => labelOf(table, control))).toEqual(['Keep a card']);
    press(table, 's5', 'Keep Mediation (10)', allowed(table, 's5'));
    expect(table.hand('s5')).toEqual([10]);
  });

  test.each([
    ['Stalin: Veto Branding (17)', []],
    ['Stalin: Veto its Special', [17]],
  ])('%s is one press', (label, played) => {
    const table = begun({ s5: [17] })
      .special(17, { player: 's2' })
      .stalin('next');
    table.act('s4', 'bow');
    press(table, STALIN, label);
    expect([table.played, table.ledger]).toEqual([played, []]);
  });
});
