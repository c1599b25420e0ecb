import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { shardOf } from '../snowflake.ts';

const REPLAY_LIMIT = 5000;

/** One identified shard. It outlives its socket, and keeps recent events for a resume. */
export class Session {
  readonly id = randomUUID();
  readonly #recent: string[] = [];
  #sequence = 0;

  constructor(
    public socket: WebSocket | undefined,
    readonly intents: number,
    readonly shard: readonly [id: number, count: number],
  ) {}

  /** Events without a guild go to shard 0. */
  serves(guildId: string | undefined): boolean {
    const [id, count] = this.shard;
    return id === (guildId ? shardOf(guildId, count) : 0);
  }

  dispatch(event: string, data: object): void {
    const frame = JSON.stringify({ op: 0, s: ++this.#sequence, t: event, d: data });
    this.#recent[this.#sequence % REPLAY_LIMIT] = frame;
    this.socket?.send(frame);
  }

  canResumeFrom(sequence: number): boolean {
    return sequence <= this.#sequence && this.#sequence - sequence <= REPLAY_LIMIT;
  }

  resume(socket: WebSocket, sequence: number): void {
    this.socket?.terminate();
    this.socket = socket;
    for (let next = sequence + 1; next <= this.#sequence; next++) socket.send(this.#recent[next % REPLAY_LIMIT] ?? '');
    this.dispatch('RESUMED', {});
  }
}
