import type { IncomingHttpHeaders } from 'node:http';

const LOOPBACK_NAME = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/**
 * Whether a request comes from the page itself, or from someone opening it.
 * The host name is checked because another site can point a name of its own at 127.0.0.1.
 */
export function isOwnRequest(headers: IncomingHttpHeaders): boolean {
  const { host = '', origin, 'sec-fetch-site': site = 'none', 'sec-fetch-dest': destination } = headers;
  if (!LOOPBACK_NAME.test(host) || (origin !== undefined && origin !== `http://${host}`)) return false;
  return site === 'same-origin' || site === 'none' || destination === 'document';
}
