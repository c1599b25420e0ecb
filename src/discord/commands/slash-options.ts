import { MENU_SIZE } from '../../engine/args.ts';
import { distinctLabels } from '../../engine/names.ts';
import { isRefusal } from '../../engine/refusal.ts';
import type { Table } from '../../tables/table.ts';
import { refused } from '../../tables/text/refusals.ts';
import { clip } from '../render/markup.ts';
import type { ControlContext, ControlHandler, Fields, SlashContext, Suggestion } from './feature.ts';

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
  (run: (context: ControlContext, table: Table, fields: Fields) => Promise<void>): ControlHandler =>
  (context, table, fields) => {
    if (!table) return context.refuse(refused('table-gone'));
    const { guildId, channelId, user } = context.interaction;
    const isAllowedHere = guildId ? channelId === table.record.channelId : table.seatOf(user.id) !== undefined;
    return isAllowedHere
      ? run(context, table, fields)
      : context.refuse(refused(guildId ? 'elsewhere' : table.isOpen ? 'not-seated' : 'over'));
  };
