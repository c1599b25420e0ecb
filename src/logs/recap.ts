import { spoken } from '../engine/line.ts';
import type { Shown } from '../engine/text.ts';
import type { Section } from '../engine/view.ts';
import type { Store } from '../store/store.ts';

export function storySoFar(store: Store, tableId: number): Section<Shown> | undefined {
  const told = store.history.entries(tableId).filter((it) => it.line.highlight && it.audience.to === 'all' && !it.struck);
  return told.length > 0 ? { title: 'The story so far', lines: told.slice(-6).map(({ line }) => spoken(line)) } : undefined;
}
