import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/cli/games.ts';
import { HOUR } from '../../src/engine/time.ts';
import { MAX_SUBJECT } from '../../src/tables/subjects.ts';
import { controlsOf, nameOf, openBot, textOf } from '../support/bot.ts';
import { openParlour } from '../support/parlour.ts';

async function openAvoiding(opening = {}) {
  const opened = await openParlour(opening);
  const { world, anna } = opened;
  return {
    ...opened,
    avoid: (person, subject, how) => world.run(person, 'avoid', { subject, ...(how && { how }) }),
    board: async () => textOf((await world.run(anna, 'game status')).message),
  };
}

test("the lobby's button puts a subject on the lobby, and then on the board, the game's sequel included", async () => {
  const { world, anna, boris, board } = await openAvoiding({ begun: false });
  await world.click(boris, 'Join');
  const { form } = await world.click(boris, 'Avoid a subject');
  await boris.submit(form, { subject: '*spiders*', how: 'offstage' });
  await world.settle();
  const listed = 'Keep off stage: \\*spiders\\*';
  expect(textOf(world.latest())).toContain(listed);
  await world.click(anna, 'Start');
  expect(await board()).toContain(listed);
  expect(textOf(world.latest())).not.toContain('spiders');
  await world.click(anna, 'win', (await world.run(anna, 'parlour win')).message);
  await world.click(anna, 'Play again');
  expect(textOf(world.latest())).toContain(listed);
});

test('in play, and in a pause, it costs the channel one line with no name', async () => {
  const { world, anna, boris, avoid } = await openAvoiding();
  await world.run(anna, 'game pause');
  const before = world.publicMessages().length;
  await avoid(boris, 'Spiders');
  const added = world.publicMessages().slice(before);
  expect(added.map(textOf)).toEqual(['*Someone asks to leave this out: Spiders*']);
  expect(added[0].interaction ?? added[0].replyTo).toBeUndefined();
  const { message } = await anna.messageCommand(added[0], 'Who wrote this?');
  expect(textOf(message)).toBe('No author is recorded: “Spiders”');
});

test.each(['command', 'form'])('from a %s in a DM, it waits until its author has seen where it goes', async (how) => {
  const { world, boris, times, refuses } = await openAvoiding();
  const ask = async (subject) => {
    if (how === 'command') return (await world.run(boris, 'avoid', { subject, how: 'offstage' }, boris.dm)).message;
    const { form } = await world.click(
      boris,
      'Avoid a subject',
      (await world.run(boris, 'avoid', {}, boris.dm)).message,
    );
    return (await boris.submit(form, { subject, how: 'offstage' })).message;
  };
  const [spiders, rats, wasps] = [await ask('Spiders'), await ask('Rats'), await ask('Wasps')];
  expect(textOf(spiders)).toMatch(/will leave this DM[\s\S]*Spiders/);
  await world.click(boris, 'Cancel', rats);
  expect(world.table().record.subjects).toEqual([]);
  await world.click(boris, controlsOf(spiders)[0].custom_id, spiders);
  expect(times('keep this off stage: Spiders')).toBe(1);
  await world.restart();
  await refuses(() => boris.click(wasps, controlsOf(wasps)[0].custom_id), /Send it again/);
  expect(textOf(world.discord.message(wasps))).toContain('Wasps');
  expect(world.publicText()).not.toMatch(/Rats|Wasps/);
});

test.each(['channel', 'DM'])('from a %s, no row holds who named it, their seat or their interaction', async (from) => {
  const { world, boris, avoid } = await openAvoiding();
  const rows = () => {
    const db = new Sqlite(world.databasePath, { readonly: true });
    const names = db.prepare("select name from sqlite_master where type = 'table'").pluck().all();
    const all = names.flatMap((name) =>
      db
        .prepare(`select * from "${name}"`)
        .all()
        .map((row) => `${name} ${JSON.stringify(row)}`),
    );
    db.close();
    return all;
  };
  const before = new Set(rows());
  const asked = from === 'DM' && (await world.run(boris, 'avoid', { subject: 'Spiders' }, boris.dm)).message;
  const waiting = rows();
  await (asked ? world.click(boris, controlsOf(asked)[0].custom_id, asked) : avoid(boris, 'Spiders'));
  const changed = [...waiting, ...rows()].filter((row) => !before.has(row));
  expect(changed.join()).toContain('Spiders');
  expect(changed.filter((row) => new RegExp(`^interactions|${boris.id}|"s2\\\\?"`).test(row))).toEqual([]);
  expect(JSON.stringify(world.logged)).not.toMatch(new RegExp(`${boris.id}|Spiders`));
});

test('naming one again can only make it stricter', async () => {
  const { anna, boris, avoid, board, refuses } = await openAvoiding();
  await avoid(boris, 'Spiders', 'offstage');
  await avoid(anna, ' spiders ');
  await refuses(() => avoid(boris, 'SPIDERS', 'offstage'), /already/);
  expect((await board()).match(/.*spiders.*/gi)).toEqual(['> Leave out: Spiders']);
});

test('only the host removes one, in the open, and its words leave the log', async () => {
  const { world, anna, boris, avoid, board, refuses, logOf, times } = await openAvoiding();
  for (const subject of ['Spiders', 'Rude words']) await avoid(boris, subject);
  const search = async () => textOf((await world.run(anna, 'log search', { text: 'rude' })).message);
  expect(await search()).toContain('Someone asks');
  expect(controlsOf((await world.run(boris, 'avoid')).message).map(nameOf)).toEqual(['Avoid a subject']);

  const { message } = await world.run(anna, 'avoid');
  const { value } = controlsOf(message)[1].options[1];
  await refuses(() => boris.forge(world.latest(), value), /Only the host/);
  await anna.pick(message, 'Remove a subject…', value);
  await world.settle();
  expect(times('The host has removed a subject')).toBe(1);
  expect(await board()).toContain('Leave out: Spiders\n');
  expect(await logOf(anna)).not.toContain('Rude');
  expect(await search()).not.toContain('Someone asks');
});

test('an onlooker names none, nor does someone who is timed out', async () => {
  const { world, boris, dmitri, avoid, refuses } = await openAvoiding();
  await refuses(() => avoid(dmitri, 'Spiders'), /no seat[\s\S]*Spiders/);
  const { form } = await world.click(boris, 'Avoid a subject', (await world.run(boris, 'game status')).message);
  world.discord.timeOut(world.guild, boris, HOUR);
  await refuses(() => boris.submit(form, { subject: 'Spiders' }), /may not send[\s\S]*Spiders/);
});

test.each(GAMES)('the list is bounded, and the lobby of $title shows all of it', async ({ id }) => {
  const world = await openBot();
  const [anna] = world.people;
  await world.run(anna, 'game new', { game: id });
  const avoid = (nth) => world.run(anna, 'avoid', { subject: `No ${nth} `.padEnd(MAX_SUBJECT, 'x') });
  for (let nth = 1; nth <= 15; nth++) await avoid(nth);
  expect(textOf((await avoid(16)).message)).toMatch(/is full[\s\S]*No 16/);
  expect(textOf(world.latest())).toMatch(/No 15[\s\S]*Anna \(host\)/);
});

test.each([false, true])(
  'a removed subject leaves the channel, from the lobby on (in a sequel: %s)',
  async (isSequel) => {
    const { world, anna, boris, avoid, times } = await openAvoiding({ begun: false });
    await world.click(boris, 'Join');
    await avoid(boris, 'Rude words', 'offstage');
    await world.click(anna, 'Start');
    for (const subject of ['Spiders', 'Rude words', 'Rats']) await avoid(boris, subject);
    if (isSequel) {
      await world.click(anna, 'win', (await world.run(anna, 'parlour win')).message);
      await world.click(anna, 'Play again');
    }
    for (const subject of ['Spiders', 'Rude words']) {
      const { message } = await world.run(anna, 'avoid');
      const { value } = controlsOf(message)[1].options.find(({ label }) => label.includes(subject));
      await anna.pick(message, 'Remove a subject…', value);
      await world.pass(10_000);
      expect(times(subject)).toBe(0);
    }
    expect(times('leave this out: Rats')).toBe(1);
  },
);
