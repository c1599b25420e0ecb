import { SimpleShardingStrategy, WebSocketShardEvents } from '@discordjs/ws';
import { GatewayOpcodes, type WebSocketOptions } from 'discord.js';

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
