import type { Gateway } from './gateway/gateway.ts';
import type { MessageWriter } from './message-writer.ts';
import type { Ref } from './records.ts';
import type { RouteName } from './rest/route.ts';

export interface Fault {
  /**
   * `reset` is ECONNRESET, which discord.js retries; `close` is a plain hang-up, which it does not.
   * 10003 calls a channel unknown though it is there, 20026 flags the bot for spam, and 40003 says it opens DMs too fast.
   */
  with: 429 | 'global-429' | 500 | 502 | 503 | 'reset' | 'close' | 10003 | 10062 | 20026 | 40003;
  /** Any route if left out, except that 10062 only ever answers a callback. */
  route?: RouteName;
  channel?: Ref;
  /** The request takes effect, and then fails. */
  stored?: boolean;
  /** How many requests fail: one by default, and `Infinity` until `heal`. */
  times?: number;
  retryAfterMs?: number;
}

const AUTHENTICATION_FAILED = 4004;
const SESSION_TIMED_OUT = 4009;

/** Failures of Discord itself, or of the way to it. */
export class Faults {
  isTokenRevoked = false;
  #pending: (Fault & { times: number })[] = [];

  constructor(
    private readonly gateway: Gateway,
    private readonly writer: MessageWriter,
  ) {}

  /** Fails the next matching request. */
  fail(fault: Fault): void {
    this.#pending.push({ times: 1, ...fault, ...(fault.with === 10062 && { route: 'callback', stored: false }) });
  }

  /** Cuts the connection. The bot may resume, and get what it missed, unless the session is lost too. */
  dropGateway({ loseSession = false } = {}): void {
    this.gateway.drop(loseSession ? SESSION_TIMED_OUT : undefined);
    if (loseSession) this.gateway.forgetSessions();
  }

  /** The connection stays open and carries nothing, until it is dropped. */
  silenceGateway(): void {
    this.gateway.silence();
  }

  /** Cuts the connection, and answers new ones with a 503 until `heal`. */
  refuseGateway(): void {
    this.gateway.isRefusing = true;
    this.gateway.drop();
  }

  revokeToken(): void {
    this.isTokenRevoked = true;
    this.gateway.drop(AUTHENTICATION_FAILED);
  }

  /** As an outage of more than a few minutes would. */
  forgetNonces(): void {
    this.writer.byNonce.clear();
  }

  /** As a bot that kept crashing would have. */
  spendLogins(count: number): void {
    this.gateway.logins += count;
  }

  /** AutoMod refuses the bot's public messages that match. */
  blockText(pattern: RegExp): void {
    this.writer.blocked = pattern;
  }

  /** Discord takes no files from the bot in this server. */
  limitUploads(guild: Ref): void {
    this.writer.withoutUploads.add(guild.id);
  }

  heal(): void {
    this.#pending = [];
    this.isTokenRevoked = false;
    this.gateway.isRefusing = false;
    this.writer.blocked = undefined;
    this.writer.withoutUploads.clear();
  }

  /** Spends the fault that this request meets, if any. */
  take(route: RouteName, channelId: string): Fault | undefined {
    const fault = this.#pending.find(
      (it) => (it.route ?? route) === route && (it.channel?.id ?? channelId) === channelId,
    );
    if (fault && --fault.times <= 0) this.#pending.splice(this.#pending.indexOf(fault), 1);
    return fault;
  }
}
