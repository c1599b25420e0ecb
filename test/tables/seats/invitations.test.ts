import { expect, test } from 'vitest';
import { textOf } from '../../support/bot.ts';
import { openParlour } from '../../support/parlour.ts';

const INVITE_ONLY = { option: 'invite-only', value: 'on' };

async function openClosedLobby() {
  const opened = await openParlour({ begun: false });
  await opened.world.run(opened.anna, 'game options', INVITE_ONLY);
  return opened;
}

test('an invite-only lobby seats those whom its host invites, and calls nobody who has not agreed', async () => {
  const { world, anna, boris, clara, refuses, dms } = await openClosedLobby();
  await world.pass(10_000);
  expect(textOf(world.latest())).toMatch(/The host invites players/);
  await refuses(() => world.click(boris, 'Join'), /invite-only/);
  await refuses(() => world.run(boris, 'game invite', { player: boris }), /Only the host can invite/);
  await refuses(() => world.run(anna, 'game invite', { player: anna }), /already have a seat/);

  for (const player of [boris, clara]) await world.run(anna, 'game invite', { player });
  await world.restart(10_000);
  expect(world.publicText() + dms(boris)).not.toMatch(new RegExp(`Boris|${boris.id}`));
  await world.click(boris, 'Accept the seat');
  await world.click(clara, 'Decline');
  await refuses(() => world.run(clara, 'game join'), /invite-only/);
  expect(world.table().seats.map(({ userId }) => userId)).toEqual([anna.id, boris.id]);

  await world.run(anna, 'game options', { ...INVITE_ONLY, value: 'off' });
  await world.run(clara, 'game join');
  expect(world.table().seats).toHaveLength(3);
});

test('an invitation is used once, and lets back someone who was removed', async () => {
  const { world, anna, boris, refuses } = await openClosedLobby();
  for (let round = 0; round < 2; round++) {
    await world.run(anna, 'game invite', { player: boris });
    await world.run(boris, 'game join');
    expect(world.table().seatOf(boris.id)).toBeDefined();
    await world.run(anna, 'game remove', { player: 'Boris' });
    await refuses(() => world.run(boris, 'game join'), /invite-only/);
  }
});

test("in an invite-only game, an empty seat is its player's to take back, and otherwise needs an offer", async () => {
  const { world, anna, boris, dmitri, refuses } = await openParlour();
  await world.run(anna, 'game options', INVITE_ONLY);
  await refuses(() => world.run(anna, 'game invite', { player: dmitri }), /No seat is free/);
  await world.run(boris, 'game leave');
  expect(textOf(world.latest())).not.toMatch(/Anyone may take/);
  await refuses(() => world.click(dmitri, 'Take the seat'), /invite-only/);
  await world.run(boris, 'game join');
  expect(world.table().seat('s2').userId).toBe(boris.id);
  await world.run(boris, 'game leave');
  await world.run(anna, 'game invite', { player: dmitri });
  await world.click(dmitri, 'Accept the seat');
  expect(world.table().seat('s2').userId).toBe(dmitri.id);
});

test('a sequel stays invite-only, and open to those who played the game before', async () => {
  const { world, anna, boris, dmitri, refuses } = await openParlour({ options: { 'invite-only': 'on' } });
  await world.click(anna, 'win', (await world.run(anna, 'parlour win')).message);
  await world.click(anna, 'Play again');
  await refuses(() => world.run(dmitri, 'game join'), /invite-only/);
  await world.run(boris, 'game leave');
  await world.run(boris, 'game join');
  expect(world.table().seatOf(boris.id).seat).toBe('s2');
});

test("an invitation is in its guest's export, and goes when they are forgotten or the table closes", async () => {
  const { world, anna, boris, clara, refuses, forget } = await openClosedLobby();
  for (const player of [boris, clara]) await world.run(anna, 'game invite', { player });
  const [file] = (await world.run(boris, 'privacy export')).message.attachments;
  expect(JSON.parse(world.discord.file(file)).offeredSeatAt).toEqual([world.table().id]);
  await forget(boris);
  await refuses(() => world.run(boris, 'game join'), /invite-only/);
  await world.run(anna, 'game end');
  expect(world.bot.service.store.admissions.tablesOffering(clara.id)).toEqual([]);
});
