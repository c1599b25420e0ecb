import { describe, expect, test } from 'vitest';
import { MINUTE, userText } from '../../../../src/engine/index.ts';
import { InMemoryTable } from '../../../../src/engine/testing/in-memory-table.ts';
import { stalinsStory } from '../../../../src/games/stalins-story/index.ts';
import { DECK } from '../../../../src/games/stalins-story/rules/cards.ts';
import { jumpedBy } from '../../../../src/games/stalins-story/rules/offers.ts';
import { begun, STALIN, StoryTable } from '../table.ts';

describe('setup', () => {
  test.each([
    [4, [8], [8, 8], 7],
    [5, [6, 6], [7, 7], 5],
    [6, [5, 5], [5, 5, 5], 6],
    [7, [4, 4, 4], [5, 5, 5], 4],
    [8, [4, 4, 4], [4, 4, 4, 4], 3],
  ])('%i players: courtiers hold %j, actors %j, and %i cards are undealt', (players, courtiers, actors, left) => {
    const { state, told, seats } = new InMemoryTable(stalinsStory, { players });
    const held = (role) => state.room.subjects.filter((each) => each.role === role).map(({ cards }) => cards);
    expect([held('courtier'), held('actor'), state.undealt.length]).toEqual([courtiers, actors, left]);
    expect([...Object.values(state.hands).flat(), ...state.undealt].sort((a, b) => a - b)).toEqual(DECK);
    const briefed = told.filter(({ line }) => line.kind === 'hand').map(({ audience }) => audience.to);
    expect(briefed.sort()).toEqual(seats.map((seat) => [seat]));
  });

  test.each([
    [{ role: 'stalin' }, 'stalin'],
    [{ role: 'actor' }, 'actor'],
    [{ role: 'courtier' }, 'courtier'],
    [{ role: 'courtier', stalin: 's3' }, 'courtier'],
    [{ role: 'actor', stalin: 's1' }, 'stalin'],
  ])('with %j the host is always %s', (options, role) => {
    for (const seed of 'abcdefgh') {
      const { room } = new InMemoryTable(stalinsStory, { players: 5, options, seed }).state;
      expect(room.subjects.find(({ seat }) => seat === 's1')?.role ?? 'stalin').toBe(role);
      if (options.stalin) expect(room.stalin).toBe(options.stalin);
    }
  });

  test('only actors vote, once each, and a tie is settled by lot', () => {
    const table = new StoryTable();
    expect(table.refusal('s2', 'vote', { player: 's4' })).toMatch(/^actors-vote/);
    table.act('s4', 'vote', { player: 's6' });
    expect(table.refusal('s4', 'vote', { player: 's4' })).toMatch(/^has-voted/);
    table.act('s5', 'vote', { player: 's5' });
    table.dice.script(2);
    table.deadline();
    expect([table.room.leader, table.question]).toEqual(['s6', 'preparations']);
  });

  test('the vote closes once it is certain, and a ballot can be cast for the next', () => {
    const table = new StoryTable().elect();
    expect([table.room.leader, table.refusal('s6', 'vote', { player: 's4' })]).toEqual([
      's4',
      expect.stringMatching(/^leads-already/),
    ]);
    for (const actor of ['s5', 's6']) table.act(actor, 'vote', { player: 's6' });
    table.act('s4', 'stepOut');
    expect([table.room.leader, table.question]).toEqual(['s6', 'preparations']);
  });

  test('everyone speaks under their post or their part', () => {
    const table = begun({ s2: [1] });
    table.act('s2', 'introduce', { post: 'Commissar for Jam' });
    expect(table.refusal('s4', 'introduce', { post: 'A peasant' })).toMatch(/^no-background/);
    table.offers({ s2: 1 }).act('s4', 'cast', { actor: 's5', part: 'extra', name: 'The Goat' });
    const lines = table.during(() => table.seats.slice(0, 5).map((seat) => table.say(seat, userText('Hm.'))));
    expect(lines.map(({ text }) => text)).toEqual([
      'Stalin: Hm.',
      'Player 2, Commissar for Jam: Hm.',
      'Player 3: Hm.',
      'The Hero · Player 4: Hm.',
      'The Goat · Player 5: Hm.',
    ]);
  });
});

describe('legal offers', () => {
  test.each([
    [[8], 4, 'succession: Reconnaissance (4) must be higher than the last card, which was Villainy (8).'],
    [
      [2],
      5,
      'follows: Delivery (5) must come straight after Reconnaissance (4), and the last card was Interdiction (2).',
    ],
    [[], 3, 'follows: Violation (3) must come straight after Interdiction (2), and no card has been played.'],
    [[8], 9, 'blocked-by: Lack (9) is blocked by Villainy (8), which has been played.'],
    [
      [13, 12],
      14,
      'blocked-by: Failing the test (14) is blocked by Withstanding the test (13), which has been played.',
    ],
    [[], 7, 'not-offered: “7” is not on offer. It is not in your hand. You can pick', 6],
  ])('after %j, card %i is refused with its rule and the legal cards', (before, card, sentence, held = card) => {
    const table = begun({ s5: [held, 20, 25], s6: [30] });
    for (const earlier of before) table.special(earlier).finishScene();
    const refusal = table.refusal('s5', 'offer', { card });
    expect(refusal).toContain(sentence);
    expect(refusal).toMatch(/Return \(20\) or Difficult task \(25\)\.$/);
  });

  test.each([11, 12, 13, 14])('card 15 may follow %i', (card) => {
    const table = begun({ s5: [15] });
    expect(table.special(card).finishScene().offers({ s5: 15 }).played).toEqual([card, 15]);
  });

  test('nobody plays twice running, and no courtier after a courtier', () => {
    const table = begun({ s2: [1, 8], s3: [10], s4: [11] });
    table.offers({ s2: 1 }).finishScene();
    expect(table.refusal('s2', 'offer', { card: 8 })).toMatch(/^twice-running/);
    expect(table.refusal('s3', 'offer', { card: 10 })).toMatch(/^courtier-after-courtier/);
    expect(table.prompt.waitingOn).toEqual(['s4']);
  });

  test('the last card keeps the role that its player then held', () => {
    const table = begun({ s2: [1], s3: [10], s4: [11] });
    table.offers({ s2: 1 }).stalin('appoint', { player: 's2', as: 'actor' }).finishScene();
    expect(table.refusal('s3', 'offer', { card: 10 })).toMatch(/^courtier-after-courtier/);
  });

  test('the only holder left has no turn limits', () => {
    const table = begun({ s2: [1, 8] });
    expect(table.offers({ s2: 1 }).finishScene().offers({ s2: 8 }).played).toEqual([1, 8]);
  });
});

describe('a round', () => {
  const hands = { s2: [10, 28], s4: [16, 29], s5: [12, 30], s6: [17] };

  test.each([
    [{ s2: 10, s5: 12 }, 'pick', []],
    [{ s5: 12, s4: 16 }, 'pick', []],
    [{ s5: 12, s6: 17 }, 'casting', [12]],
    [{ s5: 30 }, 'special', [30]],
    [{}, 'stalled', []],
  ])('offers of %j lead to %s', (offers, question, played) => {
    const table = begun(hands).offers(offers);
    expect([table.question, table.played]).toEqual([question, played]);
  });

  test('offers are queued and changed in a scene, and shown when it closes', () => {
    const table = begun(hands).offers({ s5: 12 });
    table.act('s4', 'curtain');
    table.act('s4', 'offer', { card: 29 });
    table.act('s4', 'offer', { card: 16, plea: 'Mine has a fight in it.' });
    table.act('s6', 'offer', { card: 17 });
    table.act('s2', 'pass');
    expect(table.perform().question).toBe('scene');
    const lines = table.during(() => table.act('s4', 'close')).map(({ text }) => text);
    expect(table.room.step.offers.map(({ card }) => card)).toEqual([16, 17]);
    expect(lines.slice(1)).toEqual([
      'Player 4: Mine has a fight in it.',
      'Player 4 offers the card Struggle (16).',
      'Player 6 offers the card Branding (17).',
    ]);
  });

  test('an offer is made in full view, and so is a change of mind', () => {
    const table = begun(hands);
    const told = (...move) => table.during(() => table.act('s2', ...move)).filter(({ to }) => to === 'all');
    const moves = [['offer', { card: 10, plea: 'It is short.' }], ['offer', { card: 28 }], ['pass']];
    expect(moves.flatMap((move) => told(...move)).map(({ text }) => text)).toEqual([
      'Player 2: It is short.',
      'Player 2 offers the card Mediation (10).',
      'Player 2 offers the card Exposure (28).',
      'Player 2 no longer offers Exposure (28).',
    ]);
  });

  test.each([
    ['an actor’s line', (table) => table.act('s5', 'act', { words: 'Lo!' })],
    ['an actor’s speech', (table) => table.say('s5', userText('Lo!'))],
    ['a minute', (table) => table.wait(MINUTE)],
  ])('only Stalin closes a scene before %s', (_name, happen) => {
    const scene = () => begun(hands).offers({ s5: 12 }).stalin('next');
    const table = scene();
    table.act('s2', 'act', { words: 'Boo!' });
    table.act('s6', 'act');
    expect([table.refusal('s4', 'close'), table.refusal('s6', 'call')].join()).toMatch(/^too-soon.*,too-soon/);
    happen(table);
    table.act('s4', 'close');
    expect([table.question, scene().stalin('close').question]).toEqual(['offers', 'offers']);
  });

  test('each actor is awaited until they have spoken, and then the leader is', () => {
    const table = begun(hands).offers({ s5: 12 }).stalin('next');
    expect(table.during(() => table.say('s4', userText('Lo!')))).toMatchObject([{ kind: 'speech' }]);
    expect(table.prompt.waitingOn).toEqual(['s5', 's6']);
    expect(table.stalin('silence', { player: 's5' }).perform().prompt.waitingOn).toEqual(['s4']);
  });

  test('the secretary gives Stalin a gesture only if he wrote nothing', () => {
    const closing = (input) => {
      const table = begun(hands).offers({ s5: 12 }).stalin('next').perform();
      return table.during(() => table.stalin('close', input)).map(({ text }) => text);
    };
    expect([closing(), closing({ words: 'Hm.' })]).toEqual([['Stalin grunts. Curtain.'], ['Stalin: Hm.', 'Curtain.']]);
  });

  test('each rival argues once, and the lowest wins if Stalin says nothing', () => {
    const table = begun(hands).offers({ s5: 12, s4: 16 });
    table.act('s4', 'argue', { text: 'It is shorter.' });
    expect(table.refusal('s4', 'argue', { text: 'Also.' })).toMatch(/^has-argued/);
    expect(table.refusal('s6', 'argue', { text: 'Me?' })).toMatch(/^no-offer/);
    table.deadline();
    expect([table.played, table.hand('s4'), table.hand('s5')]).toEqual([[12], [16, 29], [30]]);
  });

  test('the cast is the leader’s, and is kept from scene to scene', () => {
    const table = begun(hands).offers({ s5: 12 });
    expect(table.refusal('s5', 'cast', { actor: 's5', part: 'king' })).toMatch(/^not-leader/);
    table.act('s4', 'cast', { actor: 's5', part: 'king' });
    expect(table.finishScene().offers({ s4: 16 }).subject('s5').part).toBe('king');
  });

  test('only a player who may offer next can call for cards', () => {
    const table = begun(hands).offers({ s5: 12 }).stalin('next').perform();
    expect(table.refusal('s5', 'call')).toMatch(/^twice-running/);
    expect(table.refusal('s6', 'close')).toMatch(/^cannot-close/);
    table.act('s6', 'call');
    expect(table.question).toBe('offers');
  });

  test.each([
    [[16], 20, [17, 18, 19]],
    [[7], 9, []],
    [[7], 11, [8, 10]],
    [[8], 10, []],
    [[12], 16, [13, 15]],
    [[20], 4, []],
  ])('after %j, card %i jumps %j', (before, card, jumped) => {
    expect(jumpedBy({ played: before.map((each) => ({ card: each })) }, card)).toEqual(jumped);
  });

  test('the actors are told that the dragon has died unseen', () => {
    const table = begun().special(17).finishScene();
    const told = table.during(() => table.special(19));
    expect(told.at(-1).text).toBe('The dragon has yet to be killed, so work that in first.');
  });

  test('a bow leaves the scene to Stalin, who can still veto, and then anyone in the room may close it', () => {
    const scene = () => begun(hands).offers({ s5: 12 }).stalin('next').perform();
    const [vetoed, closed] = [scene(), scene()];
    expect(vetoed.refusal('s5', 'bow')).toMatch(/^not-leader/);
    for (const table of [vetoed, closed]) table.act('s4', 'bow');
    expect(vetoed.prompt).toMatchObject({ waitingOn: [STALIN], deadline: false });
    expect(vetoed.refusal('s4', 'bow')).toMatch(/^has-bowed/);
    expect(vetoed.stalin('veto', { what: 'card' }).played).toEqual([]);
    expect(closed.stalin('banish', { player: 's6' }).refusal('s6', 'close')).toMatch(/^out-of-room/);
    closed.act('s5', 'close');
    expect(closed.question).toBe('offers');
  });
});

describe('a stalled tale', () => {
  const stalled = (hands) => begun(hands).offers({ s2: 1 }).finishScene().offers({});

  test('is reopened without turn limits for one card', () => {
    const table = stalled({ s2: [1, 4, 6], s4: [3] });
    table.deadline();
    table.offers({ s2: 4 }).finishScene();
    expect(table.refusal('s2', 'offer', { card: 6 })).toMatch(/^twice-running/);
  });

  test.each([
    ['its holder gets the Special', [3, 31], 'special'],
    ['an undealt one has none', [3], 'casting'],
  ])('goes to the Wedding the second time, and %s', (_name, s4, question) => {
    const table = stalled({ s2: [1, 5], s4 });
    table.deadline();
    table.offers({}).deadline();
    expect([table.played, table.question]).toEqual([[1, 31], question]);
  });
});

describe('the end', () => {
  const wedded = () =>
    begun({ s2: [4], s5: [6] })
      .special(31)
      .finishScene();

  test('last pleas, a sentence, the verdict, and then all hands', () => {
    const table = wedded();
    expect(table.refusal('s2', 'offer', { card: 4 })).toMatch(/^tale-told/);
    for (const seat of table.prompt.waitingOn) table.act(seat, 'plead', seat === 's2' ? { text: 'Spare me.' } : {});
    table.stalin('sentence', { player: 's2', fate: 'gulag' });
    const lines = table.during(() => table.stalin('verdict', { enjoyed: true, raise: ['s5'] }));
    expect(lines[0].text).toBe(
      'Stalin enjoyed the tale. He condemns Player 2 to the Gulag. He raises Player 5 from the stage to the court.',
    );
    expect(lines[1]).toMatchObject({ to: 'all', text: expect.stringMatching(/^[^\n]* Player 5: 6\. [^\n]*, 30\.$/) });
    expect(table.outcome).toMatchObject({ ending: 'pleased', losers: ['s2'] });
  });

  test('a courtier is not raised', () => {
    expect(wedded().refusal(STALIN, 'verdict', { enjoyed: true, raise: ['s2'] })).toContain('Only an actor');
  });

  test('a Stalin who gives no verdict loses his chair, and nobody is condemned for him', () => {
    const table = wedded().stalin('next');
    expect(table.deadline().vacated).toEqual([STALIN]);
    expect([table.question, table.room.sentences]).toEqual(['verdict', []]);
  });
});
