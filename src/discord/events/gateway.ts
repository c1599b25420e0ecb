import { type Client, Events, GatewayCloseCodes, RESTEvents } from 'discord.js';
import { BAD_TOKEN, ConnectionError } from '../client.ts';
import type { Heartbeats } from './heartbeats.ts';

const CLOSINGS = new Map<number, string>([
  [GatewayCloseCodes.AuthenticationFailed, BAD_TOKEN],
  [
    GatewayCloseCodes.DisallowedIntents,
    'The Message Content intent has been switched off in the developer portal: start the bot again, and it will do without.',
  ],
]);

/** A shard that takes longer to answer a heartbeat counts as down until it does. */
const SILENCE_MS = 5000;

export interface Presence {
  /** People can reach the bot, at start or again after an outage. */
  comeUp(): void;
  goDown(): void;
}

/** Whether people can reach the bot. The client's own `isReady` stays true after Discord has turned it away for good. */
export class GatewayWatch {
  /** Resolves if Discord turns the bot away in a way that reconnecting cannot mend. */
  readonly lost: Promise<ConnectionError>;
  readonly #down = new Set<number>();
  /** The shards that owe an answer to a heartbeat. */
  readonly #asked = new Set<number>();
  #endCheck: (() => void) | undefined;
  #state: 'starting' | 'running' | 'ended' = 'starting';

  constructor(
    private readonly client: Client,
    private readonly heartbeats: Heartbeats,
    private readonly presence: Presence,
  ) {
    this.lost = new Promise((resolve) => {
      const lose = (sentence: string): void => {
        this.end();
        resolve(new ConnectionError(sentence));
      };
      client.on(Events.ShardDisconnect, ({ code }) =>
        lose(CLOSINGS.get(code) ?? `Discord closed the gateway for good, with code ${code}: start the bot again.`),
      );
      // After one 401 the library forgets the token, and nothing more could be sent.
      client.rest.on(RESTEvents.Response, (_request, { status }) => status === 401 && lose(BAD_TOKEN));
    });
    const found = (shard: number): void => {
      this.#down.delete(shard);
      if (this.isUp) presence.comeUp();
    };
    client.on(Events.ShardReady, found).on(Events.ShardResume, found);
    client.on(Events.ShardReconnecting, (shard) => {
      this.#asked.delete(shard);
      this.#lose([shard]);
    });
    heartbeats.onAnswer = (shard) => {
      if (this.#asked.delete(shard) && this.#down.has(shard)) found(shard);
      if (this.#asked.size === 0) this.#endCheck?.();
    };
    client.once(Events.ClientReady, () => {
      if (this.#state === 'starting') this.#state = 'running';
      if (this.isUp) presence.comeUp();
    });
  }

  /** Not while any shard is down, since the people on it cannot act. */
  get isUp(): boolean {
    return this.#state === 'running' && this.#down.size === 0;
  }

  /** Resolves once every shard has answered a heartbeat, or one is found to be down. */
  async check(): Promise<void> {
    if (!this.isUp) return;
    const ended = new Promise<void>((resolve) => {
      this.#endCheck = resolve;
    });
    const timer = setTimeout(() => this.#lose([...this.#asked]), SILENCE_MS);
    for (const shard of this.client.ws.shards.keys()) {
      this.#asked.add(shard);
      this.heartbeats.send(shard).catch(() => this.#lose([shard]));
    }
    await ended;
    clearTimeout(timer);
  }

  #lose(shards: readonly number[]): void {
    for (const shard of shards) this.#down.add(shard);
    this.presence.goDown();
    this.#endCheck?.();
  }

  end(): void {
    this.#state = 'ended';
    this.#lose([]);
  }
}
