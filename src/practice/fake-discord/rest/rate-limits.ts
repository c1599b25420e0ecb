import { expiringMap } from '../expiring-map.ts';
import { isTokenRoute, isWebhookRoute, type Params, type RouteName } from './route.ts';

export interface RateLimitResult {
  headers: Record<string, string>;
  /** Present when the request is over a limit. */
  refusal?: { message: string; retry_after: number; global: boolean };
}

class Limit {
  readonly #windows;

  constructor(
    readonly requests: number,
    private readonly perMs: number,
  ) {
    this.#windows = expiringMap<{ used: number; endsAt: number }>(perMs);
  }

  take(key: string): { remaining: number; resetMs: number } {
    let window = this.#windows.get(key);
    if (!window) {
      window = { used: 0, endsAt: Date.now() + this.perMs };
      this.#windows.set(key, window);
    }
    return { remaining: this.requests - ++window.used, resetMs: Math.max(1, window.endsAt - Date.now()) };
  }
}

export function tooManyRequests(waitMs: number, isGlobal: boolean): Required<RateLimitResult> {
  return {
    refusal: { message: 'You are being rate limited.', retry_after: waitMs / 1000, global: isGlobal },
    headers: {
      'Retry-After': String(waitMs / 1000),
      'X-RateLimit-Scope': isGlobal ? 'global' : 'user',
      ...(isGlobal && { 'X-RateLimit-Global': 'true' }),
    },
  };
}

/** The published global limit, and the limits commonly seen on a channel, a webhook and an interaction's token. */
export class RateLimits {
  readonly #global = new Limit(50, 1000);
  /** Webhook calls carry no bot token, so they count against the IP address. */
  readonly #address = new Limit(50, 1000);
  /** No header warns of it. */
  readonly #webhookCap = new Limit(30, 60_000);
  readonly #byRoute: Partial<Record<RouteName, Limit>> = {
    createMessage: new Limit(5, 5000),
    editMessage: new Limit(5, 5000),
    followUp: new Limit(5, 2000),
    editReply: new Limit(5, 2000),
    executeWebhook: new Limit(5, 2000),
  };

  constructor(public isOn = true) {}

  /** `home` is the channel in which, or in one of whose threads, a token posts. */
  check(route: RouteName, { channel, token }: Params, home = ''): RateLimitResult {
    if (route === 'executeWebhook' || route === 'followUp') {
      const { remaining, resetMs } = this.#webhookCap.take(home);
      if (remaining < 0) return tooManyRequests(resetMs, false);
    }
    if (!isTokenRoute(route) || isWebhookRoute(route)) {
      const { remaining, resetMs } = (isWebhookRoute(route) ? this.#address : this.#global).take('');
      if (remaining < 0) return tooManyRequests(resetMs, true);
    }
    const limit = this.#byRoute[route];
    if (!limit) return { headers: {} };
    const { remaining, resetMs } = limit.take(channel || token);
    const over = remaining < 0 ? tooManyRequests(resetMs, false) : undefined;
    const headers = {
      'X-RateLimit-Bucket': route,
      'X-RateLimit-Limit': String(limit.requests),
      'X-RateLimit-Remaining': String(Math.max(0, remaining)),
      'X-RateLimit-Reset': String((Date.now() + resetMs) / 1000),
      'X-RateLimit-Reset-After': String(resetMs / 1000),
    };
    return { refusal: over?.refusal, headers: { ...headers, ...over?.headers } };
  }
}
