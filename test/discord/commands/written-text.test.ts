import { expect, test } from 'vitest';
import { refusal } from '../../../src/engine/index.ts';
import { controlsOf, openBot, textOf } from '../../support/bot.ts';
import { openParlour, parlour, varied } from '../../support/parlour.ts';

const { confide } = parlour.actions;
const throwWithWords = (world) => world.latest().components[0].components[1].custom_id;

test.each([
  ['say', { text: 'Between us' }, 'Post it'],
  ['parlour throw', { words: 'Between us' }, 'throw'],
])('/%s in a DM is posted only once its author has seen where, and agreed', async (path, options, label) => {
  const { world, anna, times } = await openParlour();
  const { message } = await world.run(anna, path, options, anna.dm);
  expect(textOf(message)).toContain(`<#${world.channel.id}>`);
  expect([textOf(message).includes('Between us'), times('Between us')]).toEqual([true, 0]);
  await world.click(anna, label, message);
  expect(times('Between us')).toBe(1);

  const again = await world.run(anna, 'say', { text: 'Second thoughts' }, anna.dm);
  await world.click(anna, 'Cancel', again.message);
  expect(times('Second thoughts')).toBe(0);
});

test('Stalin’s decree from a DM waits for his confirmation', async () => {
  const world = await openBot();
  await world.begin('stalins-story');
  const stalin = world.discord.person(world.table().seat(world.table().match.state.room.stalin).userId);
  const { message } = await world.run(stalin, 'stalin decree', { text: 'No more geese' }, stalin.dm);
  expect(textOf(message)).toContain(`<#${world.channel.id}>`);
  expect(world.publicText()).not.toContain('No more geese');
});

test('words that stay private need no confirmation', async () => {
  const { world, anna, boris, dms } = await openParlour(
    varied({ actions: { confide: { ...confide, staysPrivate: () => true } } }),
  );
  await world.run(anna, 'parlour confide', { to: 'Boris', secret: 'the secret' }, anna.dm);
  expect(dms(boris)).toContain('the secret');
});

test('a refused command gives its words back', async () => {
  const { world, boris, dmitri, refuses } = await openParlour();
  await refuses(
    () => world.run(boris, 'parlour throw', { words: 'My long speech' }),
    /Anna's turn[\s\S]*My long speech/,
  );
  await refuses(() => world.run(dmitri, 'say', { text: 'From an onlooker' }), /no seat[\s\S]*From an onlooker/);
});

test('a form that comes after the end gives its words back', async () => {
  const { world, anna, refuses } = await openParlour();
  const { form } = await anna.click(world.latest(), throwWithWords(world));
  await world.run(anna, 'game end');
  await refuses(() => anna.submit(form, { words: 'My last words' }), /is over[\s\S]*My last words/);
});

test('beginning a move again leaves the words of an earlier try', async () => {
  const { world, anna, times } = await openParlour();
  const first = await world.run(anna, 'parlour throw', { words: 'First thoughts' }, anna.dm);
  await world.run(anna, 'parlour throw', { words: 'Second thoughts' }, anna.dm);
  await world.click(anna, 'throw', first.message);
  expect(times('First thoughts')).toBe(1);
});

test('an undone move’s words go back to their author', async () => {
  const { world, anna, clara, dms } = await openParlour();
  await world.run(clara, 'parlour confide', { to: 'Boris', secret: 'the secret' });
  await world.run(anna, 'game undo');
  expect(dms(clara)).toMatch(/taken back. You wrote:\nthe secret/);
});

test('writing that an undo makes illegal goes back to its author, once', async () => {
  const refuse = (seen) => (seen.seats[0] === 's2' ? refusal('not-now', 'Not now.') : undefined);
  const apply = (state, _me, { to, secret }) => Object.assign(state.hands, { [to]: secret });
  const { world, anna, boris, clara, dms } = await openParlour(
    varied({ actions: { confide: { ...confide, survivesUndo: true, refuse, apply } } }),
  );
  await world.run(anna, 'parlour throw');
  await world.run(boris, 'parlour throw');
  await world.run(clara, 'parlour confide', { to: 'Boris', secret: 'the secret' });
  for (const _undo of [1, 2]) await world.run(anna, 'game undo');
  expect([dms(clara).match(/the secret/g).length, world.table().match.state.hands.s2]).toEqual([1, 'Card of s2']);
});

test('an undo passes over writing, whose lines and changes stay', async () => {
  const { world, anna, boris, clara } = await openParlour(
    varied({ actions: { confide: { ...confide, survivesUndo: true } } }),
  );
  await world.run(anna, 'parlour throw');
  await world.run(boris, 'parlour throw');
  await world.run(clara, 'parlour confide', { to: 'Boris', secret: 'the secret' });
  for (const _undo of [1, 2]) await world.run(anna, 'game undo');
  expect(world.table().match.state.scores).toEqual({ s1: 0, s2: 0, s3: 0 });
  expect(textOf((await world.run(boris, 'game me')).message)).toMatch(/Hand\W+the secret/);
  expect(textOf((await world.run(boris, 'parlour diary')).message).match(/Psst/g)).toHaveLength(1);
});

test.each([
  ['stalin sentence', { player: 'Anna', fate: 'to marry the goat' }],
  ['stalin deal', { player: 'Anna', cards: 'the goat' }],
  ['stalin silence', { player: 'whoever fed the goat' }],
])('in a DM, words of one’s own in place of a choice wait for agreement too: /%s', async (path, options) => {
  const world = await openBot({ people: 5 });
  const [, stalin] = world.people;
  await world.begin('stalins-story', { options: { stalin: 's2' } });
  const { message } = await world.run(stalin, path, options, stalin.dm);
  expect(textOf(message)).toMatch(/will leave this DM[\s\S]*the goat/);
  expect(world.publicText()).not.toContain('the goat');
  await world.click(
    stalin,
    controlsOf(message).find(({ custom_id }) => custom_id.includes('|confirm|')).custom_id,
    message,
  );
  expect(world.publicText()).toContain('the goat');
});
