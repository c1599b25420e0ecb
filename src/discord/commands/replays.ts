import { type Client, GatewayDispatchEvents as Dispatch, Events, type Interaction, SnowflakeUtil } from 'discord.js';
import { type Duration, SECOND } from '../../engine/index.ts';

/** After this long, Discord has told the person that their interaction failed. */
const ANSWER_WINDOW: Duration = 3 * SECOND;
/** Far more than any two clocks drift apart. */
const DRIFT = 0.001;

/**
 * Tells which of the interactions that a resume replays are too old to act on. It never reads this machine's time of
 * day, which may be minutes off: Discord's is that of its latest new id, and what has elapsed since.
 */
export class Replays {
  readonly #resuming = new Set<number>();
  #latest = { time: Number.NEGATIVE_INFINITY, seenAt: 0 };

  constructor(
    client: Client,
    private readonly answerWindow = ANSWER_WINDOW,
  ) {
    client.on(Events.ShardReconnecting, (shard) => this.#resuming.add(shard));
    // The library's own event for a resume can overtake the events that it replays.
    client.on(Events.Raw, ({ t: event, d: data }, shard: number) => {
      if (event === Dispatch.Resumed || event === Dispatch.Ready) this.#resuming.delete(shard);
      if (event !== Dispatch.InteractionCreate && event !== Dispatch.MessageCreate) return;
      const time = SnowflakeUtil.timestampFrom(data.id);
      if (!this.#resuming.has(shard) || time > this.#now) this.#latest = { time, seenAt: performance.now() };
    });
  }

  /** It errs towards too early, so a live interaction is never taken for an old one. */
  get #now(): number {
    return this.#latest.time + (performance.now() - this.#latest.seenAt) * (1 - DRIFT);
  }

  /** Ask as it arrives. */
  hasExpired({ guild, createdTimestamp }: Interaction): boolean {
    return this.#resuming.has(guild?.shardId ?? 0) && this.#now - createdTimestamp > this.answerWindow;
  }
}
