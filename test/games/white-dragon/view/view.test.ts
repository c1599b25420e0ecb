import { expect, test } from 'vitest';
import { sectionsAsText } from '../../../../src/engine/view.ts';
import { whiteDragon } from '../../../../src/games/white-dragon/index.ts';
import { atStake } from '../../../../src/games/white-dragon/text/stakes.ts';
import { village } from '../table.ts';

const viewOf = (table, viewer = 'public') => whiteDragon.view(table.seen(viewer));

test.each([
  [{ righteous: 4 }, /would eat \S+\n/],
  [{ nobility: 4 }, /would eat \S+ \(tied, but has most arguing dice: Nobility \+ Humility\)/],
  [{ soil: 2 }, /would eat \S+ \(tied, but has least Soil\)/],
  [{ nobility: 2 }, /would arrest \S+ \(tied, but has fewest arguing dice: Nobility \+ Humility\)/],
  [{ soil: 4 }, /would arrest \S+ \(tied, but has most Soil\)/],
  [{ nobility: 4 }, /would arrest \S+ or \S+ \(tied, but have fewest arguing dice: Nobility \+ Humility\)/],
  [{ soil: 4 }, /would eat \S+ or \S+ \(tied, but have least Soil\)/],
  [{ righteous: 4 }, /would arrest \S+ or \S+\n/],
])('the board says who is in danger and why, given a villager with %j', (s1, reason) => {
  const table = village({ s1, tracks: { nkvd: 5, dragon: 5 } });
  expect(table.plain(sectionsAsText(viewOf(table).board))).toMatch(reason);
});

test('the board spells out a tie-break only for a track that is nearly full', () => {
  const table = village({ s1: { soil: 2 }, tracks: { nkvd: 4, dragon: 5 } });
  expect(table.plain(sectionsAsText(viewOf(table).board))).toMatch(
    /\(on a tie-break\)\n.*\(tied, but has least Soil\)/,
  );
});

test.each([
  ['advised', 3, 8, /report \S+ big secret to the Chairman, for 1 Love and 1 Righteous .* NKVD track \+2\.$/],
  ['not advised', 5, 8, /\nReport would bring 1 Love and 1 Righteous .* NKVD track \+2\. \S+ would be summoned/],
  ['unpaid', 5, 0, /\nReport would bring 1 Righteous/],
])('a turn says what a report does when it is %s', (_when, righteous, purse, words) => {
  const table = village({ s1: { righteous, knows: ['s2-big'] } });
  table.state.chairman.love = purse;
  expect(table.question()).toMatch(words);
});

test.each([
  ['the drinker', [46, 20], 's1', 'adds 1 Soil.'],
  ['the rival', [20, 46], 's2', 'wins the match, but brings out no secret.'],
])('a match says what passing out does, when the next glass would fell %s', (_who, boxes, falling, result) => {
  const table = village();
  table.drink(...boxes);
  expect(table.question()).toContain(`The next glass puts ${table.name(falling)} under the table, and marks the NKVD`);
  expect(table.question()).toContain(result);
  expect(table.buttons().filter((label) => label.startsWith('Drink'))).toEqual(['Drink the last glass']);
});

test.each([
  [4, false],
  [5, true],
])('with the dragon track at %i, its victim is warned: %s', (dragon, warned) => {
  expect(
    village({ s1: { righteous: 5 }, tracks: { dragon } })
      .question()
      .includes('in danger from the dragon'),
  ).toBe(warned);
});

test('whoever is short of dice is told only the ways out that they have', () => {
  const table = village({ s2: { knows: ['s1-big'] }, s3: { toGive: 0 } });
  table.talk(6, 6, 6, 1, 1, 1);
  table.act('s1', 'lead');
  expect(table.question()).toMatch(/unless saved by a hint at a secret or a power that stops the scene\. .*Hinting/);
  expect(table.buttons()).toContain('Hint at their big secret (+2 dice, +1 Righteous)');
});

test.each([
  ['snow', /may propose a scene/],
  ['tongue', /unless saved by a power\. Giving up/],
])('a proposer who is short of dice, and has %s, is asked only if it could win', (lesser, words) => {
  const table = village({ s1: { lesser }, s3: { toGive: 0 } });
  table.talk(1, 1, 1, 6, 6, 6);
  table.act('s1', 'lead');
  table.act('s2', 'answer', { dice: [6], lead: 6 });
  expect(table.question()).toMatch(words);
});

test.each([
  ['shiny', 0, 'You keep your turn'],
  ['shiny', 5, 'which ends your turn'],
])('%s, with the dragon track at %i, says: %s', (power, dragon, words) => {
  const table = village({ tracks: { dragon } });
  expect(table.plain(whiteDragon.actions.power.preview(table.seen('s1'), 's1', { power }))).toContain(words);
});

test('Spend Love is offered in the channel to whoever holds some, on their turn', () => {
  const table = village({ s2: { received: 1 } });
  const isOffered = () => table.controls().some(({ action }) => action === 'spend');
  expect(isOffered()).toBe(false);
  table.act('s1', 'pass');
  expect(isOffered()).toBe(true);
});

test('a button is highlighted only for whoever has something to do', () => {
  const table = village({ s2: { knows: ['s1-big'] } });
  table.talk(1, 2, 3, 4, 5, 6);
  expect(table.seats.map((seat) => table.primary(seat)?.action)).toEqual(['lead', undefined, undefined]);
});

test.each([
  [1, /secret, which earns \S+ 1 Love/],
  [0, /secret for nothing/],
])('a listener with %i Love to give is told the true price', (toGive, price) => {
  const table = village({ s2: { toGive } });
  table.act('s1', 'tell', { to: 's2', secret: 's1-big' });
  expect(table.question()).toMatch(price);
});

test('the board under a turn’s prompt is three lines, at any size', () => {
  const { board } = viewOf(village({}, { players: 8 }));
  expect(board.filter(({ glance }) => glance).flatMap(({ lines }) => lines)).toHaveLength(3);
});

test.each(['live', 'daily'])('at the %s pace, the tracks are at a glance in the middle of a match too', (pace) => {
  const table = village({}, { pace });
  table.act('s1', 'orders', { dice: 'hand' });
  table.drink();
  const glance = viewOf(table).board.filter((section) => section.glance);
  expect(table.plain(sectionsAsText(glance))).toMatch(/NKVD 0 of 8.*Dragon 0 of 8.*3\/4/s);
});

test('anyone can read a villager’s past and powers, and that page has no secret', async () => {
  const table = village();
  const page = table.plain(sectionsAsText((await table.look('s1', 'sheet', { about: 's2' })).sections));
  expect(page).toContain(table.at('s2').past.namedFor);
  expect(page).toContain('Snow blinder');
  for (const secret of Object.values(table.state.texts)) expect(page).not.toContain(secret);
});

test('whoever can be saved only by Love is told that they need not wait for it', () => {
  const table = village();
  for (const power of Object.values(table.at('s2').powers)) power.spent = true;
  table.talk(6, 6, 6, 1, 1, 1);
  table.act('s1', 'lead');
  expect(table.question()).toMatch(/saved by an onlooker’s Love\. There is no need to wait/);
});

test.each([
  ['grandpa', /\S+’s ancestors/],
  ['feeling', /\S+’s excuse/],
  ['burn', /Fire!/],
])('a vote on %s names its subject', (power, subject) => {
  const table = village({ s1: { [power === 'grandpa' ? 'lesser' : 'greater']: power } });
  table.act('s1', 'power', { power, words: 'Behold.' });
  expect(table.question()).toMatch(subject);
});

test.each([
  [6, false],
  [7, true],
])('a gift of Love with the dragon track at %i says that the end is near: %s', (dragon, isNear) => {
  const table = village({ tracks: { dragon } });
  table.talk(4, 4, 4, 1, 1, 1);
  table.act('s1', 'lead');
  table.act('s3', 'love', { to: 's2' });
  expect(table.question().includes('the last scenes come next')).toBe(isNear);
});

test.each([
  ['looks safe', { righteous: 1 }, { righteous: 5, received: 1 }],
  ['is safe for now, but could be caught up', { righteous: 2 }, { righteous: 5, received: 1 }],
  ['is safe for now, but could be caught up', { righteous: 3 }, { righteous: 5, received: 1 }],
  ['is safe for now, but could be caught up', { righteous: 3 }, { righteous: 5, lesser: 'grandpa' }],
  ['is safe only until the others spend their Love', { righteous: 3 }, { righteous: 5, received: 2 }],
  ['is safe only until the others spend their Love', { righteous: 4, received: 4 }, { righteous: 5, received: 1 }],
  ['is in danger, but can still get away', { righteous: 6, received: 1 }, { righteous: 5 }],
  ['is in danger, but can still get away', { righteous: 6, greater: 'feeling' }, { righteous: 5 }],
  ['is in danger, but can still get away', { righteous: 6 }, { righteous: 5 }],
  ['will need a miracle.\nToo little, most likely', { righteous: 6 }, { righteous: 4 }],
  ['will need a miracle.\nToo little, most likely', { righteous: 4 }, { righteous: 5, received: 3 }],
])('before the dragon, a villager with most dice %j, given %j and a rival with %j', (standing, s1, s2) => {
  const table = village({ s1: { nobility: 4, ...s1 }, s2, s3: { righteous: 0 } });
  table.state.doom = 'dragon';
  expect(table.question()).toContain(standing);
});

test.each([
  [null, 'Giving in is fine', 'giveIn'],
  ['nkvd', 'Resisting is wise: that Love would help', 'resist'],
])('with the pursuer %s, a listener is told “%s”', (doom, tip, action) => {
  const table = village();
  table.state.doom = doom;
  table.act('s1', 'tell', { to: 's2', secret: 's1-big' });
  expect(table.question()).toContain(tip);
  expect(table.controls().find(({ style }) => style === 'primary').action).toBe(action);
});

test.each([
  [{}, [6, 6, 6, 6, 1, 1], 'cheapest answer'],
  [{}, [6, 6, 6, 2, 2, 2], 'saved by an onlooker’s Love or a power that stops the scene'],
  [{ s3: { toGive: 0 } }, [6, 6, 6, 2, 2, 2], 'could still be saved by a power'],
  [{ s1: { nobility: 1 } }, [6, 2, 2, 2], 'should win the argument'],
])('given %j and the dice %j, whoever must answer is told: %s', (given, faces, tip) => {
  const table = village(given);
  table.talk(...faces);
  table.act('s1', 'lead');
  expect(table.question()).toContain(tip);
});

test.each([
  ['printed', 5, 'one die back with every glass.'],
  ['quick', 1, 'Played dice are gone.'],
])('in the middle of a %s match, at %i shots, a drinker is told: %s', (matches, shots, tip) => {
  const table = village({}, { matches });
  table.drink(shots);
  table.scene().glasses = 1;
  expect(table.question()).toContain(tip);
});

test('when both are out of dice, the proposer is told why the loss is theirs', () => {
  const table = village({ s1: { nobility: 1 } });
  table.talk(6, 2, 2, 2);
  table.act('s1', 'lead');
  table.act('s2', 'answer', { dice: [2, 2, 2] });
  expect(table.question()).toMatch(/is out of dice, and proposers lose ties/);
});

test('an ending by lot names all who were in it', () => {
  const table = village({ s1: { righteous: 2 }, tracks: { dragon: 8 } });
  table.state.doom = 'dragon';
  table.dice.script(1);
  table.runOut();
  expect(table.plainLine(table.told.at(-2).line)).toContain(`between ${table.name('s2')} and ${table.name('s3')}, so`);
});

test('a villager whom only a tie-break spares is told so, as the board names somebody else', () => {
  expect(village({ s1: { nobility: 2 }, tracks: { dragon: 5 } }).question()).toContain(
    'Only a tie-break keeps the dragon off',
  );
});

test.each([
  [null, ['lead', 'answer']],
  ['dragon', ['concede', 'concede']],
])('in a summons with the pursuer %s, the Chairman and the accused are advised to %j', (doom, advised) => {
  const table = village({ s1: { knows: ['s2-big'] } });
  table.state.doom = doom;
  table.dice.script(1, 1, 1, 1, 2, 2, 2);
  table.act('s1', 'inform', { secret: 's2-big' });
  table.act('s2', 'resist');
  for (const action of advised) {
    expect(table.controls()[0]).toMatchObject({ action, style: 'primary' });
    expect(table.question().includes('Giving up is wise')).toBe(action === 'concede');
    if (table.scene().led === null) table.act('s3', 'lead');
  }
});

test.each([
  ['nkvd', 'grab one'],
  ['dragon', 'let it burn'],
])('at a fire with the %s coming, everyone is told: %s', (doom, advice) => {
  const table = village({ s1: { greater: 'burn' } });
  table.state.doom = doom;
  table.act('s1', 'power', { power: 'burn' });
  expect(table.question()).toContain(advice);
});

test.each([
  [[], true],
  [['chairman'], false],
])('a listener is told that a secret known to %j could be reported: %s', (knowers, isFresh) => {
  const table = village();
  table.at('s1').secrets.big.knownBy.push(...knowers);
  table.act('s1', 'tell', { to: 's2', secret: 's1-big' });
  expect(table.question().includes('or reported')).toBe(isFresh);
});

test('a name stays on one line with its scores', () => {
  const table = village({ s1: { received: 2 } });
  expect(table.plain(sectionsAsText(viewOf(table).board))).toContain(
    `${table.name('s1')}\u00a03/4\u00a0(2\u00a0Love) · `,
  );
});

test('losing a summons is told as a loss', () => {
  const table = village({ s1: { knows: ['s2-big'] } });
  table.act('s1', 'inform', { secret: 's2-big' });
  table.act('s2', 'giveIn');
  expect(table.plainLine(table.told.at(-1).line)).toBe(`${table.name('s2')} falls to Righteous 1 (Dreaming 6).`);
});

test('the menu of powers says why one is missing from it', () => {
  const table = village({ s2: { lesser: 'tongue' } });
  const preview = () => whiteDragon.actions.power.preview(table.seen('s2'), 's2', {});
  table.act('s1', 'tell', { to: 's2', secret: 's1-big' });
  expect(preview()).toContain('“Silvery tongue” works once dice are rolled');
  table.dice.script(1, 1, 1, 2, 2, 2);
  table.act('s2', 'resist');
  expect(preview()).not.toContain('Silvery tongue');
});

test('the menu of powers says which would stop the scene', () => {
  const table = village();
  const labels = (seat) =>
    whiteDragon.actions.power.args.power.options(table.seen(seat), seat, {}).map(({ label }) => table.plain(label));
  expect(labels('s1').join()).not.toContain('scene');
  table.act('s1', 'invite', { guest: 's2' });
  expect(labels('s2')).toEqual([
    'Snow blinder: may stop the scene, dragon +1',
    'Look, shiny!: stops the scene, dragon +3',
  ]);
});

test.each([
  [3, null, 'loses 1 Righteous'],
  [1, null, 'falls to Righteous 0, which fills the NKVD track'],
  [1, 'dragon', 'is left with Righteous 0, Dreaming 7'],
])('someone summoned at Righteous %i, with the pursuer %s, is told that losing means: %s', (righteous, doom, stake) => {
  const table = village({ s1: { knows: ['s2-little'] }, s2: { righteous } });
  table.state.doom = doom;
  const summons = { proposer: 's1', other: 's2', stakes: { kind: 'summons', secret: 's2-little' } };
  expect(table.plain(atStake(table.state, summons))).toContain(stake);
});

test('a fire that fills the dragon track is one to let burn, and an understudy does', () => {
  const table = village({ s1: { greater: 'burn', righteous: 5 }, s2: { righteous: 2 }, tracks: { dragon: 5 } });
  table.act('s1', 'power', { power: 'burn' });
  expect(table.question()).toContain('let it burn');
  expect(whiteDragon.understudy.move(table.seen('s2'), 's2').args).toEqual({ yes: false });
});

test.each([
  [2, 'safe from the dragon, but suspect to the NKVD'],
  [3, 'about as safe from the NKVD as from the dragon'],
  [4, 'about as safe from the NKVD as from the dragon'],
  [5, 'safe from the NKVD, but tempting to the dragon'],
])('a new sheet says what Righteous %i means', (righteous, meaning) => {
  const table = village({ s1: { righteous } });
  table.state.step = { kind: 'making', waiting: ['s1'] };
  expect(table.plain(sectionsAsText(viewOf(table, 's1').hand))).toContain(meaning);
});

test.each([
  ['a drink', { nobility: 4 }, /invite .* an argument comes first, with 4 dice against 3\.$/],
  [
    'a sale',
    { nobility: 1 },
    /tell \S+ a secret \(which they could report\).* comes first, with 1 die against 3\.\nDrink may/,
  ],
])('the advice to propose %s gives the odds of the argument that may come first', (_what, s1, words) => {
  expect(village({ s1 }).question()).toMatch(words);
});

test('a warning names the score of 0 that would fill an empty track', () => {
  const table = village({ s1: { greater: 'swiftly' }, s2: { righteous: 1 }, tracks: { dragon: 6 } });
  expect(table.warns('s1', 'power', { power: 'swiftly', scapegoat: 's2' })).toMatch(
    new RegExp(`^${table.name('s2')} would be left with no Righteous.* This leaves both tracks full`),
  );
});

test('in the last scenes, nobody is told to resist a secret from someone who is safe already', () => {
  const table = village({ s1: { righteous: 0 }, s2: { righteous: 6 }, s3: { righteous: 6 } });
  table.state.doom = 'dragon';
  table.act('s1', 'tell', { to: 's2', secret: 's1-big' });
  expect(table.question()).toContain('Giving in is fine');
});

test('giving up is the move that stands out, once answering cannot help', () => {
  const table = village({ s3: { toGive: 0 } });
  for (const power of Object.values(table.at('s2').powers)) power.spent = true;
  table.talk(6, 6, 6, 2, 2, 2);
  table.act('s1', 'lead');
  expect(table.question()).toContain('lost either way');
  expect(table.controls()[0]).toMatchObject({ action: 'concede', style: 'primary' });
});

test.each([
  [3, 'grandpa', /Dreaming 4\.$/],
  [2, 'grandpa', /If the vote is won, “Hello, great-grandpa” leaves you no Righteous, which fills the NKVD track/],
  [6, 'fingers', /\. “Light-fingered touch” leaves you no Dreaming, which fills the dragon track/],
])('at Righteous %i, the menu of powers says what %s risks', (righteous, lesser, words) => {
  const table = village({ s1: { righteous, lesser } });
  expect(table.plain(whiteDragon.actions.power.preview(table.seen('s1'), 's1', {}))).toMatch(words);
});
