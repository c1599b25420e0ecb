import { expect, onTestFinished, test, vi } from 'vitest';
import { RateLimits } from '../../../src/practice/fake-discord/rest/rate-limits.ts';
import { openServer } from '../../support/fake-discord.ts';

test.each([
  [{ with: 502 }, {}, 1],
  [{ with: 502, stored: true }, {}, 2],
  [{ with: 502, stored: true }, { nonce: 'n', enforce_nonce: true }, 1],
  [{ with: 'reset' }, {}, 1],
  [{ with: 'reset', stored: true }, {}, 2],
  [{ with: 429 }, {}, 1],
  [{ with: 'global-429' }, {}, 1],
])('discord.js retries after %j; sending %j leaves %i', async (fault, fields, copies) => {
  const { discord, channel, post } = await openServer();
  discord.faults.fail({ ...fault, route: 'createMessage' });
  await post({ content: 'Hi', ...fields });
  expect([discord.requests.byRoute.createMessage, discord.messages(channel).length]).toEqual([2, copies]);
});

test('a hang-up is not retried, though the message exists', async () => {
  const { discord, channel, post } = await openServer();
  discord.faults.fail({ with: 'close', stored: true });
  await expect(post({ content: 'Hi' })).rejects.toThrow();
  expect(discord.messages(channel)).toHaveLength(1);
});

test('a lasting fault in one channel spares the others, until it heals', async () => {
  const { discord, channel, post, anna } = await openServer();
  discord.faults.fail({ with: 503, channel, times: Infinity });
  await expect(post({ content: 'Hi' })).rejects.toMatchObject({ status: 503 });
  await post({ content: 'Hi' }, anna.dm);
  discord.faults.heal();
  await post({ content: 'Hi' });
  expect(discord.messages(channel)).toHaveLength(1);
});

test.each([
  [{ with: 10062 }, 10062, 'none'],
  [{ with: 502, route: 'callback', stored: true }, 40060, 'message'],
])("after %j a reply fails with %i, through no fault of the bot's", async (fault, code, kind) => {
  const { discord, anna, channel, receive } = await openServer();
  discord.faults.fail(fault);
  const { interaction, answer } = await receive(anna.command(channel, 'ping'));
  await expect(interaction.reply('Pong')).rejects.toMatchObject({ code });
  expect([(await answer).kind, discord.rejections]).toEqual([kind, []]);
  expect(discord.requests.interaction).toBe(discord.requests.byRoute.callback);
});

test('AutoMod refuses matching text in a server, and not in a DM', async () => {
  const { discord, post, anna } = await openServer();
  discord.faults.blockText(/vodka/);
  await expect(post({ embeds: [{ description: 'More vodka' }] })).rejects.toMatchObject({ code: 200000 });
  expect((await post({ content: 'More vodka' }, anna.dm)).content).toBe('More vodka');
});

function stopClock() {
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now());
  onTestFinished(() => clock.mockRestore());
  return clock;
}

test('a channel takes five messages in five seconds, and says so in its headers', async () => {
  const { post } = await openServer({ rateLimits: true }, { rest: { rejectOnRateLimit: () => true } });
  const clock = stopClock();
  for (let count = 0; count < 5; count++) await post({ content: 'Hi' });
  await expect(post({ content: 'Hi' })).rejects.toMatchObject({ limit: 5, global: false });
  clock.mockReturnValue(Date.now() + 6000);
  expect((await post({ content: 'Again' })).content).toBe('Again');
});

test('the global limit is fifty a second, and spares interactions', () => {
  stopClock();
  const limits = new RateLimits();
  const refusals = Array.from({ length: 51 }, (_, n) => limits.check('createMessage', { channel: `${n}` }).refusal);
  expect(refusals.filter(Boolean)).toMatchObject([{ global: true, retry_after: 1 }]);
  expect(limits.check('editReply', { token: 't' }).refusal).toBeUndefined();
});

test('webhooks have fifty a second of their own, and share thirty a minute in a channel with follow-ups', () => {
  stopClock();
  const refused = (count, check) => Array.from({ length: count }, (_, n) => check(`${n}`).refusal).filter(Boolean);
  const [everywhere, inOne] = [new RateLimits(), new RateLimits()];
  expect(refused(51, (n) => everywhere.check('executeWebhook', { token: n }, n))).toMatchObject([{ global: true }]);
  expect(everywhere.check('createMessage', { channel: 'c' }).refusal).toBeUndefined();
  expect(refused(30, (token) => inOne.check('followUp', { token }, 'c'))).toEqual([]);
  expect(inOne.check('executeWebhook', { token: 'w' }, 'c').refusal).toMatchObject({ retry_after: 60 });
});
