import { describe, expect, test } from 'vitest';
import { MINUTE, SECOND, userText } from '../../../../src/engine/index.ts';
import { stalinsStory } from '../../../../src/games/stalins-story/index.ts';
import { begun, STALIN, StoryTable } from '../table.ts';

const HANDS = { s2: [10, 13], s3: [9], s4: [12, 20], s5: [11, 17], s6: [5, 30] };
const OVERRIDES = Object.keys(stalinsStory.actions).filter((key) => /^stalin /.test(stalinsStory.actions[key].command));

test('each override is refused to anyone else, and Stalin may take it back', () => {
  const table = begun(HANDS);
  expect(OVERRIDES).toHaveLength(25);
  for (const name of OVERRIDES) {
    expect(stalinsStory.actions[name].makerMayUndo).toBe(true);
    expect(table.refusal('s2', name)).toMatch(/^not-stalin: .*Stalin is Player 1/);
  }
});

test.each([
  ['decree', { text: 'Stand' }],
  ['waive', { rule: 'follows' }],
  ['demand', { card: 31 }],
  ['inspect', { player: 's2' }],
  ['confiscate', { player: 's2' }],
  ['silence', { player: 's2' }],
  ['banish', { player: 's4' }],
  ['appoint', { player: 's2', as: 'actor' }],
  ['sentence', { player: 's2', fate: 'death' }],
  ['pardon', { player: 's2' }],
  ['givePart', { player: 's2', part: 'A goose' }],
  ['invent', { title: 'The thaw' }],
  ['deal', {}],
  ['mercy', {}],
  ['next', {}],
])('%s works at every step before the verdict, is announced as a decree, and is in the ledger', async (name, input) => {
  const steps = [
    () => new StoryTable(HANDS),
    () => begun(HANDS),
    () => begun(HANDS).offers({}),
    () => begun(HANDS).offers({ s2: 10, s5: 11 }),
    () => begun(HANDS).special(17),
    () => begun(HANDS).special(12),
    () => begun(HANDS).special(12).stalin('next'),
    ...(name === 'demand' ? [] : [() => begun(HANDS).special(31).finishScene()]),
  ];
  for (const step of steps) {
    const table = step();
    const told = table.during(() => table.stalin(name, input));
    expect(told[0]).toMatchObject({ to: 'all', kind: 'decree' });
    const opening = told.find(({ text }) => /^Stalin(?!:)/.test(text)).text.slice(0, 25);
    expect(JSON.stringify(await table.wholeLedger())).toContain(opening);
  }
});

test.each([
  ['repeal', {}, 'no-decrees'],
  ['pick', { card: 10 }, 'no-offers'],
  ['refuse', {}, 'no-offers'],
  ['reopen', {}, 'not-now'],
  ['restore', { rule: 'follows' }, 'no-waivers'],
  ['veto', { what: 'card' }, 'no-card'],
  ['timer', {}, 'nothing-to-pick'],
  ['release', {}, 'nothing-to-pick'],
  ['replay', {}, 'no-scene'],
])('%s %j makes no sense at first, says so, and changes nothing', (name, input, why) => {
  expect(begun(HANDS).refusal(STALIN, name, input)).toMatch(new RegExp(`^${why}`));
});

describe('orders', () => {
  test('a decree stands until it is repealed or runs out, and its end repeats it', () => {
    const table = begun(HANDS).stalin('decree', { text: 'Whisper' });
    table.stalin('decree', { text: 'Dance', player: 's2', for: '5s' });
    expect(table.during(() => table.wait(5 * SECOND)).map(({ text }) => text)).toEqual([
      'A decree has run its course: “Dance”',
    ]);
    expect(table.ledger).toEqual(['Stalin’s decree binds everyone: “Whisper”']);
    expect(table.stalin('repeal', { decree: 1 }).ledger).toEqual([]);
  });

  test('silence bars only speech, and a second one replaces the first', () => {
    const table = begun(HANDS).stalin('silence', { player: 's2', for: '1h' });
    table.stalin('silence', { player: 's2', for: '1m' }).act('s2', 'offer', { card: 10 });
    expect(table.say('s2', userText('But')).code).toBe('silenced');
    table.wait(MINUTE);
    expect(table.say('s2', userText('But'))).toBeUndefined();
  });

  test('banish withdraws an offer', () => {
    const table = begun(HANDS);
    table.act('s5', 'offer', { card: 11 });
    table.stalin('banish', { player: 's5' }).stalin('banish', { player: 's6' });
    expect([table.seen('s5').own.answer, table.prompt.named]).toEqual([null, ['s2', 's3', 's4']]);
  });

  test.each([
    [{ change: 'lengthen', by: '5m' }, [12 * MINUTE, 15 * MINUTE]],
    [{ change: 'shorten', by: '5m' }, [4 * MINUTE, 5 * MINUTE]],
    [{ change: 'shorten', by: '1h' }, []],
    [{ change: 'end' }, []],
  ])('timer %j moves the warning and the end', (input, dues) => {
    const table = begun(HANDS).special(13).stalin('timer', input);
    expect(table.match.timers.map(({ due }) => due)).toEqual(dues);
    expect(table.ledger).toHaveLength(dues.length / 2);
  });

  test('release lifts an entry, and its timer with it', () => {
    const table = begun(HANDS).special(13).stalin('release', { entry: 1 });
    expect([table.ledger, table.match.timers]).toEqual([[], []]);
  });

  test('appoint changes roles and leaders', () => {
    const table = begun(HANDS).stalin('appoint', { player: 's2', as: 'actor' });
    expect(table.stalin('appoint', { player: 's2', as: 'leader' }).room.leader).toBe('s2');
    expect(table.stalin('appoint', { player: 's2', as: 'courtier' }).question).toBe('election');
  });
});

describe('waivers', () => {
  const hands = { s2: [8, 10], s3: [11], s4: [4, 9, 13], s5: [30] };
  const afterVillainy = () => begun(hands).offers({ s2: 8 }).finishScene();

  test.each([
    ['succession', 's4', 4],
    ['follows', 's4', 13],
    ['blocked-by', 's4', 9],
    ['courtier-after-courtier', 's3', 11],
  ])('%s is waived and restored', (rule, seat, card) => {
    const table = afterVillainy().stalin('waive', { rule, lasting: 'good' });
    table.act(seat, 'offer', { card });
    table.stalin('restore', { rule });
    expect(table.seen(seat).own.answer).toBeNull();
    expect(table.refusal(seat, 'offer', { card })).toMatch(new RegExp(`^${rule}`));
  });

  test('twice running is waived', () => {
    const table = begun(hands).offers({ s4: 4 }).finishScene().stalin('waive', { rule: 'twice-running' });
    expect(table.offers({ s4: 9 }).played).toEqual([4, 9]);
  });

  test('five higher is waived', () => {
    expect(begun(hands).stalin('waive', { rule: 'five-higher' }).offers({ s4: 4, s5: 30 }).question).toBe('pick');
  });

  test.each([
    [{}, 0, 0],
    [{ for: '1m' }, 1, 0],
    [{ lasting: 'good' }, 1, 1],
  ])('a waiver of %j: %i left after a card, %i after an hour', (span, afterCard, afterHour) => {
    const table = begun(hands).stalin('waive', { rule: 'follows', ...span });
    expect(table.special(1).ledger).toHaveLength(afterCard);
    table.wait(60 * MINUTE);
    expect(table.ledger).toHaveLength(afterHour);
  });

  test('a waiver asks again of those who passed', () => {
    const table = afterVillainy();
    table.act('s4', 'pass');
    expect(table.stalin('waive', { rule: 'succession' }).prompt.waitingOn).toContain('s4');
  });
});

const decreesIn = (table) => table.told.filter(({ line }) => line.kind === 'decree').map(({ event }) => event.type);

test('beginning the tale, picking an offer that stands and closing a scene override nothing', () => {
  const table = begun(HANDS).offers({ s2: 10, s4: 12 }).stalin('pick', { card: 12 });
  table.act('s4', 'curtain');
  expect(decreesIn(table.perform().stalin('close'))).toEqual([]);
});

test.each([
  ['went back as five higher', { s2: 10, s5: 11, s6: 30 }, ['preferred']],
  ['has already lost', { s4: 12, s6: 30 }, ['taken-back', 'preferred']],
])('picking an offer that %s is an override', (_name, offers, decrees) => {
  expect(decreesIn(begun(HANDS).offers(offers).stalin('pick', { card: 30 }))).toEqual(decrees);
});

describe('cards', () => {
  test('pick takes any offer, even one dropped as five higher', () => {
    expect(begun(HANDS).offers({ s2: 10, s5: 11, s6: 30 }).stalin('pick', { card: 30 }).played).toEqual([30]);
  });

  test('pick can still take a dropped offer when the other was played unopposed, until its scene closes', () => {
    const table = begun(HANDS).offers({ s4: 12, s6: 30 }).stalin('pick', { card: 30 });
    expect([table.played, table.hand('s4'), table.ledger]).toEqual([[30], [12, 20], []]);
    expect(table.finishScene().refusal(STALIN, 'pick', { card: 12 })).toMatch(/^no-offers/);
  });

  test('refuse reopens the window without those cards, for this round', () => {
    const table = begun(HANDS).offers({ s2: 10, s5: 11 }).stalin('refuse');
    expect(table.refusal('s5', 'offer', { card: 11 })).toMatch(/^refused/);
    expect(table.offers({ s3: 9 }).finishScene().offers({ s5: 11 }).played).toEqual([9, 11]);
  });

  test('reopen asks again without the turn limits', () => {
    const table = begun(HANDS).offers({ s3: 9 }).finishScene().offers({}).stalin('reopen');
    expect(table.prompt.waitingOn).toContain('s2');
  });

  test('a vetoed card does not use up a waiver for one card', () => {
    const table = begun({ s5: [3], s6: [5] }).stalin('waive', { rule: 'follows' });
    table.offers({ s5: 3 });
    expect(table.ledger).toEqual([]);
    expect(table.stalin('veto', { what: 'card' }).offers({ s6: 5 }).played).toEqual([5]);
  });

  test('a vetoed card is discarded and counts as unplayed', () => {
    const table = begun({ s2: [8], s3: [9], s4: [4] }).offers({ s2: 8 });
    table.act('s2', 'special', { player: 's3', relative: 'aunt' });
    table.stalin('veto', { what: 'card' });
    expect([table.played, table.hand('s2'), table.ledger]).toEqual([[], [], []]);
    expect(table.offers({ s3: 9 }).played).toEqual([9]);
  });

  test.each([
    [5, [{ player: 's2' }, { card: 10 }]],
    [19, [{ obligation: 1 }]],
    [20, [{ player: 's2' }]],
    [22, [{ player: 's2' }]],
    [26, []],
    [29, [{ player: 's2' }]],
    [17, []],
  ])('a veto of card %i’s Special puts everything back, and the scene is still played', (card, choices) => {
    const table = begun({ s2: [10, 11, 15], s5: [card, 31], s6: [30] });
    table.special(11, { player: 's5' }).special(15, { player: 's5' });
    const standing = () => [
      table.room.ledger.map(({ id, bound }) => [id, bound.toSorted()]).sort(),
      table.timers.map(({ key }) => key).sort(),
      table.room.subjects.map(({ seat, role }) => [role, table.hand(seat).filter((held) => held !== card)]),
    ];
    const before = standing();
    table.special(card, ...choices).stalin('veto', { what: 'special' });
    expect([standing(), table.played.at(-1)]).toEqual([before, card]);
    expect(table.question).toMatch(/^(casting|scene)$/);
    expect(table.refusal(STALIN, 'veto', { what: 'special' })).toMatch(/^no-special/);
  });

  test('demand clears the turn limits', () => {
    const table = begun(HANDS).special(13).finishScene();
    expect(table.prompt.waitingOn).toEqual(['s2', 's3', 's4', 's5', 's6']);
  });

  test('a card demanded after the Wedding is an encore, and last pleas follow it', () => {
    expect(begun(HANDS).special(31).finishScene().special(18).finishScene().question).toBe('pleas');
  });

  test('inspect shows Stalin a hand, and the table that he looked', () => {
    const table = begun(HANDS);
    expect(table.during(() => table.stalin('inspect', { player: 's3' }))).toMatchObject([
      { to: 'all', text: 'Stalin inspects the cards of Player 3.' },
      { to: [STALIN], text: 'Player 3 holds Lack (9).' },
    ]);
  });

  test.each([
    [{ card: 13, to: 's3' }, [10], [9, 13]],
    [{ card: 13 }, [10], [9]],
    [{}, [13], [9]],
    [{ card: 9 }, [10, 13], [9]],
  ])('confiscate %j', (input, s2, s3) => {
    const table = begun(HANDS);
    table.dice.script(1);
    const [told] = table.during(() => table.stalin('confiscate', { player: 's2', ...input }));
    expect([table.hand('s2'), table.hand('s3')]).toEqual([s2, s3]);
    expect(told).toMatchObject({ to: 'all', text: expect.not.stringMatching(/\(\d+\)/) });
  });

  test('next closes each step in turn', () => {
    const table = begun(HANDS);
    table.act('s2', 'offer', { card: 10 });
    table.act('s5', 'offer', { card: 11 });
    const steps = Array.from({ length: 5 }, () => table.stalin('next').question);
    expect(steps).toEqual(['pick', 'special', 'casting', 'scene', 'offers']);
  });
});
