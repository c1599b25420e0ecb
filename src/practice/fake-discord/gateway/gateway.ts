import type { Server } from 'node:http';
import { type VerifyClientCallbackAsync, type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import type { Payloads } from '../payloads.ts';
import { Intent } from '../protocol.ts';
import { BOT, type DiscordState } from '../state.ts';
import { Session } from './session.ts';

const Op = { Heartbeat: 1, Identify: 2, Presence: 3, Resume: 6, InvalidSession: 9, Hello: 10, Ack: 11 } as const;
const Close = { Undecodable: 4002, BadToken: 4004, Identified: 4005, BadShard: 4010, Disallowed: 4014 } as const;
const CLEAN_CLOSES = [1000, 1001];
const DAILY_LOGINS = 1000;

const frame = z.discriminatedUnion('op', [
  z.object({ op: z.literal([Op.Heartbeat, Op.Presence]) }),
  z.object({
    op: z.literal(Op.Identify),
    d: z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) }),
  }),
  z.object({ op: z.literal(Op.Resume), d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }) }),
]);

type Frame = z.output<typeof frame>;
type DataOf<Code> = Extract<Frame, { op: Code; d: object }>['d'];

export interface GatewayOptions {
  url: string;
  shards: number;
  accepts(token: string): boolean;
}

export class Gateway {
  /** Identifies so far. Discord allows 1,000 a day, and does not count resumes. */
  logins = 0;
  isRefusing = false;
  /** Connections that are open, and carry nothing either way. */
  readonly #silent = new WeakSet<WebSocket>();
  readonly #sessions = new Map<string, Session>();
  readonly #sockets: WebSocketServer;

  constructor(
    server: Server,
    private readonly state: DiscordState,
    private readonly payloads: Payloads,
    private readonly options: GatewayOptions,
  ) {
    // Only browsers send an Origin, and no web page has any business here.
    const verifyClient: VerifyClientCallbackAsync = ({ origin }, answer) =>
      this.isRefusing ? answer(false, 503) : answer(!origin);
    this.#sockets = new WebSocketServer({ server, maxPayload: 4096, verifyClient });
    this.#sockets.on('connection', (socket) => this.#accept(socket));
  }

  get isConnected(): boolean {
    return [...this.#sessions.values()].some(({ socket }) => socket);
  }

  describe() {
    const limit = { total: DAILY_LOGINS, remaining: DAILY_LOGINS - this.logins, reset_after: 86_400_000 };
    const { url, shards } = this.options;
    return { url, shards, session_start_limit: { ...limit, max_concurrency: 16 } };
  }

  /** An intent of 0 reaches every session. The data is built only for those who want it. */
  dispatch(event: string, guildId: string | undefined, intent: number, data: (intents: number) => object): void {
    for (const session of this.#sessions.values()) {
      if ((session.intents & intent) === intent && session.serves(guildId)) {
        session.dispatch(event, data(session.intents));
      }
    }
  }

  /** Closes every connection with a code, or cuts it without one. */
  drop(code?: number): void {
    for (const session of this.#sessions.values()) session.socket = undefined;
    for (const socket of this.#sockets.clients) {
      if (code) socket.close(code);
      else socket.terminate();
    }
  }

  silence(): void {
    for (const session of this.#sessions.values()) session.socket = undefined;
    for (const socket of this.#sockets.clients) this.#silent.add(socket);
  }

  forgetSessions(): void {
    this.#sessions.clear();
  }

  #accept(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    socket.on('message', (data) => this.#receive(socket, parseFrame(String(data))));
    socket.on('close', (code) => {
      const session = this.#sessionOn(socket);
      if (!session) return;
      session.socket = undefined;
      if (CLEAN_CLOSES.includes(code)) this.#sessions.delete(session.id);
    });
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
  }

  #receive(socket: WebSocket, received: Frame | undefined): void {
    if (this.#silent.has(socket)) return;
    if (!received) socket.close(Close.Undecodable);
    else if (received.op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.Ack }));
    else if (!('d' in received)) return;
    else if (!this.options.accepts(received.d.token)) socket.close(Close.BadToken, 'Authentication failed.');
    else if (this.#sessionOn(socket)) socket.close(Close.Identified);
    else if (received.op === Op.Identify) this.#identify(socket, received.d);
    else this.#resume(socket, received.d);
  }

  #identify(socket: WebSocket, { intents, shard }: DataOf<typeof Op.Identify>): void {
    const disallowed =
      Intent.GuildMembers | Intent.GuildPresences | (this.payloads.hasMessageContent ? 0 : Intent.MessageContent);
    this.logins++;
    if (intents & disallowed) socket.close(Close.Disallowed, 'Disallowed intent(s).');
    else if (shard[0] < 0 || shard[0] >= shard[1]) socket.close(Close.BadShard);
    else this.#open(new Session(socket, intents, shard));
  }

  #open(session: Session): void {
    for (const old of this.#sessions.values()) {
      if (!old.socket && old.shard[0] === session.shard[0]) this.#sessions.delete(old.id);
    }
    this.#sessions.set(session.id, session);
    const guilds = this.state.guildsOf(BOT.id).filter(({ id }) => session.serves(id));
    session.dispatch('READY', {
      v: 10,
      user: this.payloads.user(BOT.id),
      application: { id: BOT.id, flags: this.payloads.application().flags },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.options.url,
      shard: session.shard,
    });
    if (!(session.intents & Intent.Guilds)) return;
    for (const guild of guilds) session.dispatch('GUILD_CREATE', this.payloads.wholeGuild(guild));
  }

  #resume(socket: WebSocket, { session_id, seq }: DataOf<typeof Op.Resume>): void {
    const session = this.#sessions.get(session_id);
    if (session?.canResumeFrom(seq)) session.resume(socket, seq);
    else socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
  }

  #sessionOn(socket: WebSocket): Session | undefined {
    return [...this.#sessions.values()].find((session) => session.socket === socket);
  }
}

function parseFrame(text: string): Frame | undefined {
  try {
    return frame.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
