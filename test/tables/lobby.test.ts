import { expect, test } from 'vitest';
import { sha256 } from '../../src/engine/random.ts';
import { SECOND } from '../../src/engine/time.ts';
import { controlsOf, nameOf, openBot, textOf } from '../support/bot.ts';
import { openParlour } from '../support/parlour.ts';

test('a lobby says what is coming and what is recorded, and is the reply to the command', async () => {
  const { world } = await openParlour({ begun: false, title: 'Friday night' });
  const [lobby, ...others] = world.discord.messages(world.channel);
  expect(others).toEqual([]);
  expect(textOf(lobby)).toMatch(/Friday night[\s\S]*Content note[\s\S]*What is recorded[\s\S]*Anna \(host\)/);
  expect(controlsOf(lobby).map(nameOf)).toEqual(expect.arrayContaining(['Join', 'Start']));
});

test('a lobby names the pace, and only those options that have been changed', async () => {
  const { world, anna } = await openParlour({ begun: false });
  expect(textOf(world.latest())).toMatch(/Pace: Live$/m);
  await world.run(anna, 'game options', { option: 'room', value: 'blue' });
  await world.run(anna, 'game options', { option: 'deadlines', value: 'off' });
  await world.pass(5 * SECOND);
  expect(textOf(world.latest())).toMatch(/Pace: Live · Room: The blue room · Deadlines: Off$/m);
});

test.each([
  [false, /chat will be missing from the log/],
  [true, /and their messages and pictures here(?!.*missing)/],
])('with Message Content %s, a lobby says what becomes of chat', async (messageContent, said) => {
  const { world } = await openParlour({ begun: false, loopback: { messageContent } });
  expect(textOf(world.latest())).toMatch(said);
});

test('joining edits the lobby, and only its host starts it, with enough players', async () => {
  const { world, anna, boris, refuses } = await openParlour({ begun: false });
  await refuses(() => world.click(anna, 'Start'), /needs 1 more player/);
  await world.click(boris, 'Join');
  await world.pass(3 * SECOND);
  expect(world.publicMessages()).toHaveLength(1);
  expect(world.publicText()).toContain('Anna (host), Boris');
  await refuses(() => world.click(boris, 'Join'), /already have a seat/);
  await refuses(() => world.click(boris, 'Start'), /Only the host/);
  await refuses(() => world.run(boris, 'parlour clap'), /has not begun/);
  await world.click(anna, 'Start');
  expect(world.publicText()).toContain(sha256(world.table().record.seed));
  expect(world.publicText()).not.toContain(world.table().record.seed);
  await refuses(() => world.run(anna, 'game start'), /already begun/);
});

test('a full table turns a person away, unless an understudy can give way', async () => {
  const { world, anna, boris, clara, dmitri, refuses } = await openParlour({ begun: false });
  const elena = world.discord.addPerson(world.guild, 'Elena');
  await world.run(anna, 'game understudy');
  for (const person of [boris, clara, dmitri]) await world.run(person, 'game join');
  expect(world.table().seatsWith('person')).toHaveLength(4);
  await refuses(() => world.run(elena, 'game join'), /All 4 seats are taken/);
});

test('hosting passes on when the host leaves, and an empty lobby closes', async () => {
  const { world, anna, boris } = await openParlour({ begun: false });
  await world.run(boris, 'game join');
  await world.run(anna, 'game leave');
  expect(world.table().record.hostId).toBe(boris.id);
  await world.run(boris, 'game leave');
  expect(world.table().record.status).toBe('abandoned');
});

test("the game's options are the host's to set, until it begins", async () => {
  const { world, anna, boris, refuses } = await openParlour({ begun: false });
  await world.run(boris, 'game join');
  await refuses(() => world.run(boris, 'game options', { option: 'room', value: 'blue' }), /Only the host/);
  await refuses(
    () => world.run(anna, 'game options', { option: 'room', value: 'green' }),
    /The red room or The blue room/,
  );
  await refuses(() => world.run(anna, 'game options', { option: 'attic', value: 'on' }), /no such option/);
  const { message } = await world.click(anna, 'Options');
  await anna.pick(message, 'Where it is played', 'blue');
  await world.run(anna, 'game start');
  expect(world.publicText()).toContain('In the blue room');
  await refuses(() => world.run(anna, 'game options', { option: 'room', value: 'red' }), /fixed when the game began/);
});

test('a channel holds one table, and a thread is a table of its own', async () => {
  const { world, anna, boris, clara, dmitri, refuses } = await openParlour();
  await refuses(() => world.run(dmitri, 'game new', { game: 'parlour' }), /already has a table/);
  const { message } = await world.run(dmitri, 'game new', { game: 'parlour', thread: true });
  const thread = { id: /<#(\d+)>/.exec(message.content)[1] };
  await world.run(anna, 'game join', {}, thread);
  await world.run(dmitri, 'game start', {}, thread);
  await world.run(dmitri, 'parlour throw', {}, thread);
  await world.run(anna, 'parlour throw');

  expect(world.awaited(thread).map(({ name }) => name)).toEqual(['Anna']);
  expect(world.awaited().map(({ name }) => name)).toEqual(['Boris']);
  expect(world.publicText()).not.toContain('Dmitri throws');
  expect(world.publicText(thread)).not.toContain('Anna throws');
  expect(textOf((await world.run(clara, 'game list')).message)).toMatch(
    /table 1\): playing.*with you.*\n.*table 2\): playing, in/,
  );
  await refuses(() => world.run(anna, 'game me', {}, anna.dm), /cannot tell which table/);
  expect(textOf((await world.run(boris, 'game me', {}, boris.dm)).message)).toContain('Card of s2');
});

test('the list leaves out tables in channels that the reader cannot see', async () => {
  const { world, dmitri } = await openParlour();
  const general = world.discord.addChannel(world.guild, 'general');
  world.discord.setPermissions(world.channel, { ViewChannel: false }, dmitri);
  expect(textOf((await world.run(dmitri, 'game list', {}, general)).message)).toContain('no open tables');
});

test('a manager ends a table from any channel of its own server, and from no other', async () => {
  const { world, boris, refuses } = await openParlour();
  const { discord, guild } = world;
  const abroad = discord.addGuild('Abroad');
  const [general, foreignGeneral] = [guild, abroad].map((each) => discord.addChannel(each, 'general'));
  const [manager, foreigner] = [guild, abroad].map((each) => discord.addPerson(each, 'Manager', ['ManageGuild']));
  await refuses(() => world.run(boris, 'game end'), /Only the host/);
  await refuses(() => world.run(foreigner, 'game end', { table: '1' }, foreignGeneral), /no such table/);
  const { choices } = await manager.autocomplete(general, 'game end', 'table');
  await world.run(manager, 'game end', { table: choices[0].value }, general);
  expect(world.table().record.status).toBe('abandoned');
  expect(world.publicText()).toContain('A server manager has ended the game');
  await refuses(() => world.run(boris, 'parlour clap'), /game is over/);
});

test('a sequel keeps the seats and the last state, until the story is closed', async () => {
  const { world, anna, boris, dmitri, refuses } = await openParlour();
  const win = async () => world.click(anna, 'win', (await world.run(anna, 'parlour win')).message);
  await win();
  const ending = world.latest();
  expect(world.publicText()).toMatch(/Anna wins[\s\S]*Anna has won/);
  await refuses(() => world.click(dmitri, 'Play again'), /no seat/);
  await world.click(boris, 'Play again');
  const again = controlsOf(ending).find((control) => nameOf(control) === 'Play again');
  await refuses(() => boris.forge(ending, again.custom_id), /already gone on/);
  await world.click(anna, 'Start');
  expect(world.publicText()).toContain('round 2');
  expect(world.table().record).toMatchObject({ id: 2, previousId: 1, seriesId: 1, seriesDone: false });

  await win();
  await world.click(anna, 'Close the story');
  expect(world.bot.service.table(1).record.seriesDone).toBe(true);
});

test('a value that is none of an option’s is answered with their range, or else with their names', async () => {
  const world = await openBot();
  const [anna] = world.people;
  await world.run(anna, 'game new', { game: 'white-dragon' });
  const answerTo = async (option, value) => textOf((await world.run(anna, 'game options', { option, value })).message);
  expect(await answerTo('tracks', '31')).toMatch(/^“Track length” takes a whole number from \d+ to 30\.$/);
  expect(await answerTo('secrets', 'some')).toBe('“Secrets” can be Open or Sealed.');
});
