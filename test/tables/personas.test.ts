import { expect, test } from 'vitest';
import { everyone, only, player, speech } from '../../src/engine/index.ts';
import { passesFor } from '../../src/engine/lookalikes.ts';
import { textOf } from '../support/bot.ts';
import { openParlour, parlour, varied } from '../support/parlour.ts';

const CAST = { s1: 'Darya Lebedeva', s2: 'Nikolai', s3: 'Makar' };

/** Whoever is to throw may also speak as the Chairman. */
const WITH_PARTS = {
  voice: (_seen, me) => ({ name: CAST[me], to: everyone }),
  parts: ({ seats }, me) => (seats[0] === me ? ['The Chairman'] : []),
  characters: ({ seats }) => [{ name: 'The Chairman', seat: seats[0] }, { name: 'Olga' }],
};

async function openCast(parts = {}, opening = {}) {
  const opened = await openParlour({ ...varied({ ...WITH_PARTS, ...parts }), ...opening });
  const { world, anna } = opened;
  const speaker = () => {
    const { store, id, plain } = world.table();
    return plain(store.history.entries(id).findLast(({ kind }) => kind === 'speech').line.speaker);
  };
  const sayAs = async (as, person = anna) => {
    await world.run(person, 'say', { text: 'Tea?', ...(as && { as }) });
    return speaker();
  };
  const offered = async (typed) => (await anna.autocomplete(world.channel, 'say', 'as', typed)).choices;
  return { ...opened, speaker, sayAs, offered };
}

test.each([
  ['The Chairman', 'The Chairman'],
  ['  chairman ', 'The Chairman'],
  ['chai', 'The Chairman'],
  ['darya', 'Darya Lebedeva'],
  ['Anna', 'Darya Lebedeva'],
  ['Me', 'Darya Lebedeva'],
  ['Eva', 'Eva'],
  ['Nikolai’s mother', 'Nikolai’s mother'],
  ['1', '1'],
])('as: %j speaks as %s, and goes on doing so', async (typed, name) => {
  const { world, sayAs } = await openCast();
  await sayAs('A ferryman');
  expect(await sayAs(typed)).toBe(name);
  await world.restart();
  expect(await sayAs()).toBe(name);
});

test('the suggestions begin with their own character, and each means what it says, by name or by value', async () => {
  const { sayAs, offered } = await openCast();
  await sayAs('A ferryman');
  const choices = await offered('');
  expect(choices.map(({ name }) => name)).toEqual(['Darya Lebedeva · as usual', 'The Chairman', 'A ferryman']);
  for (const { name, value } of choices)
    expect([await sayAs(name), await sayAs(value)]).toEqual(Array(2).fill(name.split(' · ')[0]));
  expect((await offered('A pedlar'))[0]).toEqual({ name: 'A pedlar', value: 'A pedlar' });
  expect(await offered('Nikolai')).toEqual([]);
});

test('a part lapses when it passes to someone else, and does not return with it', async () => {
  const { world, anna, boris, clara, sayAs, refuses } = await openCast();
  await sayAs('chairman');
  await world.run(anna, 'parlour throw');
  await refuses(
    () => world.run(anna, 'say', { text: 'Tea?', as: 'The Chairman' }),
    /taken for The Chairman[\s\S]*Tea\?/,
  );
  for (const person of [boris, clara]) await world.run(person, 'parlour throw');
  expect(await sayAs()).toBe('Darya Lebedeva');
});

test("no bystander has the name of another's character, a player or the bot", async () => {
  const { world, anna, refuses } = await openCast();
  const bot = world.bot.connection.services.client.user.displayName;
  for (const as of ['NIKOLAI', 'Níkolai.', 'Nik\u200bolai', 'Nikоlai', 'Old Makar', 'Olga', 'boris', 'Tamada', bot])
    await refuses(() => world.run(anna, 'say', { text: 'Tea?', as }), /could be taken for[\s\S]*Tea\?/);
  for (const as of ['\u200b', '…', `<@${anna.id}>`])
    await refuses(() => world.run(anna, 'say', { text: 'Tea?', as }), /needs a name[\s\S]*Tea\?/);
  await refuses(() => world.run(anna, 'say', { text: 'Tea?', as: 'x'.repeat(41) }), /at most 40/);
});

test.each([
  ['lvan', 'Ivan', true],
  ['ВORIS', 'Boris', true],
  ['вера', 'Вера', true],
  ['B o r i s', 'Boris', true],
  ['Chairman', 'The Chairman', true],
  ['Ivan Petrov', 'Ivan Sidorov', false],
  ['Ivana', 'Ivan', false],
  ['A cat', '🐈', false],
  ['The cat', 'The Chairman', false],
])('whether %s passes for %s is %s', (name, other, passes) => expect(passesFor(name, other)).toBe(passes));

test('a bystander lapses when a player comes to have that name, and no substitute inherits one', async () => {
  const { world, anna, boris, clara, dmitri, sayAs } = await openCast();
  await sayAs('Grisha');
  boris.rename('Grisha');
  await world.run(boris, 'game me');
  expect(await sayAs()).toBe('Darya Lebedeva');
  await sayAs('A ferryman', clara);
  await world.replace(anna, 's3', dmitri);
  expect(await sayAs(undefined, dmitri)).toBe('Makar');
});

test('the Speak form chooses a part, invents a bystander, and goes back', async () => {
  const { world, anna, speaker } = await openCast();
  const speak = async (fields) => {
    const { form } = await world.click(anna, 'Speak');
    await anna.submit(form, { text: 'Tea?', ...fields });
    return [form.title, speaker()];
  };
  expect(await speak({ as: 'The Chairman' })).toEqual(['Speak as Darya Lebedeva', 'The Chairman']);
  expect(await speak({ bystander: 'A ferryman' })).toEqual(['Speak as The Chairman', 'A ferryman']);
  expect(await speak({})).toEqual(['Speak as A ferryman', 'A ferryman']);
  expect(await speak({ as: 'me' })).toEqual(['Speak as A ferryman', 'Darya Lebedeva']);
});

test('the name waits with words that are typed in a DM, and heads their message', async () => {
  const { world, anna } = await openCast({}, { voices: true });
  const { message } = await world.run(anna, 'say', { text: 'Tea?', as: 'A ferryman' }, anna.dm);
  await world.click(anna, 'Post it', message);
  expect(JSON.stringify(world.publicMessages().at(-1))).toMatch(/A ferryman/);
});

test('a private voice stays private under another name', async () => {
  const { times, sayAs } = await openCast({ voice: (_seen, me) => ({ name: CAST[me], to: only([me], 'never') }) });
  expect(await sayAs('A ferryman')).toBe('A ferryman');
  expect(times(/ferryman|Tea/)).toBe(0);
});

test('every form of the log names who wrote a line, with a move too, and a substitute gets no credit', async () => {
  const spoken = (_state, _me, { words }, ctx) => ctx.emit({ line: speech('Nikolai', words) }, everyone);
  const actions = { clap: { ...parlour.actions.clap, args: parlour.actions.throw.args, apply: spoken } };
  const { world, anna, boris, clara, dmitri, sayAs, logOf } = await openCast({ actions });
  await sayAs('A ferryman', clara);
  await world.run(boris, 'parlour clap', { words: 'Bravo' });
  await world.replace(anna, 's3', dmitri);

  const { entries } = JSON.parse(await logOf(anna));
  expect(entries.flatMap(({ speaker, author }) => (speaker ? [[speaker, author]] : []))).toEqual([
    ['A ferryman', 'Clara'],
    ['Nikolai', 'Boris'],
  ]);
  const credited = /A ferryman( · |.{0,30}written by )Clara[\s\S]*Nikolai( · |.{0,30}written by )Boris/;
  expect(textOf((await world.run(anna, 'log show')).message)).toMatch(credited);
  for (const format of ['md', 'html']) {
    const { message } = await world.run(anna, 'log export', { format });
    expect(world.discord.file(message.attachments[0]).toString()).toMatch(credited);
  }
});

test('a speaker who has the name of their player is not named twice', async () => {
  const { world, anna, sayAs } = await openCast({ voice: (_seen, me) => ({ name: player(me), to: everyone }) });
  await sayAs();
  expect(textOf((await world.run(anna, 'log show')).message)).toContain('**Anna:** Tea?');
});

test('a class learns who spoke as a bystander, and never who plays a character', async () => {
  const { world, anna, boris, sayAs, logOf } = await openCast({ shieldsPlayers: true });
  const before = world.publicMessages().length;
  await sayAs('chairman');
  await sayAs('A ferryman');
  expect(
    world
      .publicMessages()
      .slice(before)
      .filter(({ interaction }) => interaction),
  ).toEqual([]);
  const { entries } = JSON.parse(await logOf(boris));
  expect(entries.filter(({ speaker }) => speaker).map(({ author }) => author)).toEqual([undefined, anna.name]);
});

test('forgetting a player erases the name that they invented', async () => {
  const { anna, boris, sayAs, logOf, forget } = await openCast();
  await sayAs('A ferryman', boris);
  await forget(boris);
  expect(await logOf(anna)).not.toMatch(/ferryman|Boris/);
});
