import { SimpleShardingStrategy, WebSocketShardEvents } from '@discordjs/ws';
import { type Client, Events, GatewayCloseCodes, GatewayOpcodes, RESTEvents, type WebSocketOptions } from 'discord.js';
import { BAD_TOKEN, ConnectionError } from '../client.ts';

const CLOSE_REASONS = new Map<number, string>([
  [GatewayCloseCodes.AuthenticationFailed, BAD_TOKEN],
  [
    GatewayCloseCodes.DisallowedIntents,
    'The Message Content intent has been switched off in the developer portal: start the bot again, and it will do without.',
  ],
]);

/** A shard that takes longer to answer a heartbeat counts as down until it does. */
const SILENCE_MS = 5000;

interface ConnectionListener {
  /** People can reach the bot, at start or again after an outage. */
  comeUp(): void;
  goDown(): void;
}

type Manager = Parameters<NonNullable<WebSocketOptions['buildStrategy']>>[0];

/** Asks the gateway whether it is still there. The library's own heartbeats take over a minute to find that out. */
export class Heartbeats {
  #manager: Manager | undefined;
  onAnswer: (shard: number) => void = () => {};

  /** For the client. Building its strategy is the one time that it shows its manager. */
  readonly options: WebSocketOptions = {
    buildStrategy: (manager) => {
      this.#manager = manager;
      manager.on(WebSocketShardEvents.HeartbeatComplete, ({ shardId }) => this.onAnswer(shardId));
      return new SimpleShardingStrategy(manager);
    },
  };

  async send(shard: number): Promise<void> {
    const session = await this.#manager?.options.retrieveSessionInfo(shard);
    await this.#manager?.send(shard, { op: GatewayOpcodes.Heartbeat, d: session?.sequence ?? null });
  }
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
    private readonly listener: ConnectionListener,
  ) {
    this.lost = new Promise((resolve) => {
      const lose = (sentence: string): void => {
        this.end();
        resolve(new ConnectionError(sentence));
      };
      client.on(Events.ShardDisconnect, ({ code }) =>
        lose(CLOSE_REASONS.get(code) ?? `Discord closed the gateway for good, with code ${code}: start the bot again.`),
      );
      // After one 401 the library forgets the token, and nothing more could be sent.
      client.rest.on(RESTEvents.Response, (_request, { status }) => status === 401 && lose(BAD_TOKEN));
    });
    const markUp = (shard: number): void => {
      this.#down.delete(shard);
      if (this.isUp) listener.comeUp();
    };
    client.on(Events.ShardReady, markUp).on(Events.ShardResume, markUp);
    client.on(Events.ShardReconnecting, (shard) => {
      this.#asked.delete(shard);
      this.#markDown([shard]);
    });
    heartbeats.onAnswer = (shard) => {
      if (this.#asked.delete(shard) && this.#down.has(shard)) markUp(shard);
      if (this.#asked.size === 0) this.#endCheck?.();
    };
    client.once(Events.ClientReady, () => {
      if (this.#state === 'starting') this.#state = 'running';
      if (this.isUp) listener.comeUp();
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
    const timer = setTimeout(() => this.#markDown([...this.#asked]), SILENCE_MS);
    for (const shard of this.client.ws.shards.keys()) {
      this.#asked.add(shard);
      this.heartbeats.send(shard).catch(() => this.#markDown([shard]));
    }
    await ended;
    clearTimeout(timer);
  }

  #markDown(shards: readonly number[]): void {
    for (const shard of shards) this.#down.add(shard);
    this.listener.goDown();
    this.#endCheck?.();
  }

  end(): void {
    this.#state = 'ended';
    this.#markDown([]);
  }
}
