import { expect, test } from 'vitest';
import { everyone, line, MAX_WORDS } from '../../src/engine/index.ts';
import { HOUR } from '../../src/engine/time.ts';
import { controlsOf, nameOf, textOf } from '../support/bot.ts';
import { openParlour, parlour, varied } from '../support/parlour.ts';

const SECRET = 'The key is in the samovar';

async function openWhispering(parts = {}) {
  const opened = await openParlour(varied(parts));
  const { world, anna } = opened;
  await world.run(anna, 'game options', { option: 'deadlines', value: 'off' });
  const whisper = (from, to, text = SECRET, where = world.channel) => world.run(from, 'whisper', { to, text }, where);
  return {
    ...opened,
    whisper,
    latestDm: (person) => person.sees(person.dm).at(-1),
    givesBack: (from, to, why) => opened.refuses(() => whisper(from, to), new RegExp(`${why}[\\s\\S]*${SECRET}`)),
    win: async () => world.click(anna, 'win', (await world.run(anna, 'parlour win')).message),
    offered: async (person) =>
      (await person.autocomplete(world.channel, 'whisper', 'to')).choices.map(({ name }) => name),
  };
}

test('a whisper reaches one character, who can answer it, and the channel sees nothing', async () => {
  const { world, anna, boris, clara, dms, whisper, latestDm, offered } = await openWhispering();
  const before = [world.publicMessages(), dms(anna), dms(clara)];
  expect(await offered(anna)).toEqual(['Lord Boris', 'Lord Clara']);
  const { message } = await whisper(anna, 'bor');
  expect([message.onlyFor, textOf(message)]).toEqual([anna.id, expect.stringContaining(SECRET)]);
  expect(textOf(latestDm(boris))).toContain(`**Lord Anna:** *(whispering to Lord Boris)* ${SECRET}`);
  expect([world.publicMessages(), dms(anna), dms(clara)]).toEqual(before);

  const { form } = await world.click(boris, 'Answer Lord Anna', latestDm(boris));
  expect([form.title, form.components[0].label]).toEqual([
    'Whisper to Lord Anna',
    expect.stringMatching(/All can read/),
  ]);
  await boris.submit(form, { text: 'y'.repeat(MAX_WORDS) });
  await world.settle();
  expect(dms(anna).match(/y{9,}/g).join('')).toHaveLength(MAX_WORDS);
  expect(controlsOf(latestDm(anna)).map(nameOf)).toContain('Answer Lord Boris');
  expect(world.publicMessages()).toEqual(before[0]);
});

test('it opens to the other players with the last of the secrets, and never to an onlooker', async () => {
  const { world, anna, boris, clara, dmitri, whisper, logOf, win } = await openWhispering();
  await whisper(anna, `<@${boris.id}>`);
  const readers = async () => {
    const found = [];
    for (const person of [anna, boris, clara, dmitri])
      if ((await logOf(person)).includes(SECRET)) found.push(person.name);
    return found;
  };
  expect(await readers()).toEqual(['Anna', 'Boris']);
  await win();
  expect(await readers()).toEqual(['Anna', 'Boris']);
  await world.click(anna, 'Close the story');
  expect(await readers()).toEqual(['Anna', 'Boris', 'Clara']);
});

test('with closed DMs it waits under My seat, with its buttons, and again under Past secrets', async () => {
  const { world, anna, boris, whisper } = await openWhispering();
  boris.closeDms();
  await whisper(anna, 'Boris');
  const seat = (await world.run(boris, 'game me')).message;
  const past = (await world.click(boris, 'Past secrets', seat)).message;
  for (const message of [seat, past]) {
    expect(textOf(message)).toContain(SECRET);
    expect(controlsOf(message).map(nameOf)).toEqual(expect.arrayContaining(['Answer Lord Anna', 'Refuse whispers']));
  }
});

test.each([false, true])('a substitute reads none, sent or received (a reserved seat: %s)', async (isReserved) => {
  const { world, anna, boris, dmitri, dms, whisper, logOf } = await openWhispering({ isReserved: () => isReserved });
  boris.closeDms();
  await whisper(anna, 'Boris');
  await whisper(boris, 'Clara');
  await world.replace(anna, 's2', dmitri);
  const sent = dms(dmitri);
  await world.run(dmitri, 'game dms', { turn: 'off' });
  await world.click(dmitri, 'Past secrets', (await world.run(dmitri, 'game me')).message);
  await world.run(dmitri, 'log recap');
  await world.run(dmitri, 'log search', { text: 'key' });
  expect([sent, await logOf(dmitri), ...dmitri.sees(world.channel).map(textOf)].join()).not.toContain('samovar');
  expect(await logOf(boris)).toContain(SECRET);
});

test('an answer never reaches a substitute for the whisperer', async () => {
  const { world, anna, boris, dmitri, dms, whisper, latestDm } = await openWhispering();
  await whisper(boris, 'Anna', 'Psst');
  const { form } = await world.click(anna, 'Answer Lord Boris', latestDm(anna));
  await world.replace(anna, 's2', dmitri);
  const { message } = await anna.submit(form, { text: SECRET });
  await world.settle();
  expect(textOf(message)).toMatch(/has left.*samovar/s);
  expect(dms(dmitri)).not.toContain(SECRET);

  await whisper(dmitri, 'Anna', 'Psst');
  await anna.submit((await world.click(anna, 'Answer Lord Dmitri', latestDm(anna))).form, { text: SECRET });
  await world.settle();
  expect(dms(dmitri)).toContain(SECRET);
});

test('a player can refuse whispers, and allow them again', async () => {
  const { world, anna, boris, whisper, givesBack, latestDm } = await openWhispering();
  await whisper(anna, 'Boris', 'Psst');
  await world.click(boris, 'Refuse whispers', latestDm(boris));
  await world.restart();
  await givesBack(anna, 'Boris', 'takes no whispers');
  await givesBack(boris, 'Anna', 'Allow whispers');
  const { message } = await world.run(boris, 'privacy export');
  expect(JSON.parse(world.discord.file(message.attachments[0])).whispersOff).toBe(true);
  await world.click(boris, 'Allow whispers', (await world.run(boris, 'game me')).message);
  await whisper(anna, 'Boris');
  expect(textOf(latestDm(boris))).toContain(SECRET);
});

test('one that cannot be delivered is given back', async () => {
  const { world, anna, boris, clara, dmitri, givesBack, offered, win } = await openWhispering();
  await givesBack(anna, 'Anna', 'your own character');
  await givesBack(anna, 'Rasputin', 'Nobody here plays');
  await givesBack(dmitri, 'Anna', 'no seat');
  await world.run(clara, 'game leave');
  await givesBack(anna, 'Clara', 'No person plays');
  await world.click(anna, 'Seat an understudy');
  await givesBack(anna, 's3', 'No person plays');
  expect(await offered(anna)).toEqual(['Lord Boris']);
  await world.run(boris, 'game pause');
  await givesBack(anna, 'Boris', 'during a pause');
  await world.run(boris, 'game resume');
  await win();
  await givesBack(anna, 'Boris', 'is over');
});

test('it needs no further step in a DM, where someone who is timed out is refused too', async () => {
  const { world, anna, boris, dms, whisper } = await openWhispering();
  await whisper(anna, 'Boris', 'Psst', anna.dm);
  expect(dms(boris)).toContain('Psst');
  world.discord.timeOut(world.guild, anna, HOUR);
  const { message } = await whisper(anna, 'Boris', SECRET, anna.dm);
  expect(textOf(message)).toMatch(/may not send messages[\s\S]*samovar/);
  expect(dms(boris)).not.toContain(SECRET);
});

test('five in a row wait for an answer, or for an hour', async () => {
  const { world, anna, boris, dms, whisper, givesBack } = await openWhispering();
  for (const relief of [() => whisper(boris, 'Anna', 'Hush'), () => world.pass(HOUR + 1)]) {
    for (let sent = 0; sent < 5; sent++) await whisper(anna, 'Boris', 'Psst');
    await givesBack(anna, 'Boris', 'yet to answer');
    await relief();
  }
  await whisper(anna, 'Boris', 'Psst');
  expect(dms(boris).match(/Psst/g)).toHaveLength(11);
});

test('the rules do not learn that a seat has whispered', async () => {
  const apply = (_state, me, _args, ctx) =>
    ctx.emit({ line: line('story', `Written: ${ctx.hasWritten(me)}`) }, everyone);
  const { world, anna, whisper, times } = await openWhispering({
    actions: { clap: { ...parlour.actions.clap, apply } },
  });
  await whisper(anna, 'Boris');
  await world.run(anna, 'parlour clap');
  expect(times('Written: false')).toBe(1);
});

test('in a class, a student whispers only to a teacher, and it never opens', async () => {
  const inClass = { shieldsPlayers: true, isReserved: (_seen, seat) => seat === 's1' };
  const { world, anna, boris, clara, whisper, givesBack, offered, logOf, win } = await openWhispering(inClass);
  expect([await offered(boris), await offered(anna)]).toEqual([['Lord Anna'], ['Lord Boris', 'Lord Clara']]);
  for (const to of ['Clara', 's3', 'Rasputin']) await givesBack(boris, to, 'only to a teacher');
  await whisper(boris, 'Anna');
  await win();
  await world.click(anna, 'Close the story');
  expect([await logOf(anna), await logOf(clara)].map((log) => log.includes(SECRET))).toEqual([true, false]);
});
