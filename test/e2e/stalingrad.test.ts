import { expect, test } from 'vitest';
import { DAY } from '../../src/engine/time.ts';
import { controlsOf, nameOf, openBot, textOf } from '../support/bot.ts';
import { playByButtons } from '../support/players.ts';

/** Anna referees Boris and Clara, and Scenario 1 has been opened. */
async function openScenario(options = {}) {
  const world = await openBot({ people: 3 });
  const [anna, ...players] = world.people;
  await world.begin('stalingrad', { options });
  for (const player of players) await world.click(player, 'Take a ready-made character');
  await world.run(anna, 'charmed referee gather', { words: 'A cellar.' });
  await world.run(anna, 'charmed referee open', { strand: 'no-crossing' });
  return world;
}

const isJson = ({ filename }) => filename.endsWith('.json');

const terms = { difficulty: '8', task: 'Cross the square.', stakes: 'The bread.' };

/** Presses a button of the latest message, or picks the same from its menu. */
async function reach(world, person, label) {
  const message = world.latest();
  const menu = controlsOf(message).find(({ options }) => options?.some((option) => option.label === label));
  if (!menu) return world.click(person, label);
  return person.pick(message, menu.custom_id, menu.options.find((option) => option.label === label).value);
}

/** Sends a form, picking from its menus by label. */
async function send(world, person, { form }, fields) {
  const optionsOf = (name) => form.components.find(({ component }) => component?.custom_id === name).component.options;
  const entries = Object.entries(fields).map(([name, given]) => [
    name,
    Array.isArray(given)
      ? given.map((label) => optionsOf(name).find((option) => option.label.match(label)).value)
      : given,
  ]);
  await person.submit(form, Object.fromEntries(entries));
  await world.settle();
}

/** The Referee writes a danger for the first character, who rolls the d12. */
async function meetDanger(world) {
  const [referee] = world.awaited();
  const { task, stakes } = terms;
  await send(world, referee, await reach(world, referee, 'Write a danger: needs 5'), { who: [/./], task, stakes });

  const [player] = world.awaited();
  const { message: choosing } = await world.click(player, 'Choose dice');
  await player.pick(choosing, /Which dice/, ['d12#1']);
  await world.click(player, 'Roll', choosing);
}

test('a campaign is finished by buttons alone, with a restart between Scenarios, and its ballots stay secret', async () => {
  const world = await openBot({ people: 3 });
  const [anna] = world.people;
  const seen = () => world.table().seen('public');
  await world.begin('stalingrad', { options: { rotation: 'rotating', ballot: 'secret' } });
  for (let scenario = 1; scenario <= 6; scenario++) {
    await playByButtons(world, { seed: `${scenario}`, until: () => seen().phase.name === 'story' });
    await meetDanger(world);
    expect(seen()).toMatchObject({ scenario, spent: [12] });
    const [referee] = world.awaited();
    // The close is due only in Scenario 1. Before it is due, a form stands in the way of a slip.
    const { form } = scenario < 6 ? await world.click(referee, 'Close the Scenario') : {};
    expect(form !== undefined).toBe(scenario > 1 && scenario < 6);
    if (form) await referee.submit(form, {});
    await world.settle();
    await playByButtons(world, { seed: `${scenario}`, until: () => seen().scenario > scenario });
    await world.restart(DAY);
  }
  expect(world.table().record.status).toBe('finished');
  expect(world.publicText()).toContain('The battle is over.');

  await world.run(anna, 'log export', { format: 'json' });
  const [file] = anna.sees(world.channel).findLast(({ attachments }) => attachments.some(isJson)).attachments;
  const { entries } = JSON.parse(Buffer.from(world.discord.file(file)).toString());
  const ballots = entries.filter(({ text }) => text.startsWith('Your ballot'));
  expect(ballots.length).toBeGreaterThanOrEqual(5);
  for (const { audience } of ballots) expect(audience).toEqual(['s1']);
});

test('a Scenario with one danger is opened, posed, rolled and closed in five presses and four messages', async () => {
  const world = await openBot({ people: 3 });
  const [anna, boris, clara] = world.people;
  await world.begin('stalingrad');
  for (const player of [boris, clara]) await world.click(player, 'Take a ready-made character');
  await world.run(anna, 'charmed referee gather', { words: 'A cellar.' });
  const before = world.publicMessages().length;

  await world.click(anna, 'Open with Borders');
  const { message: ideas } = await world.click(anna, 'Ready-made dangers');
  expect(textOf(ideas)).toContain(`It falls to **${world.table().seen('public').characters[0].name}`);
  await world.click(anna, 'Pose: The last flour', ideas);
  await world.click(boris, /^Roll /);
  await world.click(anna, 'Close the Scenario');

  expect(world.table().seen('public').phase.name).toBe('vote');
  expect(world.publicMessages().length - before).toBe(4);
});

test('a danger, a help, a roll and a roll ahead each take their words in one form, from the latest message', async () => {
  const world = await openScenario();
  const [anna, boris, clara] = world.people;
  const write = async (person, label, fields) => send(world, person, await reach(world, person, label), fields);
  const [first, second] = world
    .table()
    .seen('public')
    .characters.map(({ name }) => name);
  const task = `${'The square is wide. '.repeat(199)}Cross it, quickly`;

  await write(anna, 'Write a danger: needs 5', { who: [first, second], task, stakes: 'The bread.' });
  await write(clara, 'Decide my roll ahead', { words: 'I count to ten, and follow.', aim: ['70%'] });
  await write(clara, 'Lend a hand', { how: 'Keep left of the tram.' });
  await write(boris, 'Write, then roll', { words: '*runs*\n\nNow or never.', aim: [/d/] });

  expect(world.publicText().match(/wide/g)).toHaveLength(199);
  expect(world.publicText()).toMatch(/left of the tram.*helps.*Now or never.*vs 5.*count to ten.*vs 5/s);
  expect(world.awaited()).toEqual([anna]);
});

test('the chance follows the dice as they are picked, and of two who reach for the d12 one is told', async () => {
  const world = await openScenario();
  const [anna, boris, clara] = world.people;
  await world.run(anna, 'charmed referee challenge', { who: 's2 s3', ...terms });
  const { message } = await world.click(boris, 'Choose dice');
  expect(textOf((await boris.pick(message, /Which dice/, ['d6#1', 'd8#1'])).message)).toContain('9 in 16');

  const reaching = [boris, clara].map((person) => person.command(world.channel, 'charmed roll', { dice: 'd12' }));
  const [, late] = await Promise.all(reaching);
  await world.settle();
  expect(late.message.onlyFor).toBe(clara.id);
  expect(textOf(late.message)).toContain('it has been taken or spent');
  expect(world.table().seen('public').spent).toEqual([12]);
});

test('dice are typed as a player would write them', async () => {
  const world = await openScenario();
  const [anna, boris] = world.people;
  await world.run(anna, 'charmed referee challenge', { who: 's2', ...terms });
  const { choices } = await boris.autocomplete(world.channel, 'charmed roll', 'dice', '2d4');
  expect(choices[0]).toEqual({ name: 'd4 from the bowl, d4 from the bowl', value: 'd4,d4' });
  await world.run(boris, 'charmed roll', { dice: '2D4 + 1d12 + own d6' });
  expect(world.table().seen('public').spent).toEqual([4, 4, 12, 6]);
});

test('helping with a fear, or spending a Charm that you lack, is refused in private', async () => {
  const world = await openScenario();
  const [anna, boris, clara] = world.people;
  await world.run(anna, 'charmed referee challenge', { who: 's2', fears: 's3-2', ...terms });
  const refusals = [
    await world.run(clara, 'charmed help', { how: 'So.' }),
    await world.run(boris, 'charmed miracle', { how: 'So.' }),
  ];
  expect(refusals.map(({ message }) => [message.onlyFor, textOf(message)])).toEqual([
    [clara.id, expect.stringContaining('Nobody helps with something that they fear')],
    [boris.id, expect.stringContaining('You have no Charm')],
  ]);
  expect(world.publicText()).not.toContain('touches a fear');
});

test('a secret ballot shows the channel only totals, and a week later the story and board come back', async () => {
  const world = await openScenario({ ballot: 'secret' });
  const [anna] = world.people;
  await world.run(anna, 'charmed referee close');
  const [forBoris, forClara] = controlsOf(world.latest()).map(nameOf);
  const [first, second] = [forBoris.replace(' (Boris)', ''), forClara.replace(' (Clara)', '')];
  expect([forBoris, forClara]).toEqual([`${first} (Boris)`, `${second} (Clara)`]);
  const { message: mistaken } = await world.run(anna, 'charmed vote', { character: 's2' });
  expect([mistaken.onlyFor, textOf(mistaken)]).toEqual([anna.id, expect.stringContaining('This vote is secret')]);
  await world.click(anna, forBoris);
  expect(world.publicText()).toContain(`Votes: ${first} 2, ${second} 1.`);
  expect(world.publicText()).not.toMatch(/votes for (?!their own)|ballot is for/);

  await world.run(anna, 'game pause');
  await world.restart(7 * DAY);
  const before = world.publicMessages().length;
  await world.run(anna, 'game resume');
  const resumed = world.publicMessages().slice(before).map(textOf).join('\n');
  expect(resumed).toContain('Theme: ');
  expect(resumed).toMatch(new RegExp(`${first}, played by Boris: 1 Charm`));
});

const sheetsOf = async (world, person) => textOf((await world.run(person, 'charmed character sheets')).message);

test('a stranger who joins does not get the desk that the Referee left', async () => {
  const world = await openScenario();
  const [anna, boris] = world.people;
  const stranger = world.discord.addPerson(world.guild, 'Elena');
  await world.run(boris, 'charmed character notes', { notes: 'Under the stove' });
  await world.run(anna, 'game leave');
  await world.run(stranger, 'game join');
  expect(world.table().seat('s1').occupancy).toBe('vacant');
  expect(await sheetsOf(world, stranger)).not.toContain('Under the stove');
});

test('notes are taken in a DM at once, and outlast an undo and a command that gives none', async () => {
  const world = await openScenario();
  const [anna, boris] = world.people;
  await world.run(boris, 'charmed character notes', { notes: 'Under the stove' }, boris.dm);
  await world.run(anna, 'game undo');
  expect(world.table().seen('public').phase.name).toBe('opening');
  const { form } = await world.run(boris, 'charmed character notes');
  expect(form.components.at(-1).component.value).toBe('Under the stove');
});

test('an undo passes over a character who is being written', async () => {
  const world = await openBot({ people: 3 });
  const [anna, boris] = world.people;
  await world.begin('stalingrad');
  await world.run(anna, 'charmed referee gather', { words: 'A cellar.' });
  const identity = { exemption: 'old', name: 'Zoya', personality: 'Wry', background: 'A baker', goal: 'An oven' };
  await world.run(boris, 'charmed character write', identity);
  await world.run(boris, 'charmed character traits', {
    strength1: 'a',
    strength2: 'b',
    strength3: 'c',
    fear1: 'd',
    fear2: 'e',
  });
  await world.run(anna, 'game undo');
  const { phase, drafts } = world.table().seen('s2');
  expect([phase.gathered, drafts[0].fears.map(world.table().plain)]).toEqual([false, ['d', 'e']]);
});

const dmsOf = (person) => person.sees(person.dm).map(textOf).join('\n');

const UNUSED = {
  'the Scenario closes on a promise of help': async (world, [anna, boris]) => {
    await world.run(boris, 'charmed ahead help', { to: 'anyone', words: 'My own words' });
    await world.run(anna, 'charmed referee close', { words: 'Night falls.' });
    return boris;
  },
  'a promise is taken back': async (world, [, boris]) => {
    await world.run(boris, 'charmed ahead help', { to: 'anyone', words: 'My own words' });
    await world.run(boris, 'charmed ahead take-back', { what: 'help' });
    return boris;
  },
  'a danger is withdrawn before a roll that was decided ahead': async (world, [anna, , clara]) => {
    await world.run(anna, 'charmed referee challenge', { ...terms, who: 's2 s3' });
    await world.run(clara, 'charmed ahead roll', { aim: 'even', words: 'My own words' });
    await world.run(anna, 'charmed referee withdraw');
    return clara;
  },
  'the Scenario closes on a danger that was lined up': async (world, [anna, boris]) => {
    await world.run(anna, 'charmed referee challenge', { ...terms, who: 's2' });
    await world.run(anna, 'charmed referee challenge', { ...terms, who: 's3', task: 'My own', stakes: 'words' });
    await world.run(boris, 'charmed decline', { words: 'No.' });
    await world.run(anna, 'charmed referee close', { words: 'Night falls.' });
    return anna;
  },
};

test.each(Object.entries(UNUSED))('words written ahead go back to their author alone when %s', async (_when, play) => {
  const world = await openScenario();
  const author = await play(world, world.people);
  const readers = world.people.filter((person) => /not used:\nMy own\swords/.test(dmsOf(person)));
  expect(readers.map(({ name }) => name)).toEqual([author.name]);
  expect(world.publicText()).not.toContain('My own');
});

test('words written ahead are not given back once posted, nor to a substitute', async () => {
  const world = await openScenario();
  const [anna, boris, clara] = world.people;
  const elena = world.discord.addPerson(world.guild, 'Elena');
  await world.run(boris, 'charmed ahead help', { to: 'anyone', words: 'I carry the pail' });
  await world.run(clara, 'charmed ahead help', { to: 'anyone', words: 'I hold the door' });
  await world.replace(anna, 's2', elena);
  await world.run(anna, 'charmed referee challenge', { ...terms, who: 's2' });
  expect(world.publicText()).toContain('I hold the door');
  expect([anna, clara, elena].map(dmsOf).join()).not.toMatch(/I hold the door|I carry the pail/);
});

test('the stakes that are written for a routine task are posted', async () => {
  const world = await openScenario();
  await world.run(world.people[0], 'charmed referee challenge', { ...terms, who: 's2', difficulty: '0' });
  expect(world.publicText()).toMatch(/At stake: The bread\.\nFor .* this is routine/);
});

test('what the Referee gave ahead is not in the log for whoever takes the seat', async () => {
  const world = await openScenario({ ballot: 'secret' });
  const [anna] = world.people;
  const [elena, fedor] = ['Elena', 'Fedor'].map((name) => world.discord.addPerson(world.guild, name));
  await world.run(anna, 'charmed referee challenge', { ...terms, who: 's2' });
  await world.run(anna, 'charmed referee challenge', { ...terms, who: 's3', task: 'A dog in the yard.' });
  await world.run(anna, 'charmed ahead vote', { character: 's3' });
  await world.run(elena, 'game join');
  await world.click(elena, 'Take a ready-made character', (await world.run(elena, 'game me')).message);
  await world.replace(anna, 's1', fedor);
  const { message } = await world.run(fedor, 'log export', { format: 'md' });
  const log = world.discord.file(message.attachments[0]).toString();
  expect(log).toContain('What the others do not know');
  expect(log).not.toMatch(/You will vote|A dog in the yard/);
});
