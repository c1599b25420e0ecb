import { commandOf } from '../engine/game.ts';
import type { Control } from '../engine/view.ts';
import type { Table } from '../tables/table.ts';
import { understudyMovesAt } from '../tables/understudies/delay.ts';
import { type Button, NEWS, verb } from './screen.ts';

export const MORE_CHOICES = 'More choices…';

export function buttonFor(table: Table, { action, label, hint, args, atOnce, style }: Control): Button {
  const declared = commandOf(table.game, action);
  const press = { action, args, atOnce, prompt: table.record.prompt };
  return { label: table.show(label ?? declared?.label ?? action), hint: hint ?? declared?.describe, style, press };
}

/** A game's controls as buttons, with the folded ones in a menu. */
export const layOut = (table: Table, controls: readonly Control[]): { buttons: Button[]; menu: Button[] } => ({
  buttons: controls.filter(({ folded }) => !folded).map((control) => buttonFor(table, control)),
  menu: controls.filter(({ folded }) => folded).map((control) => buttonFor(table, control)),
});

/** The row under every prompt. */
export const tableButtons = (seatLabel = 'My seat'): Button[] => [
  verb('speak', 'Speak'),
  verb('me', seatLabel),
  verb('board', 'Board'),
  verb('help', 'Help'),
];

/** Whoever comes once a day has a day's messages above the one that called them. */
export const catchUp = (table: Table): Button[] =>
  table.record.pace === 'daily' && table.isReadable ? [verb('me', 'Catch up', { target: NEWS })] : [];

export const onward = (table: Table): Button[] =>
  understudyMovesAt(table) === undefined ? [] : [verb('onward', 'Go on now', { target: table.record.prompt })];
