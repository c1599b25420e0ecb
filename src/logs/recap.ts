import { spoken } from '../engine/line.ts';
import { plain, type Shown } from '../engine/text.ts';
import type { Section } from '../engine/view.ts';
import type { Store } from '../store/store.ts';
import { RECAP } from './text/labels.ts';

export interface SizeLimit {
  readonly lines: number;
  readonly characters: number;
}

export const ONE_MESSAGE: SizeLimit = { lines: 30, characters: 1800 };
const UNDER_A_MESSAGE: SizeLimit = { lines: 8, characters: 1500 };
const BATCH = 32;

/** As many lines as fit, from the latest back, in the order of play. One that would take half the room is cut. */
export function latestThatFit(store: Store, latestFirst: Iterable<Shown>, limit: SizeLimit): Shown[] {
  const kept: Shown[] = [];
  const longest = Math.floor(limit.characters / 2);
  let left = limit.characters;
  for (const shown of latestFirst) {
    const text = plain(shown, store.userText.read);
    left -= Math.min(text.length, longest) + 1;
    if (left < 0) break;
    kept.unshift(text.length > longest ? [`${text.slice(0, longest - 1).replace(/\p{Cs}$/u, '')}…`] : shown);
    if (kept.length === limit.lines) break;
  }
  return kept;
}

function* publicHighlights(store: Store, tableId: number): Generator<Shown> {
  const isStruck = store.archive.struckAt(tableId);
  for (let before: number | undefined = Number.MAX_SAFE_INTEGER; before !== undefined; ) {
    const batch = store.archive.highlights(tableId, before, BATCH);
    for (const entry of batch) if (entry.audience.to === 'all' && !isStruck(entry)) yield spoken(entry.line);
    before = batch[BATCH - 1]?.seq;
  }
}

/** The last few public turning points. */
export function storySoFar(store: Store, tableId: number, limit = UNDER_A_MESSAGE): Section<Shown> | undefined {
  const lines = latestThatFit(store, publicHighlights(store, tableId), limit);
  const title = store.tables.get(tableId)?.endedAt === null ? RECAP.storySoFar : RECAP.story;
  return lines.length > 0 ? { title, lines } : undefined;
}
