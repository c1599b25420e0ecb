import { filled, type Phrase, type Section } from '../../../engine/index.ts';
import { type Entry, natureOf } from '../rules/terms.ts';
import type { Room } from '../state.ts';
import { EMPTY_LEDGER, entryWithClock, LEDGER_TITLES } from '../text/ledger.ts';
import { overrideText } from '../text/overrides.ts';
import { sentenceText } from '../text/verdict.ts';

function titleOf(entry: Entry): string {
  if (entry.term === 'mercy') return LEDGER_TITLES.sentences;
  return LEDGER_TITLES[entry.clock ? 'timed' : natureOf(entry).kind];
}

export function wholeLedger(room: Room): Section[] {
  const others: Record<string, Phrase[]> = {
    [LEDGER_TITLES.sentences]: room.sentences.map(sentenceText),
    [LEDGER_TITLES.overrides]: room.overrides.map((override) => overrideText(override, room)),
  };
  const entriesUnder = (title: string): Phrase[] =>
    room.ledger.filter((entry) => titleOf(entry) === title).map((entry) => entryWithClock(entry, room, 'whole'));
  const titles = [...new Set(Object.values(LEDGER_TITLES))];
  const sections = filled(
    titles.map((title) => ({ title, lines: [...(others[title] ?? []), ...entriesUnder(title)] })),
  );
  return sections.length > 0 ? sections : [EMPTY_LEDGER];
}
