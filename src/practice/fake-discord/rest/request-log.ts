import type { DiscordError } from '../errors.ts';
import { isTokenRoute, isWebhookRoute, type RouteName } from './route.ts';

export interface Refusal {
  /** A route's name, or the method and path of a request that matched none. */
  route: string;
  status: number;
  code: number;
  reason: string;
}

/** What the bot has asked of the REST API, and what it was refused. */
export class RequestLog {
  readonly requests = {
    /** Calls that count against the global limit of 50 a second. */
    limited: 0,
    interaction: 0,
    webhook: 0,
    /** Calls of any kind that were answered with a 429. */
    throttled: 0,
    /** Those answered with a 401, 403 or 429. Discord bans an address for 10,000 in ten minutes. */
    invalid: 0,
    byRoute: {} as Partial<Record<RouteName, number>>,
  };
  readonly rejections: Refusal[] = [];
  readonly refusals: Refusal[] = [];

  count(route: RouteName): void {
    const free = isWebhookRoute(route) ? 'webhook' : 'interaction';
    this.requests[isTokenRoute(route) ? free : 'limited']++;
    this.requests.byRoute[route] = (this.requests.byRoute[route] ?? 0) + 1;
  }

  recordError(route: string, { status, code, reason, isInvalid }: DiscordError): void {
    if (status === 401 || status === 403) this.requests.invalid++;
    (isInvalid ? this.rejections : this.refusals).push({ route, status, code, reason });
  }
}
