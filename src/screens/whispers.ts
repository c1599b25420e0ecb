import type { SeatId } from '../engine/index.ts';
import type { ShownLine } from '../engine/line.ts';
import type { Table } from '../tables/table.ts';
import { answerId } from '../tables/whispers.ts';
import { verb } from './buttons.ts';
import { sentence } from './notice.ts';
import { type Button, blankScreen, type Screen } from './screen.ts';
import { VERB_LABELS } from './text/buttons.ts';
import { whisperText } from './text/whispers.ts';

/** For the whispers among some lines that a seat is shown: a way to answer each sender, and to refuse more. */
export function whisperButtons(table: Table, seat: SeatId | undefined, lines: readonly ShownLine[]): Button[] {
  const senders = new Map(
    lines.flatMap(({ whisperer, handovers, speaker = [] }) =>
      whisperer && whisperer !== seat ? [[answerId(whisperer, handovers), speaker]] : [],
    ),
  );
  const answers = [...senders].map(
    ([target, name]): Button => ({ label: [`${VERB_LABELS.answer} `, ...name], press: { verb: 'answer', target } }),
  );
  return table.isOpen && answers.length > 0 ? [...answers, verb('hush')] : [];
}

export const whispersSwitchedScreen = (table: Table, to: 'on' | 'off'): Screen => ({
  ...blankScreen(table),
  lines: [sentence(whisperText.turned[to])],
  buttons: [verb(to === 'on' ? 'hush' : 'listen')],
});
