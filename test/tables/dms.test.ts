import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/engine/time.ts';
import { purge } from '../../src/logs/retention.ts';
import { forgetAgain } from '../../src/tables/forgetting.ts';
import { controlsOf, nameOf, textOf } from '../support/bot.ts';
import { sleepIn } from '../support/hours.ts';
import { openParlour } from '../support/parlour.ts';

const WITHOUT_DMS = {
  'switched off': (world, person) => world.run(person, 'game dms', { turn: 'off' }),
  closed: (_world, person) => person.closeDms(),
};

/** A game in which Boris has had no DM, and has read his seat. */
async function openWithout(stopDms = WITHOUT_DMS['switched off']) {
  const parlour = await openParlour({ begun: false });
  const { world, anna, boris, clara } = parlour;
  await stopDms(world, boris);
  for (const person of [boris, clara]) await world.run(person, 'game join');
  await world.run(anna, 'game options', { option: 'deadlines', value: 'off' });
  await world.run(anna, 'game start');
  const notices = (person = boris) =>
    person.sees(world.channel).filter((message) => textOf(message).includes('waiting for you under My seat'));
  await world.click(boris, 'My seat', notices()[0]);
  return {
    ...parlour,
    notices,
    confide: (secret, to = 's2') => world.run(anna, 'parlour confide', { to, secret }),
    mySeat: async (person = boris) => textOf((await world.run(person, 'game me')).message),
  };
}

describe.each(Object.entries(WITHOUT_DMS))('with DMs %s', (_how, stopDms) => {
  test('every secret is under My seat, in order, through a restart, and can be read again', async () => {
    const { world, boris, dms, confide, mySeat } = await openWithout(stopDms);
    const secrets = Array.from({ length: 20 }, (_, index) => `Key ${index}`);
    for (const secret of secrets) await confide(secret);
    await world.restart();
    expect([dms(boris), world.bot.service.store.outbox.depth()]).toEqual(['', 0]);
    expect((await mySeat()).match(/(?<=Psst: ).*/g)).toEqual(secrets);
    const { message } = await world.run(boris, 'game me');
    expect(textOf(message)).not.toContain('Psst');
    expect(textOf((await world.click(boris, 'Past secrets', message)).message)).toContain('Psst: Key 19');
  });

  test('they alone are told that something waits, and the channel sees nothing', async () => {
    const { world, boris, notices, confide, mySeat } = await openWithout(stopDms);
    expect(world.publicText()).not.toMatch(/DMs/);
    const before = world.publicMessages();
    for (const secret of ['The key', 'The map']) await confide(secret);
    await world.pass(MINUTE);
    expect(notices().map(({ onlyFor }) => onlyFor)).toEqual([boris.id]);
    await mySeat();
    await confide('The lamp');
    expect(notices()).toHaveLength(2);
    expect(world.publicMessages()).toEqual(before);
  });

  test('a substitute is given the secrets of the seat', async () => {
    const { world, anna, dmitri, confide, mySeat } = await openWithout();
    await confide('The key', 's3');
    await stopDms(world, dmitri);
    await world.replace(anna, 's3', dmitri);
    expect(await mySeat(dmitri)).toContain('Psst: The key');
  });

  test('the button under My seat turns them on', async () => {
    const { world, boris, dms, confide } = await openWithout(stopDms);
    boris.openDms();
    await world.click(boris, 'Turn DMs on', (await world.run(boris, 'game me')).message);
    await confide('The key');
    expect(dms(boris)).toContain('Psst: The key');
  });
});

test('someone who has been away is told when they are back, and reminded while it stays unread', async () => {
  const { world, boris, notices, confide } = await openWithout();
  await world.pass(15 * MINUTE);
  await confide('The key');
  const counts = [notices().length];
  for (const minutes of [0, 4, 1]) {
    await world.pass(minutes * MINUTE);
    await world.click(boris, 'clap');
    counts.push(notices().length);
  }
  expect(counts).toEqual([0, 1, 1, 2]);
});

test('a notice that does not arrive is given at their next interaction', async () => {
  const { world, boris, notices, confide } = await openWithout();
  world.discord.faults.fail({ with: 'close', route: 'followUp' });
  await confide('The key');
  expect(notices()).toHaveLength(0);
  await world.run(boris, 'game status');
  expect(notices()).toHaveLength(1);
});

test('a secret stays unread if the answer that showed it was lost', async () => {
  const { world, boris, confide, mySeat } = await openWithout();
  await confide('The key');
  world.discord.faults.fail({ with: 10062 });
  expect((await world.run(boris, 'game me')).kind).toBe('none');
  expect(await mySeat()).toContain('Psst: The key');
});

test('whoever takes another seat is not shown what the first was told', async () => {
  const { world, anna, boris, confide, mySeat } = await openWithout();
  await confide('The key');
  await world.run(boris, 'game leave');
  await world.replace(anna, 's3', boris);
  expect(await mySeat()).toMatch(/^(?!.*The key).*Card of s3/s);
});

test('a host without DMs learns of a missing permission under My seat', async () => {
  const { world, anna } = await openParlour();
  await world.run(anna, 'game dms', { turn: 'off' });
  world.discord.setPermissions(world.channel, { SendMessages: false });
  await world.click(anna, 'Throw');
  const { message } = await world.click(anna, 'My seat', anna.sees(world.channel).at(-1));
  expect(textOf(message)).toContain('I cannot post at your table');
});

test('the lobby says that secrets come by DM, and a DM has the button that stops them at every table', async () => {
  const { world, anna, boris, dms } = await openParlour({ begun: false });
  expect(textOf(world.latest())).toMatch(/Secrets.*by DM.*game dms/s);
  await world.run(boris, 'game join');
  await world.run(anna, 'game start');
  const before = dms(boris);
  const { message } = await world.click(boris, 'Turn DMs off', boris.sees(boris.dm)[0]);
  expect(controlsOf(message).map(nameOf)).toEqual(['Turn DMs on']);
  await world.begin('parlour', { players: [anna, boris], where: world.discord.addChannel(world.guild, 'other') });
  expect([dms(boris), dms(anna).match(/Card of/g).length]).toEqual([`${before}\n${textOf(message)}`, 2]);
});

describe('what is kept about a person', () => {
  test('is in their export, and goes when they are forgotten', async () => {
    const { world, boris, forget } = await openParlour();
    await world.run(boris, 'game dms', { turn: 'off' });
    const [file] = (await world.run(boris, 'privacy export')).message.attachments;
    expect(JSON.parse(world.discord.file(file))).toMatchObject({ dmsOff: true, dmChannelId: boris.dm.id });
    await forget(boris);
    expect(world.bot.service.store.people.get(boris.id)).toBeUndefined();
  });

  test('is not brought back by a backup, though they never sat down', async () => {
    const { world, dmitri, forget } = await openParlour();
    const { service } = world.bot;
    await world.run(dmitri, 'game dms', { turn: 'off' });
    const backedUp = service.store.people.get(dmitri.id);
    await forget(dmitri);
    service.store.people.save(backedUp);
    service.store.meta.remove('forgotten-lines');
    forgetAgain(service);
    expect(service.store.people.get(dmitri.id)).toBeUndefined();
  });

  test('goes 30 days after the last of their games has been deleted', async () => {
    const { world, anna, boris } = await openParlour();
    const { store, now } = world.bot.service;
    const isKeptAfter = async (days) => {
      await purge(store, now() + days * DAY, 100);
      return store.people.get(boris.id) !== undefined;
    };
    await world.run(anna, 'game end');
    expect([await isKeptAfter(99), await isKeptAfter(101), await isKeptAfter(130), await isKeptAfter(132)]).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });
});

test('My seat opens for someone who left a lobby with a DM unread, and is back in another seat', async () => {
  const { world, boris, clara } = await openParlour({ begun: false });
  boris.closeDms();
  for (const person of [boris, clara]) await world.run(person, 'game join');
  await sleepIn(world, boris, -1);
  await world.pass(7 * DAY + 5 * MINUTE);
  expect(world.bot.service.store.outbox.fromTable(1, `user:${boris.id}`)).toHaveLength(1);
  for (const command of ['game leave', 'game join']) await world.run(boris, command);
  expect(textOf((await world.run(boris, 'game me')).message)).not.toContain('fault');
});
