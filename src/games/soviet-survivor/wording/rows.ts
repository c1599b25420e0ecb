import { bold, italic, join, type Phrase, player, type SeatId, sum, type Text, t } from '../../../engine/index.ts';
import { characterOf } from '../classroom.ts';
import type { Row } from '../register.ts';
import type { Seen } from '../seen.ts';
import type { Cell } from '../sheet/workbook.ts';
import { deedText } from './deeds.ts';
import { entryNotes, FATE_NAMES } from './fates.ts';
import { correctionText } from './narration.ts';
import { CLASS_NAMES, spans } from './terms.ts';

const actionsIn = (seen: Seen, { entry, deeds, corrections }: Row): Phrase[] => [
  ...(entry ? entryNotes(entry) : []),
  ...deeds.map((deed) => deedText(seen, deed)),
  ...corrections.map((correction) => correctionText(seen, correction)),
];

/** A correction made before the first event is filed under it. */
const eventIn = ({ episodes }: Seen, { round }: Row): Phrase => episodes[round - 1]?.title ?? 'Before the first event';

/** A row of a character's sheet. */
export function rowText(seen: Seen, row: Row): Text {
  const { entry, line } = row;
  const roll = entry ? [`Needed ${spans(entry.safe)}, rolled ${sum(entry.dice)}. ${FATE_NAMES[entry.fate]}.`] : [];
  const heading = bold(t`${row.round}. ${eventIn(seen, row)}.`);
  return join([heading, ...roll, ...actionsIn(seen, row), ...(line ? [italic(t`“${line.words}”`)] : [])], ' ');
}

// biome-ignore format: a table's headings read best packed
export const HEADINGS = [
  'Student', 'Character', 'Relative', 'Event number', 'Event', 'Class', 'Odds', 'Total', 'Outcome', 'Line', 'Shared',
  'Actions',
];

/** A row of the workbook. Odds are written with "to", which no spreadsheet takes for a date. */
export function rowCells(seen: Seen, row: Row, seat: SeatId | undefined, plain: (phrase: Phrase) => string): Cell[] {
  const { entry, line } = row;
  const character = characterOf(seen, row.who);
  return [
    seat && plain(player(seat)),
    plain(character.name),
    character.relative && 'yes',
    row.round,
    plain(eventIn(seen, row)),
    CLASS_NAMES[entry?.class ?? character.class],
    entry && spans(entry.safe, ' to '),
    entry && sum(entry.dice),
    character.died === row.round ? FATE_NAMES.dies : entry && FATE_NAMES[entry.fate],
    line && plain(line.words),
    line && (line.shared ? 'yes' : 'no'),
    plain(join(actionsIn(seen, row), ' ')),
  ];
}
