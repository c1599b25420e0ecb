import type { Option } from '../engine/args.ts';
import { optionsFor } from '../engine/game.ts';
import type { Refusal } from '../engine/refusal.ts';
import { listed, type Phrase, t } from '../engine/text.ts';
import { isPace } from '../engine/time.ts';
import { findOption } from '../engine/value.ts';
import type { Actor } from './actor.ts';
import { unlessHost, unlessOpen } from './guards.ts';
import { awaitSubstitutes, startWaiting } from './prompts.ts';
import type { Table } from './table.ts';
import { refused } from './text/refusals.ts';
import type { TableTransaction } from './transaction.ts';

export interface TableOption {
  readonly name: string;
  readonly label: string;
  readonly describe: string;
  readonly choices: readonly Option<string>[];
  readonly value: string;
  /** A game's own options are fixed once it begins. */
  readonly isFixed: boolean;
}

export const PACE_CHOICES = [
  { value: 'live', label: 'Live', hint: 'everyone online together, 5 minutes a turn' },
  { value: 'relaxed', label: 'Relaxed', hint: 'slow typists, 15 minutes a turn' },
  { value: 'daily', label: 'Daily', hint: 'play by post, a day a turn' },
] as const;

const switchOf = (on: string, off: string): Option<string>[] => [
  { value: 'on', label: 'On', hint: on },
  { value: 'off', label: 'Off', hint: off },
];

const onOrOff = (isOn: boolean): string => (isOn ? 'on' : 'off');

/** The pace, which matters most, then the game's options, then the table's others. */
export function optionsAt(table: Table, canReadChat: boolean): TableOption[] {
  const { game, record, hasBegun } = table;
  const lobby = table.seats.length > 0 ? table.lobby : undefined;
  const values = lobby && !hasBegun ? optionsFor(game, lobby, record.options) : record.options;
  const own = Object.entries(game.settings).map(([name, setting]) => ({
    ...{ name, label: setting.label, describe: setting.describe, isFixed: hasBegun },
    choices: lobby ? setting.choices(lobby) : [],
    // A game that began before a setting existed has no value for it.
    value: values[name] ?? (lobby ? setting.fallback(lobby) : ''),
  }));
  const pace = { name: 'pace', label: 'Pace', describe: 'How long a turn may take', choices: PACE_CHOICES };
  const shared = [
    {
      name: 'deadlines',
      label: 'Deadlines',
      describe: 'Whether a missed turn is played for you',
      choices: switchOf('a missed turn is played for you', 'the table waits as long as it takes'),
      value: onOrOff(record.deadlines),
    },
    {
      name: 'chat',
      label: 'Record chat',
      describe: "Whether players' ordinary messages go into the log",
      choices: switchOf('ordinary messages go into the log', 'only moves and lines in character do'),
      value: onOrOff(record.recordsChat),
    },
  ].filter(({ name }) => canReadChat || name !== 'chat');
  return [{ ...pace, value: record.pace }, ...own, ...shared].map((option) => ({ isFixed: false, ...option }));
}

/** An option's present value, in words. */
export const chosenIn = ({ choices, value }: TableOption): Phrase =>
  choices.find((choice) => choice.value === value)?.label ?? value;

export function setOption(tx: TableTransaction, actor: Actor, name: string, typed: string): Refusal | undefined {
  const why = unlessOpen(tx) ?? unlessHost(tx, actor, 'change the options');
  if (why) return why;
  const wanted = name.trim().toLowerCase();
  const option = optionsAt(tx, true).find((each) => [each.name, each.label.toLowerCase()].includes(wanted));
  if (!option) return refused('no-such-option');
  if (option.isFixed) return refused('option-fixed');
  const choice = findOption(option.choices, typed, tx.plain);
  if (!choice)
    return refused(
      'no-such-value',
      option.label,
      listed(
        option.choices.map(({ label }) => label),
        'or',
      ),
    );

  const { record } = tx;
  const { value } = choice;
  if (option.name === 'pace' && isPace(value)) record.pace = value;
  else if (option.name === 'deadlines') record.deadlines = value === 'on';
  else if (option.name === 'chat') record.recordsChat = value === 'on';
  else record.options = { ...record.options, [option.name]: value };
  tx.markStale();
  if (!tx.hasBegun) return undefined;
  tx.announce(t`The host changes “${option.label}” to ${choice.label}.`);
  if (option.name === 'chat') return undefined;
  startWaiting(tx);
  awaitSubstitutes(tx);
  return undefined;
}
