import { optionsFor } from '../engine/game.ts';
import type { Option, Phrase } from '../engine/index.ts';
import { inputRefusal } from '../engine/input-refusals.ts';
import type { Refusal } from '../engine/refusal.ts';
import { DAY, type Duration, formatDuration, HOUR, isPace, MINUTE, PACES, parseDuration } from '../engine/time.ts';
import { findOption } from '../engine/value.ts';
import { type Actor, type Result, unlessHost, unlessOpen } from './guards.ts';
import { awaitSubstitutes, startWaiting } from './prompts.ts';
import type { Table } from './table.ts';
import { announcements } from './text/announcements.ts';
import { deadlineChoices, TABLE_OPTIONS } from './text/options.ts';
import { refused } from './text/refusals.ts';
import type { TableTransaction } from './transaction.ts';

export interface TableOption {
  readonly name: string;
  readonly label: string;
  readonly describe: string;
  readonly choices: readonly Option<string>[];
  readonly value: string;
  /** Its value when nobody has chosen one. The pace has none. */
  readonly usual?: string;
  /** A game's own options are fixed once it begins. */
  readonly isFixed?: boolean;
}

const onOrOff = (isOn: boolean): string => (isOn ? 'on' : 'off');

const [SHORTEST_WAIT, LONGEST_WAIT] = [2 * MINUTE, 14 * DAY];

const USUAL_WAITS = [
  SHORTEST_WAIT,
  10 * MINUTE,
  30 * MINUTE,
  HOUR,
  4 * HOUR,
  12 * HOUR,
  2 * DAY,
  3 * DAY,
  7 * DAY,
  LONGEST_WAIT,
];

function deadlinesAt({ record: { deadlines, wait, pace } }: Table): TableOption {
  const times = [...new Set([...USUAL_WAITS, wait ?? LONGEST_WAIT])].sort((a, b) => a - b).map(formatDuration);
  const choices = deadlineChoices(formatDuration(PACES[pace].wait), times);
  const value = wait === null ? onOrOff(deadlines) : formatDuration(wait);
  return { ...TABLE_OPTIONS.deadlines, choices, value, usual: 'on' };
}

/** A typed deadline as a choice, if it is one that a table can have. It keeps the two units that are shown. */
function deadlineChoice(typed: string): Option<string> | undefined {
  const wait: Duration = parseDuration(typed) ?? 0;
  const value = formatDuration(wait);
  return wait >= SHORTEST_WAIT && wait <= LONGEST_WAIT ? { value, label: value } : undefined;
}

/** The pace, which matters most, then the game's options, then the table's others. */
export function optionsAt(table: Table, canReadChat = table.canReadChat): TableOption[] {
  const { game, record, hasBegun } = table;
  const lobby = table.seats.length > 0 ? table.lobby : undefined;
  const values = lobby && !hasBegun ? optionsFor(game, lobby, record.options) : record.options;
  const own = Object.entries(game.settings).map(([name, setting]) => {
    const usual = lobby ? setting.fallback(lobby) : '';
    // A game that began before a setting existed has no value for it.
    const value = values[name] ?? usual;
    return { ...setting, name, value, usual, choices: lobby ? setting.choices(lobby) : [], isFixed: hasBegun };
  });
  const { pace, inviteOnly, chat } = TABLE_OPTIONS;
  const shared = [deadlinesAt(table)];
  if (canReadChat) shared.push({ ...chat, value: onOrOff(record.recordsChat), usual: 'on' });
  shared.push({ ...inviteOnly, value: onOrOff(record.isInviteOnly), usual: 'off' });
  return [{ ...pace, value: record.pace }, ...own, ...shared];
}

/** An option's present value, in words. */
export const chosenIn = ({ choices, value }: TableOption): Phrase =>
  choices.find((choice) => choice.value === value)?.label ?? value;

/** Consecutive numbers are given as a range. */
function noSuchValue({ label, choices }: TableOption): Refusal {
  const numbers = choices.map(({ value }) => Number(value));
  const [min, max] = [Math.min(...numbers), Math.max(...numbers)];
  if (numbers.length > 2 && max - min + 1 === numbers.length) return inputRefusal('bad-number', label, min, max);
  const labels = choices.map((choice) => choice.label);
  return refused('no-such-value', label, labels);
}

export function setOption(tx: TableTransaction, actor: Actor, name: string, typed: string): Result {
  const why = unlessOpen(tx) ?? unlessHost(tx, actor, 'options');
  if (why) return why;
  const wanted = name.trim().toLowerCase();
  const option = optionsAt(tx, true).find((each) => [each.name, each.label.toLowerCase()].includes(wanted));
  if (!option) return refused('no-such-option');
  if (option.isFixed) return refused('option-fixed');
  const isDeadline = option.name === 'deadlines';
  const choice = findOption(option.choices, typed, tx.plain) ?? (isDeadline ? deadlineChoice(typed) : undefined);
  if (!choice && isDeadline)
    return refused('bad-deadline', formatDuration(SHORTEST_WAIT), formatDuration(LONGEST_WAIT));
  if (!choice) return noSuchValue(option);

  const { record } = tx;
  const { value } = choice;
  // A pace is offered with its own time for a turn, so a new one brings that.
  if (option.name === 'pace' && value !== record.pace) record.wait = null;
  if (option.name === 'pace' && isPace(value)) record.pace = value;
  else if (isDeadline) Object.assign(record, { deadlines: value !== 'off', wait: parseDuration(value) ?? null });
  else if (option.name === 'chat') record.recordsChat = value === 'on';
  else if (option.name === 'invite-only') record.isInviteOnly = value === 'on';
  else record.options = { ...record.options, [option.name]: value };
  tx.markStale();
  if (!tx.hasBegun) return undefined;
  tx.announce(announcements.optionChanged(option.label, choice.label));
  if (option.name === 'chat' || option.name === 'invite-only') return undefined;
  startWaiting(tx);
  awaitSubstitutes(tx);
  return undefined;
}
