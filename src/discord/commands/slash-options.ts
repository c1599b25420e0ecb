import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType as Type } from 'discord.js';
import { MENU_SIZE } from '../../engine/args.ts';
import { distinctLabels } from '../../engine/names.ts';
import { isRefusal } from '../../engine/refusal.ts';
import type { Table } from '../../tables/table.ts';
import { refused } from '../../tables/text/refusals.ts';
import { clip } from '../render/markup.ts';
import { COMMANDS } from '../text/commands.ts';
import type { ControlContext, ControlHandler, SlashCommand, SlashContext, Suggestion } from './feature.ts';

type Path = keyof typeof COMMANDS;

interface OptionSpec {
  readonly type: Type;
  readonly required?: boolean;
  readonly autocomplete?: true;
  readonly max_length?: number;
  readonly choices?: { name: string; value: string }[];
}

interface Declaration<Option extends PropertyKey> extends Pick<SlashCommand, 'run' | 'suggest' | 'writing'> {
  readonly options?: Record<Exclude<Option, 'about'>, OptionSpec>;
}

/** Declares a slash command, with its descriptions from `text/commands.ts`. */
export function slash<P extends Path>(path: P, declared: Declaration<keyof (typeof COMMANDS)[P]>): SlashCommand {
  const text: Record<string, string> & { about: string } = COMMANDS[path];
  const options = Object.entries<OptionSpec>(declared.options ?? {}).map(
    ([name, { type, ...rest }]) =>
      ({ type, name, description: text[name], ...rest }) as APIApplicationCommandBasicOption,
  );
  return { ...declared, path, describe: text.about, options };
}

export const stringOption = (extras: Omit<OptionSpec, 'type'>): OptionSpec => ({ type: Type.String, ...extras });

export const AUTOCOMPLETED = stringOption({ autocomplete: true });
export const FLAG: OptionSpec = { type: Type.Boolean };
export const USER: OptionSpec = { type: Type.User };

const fold = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

/** The suggestions that hold what has been typed so far, as many as Discord shows. */
export const matching = (typed: string, suggestions: readonly { name: string; value: string }[]): Suggestion[] =>
  distinctLabels(suggestions.map(({ name, value }) => ({ label: name, value })))
    .map((name, index) => ({ name, value: suggestions[index]?.value ?? '' }))
    .filter(({ name, value }) => fold(name).includes(fold(typed)) || fold(value) === fold(typed))
    .filter(({ value }, index, all) => all.findIndex((other) => other.value === value) === index && value.length <= 100)
    .slice(0, MENU_SIZE)
    .map(({ name, value }) => ({ name: clip(name, 100), value }));

/** A mention, typed where a seat is wanted, stands for that person's seat. */
export const withSeats = (table: Table, typed: string): string =>
  typed.replace(
    /<@!?(\d+)>|^(\d{17,20})$/g,
    (whole, mentioned, bare) => table.seatOf(mentioned ?? bare)?.seat ?? whole,
  );

/** A command about this channel's table. */
export const atTable =
  (run: (context: SlashContext, table: Table) => Promise<void>, game?: string) =>
  (context: SlashContext): Promise<void> => {
    const table = context.tableHere(game);
    return isRefusal(table) ? context.refuse(table) : run(context, table);
  };

/** A control that needs its table, and works only in that table's channel or in a DM. */
export const ofTable =
  (run: (context: ControlContext, table: Table, fields: readonly string[]) => Promise<void>): ControlHandler =>
  (context, table, fields) => {
    if (!table) return context.refuse(refused('table-gone'));
    const { guildId, channelId, user } = context.interaction;
    const isAllowedHere = guildId ? channelId === table.record.channelId : table.seatOf(user.id) !== undefined;
    return isAllowedHere
      ? run(context, table, fields)
      : context.refuse(refused(guildId ? 'elsewhere' : table.isOpen ? 'not-seated' : 'over'));
  };
