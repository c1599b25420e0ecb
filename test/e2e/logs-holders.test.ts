import { expect, test } from 'vitest';
import { controlsOf, nameOf, textOf } from '../support/bot.ts';
import { openParlour } from '../support/parlour.ts';

const said = async (world, person, path, options = {}, where = world.channel) =>
  textOf((await world.run(person, path, options, where)).message);

async function download(world, person, path, options = {}) {
  const { message } = await world.run(person, path, options);
  return world.discord.file(message.attachments[0]).toString();
}

/** Anna's seat goes from her to an understudy, which throws, and then to Dmitri. */
async function changeHands() {
  const table = await openParlour();
  const { world, anna, boris, clara, dmitri } = table;
  await world.run(anna, 'parlour throw', { words: 'Luck!' });
  await world.run(anna, 'roll', { dice: 'd1000' });
  await world.run(boris, 'parlour confide', { to: 's1', secret: 'beetroot' });
  await world.run(anna, 'game leave');
  await world.run(boris, 'game understudy');
  await world.run(boris, 'parlour confide', { to: 's1', secret: 'turnip' });
  for (const person of [boris, clara]) await world.run(person, 'parlour throw');
  await world.pass(60_000);
  expect(world.publicText()).toContain('Birch throws');
  await world.run(boris, 'game replace', { player: 's1', with: dmitri });
  await world.run(dmitri, 'game join');
  expect(world.table().seat('s1').userId).toBe(dmitri.id);
  await world.run(boris, 'parlour confide', { to: 's1', secret: 'cabbage' });
  return table;
}

test('a secret names whoever was told it at the time, in pages and in every export', async () => {
  const { world, anna, dmitri } = await changeHands();
  const told = { beetroot: 'Anna', turnip: 'Birch (understudy)', cabbage: 'Dmitri' };
  const texts = [await said(world, dmitri, 'log show')];
  for (const format of ['md', 'html']) texts.push(await download(world, dmitri, 'log export', { format }));
  for (const text of texts) {
    const labels = text
      .replace(/<[^>]*>|[\\*:]/g, '')
      .matchAll(/Secret, for ([\w ()]+?)\s*Psst (\w+?t|turnip|cabbage)\b/g);
    expect(Object.fromEntries([...labels].map(([, name, secret]) => [secret, name]))).toEqual(told);
  }
  expect(texts[2]).toContain('<option value="s1">Anna, then Birch (understudy), then Dmitri</option>');

  const { entries, seats } = JSON.parse(await download(world, dmitri, 'log export', { format: 'json' }));
  const confided = entries.filter(({ text }) => text.startsWith('Psst'));
  expect(confided.map(({ toldTo }) => toldTo.join())).toEqual(Object.values(told));
  expect(seats[0]).toEqual({ seat: 's1', name: 'Dmitri', formerly: ['Anna', 'Birch (understudy)'] });
  expect(await download(world, anna, 'log export', { format: 'md' })).not.toMatch(/for Dmitri/);
});

test('what an empty seat is told does not name the player who had left it', async () => {
  const { world, anna, boris, clara } = await openParlour();
  await world.run(clara, 'game leave');
  await world.run(boris, 'parlour confide', { to: 's3', secret: 'beetroot' });
  const { message } = await world.run(anna, 'parlour win');
  await world.click(anna, controlsOf(message)[0].custom_id, message);
  expect(await said(world, anna, 'log show')).toContain('Secret, for an empty seat\nPsst: beetroot');
});

test("catching up and the personal copy go by a person's own moves", async () => {
  const { world, anna, dmitri } = await changeHands();
  expect(await said(world, dmitri, 'log recap')).toMatch(/^\W*So far/);
  await world.run(dmitri, 'parlour confide', { to: 's2', secret: 'radish' });
  await world.run(dmitri, 'parlour clap');
  await world.run(world.people[1], 'game undo');
  const movesOf = async (person) => JSON.parse(await download(world, person, 'privacy export')).tables[0].moves;
  const at = expect.stringMatching(/^20/);
  expect(await movesOf(anna)).toEqual([
    { at, action: 'throw', args: { words: 'Luck!' } },
    { at, action: 'roll', dice: [{ sides: 1000, value: expect.any(Number) }] },
  ]);
  expect(await movesOf(dmitri)).toEqual([
    { at, action: 'confide', args: { to: 's2', secret: 'radish' } },
    { at, action: 'clap', args: {}, undone: true },
  ]);
});

test('in a DM a player lists, opens and searches their own games', async () => {
  const { world, anna, boris, clara, dmitri } = await openParlour({ title: 'Here' });
  const { discord } = world;
  const [there, annex] = [discord.addChannel(world.guild, 'there'), discord.addChannel(world.guild, 'annex')];
  await world.begin('parlour', { players: [boris, anna], where: there, title: 'There' });
  await world.begin('parlour', { players: [boris, clara], where: annex, title: 'Without her' });
  for (const where of [world.channel, there, annex]) await world.run(boris, 'say', { text: 'hot samovar' }, where);
  await world.run(boris, 'say', { text: 'cold samovar' }, there);

  const { message } = await world.run(anna, 'log list', {}, anna.dm);
  const menu = controlsOf(message).find((control) => nameOf(control) === 'Read one');
  expect(menu.options.map(({ label }) => label)).toEqual(['Parlour: There', 'Parlour: Here']);
  expect(textOf((await anna.pick(message, 'Read one', '2')).message)).toContain('cold samovar');
  expect(await said(world, anna, 'log search', { text: 'samovar hot' }, anna.dm)).toContain('2 matches');
  expect(await said(world, anna, 'log show', {}, anna.dm)).toMatch(/^Which game\? Pick one from/);
  expect(await said(world, dmitri, 'log list', { player: anna }, dmitri.dm)).toMatch(/no such logs/);
});
