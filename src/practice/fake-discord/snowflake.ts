const EPOCH = 1420070400000n;
const TIME_BITS = 22n;

let latest = 0n;

/** A fresh id, greater than every earlier one. */
export function makeSnowflake(): string {
  const now = (BigInt(Date.now()) - EPOCH) << TIME_BITS;
  latest = now > latest ? now : latest + 1n;
  return String(latest);
}

/** A fresh id in a millisecond of its own, so that guilds made together spread over the shards. */
export function makeGuildSnowflake(): string {
  latest += 1n << TIME_BITS;
  return makeSnowflake();
}

export const timeOf = (id: string): number => Number((BigInt(id) >> TIME_BITS) + EPOCH);

export const shardOf = (guildId: string, shards: number): number =>
  Number((BigInt(guildId) >> TIME_BITS) % BigInt(shards));

export const isBefore = (a: string, b: string): boolean => (a.length === b.length ? a < b : a.length < b.length);
