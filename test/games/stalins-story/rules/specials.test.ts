import { describe, expect, test } from 'vitest';
import { MINUTE, userText } from '../../../../src/engine/index.ts';
import { begun, STALIN } from '../table.ts';

describe('Specials that enter the ledger', () => {
  test.each([
    [1, undefined, ['Player 5 may, once, send a player out of the room.']],
    [6, undefined, ['Player 5 may, once, make anyone but the accuser come to their defence.']],
    [7, { player: 's2' }, ['Player 5 gets the Special of the next card that Player 2 plays.']],
    [8, { player: 's2', relative: 'aunt' }, [/^Yesterday the secret police took a relative of Player 2: “aunt”/]],
    [9, { player: 's2', relative: 'son' }, [/^A relative of Player 2 is gravely ill.*“son”/]],
    [10, { player: 's2', request: 'a car' }, ['Player 2 must plead with Stalin on behalf of Player 5: “a car”']],
    [11, { player: 's2' }, ['Player 2 must ask Stalin to suspend a rule for a while.']],
    [12, undefined, ['Player 5 may make one accusation that cannot be denied.']],
    [13, undefined, ['Nobody may call Player 5 disloyal.']],
    [14, { player: 's2' }, ['Player 2 was an anarchist when young.']],
    [15, { player: 's2' }, ['Player 5 and Player 2 may not scheme against each other.']],
    [16, undefined, ['Player 5 may set two players quarrelling.']],
    [17, { player: 's2' }, ['Player 2 is the child of a rich capitalist banker.']],
    [18, { player: 's2' }, ['Player 2 must lose an argument with Player 5.']],
    [21, { player: 's2' }, ['The actors must call the false hero “Player 1”.', /^Player 2 must own that/]],
    [22, { player: 's2' }, ['Player 2 must defend Player 5 against all comers.']],
    [23, { player: 's5' }, ['Player 5 is in the secret police.']],
    [24, { player: 's2', second: 's3' }, [/^Player 2 must at once accuse Player 3/, /^Player 3 is innocent/]],
    [25, { player: 's6', order: 'Hop' }, ['Player 6 must obey an order from Player 5: “Hop”']],
    [27, { player: 's2' }, ['Player 2 must sincerely praise Player 5 for loyalty to the revolution.']],
    [28, { player: 's2', accusation: 'Spy' }, ['Player 5 accuses Player 2, and it is true: “Spy”']],
    [30, { player: 's2' }, ['Player 2 must kneel and beg Stalin for mercy.']],
    [31, { player: 's5', second: 's2' }, [/^Player 5 and Player 2 are in love/]],
  ])('card %i, aimed %j', (card, aim, entries) => {
    const table = begun({ s5: [card] }).special(card, ...(aim ? [aim] : []));
    expect(table.ledger).toEqual(entries.map((each) => (each.test ? expect.stringMatching(each) : each)));
    expect(table.question).toBe('casting');
  });

  test.each([
    ...[2, 4, 5, 7, 9, 10, 11, 20, 21, 25, 29, 30].map((card) => [card, { player: STALIN }, 'not-offered']),
    [17, { player: 's5' }, 'not-offered'],
    [25, { player: 's2', order: 'Hop' }, 'not-offered'],
    [2, { player: 's4' }, 'not-offered'],
    [24, { player: 's2', second: 's2' }, 'same-twice'],
  ])('card %i cannot be aimed %j', (card, aim, code) => {
    const table = begun({ s2: [1], s3: [3], s5: [card] }).special(card);
    expect(table.refusal('s5', 'special', aim)).toMatch(code);
    expect(table.refusal('s6', 'special', aim)).toMatch(/^not-your-special/);
  });

  test.each([8, 14, 15, 17, 18, 22, 23, 24, 27, 28, 31])('card %i can name Stalin, who can veto it', (card) => {
    const table = begun({ s5: [card] }).special(card, {
      player: STALIN,
      second: 's2',
      relative: 'Mother',
      accusation: 'Poet',
    });
    expect(table.ledger[0]).toContain('Player 1');
    expect(table.stalin('veto', { what: 'special' }).ledger).toEqual([]);
  });

  test('an accusation is said whole, and a long one is cut short outside the ledger', async () => {
    const accusation = 'You keep an icon. '.repeat(200).trim();
    const table = begun({ s5: [28] }).special(28);
    expect(table.during(() => table.act('s5', 'special', { player: 's2', accusation })).slice(0, 2)).toMatchObject([
      { kind: 'speech', text: `Player 5: ${accusation}` },
      { text: 'The card Exposure (28) takes effect offstage. Player 5 accuses Player 2, and it is true.' },
    ]);
    expect(table.ledger[0]).toMatch(/“(You keep an icon\. ){8}…”$/);
    expect((await table.wholeLedger()).Facts[0]).toContain(accusation);
  });

  test('card 21, from a courtier, blames nobody', () => {
    expect(begun({ s2: [21] }).special(21).ledger).toEqual(['The actors must call the false hero “Player 1”.']);
  });

  test.each([3, 4, 19, 26])('card %i lapses with nothing to work on', (card) => {
    const table = begun({ s5: [card] }).special(card);
    expect(table.events('public')).toContainEqual({ type: 'lapsed', card, why: 'no-target' });
    expect(table.question).toBe('casting');
  });

  test('a Special lapses at its deadline, and so does an unwritten ban', () => {
    for (const table of [begun({ s5: [17] }).special(17), begun({ s5: [2] }).special(2, { player: 's3' })]) {
      table.deadline();
      expect([table.ledger, table.question]).toEqual([[], 'casting']);
    }
  });

  test('only its beneficiary calls a deed done', () => {
    const table = begun({ s5: [30] }).special(30, { player: 's2' });
    expect(table.refusal('s2', 'done')).toMatch(/^nothing-owed/);
    table.act('s5', 'done');
    expect(table.ledger).toEqual([]);
  });
});

describe('Specials that bind and free', () => {
  const banned = (hands) => begun({ s2: [2], ...hands }).special(2, { player: 's3' }, { ban: 'No sitting' });
  const bound = (table) => table.room.ledger.map((entry) => entry.bound);

  test('card 2 has a courtier ban the actors, and card 3 frees one', () => {
    const table = banned({ s5: [3] });
    expect(table.ledger).toEqual(['The actors are under a ban from Player 3: “No sitting”']);
    expect(bound(table.special(3, { player: 's5' }))).toEqual([['s4', 's6']]);
  });

  test('card 19 sheds one obligation, and frees only its owner', () => {
    const table = banned({ s3: [15], s5: [19] }).special(15, { player: 's5' });
    expect(bound(table.special(19, { obligation: 2 }))).toEqual([['s4', 's5', 's6'], ['s3']]);
  });

  test('card 26 sheds them all, and Stalin’s orders, but no fact or title', () => {
    const table = banned({ s3: [14, 22], s5: [26] });
    table.special(14, { player: 's5' }).special(22, { player: 's5' }).stalin('decree', { text: 'Sit' });
    table.stalin('silence', { player: 's5' }).stalin('appoint', { player: 's5', as: 'Fool' });
    expect(table.special(26).ledger).toEqual([
      'The actors are under a ban from Player 3: “No sitting” It does not bind Player 5.',
      'Player 5 was an anarchist when young.',
      'Stalin’s decree binds everyone: “Sit” It does not bind Player 5.',
      'Stalin confers a title on Player 5: “Fool”',
    ]);
    expect([table.timers, table.say('s5', userText('Free!'))]).toEqual([[], undefined]);
    expect(table.stalin('veto', { what: 'special' }).say('s5', userText('Oh.')).code).toBe('silenced');
  });

  test('card 29 changes a role and keeps the hand; the ban follows the actors, and a lost leader is replaced', () => {
    const demoted = banned({ s5: [29], s3: [30] }).special(29, { player: 's3' });
    expect([demoted.subject('s3').role, demoted.hand('s3')]).toEqual(['actor', [30]]);
    expect(bound(demoted)).toEqual([['s4', 's5', 's6', 's3']]);
    const raised = banned({ s5: [29] }).special(29, { player: 's4' });
    expect([raised.subject('s4').role, raised.question, bound(raised)]).toEqual([
      'courtier',
      'election',
      [['s5', 's6']],
    ]);
  });

  test('an actor freed from the ban stays free after a spell at court', () => {
    const table = begun({ s2: [2, 3] })
      .special(2, { player: 's2' }, { ban: 'No hats' })
      .special(3, { player: 's5' });
    table.stalin('appoint', { player: 's5', as: 'courtier' }).stalin('appoint', { player: 's5', as: 'actor' });
    expect(table.room.ledger[0].bound).toEqual(['s4', 's6']);
  });

  test('card 29 never takes the last actor', () => {
    const table = begun({ s2: [29] });
    for (const player of ['s5', 's6']) table.stalin('appoint', { player, as: 'courtier' });
    expect(table.special(29).refusal('s2', 'special', { player: 's4' })).toMatch(/^not-offered/);
  });
});

describe('Specials that touch hands', () => {
  const hands = { s2: [10, 17], s5: [4, 5, 20], s6: [30] };
  const secrets = (lines) => lines.filter(({ to, kind }) => to !== 'all' && kind !== 'hand');
  const briefed = (lines) => lines.filter(({ kind }) => kind === 'hand').flatMap(({ to }) => to);

  test('card 4 shows a hand to its owner alone', () => {
    const table = begun(hands).special(4);
    expect(secrets(table.during(() => table.act('s5', 'special', { player: 's2' })))).toMatchObject([
      { to: ['s5'], text: 'Player 2 holds Mediation (10) and Branding (17).' },
    ]);
  });

  test('card 5 takes a card, and withdraws a queued offer of it', () => {
    const table = begun(hands).special(5, { player: 's2' });
    table.act('s2', 'offer', { card: 10 });
    const lines = table.during(() => table.act('s5', 'keep', { card: 10 }));
    expect([table.hand('s5'), table.hand('s2'), table.seen('s2').own.answer]).toEqual([[4, 10, 20], [17], null]);
    expect(secrets(lines)).toMatchObject([
      { to: ['s5', 's2'], text: 'Mediation (10) passes from Player 2 to Player 5.' },
      { to: ['s2'], text: expect.stringContaining('Mediation (10) is withdrawn') },
    ]);
    expect(briefed(lines)).toEqual(['s2', 's5']);
  });

  test('card 20 swaps hands, and both are sent again', () => {
    const table = begun(hands).special(20);
    expect(briefed(table.during(() => table.act('s5', 'special', { player: 's6' }))).sort()).toEqual(['s5', 's6']);
    expect([table.hand('s5'), table.hand('s6')]).toEqual([[30], [4, 5]]);
  });

  test('under card 7 the thief chooses and gains, once, and the turn limits stay with the player', () => {
    const table = begun({ s5: [7, 30], s2: [18, 27] });
    table.special(7, { player: 's2' }).finishScene().offers({ s2: 18 }).act('s5', 'special', { player: 's2' });
    expect(table.ledger).toEqual(['Player 2 must lose an argument with Player 5.']);
    expect(table.finishScene().prompt.waitingOn).toEqual(['s5']);
    expect(table.special(27).prompt.waitingOn).toEqual(['s2']);
  });

  test('card 5 is aimed in the open and its card kept in private, in that order, by its owner', () => {
    const table = begun(hands).special(5);
    expect(table.refusal('s5', 'keep', { card: 10 })).toMatch(/^nothing-to-keep/);
    table.act('s5', 'special', { player: 's2' });
    expect(table.refusal('s5', 'special')).toMatch(/^must-keep/);
    expect(table.refusal('s6', 'keep', { card: 10 })).toMatch(/^not-your-special/);
  });

  test.each([
    ['card', 's5'],
    ['special', 's2'],
  ])('when Stalin vetoes the %s that card 7 stole from, the next Special goes to %s', (what, owner) => {
    const table = begun({ s5: [7], s2: [18, 27] });
    table.special(7, { player: 's2' }).special(18).stalin('veto', { what });
    expect(table.special(27).prompt.waitingOn).toEqual([owner]);
  });
});

describe('held powers', () => {
  test('card 1 puts a player outside for 5 minutes, and a stand-in leads meanwhile', () => {
    const table = begun({ s2: [1], s4: [8] }).special(1);
    table.dice.script(2);
    table.act('s2', 'power', { player: 's4' });
    expect(table.refusal('s2', 'power', { player: 's5' })).toMatch(/^no-power/);
    expect(table.refusal('s4', 'offer', { card: 8 })).toMatch(/^out-of-room/);
    expect(table.refusal('s4', 'curtain')).toMatch(/^not-leader/);
    expect([table.say('s4', userText('Hello?')).code, table.prompt.waitingOn]).toEqual(['outside', ['s6']]);
    table.wait(5 * MINUTE);
    expect([table.say('s4', userText('Hello.')), table.prompt.waitingOn]).toEqual([undefined, ['s4']]);
  });

  test('card 1 cannot send out the last actor in the room', () => {
    const table = begun({ s2: [1] }).special(1);
    for (const player of ['s5', 's6']) table.stalin('banish', { player });
    expect(table.refusal('s2', 'power', { player: 's4' })).toMatch(/^not-offered/);
  });

  test('card 6 calls anyone but the accuser', () => {
    const table = begun({ s5: [6] }).special(6);
    expect(table.refusal('s5', 'power', { accuser: 's2', player: 's2' })).toMatch(/^is-accuser/);
    table.act('s5', 'power', { accuser: STALIN, player: 's2' });
    expect(table.ledger).toEqual(['Player 2 must speak up in defence of Player 5.']);
  });

  test.each([
    [12, { player: 's2', accusation: 'Kulak' }, 'Player 2 may not deny what Player 5 alleges: “Kulak”'],
    [16, { player: 's2', second: 's3' }, 'Player 2 and Player 3 must quarrel until Stalin stops them.'],
  ])('card %i, once used, outlasts its timer and only Stalin lifts it', (card, aim, entry) => {
    const table = begun({ s5: [card] }).special(card);
    table.act('s5', 'power', aim);
    expect(table.during(() => table.wait(60 * MINUTE))).toEqual([]);
    expect([table.ledger, table.attempt('s5', 'done').code]).toEqual([[entry], 'nothing-owed']);
  });
});

describe('timers', () => {
  const started = (card, pace) => {
    const table = begun({ s5: [card] }, { pace }).special(
      card,
      ...([11, 15, 22].includes(card) ? [{ player: 's2' }] : []),
    );
    if (card === 1) table.act('s5', 'power', { player: 's2' });
    return table;
  };

  test.each([
    [1, 5, [], []],
    [11, 10, [['s2']], [[STALIN]]],
    [12, 10, [['s5']], []],
    [13, 10, [], []],
    [15, 10, [], []],
    [16, 5, [['s5']], []],
    [22, 10, [], []],
  ])('card %i is announced, warns with a fifth left, and ends after %i minutes', (card, minutes, warned, reported) => {
    const table = started(card);
    const [about] = table.ledger;
    const told = (audiences) => audiences.map((to) => ({ to, text: expect.stringContaining(about) }));
    expect(table.told.map(({ line }) => table.plainLine(line)).join()).toContain(`${about} (For ${minutes} minutes.)`);
    expect(table.during(() => table.wait(minutes * 0.8 * MINUTE - 1))).toEqual([]);
    expect(table.during(() => table.wait(1))).toMatchObject(told(['all', ...warned]));
    expect(table.during(() => table.wait(minutes * 0.2 * MINUTE))).toMatchObject(told(['all', ...reported]));
    expect([table.ledger, table.match.timers]).toEqual([[], []]);
  });

  test('a printed time is stretched by the pace, and a typed one is not', () => {
    const table = started(13, 'relaxed').stalin('decree', { text: 'Hush', for: '10 min' });
    expect(table.room.ledger.map(({ clock }) => clock.ends / MINUTE)).toEqual([30, 10]);
  });

  test('no line of the story counts down, since it would run on through a pause', () => {
    const table = started(11).stalin('silence', { player: 's2' });
    table.stalin('timer', { timer: 1, change: 'lengthen', by: '1 min' }).stalin('confiscate', { player: 's5' });
    table.wait(60 * MINUTE);
    expect(JSON.stringify(table.told.map(({ line }) => line))).not.toContain('"until"');
  });

  test('a warning that comes too late is not given', () => {
    const table = started(12);
    table.now = 11 * MINUTE;
    expect(table.during(() => table.wait(0)).map(({ text }) => text)).toEqual([expect.stringMatching(/^Lost unused/)]);
  });
});

test('the target of a personal Special has it aimed elsewhere, and only its owner learns who asked', () => {
  const table = begun({ s5: [17, 31] }).special(17, { player: 's2' });
  expect(table.refusal('s2', 'elsewhere')).toMatch(/^nothing-aimed/);
  table.stalin('release', { entry: 1 }).special(31, { player: 's2', second: 's3' });
  const naming = table.during(() => table.act('s2', 'elsewhere')).filter(({ text }) => text.includes('Player 2'));
  expect(naming.map(({ to }) => to)).toEqual([['s5']]);
  expect(table.refusal('s5', 'power', { player: 's3', second: 's2' })).toMatch(/^spared/);
  table.act('s5', 'power', { player: 's3', second: 's4' });
  expect(table.ledger).toEqual([expect.stringMatching(/^Player 3 and Player 4 are in love/)]);
});
