import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/engine/time.ts';
import { MessageFlag } from '../../../src/practice/fake-discord/protocol.ts';
import { openBot, textOf } from '../../support/bot.ts';
import { countdownsIn, passUntil, pingsOf, sleepIn } from '../../support/hours.ts';
import { openParlour, parlour, varied } from '../../support/parlour.ts';
import { playBySlash } from '../../support/players.ts';

const away = (world, person, until) => world.run(person, 'game away', { until });

/** In whole hours from now. */
const deadlineIn = (world) => Math.round((world.table().dueAt('deadline') - world.table().gameTime) / HOUR);

async function passDays(world, days) {
  for (let day = 0; day < days; day++) await world.pass(DAY);
}

test('a sleeper is pinged on waking, even after a restart, and the table sees only when they are back', async () => {
  const { world, anna, boris } = await openParlour({ pace: 'daily' });
  const wakes = await sleepIn(world, boris, -1);
  await world.click(anna, 'Throw');
  expect(textOf(world.latest())).toMatch(/Waiting on Boris \(away, back <t:\d+:R>\)\./);
  expect(countdownsIn(world.latest())[0]).toBe(wakes);
  await world.restart();
  await passUntil(world, wakes - MINUTE);
  expect(pingsOf(world, boris)).toBe(0);
  await world.pass(MINUTE);
  expect(world.latest()).toMatchObject({ pinged: [boris.id], content: expect.not.stringContaining('away') });
  expect(world.publicText()).not.toMatch(/UTC|sleep/);
});

test('a deadline that would fall in the night falls four hours after waking', async () => {
  const { world, anna, times } = await openParlour({ pace: 'daily' });
  const wakes = await sleepIn(world, anna, 22);
  expect(countdownsIn(world.latest()).at(-1)).toBe(wakes + 4 * HOUR);
  await passUntil(world, wakes + 4 * HOUR - MINUTE);
  expect(times('Anna passes')).toBe(0);
  await world.pass(MINUTE);
  expect(times('Anna passes')).toBe(1);
});

test('a reminder and a nudge wait for the morning, and come as one ping', async () => {
  const { world, anna, boris, times } = await openParlour({ pace: 'daily' });
  const wakes = await sleepIn(world, anna, 10);
  const before = pingsOf(world, anna);
  await world.pass(11 * HOUR);
  await world.run(boris, 'game nudge');
  await world.pass(2 * HOUR);
  expect([pingsOf(world, anna), times('nudge will wait')]).toEqual([before, 1]);
  await passUntil(world, wakes);
  expect(pingsOf(world, anna)).toBe(before + 1);
});

test('a DM notifies nobody who is asleep or away', async () => {
  const { world, anna, boris, clara } = await openParlour({ pace: 'daily' });
  await sleepIn(world, boris, -1);
  await away(world, clara, '2 days');
  for (const to of ['s1', 's2', 's3']) await world.run(anna, 'parlour confide', { to, secret: 'Hush' });
  const isSilent = (person) => (person.sees(person.dm).at(-1).flags & MessageFlag.Silent) !== 0;
  expect([anna, boris, clara].map(isSilent)).toEqual([false, true, true]);
});

test('an absence holds at every table, and leaves a whole turn after it', async () => {
  const { world, anna, boris, times } = await openParlour({ pace: 'daily' });
  const where = world.discord.addChannel(world.guild, 'other');
  await world.begin('parlour', { players: [anna, boris], where, pace: 'daily' });
  await away(world, anna, '3 days');
  expect(textOf((await world.run(boris, 'game status')).message)).toMatch(
    /At the table.*\n.*Anna \(host\) \(away, back/,
  );
  const pings = () => [world.channel, where].map((channel) => pingsOf(world, anna, channel));
  const before = pings();
  await world.pass(3 * DAY - MINUTE);
  expect(pings()).toEqual(before);
  await world.pass(MINUTE);
  expect(pings()).toEqual(before.map((count) => count + 1));
  await world.pass(DAY - MINUTE);
  expect(times('passes')).toBe(0);
  await world.pass(MINUTE);
  expect([world.channel, where].map((channel) => /Anna passes/.test(world.publicText(channel)))).toEqual([true, true]);
});

test('someone who is back early is pinged, and has a whole turn', async () => {
  const { world, anna } = await openParlour({ pace: 'daily' });
  await away(world, anna, '10 days');
  await world.pass(3 * DAY);
  await away(world, anna, 'off');
  await world.pass(MINUTE);
  expect([world.latest().pinged, deadlineIn(world)]).toEqual([[anna.id], 24]);
});

test('the host can still skip someone who is away, and the next turn is as long as ever', async () => {
  const { world, anna, boris } = await openParlour({ pace: 'daily' });
  await world.click(anna, 'Throw');
  await away(world, boris, '10 days');
  await world.run(anna, 'game skip');
  expect(world.publicText()).toContain('Boris passes');
  expect(world.table().timers.map(({ key }) => key)).not.toContain('return s2');
  expect(deadlineIn(world)).toBe(24);
});

test("a game's own timer runs on while its owner is away", async () => {
  const { world, anna, times } = await openParlour({ pace: 'daily' });
  await world.run(anna, 'parlour candle', { for: '2 hours' });
  await away(world, anna, '3 days');
  await world.pass(2 * HOUR);
  expect([times('Out goes'), world.latest().pinged]).toEqual([1, []]);
});

test('someone who is up and playing live at midnight is pinged, and keeps nobody waiting', async () => {
  const { world, anna, boris, times } = await openParlour();
  await sleepIn(world, boris, -1);
  await world.click(anna, 'Throw');
  expect(world.latest().pinged).toEqual([boris.id]);
  await world.pass(5 * MINUTE);
  expect(times('Boris passes')).toBe(1);
});

test('someone who has not played for two hours is asleep at a live table too, until they speak', async () => {
  const { world, anna, boris, times } = await openParlour({ begun: false });
  await world.run(boris, 'game join');
  const wakes = await sleepIn(world, boris, 1);
  await world.pass(3 * HOUR);
  await world.run(anna, 'game start');
  await world.click(anna, 'Throw');
  expect([world.latest().pinged, countdownsIn(world.latest())]).toEqual([[], [wakes, wakes + HOUR]]);
  await world.run(boris, 'parlour ballot');
  await world.pass(10 * MINUTE);
  expect(countdownsIn(world.latest())).toEqual([wakes, wakes + HOUR]);
  await world.run(boris, 'say', { text: 'I am up' });
  await world.pass(5 * MINUTE);
  expect(times('Boris passes')).toBe(1);
});

test('a short break from a live game at midnight is waited for, and no longer', async () => {
  const { world, anna, times } = await openParlour();
  await sleepIn(world, anna, -1);
  await away(world, anna, '15 min');
  await world.pass(19 * MINUTE);
  expect(times('Anna passes')).toBe(0);
  await world.pass(MINUTE);
  expect(times('Anna passes')).toBe(1);
});

test.each([[['s2', 's3']], [[]]])(
  'the channel cannot tell whether an absentee is awaited (named: %j)',
  async (named) => {
    const channelWhen = async (awaited) => {
      const prompts = ({ turn }) => [{ key: `${turn}`, waitingOn: [awaited], named, deadline: true, topic: 'turns' }];
      const { world, anna, boris, times } = await openParlour({ ...varied({ prompts }), pace: 'daily' });
      await away(world, boris, '3 days');
      await world.run(anna, 'parlour throw');
      const deadline = deadlineIn(world);
      await passDays(world, 3);
      const names = (message) => message.notified.map((id) => world.people.findIndex((person) => person.id === id));
      const shown = world.publicMessages().map((message) => [message.content.replace(/\d{6,}/g, ''), names(message)]);
      return { deadline, missed: times('passes'), shown };
    };
    const seen = await channelWhen('s2');
    expect(seen).toMatchObject({ deadline: 96, missed: 0 });
    expect(await channelWhen('s3')).toEqual(seen);
  },
);

test('a deadline for a crowd waits for no one of them, and does not count them as having missed it', async () => {
  const prompts = ({ turn, seats }) => [{ key: `${turn}`, waitingOn: seats, deadline: true, topic: 'turns' }];
  const world = await openBot({ people: 9, ...varied({ prompts, seats: { ...parlour.seats, max: 40 } }) });
  const absentee = world.people[8];
  await away(world, absentee, '10 days');
  await world.begin('parlour', { pace: 'daily' });
  await world.pass(DAY);
  expect(world.publicText()).toContain('Anna passes');
  expect([pingsOf(world, absentee), world.table().record.status]).toEqual([0, 'playing']);
});

test('a class plays to its end while a student is away, and never pings them', async () => {
  const world = await openBot({ people: 4 });
  const absentee = world.people[3];
  await away(world, absentee, '30 days');
  await world.begin('soviet-survivor', { pace: 'daily' });
  await world.run(world.people[0], 'game skip');
  await playBySlash(world);
  expect([pingsOf(world, absentee), pingsOf(world, world.people[2]) > 0]).toEqual([0, true]);
});

test('a table that waits for someone who is away is not idle, until a week after they are back', async () => {
  const { world, anna, times } = await openParlour({ pace: 'daily', options: { deadlines: 'off' } });
  await away(world, anna, '20 days');
  await passDays(world, 26);
  expect(world.table().record.status).toBe('playing');
  await passDays(world, 2);
  expect(times('Nobody has played here')).toBe(1);
});

test('the notice of an idle table reaches a sleeper by a silent DM', async () => {
  const { world, anna, boris, dms } = await openParlour({ options: { deadlines: 'off' } });
  await sleepIn(world, boris, -1);
  await passDays(world, 2);
  expect([anna, boris].map(({ id }) => world.latest().pinged.includes(id))).toEqual([true, false]);
  expect([anna, boris].map((person) => dms(person).includes('Nobody has played here'))).toEqual([false, true]);
});

test('hours are shown as they were understood, need a zone, and can be taken back', async () => {
  const { world, dmitri } = await openParlour();
  const hours = async (options) => textOf((await world.run(dmitri, 'game hours', options)).message);
  expect(await hours({ sleep: '11pm-7am' })).toContain('I need your time zone');
  expect(await hours({ zone: 'Narnia' })).toContain('I do not know that time zone');
  expect(await hours({ zone: 'est', sleep: '11-7' })).toMatch(/America\/New\\_York[\s\S]*23:00.*07:00/);
  expect(await hours({ zone: 'Munich (Europe/Berlin)' })).toMatch(/Europe\/Berlin[\s\S]*23:00/);
  expect(await hours({ sleep: 'Off' })).toMatch(/Berlin[\s\S]*no sleeping hours/);
  expect(await hours({ zone: 'off' })).toContain('You have set no hours');
});

test('zones are suggested, and a country with several asks which', async () => {
  const { world, anna } = await openParlour();
  const offered = async (typed) =>
    (await anna.autocomplete(world.channel, 'game hours', 'zone', typed)).choices.map(({ value }) => value);
  expect(await offered('berl')).toEqual(['Europe/Berlin']);
  expect(await offered('gmt+2')).toEqual(['UTC+2']);
  expect(await offered('')).toHaveLength(25);
  const { message } = await world.run(anna, 'game hours', { zone: 'Australia' });
  const picked = await anna.pick(message, message.components[0].components[0].custom_id, 'Australia/Perth');
  expect(textOf(picked.message)).toContain('Your time zone is **Australia/Perth**');
});

test('hours and attendance are exported, and forgotten', async () => {
  const { world, boris, forget } = await openParlour();
  await world.run(boris, 'game hours', { zone: 'Berlin', sleep: '23-7' });
  await away(world, boris, '3 days');
  await world.run(boris, 'privacy export');
  const [file] = boris.sees(world.channel).findLast(({ attachments }) => attachments.length > 0).attachments;
  expect(JSON.parse(world.discord.file(file).toString())).toMatchObject({
    hours: { timeZone: 'Europe/Berlin', sleep: { from: 1380, to: 420 }, away: { until: expect.any(String) } },
    attendance: [{ playedAt: expect.any(String) }],
  });
  await forget(boris);
  const { people, attendance } = world.bot.service.store;
  expect([people.get(boris.id), attendance.of(boris.id)]).toEqual([undefined, []]);
});
