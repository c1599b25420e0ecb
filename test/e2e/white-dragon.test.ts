import { expect, test } from 'vitest';
import { controlsOf, nameOf, openBot, textOf } from '../support/bot.ts';
import { playByButtons, playByGameMe, playBySlash } from '../support/players.ts';

const SHORT = { tracks: '6', matches: 'quick' };

async function openVillage(options = SHORT, prepare = (_person) => {}) {
  const world = await openBot();
  world.people.forEach(prepare);
  await world.begin('white-dragon', { options });
  return world;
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
  for (const person of world.people) await world.click(person, 'Ready');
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

test('a die and its words are one message, and the cheapest answer is one press', async () => {
  const world = await openVillage();
  const [anna, boris] = world.people;
  for (const person of world.people) await world.click(person, 'Ready');
  await world.run(anna, 'dragon invite', { guest: 's2' });
  await world.click(boris, 'Give in');

  const { form } = await world.click(anna, 'Choose a die and speak');
  // If all of Anna's dice show one number, the form does not ask which.
  const lowest = form.components.find(({ component }) => component).component.options?.at(-1).value;
  const before = world.publicMessages().length;
  await anna.submit(form, { ...(lowest && { die: lowest }), vodka: 'The *tractor*', words: 'Drink, @everyone' });
  await world.settle();
  expect(world.publicMessages()).toHaveLength(before + 1);
  expect(textOf(world.latest())).toMatch(/tractor.*pours.*Drink/s);

  await world.click(boris, /^Match with [\d+]+$/);
  expect(world.publicText()).toContain('Glass 1.');

  await world.click(boris, /^Drink until/);
  expect(textOf(world.latest())).toMatch(/pours/);
});

test.each(['a button', 'the menu'])('an invitation is one press of %s', async (where) => {
  const world = await openVillage();
  const [anna] = world.people;
  for (const person of world.people) await world.click(person, 'Ready');
  const controls = controlsOf(world.latest());
  const menu = controls.find(({ options }) => options);
  const offers = where === 'a button' ? controls : menu.options;
  const { label, value } = offers.find((offer) => offer.label?.startsWith('Drink with'));
  await (value ? anna.pick(world.latest(), menu.custom_id, value) : anna.click(world.latest(), label));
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
  const { message } = await teller.pick(world.latest(), 'More choices…', 'Tell a secret for Love');
  const whom = controlsOf(message).find(({ options }) => options);
  const { form } = await teller.pick(message, whom.custom_id, whom.options[0].value);
  expect(form.components[0].content).toMatch(/^Which secret\? \*\*\S+ big secret\*\*$/m);
  await teller.submit(form, {});
  await world.settle();
  expect(world.publicText()).toContain('with a big secret to confess');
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
