import { setTimeout as sleep } from 'node:timers/promises';
import { type APIGatewayBotInfo, type REST, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { type Duration, SECOND } from '../engine/index.ts';

// Discord resets the token of a bot that uses up its daily logins. It keeps the count, so no crash can lose it.

export const readLogins = async (rest: REST): Promise<APIGatewayBotInfo> =>
  (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;

/** Half of the day's logins are free. The rest are spread over the time that is left, so they never run out. */
export function waitBeforeLogin({ shards, session_start_limit: limit }: APIGatewayBotInfo): Duration {
  if (limit.remaining - shards >= limit.total / 2) return 0;
  return Math.ceil(limit.reset_after / Math.max(1, Math.floor(limit.remaining / shards) - 1));
}

export async function backOff(rest: REST, log: Logger, signal?: AbortSignal): Promise<void> {
  const logins = await readLogins(rest);
  const wait = waitBeforeLogin(logins);
  if (wait === 0) return;
  const facts = { loginsLeft: logins.session_start_limit.remaining, seconds: Math.ceil(wait / SECOND) };
  log.warn(facts, "waiting before logging in, since over half of Discord's daily logins have been used");
  await sleep(wait, undefined, { signal });
}
