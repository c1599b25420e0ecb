import { expect, test } from 'vitest';
import { MINUTE } from '../../src/engine/index.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { cardName } from '../../src/games/stalins-story/text/names.ts';
import { controlsOf, nameOf, openBot, textOf } from '../support/bot.ts';
import { followThrough } from '../support/players.ts';

/** Four people, of whom Anna is the host and Stalin. */
async function evening({ dmsClosed = false } = {}) {
  const world = await openBot();
  if (dmsClosed) for (const person of world.people) person.closeDms();
  await world.begin('stalins-story', { options: { role: 'stalin' } });
  const [stalin, ...subjects] = world.people;
  const court = () => world.table().match.state;
  const seatOf = (person) => world.table().seatOf(person.id).seat;
  return {
    world,
    stalin,
    subjects,
    court,
    seatOf,
    handOf: (person) => court().hands[seatOf(person)],
    overrule: (name, options) => world.run(stalin, `stalin ${name}`, options),
    times: (words) => world.publicText().split(words).length - 1,
  };
}

/** The button that moves each step on, in order of preference. Offers are made from See my cards. */
const ONWARD = [
  /^Give the verdict/,
  /^Sentence/,
  /^Ask again/,
  /^(Vote for|Begin|Pick|On to|Name|Use the Special|Write|Keep|Curtain|Recast|Close|Make my)/,
  /^Bow/,
  /^Play my part/,
];

async function takeTurn(world, person, random) {
  const isOffering = controlsOf(world.latest()).some((control) => nameOf(control) === 'See my cards');
  const message = isOffering ? (await person.click(world.latest(), 'See my cards')).message : world.latest();
  const own = message.components.length > 0 ? message : person.sees(world.channel).at(-1);
  const wanted = isOffering ? [/^Offer .*\(\d+\)/, /^Pass/] : ONWARD;
  const names = controlsOf(own).map(nameOf);
  // The second lowest card, where there is one, makes a tale of a few scenes.
  const matches = wanted.map((pattern) => names.filter((name) => pattern.test(name))).find(({ length }) => length > 0);
  const name = (isOffering && matches[1]) || matches[0];
  await followThrough(person, await person.click(own, name), random);
  await world.pass(0);
}

test.each([
  ['open', false],
  ['closed', true],
])('a tale is finished by buttons alone, with all DMs %s', async (_dms, dmsClosed) => {
  const { world, court, subjects } = await evening({ dmsClosed });
  const random = seededRandom('buttons');
  for (let turn = 0; world.table().isOpen; turn++) {
    expect(turn, `still at ${world.table().prompts[0].key}`).toBeLessThan(600);
    await takeTurn(world, world.awaited()[0], random);
  }
  expect([world.table().record.status, court().room.played.at(-1).card]).toEqual(['finished', 31]);
  expect(world.publicText()).toMatch(/He condemns .*The cards that were left/s);
  expect(subjects.map((person) => person.sees(person.dm).length > 0)).toEqual(subjects.map(() => !dmsClosed));
});

test('understudies wait for a person who is Stalin after every scene, and call him to it', async () => {
  const world = await openBot({ people: 1 });
  const [stalin] = world.people;
  await world.run(stalin, 'game new', { game: 'stalins-story' });
  await world.click(stalin, 'Add understudies');
  await world.run(stalin, 'game options', { option: 'role', value: 'stalin' });
  await world.run(stalin, 'game start');
  const random = seededRandom('alone');
  let reactions = 0;
  for (let turn = 0; world.table().isOpen; turn++) {
    expect(turn, `still at ${world.table().prompts[0].key}`).toBeLessThan(600);
    await world.pass(1);
    if (world.awaited().length === 0) continue;
    if (world.table().prompts[0].topic === 'bow') {
      expect(textOf(world.latest())).toMatch(new RegExp(`await your reaction.*${stalin.id}`, 's'));
      reactions++;
    }
    await takeTurn(world, stalin, random);
  }
  expect(reactions).toBe(world.table().match.state.room.played.length);
});

test('a card is queued from the DM, and nothing that anyone else can read names it or shows who has answered', async () => {
  const { world, subjects, stalin, court, seatOf, handOf, overrule } = await evening();
  const [boris, clara] = subjects;
  await overrule('next');
  const before = textOf(world.latest());
  const dm = boris.sees(boris.dm).findLast(({ components }) => components.length > 0);
  await followThrough(boris, await boris.click(dm, 'Offer a card'), seededRandom('queued'));
  await world.pass(10_000);
  expect(Object.keys(court().answers)).toEqual([seatOf(boris)]);
  expect(textOf(world.latest())).toBe(before);

  const { choices } = await clara.autocomplete(world.channel, 'story offer', 'card');
  await world.run(clara, 'story offer', { card: String(handOf(boris)[0]) });
  for (const reader of [stalin, clara]) await world.run(reader, 'game me');
  const offered = JSON.stringify(choices);
  const secret = (card) => new RegExp(`(^|\\n)\\W*${cardName(card).replace(/[()]/g, '\\\\?\\$&')}`);
  const readBy = (reader) => [...reader.sees(world.channel), ...reader.sees(reader.dm)].map(textOf).join('\n');
  for (const card of handOf(boris)) {
    expect(readBy(boris)).toMatch(secret(card));
    expect(readBy(stalin) + readBy(clara)).not.toMatch(secret(card));
    expect(offered).not.toContain(cardName(card));
  }
});

test('a pass is not shown, and its player is reminded like anyone else', async () => {
  const { world, subjects, overrule } = await evening();
  await overrule('next');
  await overrule('next');
  const before = world.publicText();
  const { message } = await world.click(subjects[0], 'Pass');
  await world.pass(10_000);
  expect([Boolean(message.onlyFor), textOf(message)]).toEqual([true, expect.stringMatching(/You pass/)]);
  expect([world.awaited().map(({ name }) => name), world.publicText()]).toEqual([['Clara', 'Dmitri'], before]);
  await world.pass(3 * MINUTE);
  expect(textOf(world.latest())).toMatch(new RegExp(`Half the time.*${subjects[0].id}`, 's'));
});

test('an override is refused in private to anyone but Stalin, who is asked about a time that cannot be kept', async () => {
  const { world, subjects, overrule, court } = await evening();
  const usurped = await world.run(subjects[0], 'stalin decree', { text: 'Crown me' });
  const garbled = await overrule('decree', { text: 'Wait', for: 'a while' });
  expect([usurped, garbled].map(({ message }) => [Boolean(message.onlyFor), textOf(message)])).toEqual([
    [true, expect.stringContaining('Only Stalin')],
    [true, expect.stringContaining('10 min')],
  ]);
  expect(court().room.ledger).toEqual([]);
});

test('a timer that runs out while the bot is dead is announced once, and not again', async () => {
  const { world, overrule, times } = await evening();
  await overrule('decree', { text: 'Stand on one leg', for: '5 min' });
  await world.restart(60 * MINUTE);
  expect([times('Stand on one leg'), times('has run its course')]).toEqual([2, 1]);
  await world.restart(60 * MINUTE);
  expect([times('Stand on one leg'), times('has run its course')]).toEqual([2, 1]);
});

test('a timer stops in a pause, and comes back with an undo', async () => {
  const { world, stalin, overrule, times } = await evening();
  await overrule('decree', { text: 'Hum', for: '1 min' });
  await overrule('repeal', { decree: '1' });
  await world.run(stalin, 'game undo');
  await world.run(stalin, 'game pause');
  await world.pass(10 * MINUTE);
  await world.run(stalin, 'game resume');
  expect(times('has run its course')).toBe(0);
  await world.pass(MINUTE);
  expect(times('has run its course')).toBe(1);
});

test('stepping out works in a pause, and no undo brings the player back', async () => {
  const { world, stalin, subjects, overrule } = await evening();
  await overrule('decree', { text: 'Nobody leaves' });
  await world.run(stalin, 'game pause');
  await world.run(subjects[0], 'story step-out');
  expect(world.publicText()).toContain('removed by the OGPU');
  await world.run(stalin, 'game resume');
  await world.run(stalin, 'game undo');
  expect(world.table().seatOf(subjects[0].id)).toBeUndefined();
  expect(world.table().match.state.room.subjects).toHaveLength(2);
});

test('when Stalin steps out, the host names a successor, who gives up their hand', async () => {
  const { world, stalin, subjects, court, seatOf } = await evening();
  const [boris, clara] = subjects;
  const oldSeat = seatOf(clara);
  await world.run(stalin, 'story step-out');
  await world.replace(boris, court().room.stalin, clara);
  expect(court().hands[oldSeat]).toBeUndefined();
  await world.run(clara, 'stalin sentence', { player: seatOf(boris), fate: 'death' });
  expect(court().room.sentences).toMatchObject([{ seat: seatOf(boris), fate: 'death' }]);
  expect(world.publicText()).toMatch(/Clara\W+ is Stalin now.*discarded unseen/);
  expect(world.publicText()).not.toContain('goes on without');
});

test('an undo passes over a title taken at court, and an argument for a card', async () => {
  const { world, stalin, subjects, court, seatOf, overrule } = await evening();
  await overrule('next');
  await overrule('next');
  await overrule('waive', { rule: 'five-higher' });
  for (const person of subjects) {
    const [{ value: card }] = (await person.autocomplete(world.channel, 'story offer', 'card')).choices;
    await world.run(person, 'story offer', { card });
  }
  const courtier = subjects.find((_person, place) => court().room.subjects[place].role === 'courtier');
  await overrule('mercy');
  await world.run(courtier, 'story introduce', { post: 'Commissar' });
  await world.run(courtier, 'story argue', { text: 'It has a tractor' });
  await world.run(stalin, 'game undo');
  const { ledger, step, subjects: inPlay } = court().room;
  const mercy = ledger.some(({ term }) => term === 'mercy');
  const own = (items) => items.find(({ seat }) => seat === seatOf(courtier));
  expect([mercy, ...[own(inPlay).post, own(step.offers).plea].map(world.table().plain)]).toEqual([
    false,
    'Commissar',
    'It has a tractor',
  ]);
});
