import { describe, expect, test } from 'vitest';
import { GAMES } from '../../../src/cli/games.ts';
import { refusal } from '../../../src/engine/index.ts';
import { controlsOf, nameOf, openBot, textOf } from '../../support/bot.ts';
import { openParlour, varied } from '../../support/parlour.ts';

const holders = (world) => world.table().allSeats.map(({ userId }) => world.discord.person(userId ?? '')?.name);

test.each(GAMES)(
  'in $title, whoever is offered a seat is not seated, named or written to until they accept',
  async (game) => {
    const world = await openBot({ people: game.seats.min + 2 });
    const [host, leaver] = world.people;
    const guest = world.people.at(-1);
    await world.begin(game.id, { players: world.people.slice(0, -1) });
    await world.run(host, 'game replace', { player: leaver.name, with: guest });
    const stored = JSON.stringify(world.bot.service.store.erasure.textsBy(guest.id));
    expect([holders(world)[1], guest.sees(guest.dm), stored]).toEqual([leaver.name, [], '[]']);
    expect(world.publicText()).not.toMatch(new RegExp(`${guest.name}|${guest.id}`));

    await world.click(guest, 'Accept the seat');
    expect(holders(world)[1]).toBe(guest.name);
    expect(controlsOf(world.latest()).map(nameOf)).not.toContain('Accept the seat');
  },
);

test('an offer is for one person, who can decline it', async () => {
  const { world, anna, clara, dmitri, refuses } = await openParlour();
  await world.run(anna, 'game replace', { player: 'Boris', with: dmitri });
  const offer = world.latest();
  await refuses(() => world.click(clara, 'Accept the seat'), /No seat here is on offer to you/);
  await world.click(dmitri, 'Decline');
  await refuses(
    () => dmitri.forge(offer, controlsOf(offer).find((it) => it.label === 'Accept the seat').custom_id),
    /No seat/,
  );
  expect(holders(world)).toEqual(['Anna', 'Boris', 'Clara']);
});

test('a lobby’s seat is offered too, and /game join accepts it', async () => {
  const { world, anna, dmitri } = await openParlour({ begun: false });
  await world.run(anna, 'game understudy');
  await world.run(anna, 'game replace', { player: 'Samovar', with: dmitri });
  expect(holders(world)).toEqual(['Anna', undefined]);
  await world.run(dmitri, 'game join');
  expect(holders(world)).toEqual(['Anna', 'Dmitri']);
});

test.each([true, false])('a removed player stays out until they are let back (begun: %s)', async (begun) => {
  const { world, anna, boris, clara, refuses, forget } = await openParlour({ begun });
  if (!begun) await world.run(boris, 'game join');
  await world.run(anna, 'game remove', { player: 'Boris' });
  await refuses(() => world.run(boris, 'game join'), /You were removed/);
  await refuses(() => world.run(boris, 'say', { text: 'Still here' }), /no seat/);
  await refuses(() => world.run(clara, 'game readmit', { player: boris }), /Only the host/);
  await world.run(anna, 'game readmit', { player: boris });
  await world.run(boris, 'game join');
  expect(holders(world)).toContain('Boris');

  await world.run(anna, 'game remove', { player: 'Boris' });
  await forget(boris);
  await refuses(() => world.run(boris, 'game join'), /You were removed/);
});

test('a removal holds for the sequel, and is not kept once the story is closed', async () => {
  const { world, anna, boris, refuses } = await openParlour();
  await world.run(anna, 'game remove', { player: 'Boris' });
  await world.click(anna, 'win', (await world.run(anna, 'parlour win')).message);
  await world.click(anna, 'Play again');
  await refuses(() => world.run(boris, 'game join'), /You were removed/);
  await world.run(anna, 'game end');
  expect(world.bot.service.store.admissions.exclusionOf(world.table().record, boris.id)).toBeUndefined();
});

test('Manage Server can remove anyone, the host included', async () => {
  const { world, anna, boris, refuses } = await openParlour();
  const manager = world.discord.addPerson(world.guild, 'Moderator', ['ManageGuild']);
  await refuses(() => world.run(boris, 'game remove', { player: 'Anna' }), /Only the host/);
  await world.run(manager, 'game remove', { player: 'Anna' });
  expect([holders(world), world.table().record.hostId]).toEqual([[undefined, 'Boris', 'Clara'], boris.id]);
  await refuses(() => world.run(anna, 'game join'), /You were removed/);
});

test('being forgotten is no way to a second seat', async () => {
  const { world, boris, clara, refuses, forget } = await openParlour();
  await world.run(boris, 'game leave');
  await forget(clara);
  await refuses(() => world.run(clara, 'game join'), /cannot take another/);
});

test('an understudy that minds a seat gives way to its player, and to no stranger', async () => {
  const { world, anna, boris, dmitri, refuses } = await openParlour();
  await world.run(boris, 'game leave');
  await world.run(anna, 'game understudy');
  await refuses(() => world.run(dmitri, 'game join'), /no latecomers/);
  await world.run(boris, 'game join');
  expect(holders(world)[1]).toBe('Boris');
});

test('whoever leaves a sequel’s lobby and joins again has their old seat', async () => {
  const { world, anna, boris } = await openParlour();
  await world.click(anna, 'win', (await world.run(anna, 'parlour win')).message);
  await world.click(anna, 'Play again');
  await world.run(boris, 'game leave');
  await world.run(boris, 'game join');
  expect(world.table().seatOf(boris.id).seat).toBe('s2');
});

test('a game’s lookups give a substitute nothing that was the last player’s own, and give it back to that player', async () => {
  const { world, anna, boris, dmitri } = await openParlour();
  const diary = async (person) => textOf((await world.run(person, 'parlour diary')).message);
  await world.run(boris, 'parlour ballot');
  await world.replace(anna, 'Boris', dmitri);
  expect(await diary(dmitri)).not.toContain('ballot');
  await world.replace(anna, 'Dmitri', boris);
  expect(await diary(boris)).toContain('ballot');
});

describe('a reserved seat', () => {
  const reserved = varied({ isReserved: (_seen, seat) => seat === 's1', shieldsPlayers: true });

  test('is taken by no stranger, nor by a player who has become host', async () => {
    const { world, anna, boris, clara, dmitri, refuses } = await openParlour(reserved);
    await world.run(anna, 'game leave');
    expect(controlsOf(world.latest()).map(nameOf)).not.toContain('Take the seat');
    await refuses(() => world.run(dmitri, 'game join'), /no latecomers/);
    for (const player of [boris, clara])
      await refuses(() => world.run(boris, 'game replace', { player: 's1', with: player }), /only its holder/);
    await world.run(anna, 'game join');
    expect(holders(world)[0]).toBe('Anna');
  });

  test('passes whole to whoever is appointed to it', async () => {
    const { world, anna, dmitri } = await openParlour(reserved);
    await world.run(anna, 'parlour ballot');
    await world.replace(anna, 'Anna', dmitri);
    expect(textOf((await world.run(dmitri, 'parlour diary')).message)).toContain('ballot');
  });

  test('keeps a stranger from hosting the deserted table', async () => {
    const { world, anna, boris, clara, dmitri } = await openParlour(reserved);
    for (const person of [boris, clara, anna]) await world.run(person, 'game leave');
    await world.run(dmitri, 'game join');
    expect(world.table().record.hostId).toBe(anna.id);
  });
});

test('a player can be offered the seat of Stalingrad’s Referee', async () => {
  const world = await openBot();
  const [anna, boris, clara] = world.people;
  await world.begin('stalingrad');
  await world.run(anna, 'game leave');
  await world.replace(boris, 'Anna', clara);
  expect(world.table().seatOf(clara.id).seat).toBe(world.table().match.state.referee);
});

test('a latecomer who has not been let in cannot speak, pause, be recorded or become host', async () => {
  const refuseLatecomer = (_seen, seat) => (seat === 's2' ? refusal('door', 'Wait at the door.') : undefined);
  const { world, anna, boris, clara, refuses, logOf } = await openParlour({
    ...varied({ refuseLatecomer }),
    loopback: { messageContent: true },
  });
  await refuses(() => world.run(boris, 'say', { text: 'Let me in' }), /Wait at the door/);
  await refuses(() => world.run(boris, 'game pause'), /Wait at the door/);
  boris.chat(world.channel, 'Knock knock');
  await world.run(anna, 'game leave');
  expect(await logOf(clara)).not.toContain('Knock knock');
  expect(world.table().record.hostId).toBe(clara.id);
});
