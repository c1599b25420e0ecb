import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { choicesFor, readingsOf, valueOfReadings } from '../../../src/discord/commands/suggestions.ts';
import { builders, everyone, line, player, refusal, t } from '../../../src/engine/index.ts';
import { controlsOf, openBot, textOf } from '../../support/bot.ts';
import { openParlour, parlour, varied } from '../../support/parlour.ts';

const { choice, list, text, optional } = builders();

const ID = '123456789012345678';
const CARDS = [
  { value: 'horse', name: 'The Tsar’s horse', hint: 'Swift' },
  { value: 'hen', name: "The widow's hen" },
  { value: 'zoe', name: 'Zoë Petrovna', people: [{ name: 'Boris', userId: ID }] },
  { value: 'ann', name: 'Ann', isBarred: () => true },
  { value: 'annabel', name: 'Annabel' },
  { value: 'wolf1', name: 'Wolf' },
  { value: 'wolf2', name: 'Wolf' },
];
const meant = (typed, suggestions = CARDS) =>
  readingsOf(typed, suggestions).flatMap(({ meanings }) => meanings.map(({ value }) => value));

test.each([
  ["TSAR'S", ['horse']],
  ['widow’s', ['hen']],
  [' horse  tsar ', ['horse']],
  ['The Tsar’s horse · Since changed', ['horse']],
  ['zoe', ['zoe']],
  ['@bor', ['zoe']],
  [`<@${ID}>`, ['zoe']],
  [`<@!${ID}>`, ['zoe']],
  ['ann', ['ann']],
  ['an', ['annabel']],
  ['the', ['horse', 'hen']],
  ['wolf', ['wolf1', 'wolf2']],
  ['Wolf (2)', ['wolf2']],
  ['swift', []],
  ['@', []],
  ['<@999999999999999999>', []],
])('%j means %j', (typed, values) => expect(meant(typed)).toEqual(values));

test.each([
  ['Annabel and the widow’s hen', ['annabel', 'hen']],
  ['Zoe, Annabel, and horse', ['zoe', 'annabel', 'horse']],
  ['the lot but for Annabel & Zoe', ['all', 'except', 'annabel', 'zoe']],
])('the list %j means %j, and what is unlisted is not offered', (typed, values) => {
  const all = { value: 'all', name: 'Everyone', aliases: ['the lot'] };
  const except = { value: 'except', name: 'except', aliases: ['but'], isBarred: () => true };
  const suggestions = { items: [...CARDS, all, except], examples: () => [], isLegal: () => true };
  expect(meant(typed, suggestions)).toEqual(values);
  expect(choicesFor('', suggestions).map(({ value }) => value)).not.toContain('except');
});

test.each([
  ['own d6 d4', ['my-d6', 'd4']],
  ['d4 own d6', ['d4', 'my-d6']],
  ['d6 d6', ['d6', 'd6']],
  ['d6  d4', ['d6', 'd4']],
])('with only spaces between them, the dice %j are %j', (typed, values) => {
  const bowl = ['d4', 'd6'].map((value) => ({ value, name: `${value} from the bowl` }));
  const items = [{ value: 'my-d6', name: 'Your own d6' }, ...bowl];
  expect(meant(typed, { items, examples: () => [], isLegal: () => true })).toEqual(values);
});

test.each([
  ['rhyming', ['rhyme']],
  ['speaking in rhymes', ['rhyme']],
  ['clapping', ['clap']],
  ['standing', ['clap', 'stand']],
  ['rhyming standing', []],
  ['ring', []],
  ['hate', []],
  ['hates', []],
  ['hating', []],
  ['wearing hat', ['hats']],
  ['cries', ['cry']],
  ['marches', ['cry']],
  ['stars', []],
  ['stared', ['stare']],
])('another form of a word, as in %j, finds %j', (typed, values) => {
  const names = {
    rhyme: 'Speak in rhyme.',
    clap: 'Stand and clap',
    stand: 'Nobody stands',
    hats: 'Wear hats.',
    cry: 'March and cry',
    stare: 'Do not stare',
  };
  const decrees = Object.entries(names).map(([value, name]) => ({ value, name }));
  expect(meant(typed, decrees)).toEqual(values);
});

test('a number that is not on offer is not taken for part of another', () => {
  expect(meant('1', [{ value: '12', name: 'No. 12' }])).toEqual([]);
  expect(meant('1917', [{ value: 'revolution', name: 'Revolution, 1917' }])).toEqual(['revolution']);
});

test.each([
  ['2', []],
  ['12', []],
  ['d1', []],
  ['D12 from', ['big']],
  ['191', []],
  ['5 year', ['five']],
  ['year 2', []],
])('a number, as in %j, is only ever a whole one', (typed, values) => {
  const names = { big: 'd12 from the bowl', war: 'War, 1914', five: '5 years', more: '25 years' };
  expect(
    meant(
      typed,
      Object.entries(names).map(([value, name]) => ({ value, name })),
    ),
  ).toEqual(values);
});

test.each(['a courtier', 'an actor', 'any actor'])('%j is free words, and names neither Anna nor a group', (typed) => {
  const items = ['Anna', 'Tanya', 'The actors', 'The courtiers'].map((name, nth) => ({ value: `s${nth}`, name }));
  expect(readingsOf(typed, { items, takesText: true })).toEqual([{ typed, meanings: [] }]);
});

test('a number that is still being typed is offered its endings', () => {
  const items = ['d8', 'd10', 'd12'].map((value) => ({ value, name: `${value} from the bowl` }));
  const offered = choicesFor('d8 d1', { items, examples: () => [], isLegal: () => true });
  expect(offered.map(({ value }) => value)).toEqual(['d8,d10', 'd8,d12']);
});

describe('a name that is one character’s and another’s player’s', () => {
  const cast = (name, player, isBarred = false) => [
    { value: 's1', name, people: [{ name: 'Anna', userId: null }] },
    { value: 's2', name: 'Yelena', people: [{ name: player, userId: ID }], isBarred: () => isBarred },
  ];

  test.each([
    ['Boris', 'Boris', false],
    ['Boris', 'Boris', true],
    ['Boris Gusev', 'Boris', false],
    ['Boris', 'Boris (he/him)', false],
  ])('is in doubt between %j and the player %j (barred: %j), alone or in a list', (...names) => {
    const items = cast(...names);
    for (const suggestions of [items, { items, examples: () => [], isLegal: () => true }]) {
      expect(meant('Boris', suggestions).sort()).toEqual(['s1', 's2']);
      expect(meant(`<@${ID}>`, suggestions)).toEqual(['s2']);
      const { name } = choicesFor('', suggestions).find(({ value }) => value === 's1');
      expect(meant(name, suggestions)).toEqual(['s1']);
    }
  });

  test('is in no doubt where the character is that player’s own', () => {
    expect(meant('Anna', cast('Anna', 'Anna Maria'))).toEqual(['s1']);
  });

  test('sends no whisper until its sender has picked', async () => {
    const world = await openBot();
    const [anna, boris, , dmitri] = world.people;
    await world.begin('white-dragon');
    await world.run(anna, 'dragon villager name', { first: 'Boris' });
    const readers = (words) => [anna, boris].filter((it) => it.sees(it.dm).some((m) => textOf(m).includes(words)));
    const { message } = await world.run(dmitri, 'whisper', { to: 'Boris', text: 'For the player' });
    expect(readers('For the player')).toEqual([]);
    await dmitri.pick(message, 'Pick', 's2');
    const { choices } = await dmitri.autocomplete(world.channel, 'whisper', 'to', 'Boris');
    await world.run(dmitri, 'whisper', {
      to: choices.find(({ value }) => value === 's1').name,
      text: 'For the villager',
    });
    expect([readers('For the player'), readers('For the villager')]).toEqual([[boris], [anna]]);
  });
});

test.each(['choice', 'list'])('every name that is offered for a %s is read as its value', (kind) => {
  const pieces = ['a', 'A', '1', '2', ' ', ',', ' · ', ' (2)', '[1]', '’', '@', 'long '.repeat(12)];
  const words = fc.string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength: 4 });
  const named = fc.array(fc.record({ name: words, hint: fc.option(words, { nil: undefined }) }), { maxLength: 8 });
  const property = fc.property(named, fc.oneof(fc.constant(''), words), (all, typed) => {
    const items = all.map((each, index) => ({ ...each, value: String(index + 1) }));
    const examples = () => [items.map(({ value }) => value)];
    const isLegal = (values) => values.every((value) => items.some((item) => item.value === value));
    const suggestions = kind === 'list' ? { items, examples, isLegal } : items;
    for (const { name, value } of choicesFor(typed, suggestions)) {
      expect(name.length).toBeLessThanOrEqual(100);
      expect(valueOfReadings(readingsOf(name, suggestions))).toBe(value);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

describe('at a table', () => {
  const dishes = ['Cabbage soup', 'Beet soup', 'Honey cake'].map((label, value) => ({
    value: `d${value}`,
    label,
    hint: 'Hot',
  }));
  const guests = (seen) => seen.seats.map((seat) => ({ value: `g${seat}`, label: t`${player(seat)}'s guest` }));
  const order = {
    ...parlour.actions.clap,
    command: 'parlour order',
    args: {
      dish: choice({ label: 'Dish', options: () => dishes }),
      guests: optional(list({ label: 'Guests', options: guests })),
      note: optional(text({ label: 'Note', max: 50 })),
    },
    refuse: (_seen, _me, { dish }) => (dish === 'd2' ? refusal('off', 'The cake is off.') : undefined),
    apply: (_state, _me, { dish, guests = [], note = '' }, ctx) =>
      ctx.emit({ line: line('story', t`Ordered ${dish} for ${guests.join('+')}. ${note}`) }, everyone),
  };
  const open = () => openParlour(varied({ actions: { order } }));
  const offeredIn = (message) => controlsOf(message)[0].options.map(({ label }) => label);

  test('a part of a name or a mention is enough, and a barred choice gets its rule', async () => {
    const { world, anna, boris, times, refuses } = await open();
    await world.run(anna, 'parlour order', { dish: 'BEET', guests: `clara, <@${boris.id}>` });
    expect(times('Ordered d1 for gs3+gs2.')).toBe(1);
    await refuses(() => world.run(anna, 'parlour order', { dish: 'cake' }), /The cake is off/);
  });

  test('each doubt is asked about in turn, and the rest of the command is kept', async () => {
    const { world, anna, times, refuses } = await open();
    const typed = { dish: 'soup', guests: 'boris, a', note: 'No salt' };
    const first = await refuses(() => world.run(anna, 'parlour order', typed), /“soup” matches 2[\s\S]*No salt/);
    expect(offeredIn(first)).toEqual(['Cabbage soup · Hot', 'Beet soup · Hot']);
    const second = await refuses(() => anna.pick(first, 'Pick', 'Beet soup · Hot'), /“a” matches 2/);
    await anna.pick(second, 'Pick', "Clara's guest");
    await world.settle();
    expect([times('Ordered d1 for gs2+gs3. No salt'), world.discord.message(second)]).toEqual([1, undefined]);
    await refuses(() => anna.forge(second, controlsOf(second)[0].custom_id, ['gs1']), /already/);
  });

  test('the answer is judged by what its sender may do then, and a restart loses no words', async () => {
    const { world, anna, refuses } = await open();
    const ask = async () => (await world.run(anna, 'parlour order', { dish: 'soup', note: 'No salt' })).message;
    const [first, second] = [await ask(), await ask()];
    world.discord.setPermissions(world.channel, { SendMessages: false }, anna);
    await refuses(() => anna.pick(first, 'Pick', 'd0'), /may not send messages[\s\S]*No salt/);
    await world.restart();
    await refuses(() => anna.pick(second, 'Pick', 'd0'), /Send it again/);
    expect(textOf(world.discord.message(second))).toContain('No salt');
  });

  test('/game commands find a player, an option and a topic in the same way', async () => {
    const { world, anna, clara, dmitri } = await openParlour();
    const { message } = await world.run(anna, 'game replace', { player: 'r', with: dmitri });
    expect(offeredIn(message)).toEqual(['Boris', 'Clara']);
    await anna.pick(message, 'Pick', 'Clara');
    await world.settle();
    await world.click(dmitri, 'Accept the seat');
    expect([clara, dmitri].map(({ id }) => world.table().seatOf(id)?.seat)).toEqual([undefined, 's3']);

    await world.run(anna, 'game options', { option: 'PAC', value: 'dai' });
    expect(world.table().record.pace).toBe('daily');
    expect(textOf((await world.run(anna, 'game help', { topic: 'urn' })).message)).toContain('The first to 100');
  });

  test('a suggestion’s name does for its value, in every command that has them', async () => {
    const { world, anna, clara, times } = await open();
    const first = async (path, option, typed, others) =>
      (await anna.autocomplete(world.channel, path, option, typed, others)).choices[0].name;
    const dish = await first('parlour order', 'dish');
    await world.run(anna, 'parlour order', { dish, guests: await first('parlour order', 'guests', '', { dish }) });
    expect(times('Ordered d0 for gs1+gs2+gs3.')).toBe(1);

    await world.run(clara, 'game leave');
    await world.run(anna, 'game understudy', { player: await first('game understudy', 'player') });
    expect(world.table().seat('s3').occupancy).toBe('understudy');
    const log = await world.run(anna, 'log show', { table: await first('log show', 'table') });
    expect(textOf(log.message)).toContain('Ordered');
    await world.run(anna, 'game end', { table: await first('game end', 'table') });
    expect(world.table().isOpen).toBe(false);
  });
});
