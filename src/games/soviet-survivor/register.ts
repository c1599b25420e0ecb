import type { Words } from '../../engine/index.ts';
import type { CharacterId } from './classroom.ts';
import type { Deed, Entry, Event } from './event.ts';
import type { Seen } from './seen.ts';

/** What one event was for one character. */
export interface Row {
  readonly round: number;
  readonly who: CharacterId;
  entry?: Entry;
  line?: { readonly words: Words; readonly shared: boolean };
  readonly deeds: Deed[];
  readonly corrections: (Event & { type: 'corrected' })[];
}

/** Every character whose sheet a deed belongs on. */
function partiesTo(deed: Deed): CharacterId[] {
  if (deed.type === 'contest') return deed.contest.contenders.map(({ who }) => who);
  if (deed.type === 'spoils') return [...new Set([deed.who, ...deed.from, ...deed.to])];
  return deed.type === 'backstab' ? [deed.by, deed.who] : [deed.who];
}

/** The reports so far, and the news that is not yet in one. */
export const reportsIn = (events: readonly Event[], { round, news }: Seen) => [
  ...events.filter((event) => event.type === 'reported'),
  { round, deeds: news },
];

/** The rows that a reader's events can fill, in order of event. */
export function register(events: readonly Event[], seen: Seen): Row[] {
  const rows = new Map<string, Row>();
  const rowOf = (round: number, who: CharacterId): Row => {
    const key = `${round} ${who}`;
    const row = rows.get(key) ?? { round, who, deeds: [], corrections: [] };
    rows.set(key, row);
    return row;
  };
  for (const event of events) {
    if (event.type === 'wrote') rowOf(event.round, event.who).line = { words: event.words, shared: event.shared };
    else if (event.type === 'corrected') rowOf(event.round, event.who).corrections.push(event);
    else if (event.type === 'recorded' || event.type === 'registered') {
      for (const entry of event.entries) rowOf(event.round, entry.who).entry = entry;
    }
  }
  for (const { round, deeds } of reportsIn(events, seen)) {
    for (const deed of deeds) for (const who of partiesTo(deed)) rowOf(round, who).deeds.push(deed);
  }
  return [...rows.values()].sort((a, b) => a.round - b.round);
}
