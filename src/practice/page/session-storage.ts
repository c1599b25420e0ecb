import { useLayoutEffect, useState } from 'preact/hooks';
import type { Screen } from '../server/protocol.ts';

// What has been typed and not yet sent outlasts its component, and a reload.

const listeners = new Set<() => void>();

/** Each player has their own, in each channel. */
export const keyFor = ({ me, channel }: Screen, what: string): string => `tamada.typed.${me.id}.${channel?.id}.${what}`;

export const load = <T>(key: string, blank: T): T => JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? blank;

export function save(key: string, value: unknown): void {
  if (value === undefined) sessionStorage.removeItem(key);
  else sessionStorage.setItem(key, JSON.stringify(value));
  for (const reader of listeners) reader();
}

export function useSaved<T>(key: string, blank: T): T {
  const [, setVersion] = useState(0);
  useLayoutEffect(() => {
    const redraw = () => setVersion((version) => version + 1);
    listeners.add(redraw);
    return () => void listeners.delete(redraw);
  }, []);
  return load(key, blank);
}
