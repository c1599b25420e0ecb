import { describe, expect, test } from 'vitest';
import { DAY, MINUTE, userText } from '../../../../src/engine/index.ts';
import { stalinsStory } from '../../../../src/games/stalins-story/index.ts';
import { begun, STALIN, StoryTable } from '../table.ts';

const HANDS = { s2: [10, 13], s3: [9, 28], s4: [12, 20], s5: [11, 17], s6: [5, 30] };

const onStage = () => begun(HANDS).special(16).stalin('next');

const glance = (table) =>
  Object.fromEntries(
    stalinsStory
      .view(table.seen('public'))
      .board.flatMap(({ title, lines, glance: isShown }) => (isShown ? [[title, lines.map(table.plain)]] : [])),
  );

const voiceOf = (table, seat) => stalinsStory.voice(table.seen(seat), seat);
const silenced = (table) => table.seats.filter((seat) => voiceOf(table, seat).code);
const namesOf = (table, seat) =>
  [voiceOf(table, seat).name, ...stalinsStory.parts(table.seen(seat), seat)].map(table.plain);

describe('whom an order names', () => {
  test.each([
    ['Everyone', ['s2', 's3', 's4', 's5', 's6']],
    ['The actors', ['s4', 's5', 's6']],
    ['The courtiers', ['s2', 's3']],
    ['Player 2, Player 5', ['s2', 's5']],
    ['everyone except s2', ['s3', 's4', 's5', 's6']],
    ['The leader', ['s4']],
    ['The courtiers, The Dragon', ['s2', 's3', 's5']],
  ])('%s is silenced, and told so', (player, seats) => {
    const table = onStage().stalin('silence', { player });
    expect([silenced(table), table.told.findLast(({ event }) => event.entry).audience.copies]).toEqual([seats, seats]);
  });

  test('an order to a group binds whoever is in it at the time', () => {
    const table = onStage().stalin('silence', { player: 'actors' });
    table.stalin('appoint', { player: 's2,s6', as: 'The other role' });
    expect(silenced(table)).toEqual(['s2', 's4', 's5']);
  });

  test('one player can be let off an order to many, and one who steps out ends it for nobody else', () => {
    const table = onStage().stalin('silence', { player: 's2,s3,s5' });
    table.stalin('release', { entry: 1, player: 's2' }).act('s3', 'stepOut');
    expect([silenced(table), table.ledger.at(-1)]).toEqual([['s5'], 'Stalin forbids Player 5 to speak.']);
  });

  test('with everyone banished, the tale goes on under Stalin until they are back', () => {
    const table = onStage().stalin('banish', { player: 'everyone', for: 'this scene' });
    expect(table.prompt.waitingOn).toEqual([STALIN]);
    expect(table.stalin('close').prompt.waitingOn).toHaveLength(5);
  });
});

describe('an order to somebody whom only the table can tell', () => {
  test.each([
    ['decree', { text: 'Kneel' }, 'Stalin’s decree binds “whoever laughs”: “Kneel”'],
    ['silence', { for: 'good' }, 'Stalin forbids “whoever laughs” to speak.'],
    ['banish', { for: 'good' }, 'Stalin will not have “whoever laughs” in the room.'],
    ['appoint', { as: 'Jester' }, 'Stalin confers a title on “whoever laughs”: “Jester”'],
    ['appoint', { as: 'leader' }, 'Stalin makes “whoever laughs” the actors’ leader.'],
    ['givePart', { part: 'dragon' }, 'Stalin casts “whoever laughs” as the dragon.'],
    ['sentence', { fate: 'shot' }, 'Stalin sentences “whoever laughs” to death.'],
    ['sentence', { fate: 'Mop' }, 'Stalin sentences “whoever laughs” thus: “Mop”'],
  ])('%s %j is a standing order, and changes nobody', (action, input, order) => {
    const table = onStage();
    const before = JSON.stringify([table.room.subjects, table.room.leader, table.room.sentences]);
    table.stalin(action, { ...input, player: 'whoever laughs' });
    expect(glance(table)['Standing orders']).toEqual([order]);
    expect(JSON.stringify([table.room.subjects, table.room.leader, table.room.sentences])).toBe(before);
    expect(silenced(table)).toEqual([]);
    table.forget('whoever laughs');
    expect(glance(table)).not.toHaveProperty('Standing orders');
  });
});

describe('standing orders are seen at a glance', () => {
  test.each([
    ['before the tale', () => new StoryTable(HANDS)],
    ['while cards are offered', () => begun(HANDS)],
    ['in a scene', onStage],
    ['at the last pleas', () => begun(HANDS).special(31).finishScene()],
  ])('%s', (_when, reach) => {
    const table = reach().stalin('decree', { text: 'Hum' }).stalin('waive', { rule: 'gravity', for: 'good' });
    expect(glance(table.stalin('sentence', { player: 's2', fate: 'gulag' }))).toMatchObject({
      'Standing orders': ['Stalin’s decree binds everyone: “Hum”', 'Stalin waives a rule: “gravity”'],
      Sentences: ['Player 2 is sentenced to the Gulag.'],
    });
  });

  test('a long one by its beginning, and whole in the ledger', async () => {
    const text = 'Hum a tune. '.repeat(40).trim();
    const table = begun(HANDS).stalin('decree', { text });
    expect(glance(table)['Standing orders']).toEqual([expect.stringMatching(/: “(Hum a tune\. ){13}…”$/)]);
    expect((await table.wholeLedger()).Decrees).toEqual([expect.stringContaining(text)]);
  });

  test('until all are repealed at once', () => {
    const table = begun(HANDS).stalin('decree', { text: 'Hum' }).stalin('decree', { text: 'Hop' });
    expect(table.stalin('repeal', { decree: 'all' }).ledger).toEqual([]);
  });
});

test('those who are forbidden to offer are not asked for a card, and may still speak', () => {
  const table = begun(HANDS).stalin('silence', { player: 'actors', from: 'offering', for: 'one card' });
  expect([table.prompt.waitingOn, silenced(table)]).toEqual([['s2', 's3'], []]);
  expect(table.refusal('s4', 'offer', { card: 12 })).toMatch(/^barred/);
  expect(table.offers({ s2: 10 }).finishScene().prompt.waitingOn).toEqual(['s4', 's5', 's6']);
});

describe('an appointment for a scene', () => {
  const places = ({ room }) => [room.leader, ...room.subjects.map(({ role }) => role)];

  test.each([
    ['s5', 'courtier', ['s4', 'courtier', 'courtier', 'actor', 'courtier', 'actor']],
    ['s2', 'leader', ['s2', 'actor', 'courtier', 'actor', 'actor', 'actor']],
    ['s2,s6', 'change places', ['s4', 'actor', 'courtier', 'actor', 'actor', 'courtier']],
  ])('of %s as %s ends with it', (player, as, meanwhile) => {
    const table = onStage();
    const before = places(table);
    expect(places(table.stalin('appoint', { player, as, for: 'this scene' }))).toEqual(meanwhile);
    expect(places(table.stalin('close'))).toEqual(before);
  });

  test('is outranked by a later one for good', () => {
    const table = onStage().stalin('appoint', { player: 's5', as: 'courtier', for: 'this scene' });
    table.stalin('appoint', { player: 's5', as: 'courtier' }).stalin('close');
    expect(table.subject('s5').role).toBe('courtier');
  });

  test('can be a title', () => {
    const table = onStage().stalin('appoint', { player: 's2', as: 'Marshal', for: 'this scene' });
    expect(namesOf(table, 's2')).toEqual(['Player 2, Marshal']);
    expect(table.during(() => table.stalin('close')).at(-1).text).toBe('That ends the title “Marshal” of Player 2.');
    expect(namesOf(table, 's2')).toEqual(['Player 2']);
  });
});

describe('how long an order lasts', () => {
  const closeScene = (table) => table.stalin('close');
  const playCard = (table) => table.special(23);

  test.each([
    ['this scene', 0],
    ['for the rest of the scene', 0],
    ['One card', 1],
    ['until the next card', 1],
    ['two scenes', 2],
    ['the next scene', 2],
    ['until the next scene', 0],
    ['until the end of the next scene', 2],
    ['ten minutes', 3],
    ['the next ten minutes', 3],
    ['For good', -1],
    ['until he weeps', -1],
    ['25 years', -1],
  ])('a silence for "%s" ends at step %i', (span, end) => {
    const table = onStage().stalin('silence', { player: 's2', for: span });
    const steps = [closeScene, playCard, (it) => it.finishScene(), (it) => it.wait(10 * MINUTE), (it) => it.wait(DAY)];
    const isOver = steps.map((step) => {
      step(table);
      return silenced(table).length === 0;
    });
    expect(isOver.indexOf(true)).toBe(end);
  });

  test.each([
    ['one scene', true],
    ['next scene', true],
    ['this scene', false],
  ])('once the actors have bowed, a decree for "%s" binds the next scene: %s', (span, binds) => {
    const table = onStage().perform();
    table.act('s4', 'bow');
    table.stalin('decree', { text: 'In rhyme.', for: span }).stalin('close').special(23).stalin('next');
    const isStanding = () => table.ledger.join().includes('In rhyme.');
    expect(isStanding()).toBe(binds);
    table.finishScene();
    expect(isStanding()).toBe(false);
  });

  test.each([
    ['one turn', 1],
    ['the next two rounds', 2],
    ['this scene', 0],
  ])('someone who may not play cards for "%s" misses %i calls for them', (span, missed) => {
    const table = onStage().stalin('silence', { player: 's2', from: 'offering', for: span });
    const isAsked = [23, 25, 27].map((card) => {
      const { waitingOn } = table.finishScene().prompt;
      table.special(card);
      return waitingOn.includes('s2');
    });
    expect(isAsked.indexOf(true)).toBe(missed);
  });

  test('"from now on" is for good', () => {
    const [entry] = begun(HANDS).stalin('decree', { text: 'Smile.', for: 'from now on' }).room.ledger;
    expect([entry.term, entry.proviso, entry.clock]).toEqual(['decree', undefined, undefined]);
  });

  test('a time that no clock can keep is confirmed first, with examples, and stands in his words', async () => {
    const table = onStage();
    const warning = stalinsStory.actions.silence.warn(table.seen(STALIN), STALIN, { for: userText('a bit') });
    expect(table.plain(warning)).toMatch(/“a bit”.*until you lift it.*10 min/);
    expect((await table.stalin('silence', { player: 's2', for: 'a bit' }).wholeLedger()).Decrees).toEqual([
      'Stalin forbids Player 2 to speak. (For how long: “a bit”)',
    ]);
  });
});

describe.each(['silence', 'banish'])('after %s', (order) => {
  const refused = /^(silenced|outside|out-of-room)/;

  test('no move carries a player’s words', () => {
    const gagged = (table) => table.stalin(order, { player: 's2' });
    const attempts = [
      [begun(HANDS), 'offer', { card: 10, plea: 'But' }],
      [begun(HANDS), 'introduce', { post: 'But' }],
      [begun(HANDS).offers({ s2: 10, s5: 11 }), 'argue', { text: 'But' }],
      [onStage(), 'act', { words: 'But' }],
      [begun({ s2: [17] }).special(17), 'special', { player: 's3', words: 'But' }],
      [begun({ s2: [12] }).special(12), 'power', { player: 's3', accusation: 'But' }],
      [begun(HANDS).special(31).finishScene(), 'plead', { text: 'But' }],
    ];
    for (const [table, action, input] of attempts) expect(gagged(table).refusal('s2', action, input)).toMatch(refused);
  });

  test('nothing that they wrote ahead is said, and a Special that needs words lapses', () => {
    const table = begun(HANDS).special(1).stalin('next');
    table.act('s2', 'offer', { card: 10, plea: 'But' });
    table.act('s2', 'aimAhead', { player: 's3', request: 'But' });
    table.stalin(order, { player: 's2' }).stalin('close').special(10);
    expect(JSON.stringify(table.events('public'))).not.toContain('But');
    expect(table.events('public')).toContainEqual({ type: 'lapsed', card: 10, why: 'silenced' });
  });
});

describe('titles and parts', () => {
  test('a title stands in the ledger, beside the name and in the verdict', () => {
    const table = begun(HANDS).stalin('appoint', { player: 's2', as: 'Keeper of the Goat' });
    expect([table.ledger, namesOf(table, 's2')]).toEqual([
      ['Stalin confers a title on Player 2: “Keeper of the Goat”'],
      ['Player 2, Keeper of the Goat'],
    ]);
    expect(table.during(() => table.stalin('verdict', { enjoyed: true }))[1].text).toContain('Keeper of the Goat');
  });

  test('a courtier who is made leader becomes an actor', () => {
    const table = begun(HANDS).stalin('appoint', { player: 's2', as: 'the leader' });
    expect([table.room.leader, table.subject('s2').role]).toEqual(['s2', 'actor']);
  });

  test('a leader who is deposed is replaced by a vote', () => {
    expect(begun(HANDS).stalin('appoint', { player: 'The leader', as: 'No longer leader' }).question).toBe('election');
  });

  test('a part from Stalin is taken from whoever had it, and only he can change it', () => {
    const table = onStage().stalin('givePart', { player: 's6', part: 'dragon' });
    expect([table.subject('s5').part, namesOf(table, 's6')[0]]).toEqual(['false-hero', 'The Dragon · Player 6']);
    expect(table.refusal('s4', 'cast', { actor: 's6', part: 'king' })).toMatch(/^cast-by-stalin/);
  });

  test('he can take a part himself, and is then awaited in the scene', () => {
    const table = onStage().stalin('givePart', { player: STALIN, part: 'The Sun' });
    expect([table.prompt.waitingOn.at(-1), namesOf(table, STALIN)]).toEqual([STALIN, ['Stalin', 'The Sun · Stalin']]);
    expect(table.during(() => table.stalin('act', { words: 'I rise.' }))[0].text).toBe('The Sun · Stalin: I rise.');
  });

  test('an actor can speak as an earlier part until somebody else is given it', () => {
    const table = onStage();
    table.act('s4', 'cast', { actor: 's5', part: 'king' });
    expect(namesOf(table, 's5')).toEqual(['The King · Player 5', 'The Dragon · Player 5', 'Player 5']);
    table.act('s4', 'cast', { actor: 's6', part: 'dragon' });
    expect(namesOf(table.stalin('close'), 's5')).toEqual(['Player 5', 'The King · Player 5']);
  });
});

describe('any rule can be waived', () => {
  test('without Specials, a card is only its scene', () => {
    expect(begun(HANDS).stalin('waive', { rule: 'Specials' }).special(12).ledger).toEqual([]);
  });

  test('by its name in figures too', () => {
    expect(begun(HANDS).stalin('waive', { rule: '5 higher' }).room.ledger[0].waives.rule).toBe('five-higher');
  });

  test('one that the secretary does not keep stands in the ledger until it is restored', () => {
    const table = begun(HANDS).stalin('waive', { rule: 'Actors may not confer', for: 'for good' });
    expect(table.ledger).toEqual(['Stalin waives a rule: “Actors may not confer”']);
    expect(table.stalin('restore').ledger).toEqual([]);
  });
});
