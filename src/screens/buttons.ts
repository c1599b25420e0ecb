import { commandOf } from '../engine/game.ts';
import type { Control, SeatId } from '../engine/index.ts';
import { takesLastWords } from '../tables/epilogue.ts';
import type { OpenPrompt, Table } from '../tables/table.ts';
import { mayHaveMoreTime } from '../tables/time/extensions.ts';
import { understudyMovesAt } from '../tables/understudies/delay.ts';
import { type Button, NEWS, type Target, type Verb } from './screen.ts';
import { buttonLabels, VERB_LABELS } from './text/buttons.ts';
import { dmText } from './text/dms.ts';

type VerbOptions = { label?: string; style?: Button['style']; target?: Target };

/** One of the table's own buttons. */
export function verb(
  name: Exclude<Verb, 'sequel'>,
  { label = VERB_LABELS[name], style, target }: VerbOptions = {},
): Button {
  return { label: [label], style, press: { verb: name, target } };
}

export function buttonFor(
  table: Table,
  { action, label, hint, args, atOnce, style, scene }: Control,
  seat?: SeatId,
): Button {
  const declared = commandOf(table.game, action);
  const press = { action, args, atOnce, prompt: table.promptNumberFor(seat, scene) };
  return { label: table.show(label ?? declared?.label ?? action), hint: hint ?? declared?.describe, style, press };
}

/** A game's controls as buttons, with the folded ones in a menu. */
export const layOut = (
  table: Table,
  controls: readonly Control[],
  seat?: SeatId,
): { buttons: Button[]; menu: Button[] } => ({
  buttons: controls.filter(({ folded }) => !folded).map((control) => buttonFor(table, control, seat)),
  menu: controls.filter(({ folded }) => folded).map((control) => buttonFor(table, control, seat)),
});

export const dmSwitch = (to: 'on' | 'off'): Button => ({ label: [dmText.turn[to]], press: { dms: to } });

/** The row under every prompt. */
export const tableButtons = (seatLabel?: string): Button[] => [
  verb('speak'),
  verb('me', { label: seatLabel }),
  verb('board'),
  verb('help'),
];

export const offerButtons = ({ store, record }: Table): Button[] =>
  store.admissions.hasOffers(record) ? [verb('accept'), verb('decline')] : [];

export const catchUpButton = verb('me', { label: buttonLabels.catchUp, target: NEWS });

/** At a slow pace there are messages above the one that calls a player. At a live table it is under My seat. */
export const catchUp = (table: Table): Button[] =>
  table.record.pace !== 'live' && table.isReadable ? [catchUpButton] : [];

export function lastWords(table: Table): Button[] {
  if (!takesLastWords(table)) return [];
  const action = table.game.lastWords;
  return [action ? buttonFor(table, { action }) : verb('speak', { label: buttonLabels.lastWords })];
}

export const onward = (table: Table): Button[] =>
  understudyMovesAt(table) === undefined ? [] : [verb('onward', { target: table.record.prompt })];

export const moreTime = (table: Table, prompts: readonly OpenPrompt[]): Button[] =>
  prompts.some((prompt) => mayHaveMoreTime(table, prompt)) ? [verb('more')] : [];

interface SharedControls {
  /** For the people who are awaited or, while none is, for any person. */
  readonly inTurn: Control[];
  readonly outOfTurn: Control[];
}

/**
 * Sorts the public view's controls by whom they are for, and leaves out those that are for no person. Everyone can
 * see that a button is missing, so this asks nothing of what a seat knows.
 */
export function sharedControls(table: Table): SharedControls {
  const people = table.seatsWith('person').map(({ seat }) => seat);
  const { prompts } = table;
  const called = prompts.flatMap(({ waitingOn, named }) => named ?? waitingOn);
  // Where the game does not let on who is awaited, anyone may be.
  const awaited = prompts.some(({ named }) => named) ? people : people.filter((seat) => called.includes(seat));

  const sorted: SharedControls = { inTurn: [], outOfTurn: [] };
  for (const control of table.view('public').controls) {
    const { named, waitingOn } = table.promptFor(undefined, control.scene);
    const { by = named ?? waitingOn } = control;
    const isFor = (seat: SeatId): boolean => ('but' in by ? !by.but.includes(seat) : by.includes(seat));
    if (awaited.some(isFor)) sorted.inTurn.push(control);
    else if (people.some(isFor)) sorted[awaited.length > 0 ? 'outOfTurn' : 'inTurn'].push(control);
  }
  return sorted;
}
