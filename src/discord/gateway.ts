import { type Client, Events, GatewayCloseCodes, RESTEvents } from 'discord.js';
import { BAD_TOKEN, ConnectionError } from './client.ts';

const CLOSINGS = new Map<number, string>([
  [GatewayCloseCodes.AuthenticationFailed, BAD_TOKEN],
  [
    GatewayCloseCodes.DisallowedIntents,
    'The Message Content intent has been switched off in the developer portal: start the bot again, and it will do without.',
  ],
]);

export interface Presence {
  /** People can reach the bot, at start or again after an outage. */
  arrive(): void;
  depart(): void;
}

/** Whether people can reach the bot. The client's own `isReady` stays true after Discord has turned it away for good. */
export class GatewayWatch {
  /** Resolves if Discord turns the bot away in a way that reconnecting cannot mend. */
  readonly lost: Promise<ConnectionError>;
  readonly #down = new Set<number>();
  #state: 'starting' | 'running' | 'ended' = 'starting';

  constructor(
    client: Client,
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
      if (this.isUp) presence.arrive();
    };
    client.on(Events.ShardReady, found).on(Events.ShardResume, found);
    client.on(Events.ShardReconnecting, (shard) => {
      this.#down.add(shard);
      presence.depart();
    });
    client.once(Events.ClientReady, () => {
      if (this.#state === 'starting') this.#state = 'running';
      if (this.isUp) presence.arrive();
    });
  }

  /** Not while any shard is down, since the people on it cannot act. */
  get isUp(): boolean {
    return this.#state === 'running' && this.#down.size === 0;
  }

  end(): void {
    this.#state = 'ended';
    this.presence.depart();
  }
}
