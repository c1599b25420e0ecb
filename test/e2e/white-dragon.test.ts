import { expect, test } from 'vitest';
import { HOUR } from '../../src/engine/time.ts';
import { end } from '../../src/tables/closing.ts';
import { controlsOf, nameOf, openBot, textOf } from '../support/bot.ts';
import { playByButtons, playByGameMe, playBySlash } from '../support/players.ts';

const SHORT = { tracks: '6', matches: 'quick' };

async function openVillage(options = SHORT, prepare = (_person) => {}) {
  const world = await openBot();
  world.people.forEach(prepare);
  await world.begin('white-dragon', { options });
  return world;
}

/** Presses a button, and sends the form that it opens. */
async function send(world, person, name, fields = {}, message = world.latest()) {
  const { form } = await person.click(message, name);
  const answer = await person.submit(form, fields);
  await world.settle();
  return answer;
}

async function getReady(world) {
  for (const person of world.people) await world.click(person, 'Ready');
}

function expectAnEnding(world) {
  expect(world.table().record.status).toBe('finished');
  expect(textOf(world.latest())).toMatch(/eaten by the White Dragon|arrested by the NKVD|village was razed/);
  expect(controlsOf(world.latest()).map(nameOf)).toContain('Another evening');
}

test('four players finish by buttons and forms alone, and go on to another evening', async () => {
  const world = await openVillage();
  await playByButtons(world);
  expectAnEnding(world);

  await world.click(world.people[0], 'Another evening');
  if (!world.table().hasBegun) await world.click(world.people[0], 'Start');
  expect(world.publicText()).toContain('Another evening on the farm');
});

test('four players finish by slash commands', async () => {
  const world = await openVillage();
  await playBySlash(world);
  expectAnEnding(world);
});

test('players who know only /game me, and press its controls at random, finish', async () => {
  const world = await openVillage();
  await playByGameMe(world);
  expectAnEnding(world);
});

test('a table with every DM closed reads its sealed secrets in private, and finishes', async () => {
  const world = await openVillage({ ...SHORT, secrets: 'sealed' }, (person) => person.closeDms());
  await getReady(world);
  const [anna] = world.people;
  const secrets = world.people.map((person) => {
    const { seat } = world.table().seatOf(person.id);
    return world.table().seen(seat).readable[`${seat}-big`];
  });

  const sheet = textOf((await world.click(anna, 'My seat')).message);
  expect(secrets.map((secret) => sheet.includes(secret))).toEqual([true, false, false, false]);

  await playByButtons(world);
  expectAnEnding(world);
  for (const secret of secrets) expect(world.publicText()).not.toContain(secret);
  expect(world.people.flatMap((person) => person.sees(person.dm))).toEqual([]);
});

test('a die takes its words in two presses, and they come before the bot’s line', async () => {
  const world = await openVillage();
  const [anna, boris] = world.people;
  await getReady(world);
  await world.run(anna, 'dragon invite', { guest: 's2' });
  await send(world, boris, 'Give in');

  await send(world, anna, /^Pour \d$/, { vodka: 'The tractor', words: 'Drink, all of you' });
  expect(world.publicText()).toMatch(/The tractor.*Drink, all of you.*pours/s);

  await send(world, boris, /^Match with [\d+]+$/);
  expect(world.publicText()).toContain('Glass 1.');
});

test.each(['a button', 'the menu'])('an invitation opens its form from %s', async (where) => {
  const world = await openVillage();
  const [anna] = world.people;
  await getReady(world);
  const controls = controlsOf(world.latest());
  const menu = controls.find(({ options }) => options);
  const offers = where === 'a button' ? controls : menu.options;
  const { label, value } = offers.find((offer) => offer.label?.startsWith('Drink with'));
  const { form } = await (value ? anna.pick(world.latest(), menu.custom_id, value) : anna.click(world.latest(), label));
  await anna.submit(form, {});
  await world.settle();
  const guest = world
    .table()
    .seen('public')
    .villagers.findIndex(({ name }) => label === `Drink with ${name.first}`);
  expect(world.awaited().map(({ id }) => id)).toEqual([world.people[guest].id]);
});

test('a form names the secret that was chosen for lack of another', async () => {
  const world = await openVillage();
  for (const person of world.people) await world.run(person, 'dragon ready');
  const [teller] = world.awaited();
  world.bot.service.change(1, (tx) => {
    const { secrets } = tx.match.state.villagers.find(({ seat }) => seat === tx.seatOf(teller.id).seat);
    secrets.little.knownBy = tx.match.state.villagers.map(({ seat }) => seat);
    tx.saveMatch();
  });
  const { form } = await teller.pick(world.latest(), 'More choices…', 'Tell a secret for Love');
  expect(form.components[0].content).toMatch(/^Which secret\? \*\*\S+ big secret\*\*$/m);
  await teller.submit(form, { to: 's2#1' });
  await world.settle();
  expect(world.publicText()).toMatch(/offers \S+ a big secret/);
});

async function openByPost(options) {
  const world = await openBot(options);
  await world.begin('white-dragon', { pace: 'daily', options: { tracks: '6' } });
  return world;
}

test.each(Object.entries({ playByButtons, playBySlash }))('a game by post finishes: %s', async (_how, play) => {
  const world = await openByPost();
  await play(world);
  expectAnEnding(world);
});

test('by post, a form opened in one scene outlasts a move in another, and has the advice for its own', async () => {
  const world = await openByPost();
  const [anna, boris, clara] = world.people;
  await getReady(world);
  const names = world
    .table()
    .seen('public')
    .villagers.map(({ name }) => name.first);
  const proposing = await boris.click(world.latest(), 'Invite to drink');
  await world.run(anna, 'dragon invite', { guest: 's2' });
  await world.run(clara, 'dragon deal', { to: 's2', terms: 'One hen' });

  const answering = await boris.click(world.latest(), `${names[1]} · Give in to ${names[2]}`);
  expect(answering.form.components[0].content).toContain('the deal is struck');
  await send(world, boris, `${names[1]} · Resist ${names[0]}`);
  await boris.submit(answering.form, { words: 'A hen it is' });
  await boris.submit(proposing.form, { guest: 's4#1', words: 'And now a drink' });
  await world.settle();
  expect(world.publicText()).toMatch(/A hen it is.*And now a drink/s);
});

test('by post, a move’s words and the bot’s line about it share one title', async () => {
  const world = await openByPost({ voices: true });
  await getReady(world);
  await world.run(world.people[0], 'dragon invite', { guest: 's2', words: 'A small one?' });
  expect(world.publicText()).toMatch(/^-# \S+ invites \S+\nA small one\?\n\*\*\S+\*\* invites /m);
});

test('only the host corrects a score, and the final board stays under Board', async () => {
  const world = await openVillage();
  const [anna, boris] = world.people;
  await getReady(world);
  const correction = { score: 'dragon', to: 6 };
  expect(textOf((await world.run(boris, 'village correct', correction)).message)).toMatch(/Only the host/);
  await world.run(anna, 'village correct', correction);
  for (let turn = 0; turn < 4; turn++) await world.run(world.awaited()[0], 'dragon pass');
  expectAnEnding(world);
  expect(textOf((await world.click(boris, 'Board')).message)).toMatch(/Dragon\*\* 6 of 6.*Nobility/s);
});

const dossierOf = async (world, person) => textOf((await world.run(person, 'dragon dossier')).message);

/** Anna's villager has been written in full. */
async function writtenVillage() {
  const world = await openVillage({ ...SHORT, secrets: 'sealed' });
  const [anna] = world.people;
  await world.run(anna, 'dragon villager name', { first: 'Carel' });
  await world.run(anna, 'dragon villager secrets', { little: 'Hoards string', big: 'Is the dragon' });
  return world;
}

test('a substitute’s form holds no secret that the last player was still writing', async () => {
  const world = await writtenVillage();
  const substitute = world.discord.addPerson(world.guild, 'Elena');
  await world.run(world.people[0], 'game leave');
  await world.run(substitute, 'game join');
  const { message } = await world.run(substitute, 'dragon dossier');
  const menu = controlsOf(message).find(({ options }) => options);
  const { form } = await substitute.pick(message, menu.custom_id, 'Secrets');
  const big = form.components[1].component.value;
  await substitute.submit(form, { little: 'Keeps bees', big });
  await world.settle();
  const dossier = await dossierOf(world, substitute);
  expect(dossier).toContain('Keeps bees');
  expect(dossier + JSON.stringify(form)).not.toMatch(/Carel|Hoards string|Is the dragon/);
});

test('once its author is forgotten, a villager goes on with a fresh name and secrets', async () => {
  const world = await writtenVillage();
  const [anna] = world.people;
  const substitute = world.discord.addPerson(world.guild, 'Elena');
  for (const person of world.people) await world.run(person, 'dragon ready');
  await world.run(anna, 'game leave');
  await world.run(substitute, 'game join');
  expect(await dossierOf(world, substitute)).toMatch(/Carel.*Hoards string.*Is the dragon/s);
  await world.click(anna, 'Forget me', (await world.run(anna, 'privacy forget')).message);
  expect(await dossierOf(world, substitute)).not.toMatch(/Carel|Hoards string|Is the dragon|forgotten/);
  expect(world.publicText()).toContain('has been dealt afresh');
});

test('an undo passes over what is written for a villager', async () => {
  const world = await openVillage();
  const [anna, boris] = world.people;
  await world.run(anna, 'dragon ready');
  await world.run(boris, 'dragon villager name', { first: 'Carel' });
  await world.run(boris, 'dragon villager past', { namesake: 'a comet' });
  await world.run(boris, 'dragon villager secrets', { big: 'Is the dragon' });
  await world.run(boris, 'dragon villager words', { drunk: 'asleep' });
  await world.run(boris, 'dragon villager invent', { effect: 'shiny', name: 'Second moon' });
  await world.run(anna, 'game undo');
  await world.run(boris, 'dragon ready');
  expect(world.awaited().map(({ name }) => name)).toEqual(['Anna', 'Clara', 'Dmitri']);
  expect(await dossierOf(world, boris)).toMatch(/Carel.*a comet.*asleep.*Second moon.*Is the dragon/s);
});

test.each(['the scene', 'the game'])('advice that was pledged is not lost when %s ends first', async (what) => {
  const world = await openByPost();
  const [anna, boris, clara] = world.people;
  await getReady(world);
  world.bot.service.change(1, (tx) => {
    tx.match.state.villagers[2].powers.lesser.effect = 'grandpa';
    tx.saveMatch();
  });
  await world.run(anna, 'dragon deal', { to: 's2', terms: 'One hen' });
  const to = `${world.table().seen('public').scenes[0].id}:s2`;
  await world.run(clara, 'village pledge', { to, help: 'grandpa', words: 'Never trust a hen' });
  if (what === 'the scene') await world.run(boris, 'dragon give-in', { words: 'Take it' });
  else world.bot.service.change(1, (tx) => end(tx, anna));
  await world.settle();
  for (const person of world.people) await world.run(person, 'game me');
  const shownTo = (person) => [...person.sees(person.dm), ...person.sees(world.channel)].map(textOf).join();
  const readers = world.people.filter((person) => shownTo(person).includes('Never trust a hen'));
  expect(readers.map(({ name }) => name)).toEqual(['Clara']);
});

test('by post, whoever’s pass is undone is pinged, and has a whole day to propose', async () => {
  const world = await openByPost();
  const [anna, boris, clara] = world.people;
  await getReady(world);
  await world.run(anna, 'dragon invite', { guest: 's4' });
  await world.run(clara, 'dragon pass');
  await world.pass(23 * HOUR);
  await world.run(anna, 'game undo');
  expect(world.latest().pinged).toEqual([clara.id]);
  await world.pass(2 * HOUR);
  expect([boris, clara].map(({ id }) => world.table().turnOf(id) !== undefined)).toEqual([true, true]);
});

test('a player’s orders are under My seat, and not in the log for whoever takes the seat', async () => {
  const world = await openVillage({ secrets: 'sealed' });
  const [anna, boris] = world.people;
  const elena = world.discord.addPerson(world.guild, 'Elena');
  await getReady(world);
  await world.run(boris, 'village orders', { dice: 'never' });
  await world.run(anna, 'dragon tell', { to: 's2', secret: 's1-little', words: 'Listen' });
  await world.run(boris, 'dragon give-in', { words: 'Go on' });
  expect(textOf((await world.click(boris, 'My seat')).message)).toContain('Play for me, to the end');
  await world.replace(anna, 's2', elena);
  const { message } = await world.run(elena, 'log export', { format: 'md' });
  const log = world.discord.file(message.attachments[0]).toString();
  expect(log).toContain('Found out');
  expect(log).not.toContain('Play for me');
});
