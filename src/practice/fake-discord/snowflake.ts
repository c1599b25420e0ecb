const EPOCH = 1420070400000n;
const TIME_BITS = 22n;
/** Most small counts of shards divide it. */
const SPREAD = 840n;

/** The ids of one Discord. */
export class Snowflakes {
  #latest = 0n;
  #guildsMade = 0n;

  /** A fresh id, greater than every earlier one. */
  next(): string {
    const now = (BigInt(Date.now()) - EPOCH) << TIME_BITS;
    this.#latest = now > this.#latest ? now : this.#latest + 1n;
    return String(this.#latest);
  }

  /** A fresh id, set back by up to a second so that guilds made together spread over the shards. */
  nextGuild(): string {
    const id = BigInt(this.next());
    const turn = this.#guildsMade++;
    const shift = ((id >> TIME_BITS) - turn) % SPREAD;
    // No other id counts this high within its millisecond.
    return String((((id >> TIME_BITS) - shift) << TIME_BITS) + (1n << (TIME_BITS - 1n)) + turn);
  }
}

export const timeOf = (id: string): number => Number((BigInt(id) >> TIME_BITS) + EPOCH);

export const shardOf = (guildId: string, shards: number): number =>
  Number((BigInt(guildId) >> TIME_BITS) % BigInt(shards));

export const isBefore = (a: string, b: string): boolean => (a.length === b.length ? a < b : a.length < b.length);
