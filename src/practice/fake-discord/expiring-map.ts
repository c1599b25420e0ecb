import { LRUCache } from 'lru-cache';

/** A map that forgets each entry a fixed time after it was set, by the clock that ids and rate limits use. */
export const expiringMap = <Value extends object>(ttl: number) =>
  new LRUCache<string, Value>({ ttl, ttlAutopurge: true, ttlResolution: 0, perf: Date });
