import type { Option, Scalar } from '../../engine/args.ts';
import type { SeatId } from '../../engine/index.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { resolveText, type Shown, t } from '../../engine/text.ts';
import type { Table } from '../../tables/table.ts';
import { refused } from '../../tables/text/refusals.ts';
import type { ControlContext, ControlHandler, Fields, SlashContext } from './feature.ts';
import type { Suggestion } from './suggestions.ts';

/** The people behind a choice: the player whose seat it is, or those that its words name. */
function peopleIn(table: Table, { value, label, hint = '' }: Option): Suggestion['people'] {
  const named = new Set<Scalar>([value]);
  const player = (seat: SeatId): Shown => {
    named.add(seat);
    return [];
  };
  resolveText(t`${label}${hint}`, { player, until: () => [] });
  return table.seats
    .filter(({ seat }) => named.has(seat))
    .map(({ name, userId }) => ({ name: table.plain(name), userId }));
}

export const suggestionFor = (table: Table, option: Option): Suggestion => ({
  name: table.unmarked(option.label),
  value: String(option.value),
  hint: option.hint === undefined ? undefined : table.unmarked(option.hint),
  people: peopleIn(table, option),
  aliases: option.aliases,
  isBarred: () => option.unlisted === true,
});

export const tableIdIn = (typed: string): number => Number(/^\s*(?:table\s*)?#?(\d{1,12})\b/i.exec(typed)?.[1] ?? 0);

/** A command about this channel's table. */
export const atTable =
  (run: (context: SlashContext, table: Table) => Promise<void>) =>
  (context: SlashContext): Promise<void> => {
    const table = context.tableHere();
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
