import { isRefusal, type Refusal } from '../../../engine/refusal.ts';
import type { LogAccess, Reader } from '../../../logs/access.ts';
import { fullTitle } from '../../../logs/heading.ts';
import { STATUS_NAMES } from '../../../logs/text/labels.ts';
import { declined } from '../../text/refusals.ts';
import type { InteractionContext } from '../context.ts';
import type {
  AutocompleteContext,
  ControlContext,
  ControlHandler,
  Fields,
  SlashContext,
  Suggestion,
} from '../feature.ts';
import { matching } from '../slash-options.ts';

/** These travel in messages, so they never change. */
export const LOG_KINDS = { list: 'Ll', page: 'Lp', search: 'Ls', export: 'Lx', forget: 'Lf' } as const;

/** Autocomplete must be quick, so it looks among this many of the latest. */
const MAX_SUGGESTED = 300;

const readerOf = (context: InteractionContext): Reader => ({
  userId: context.userId,
  guildId: context.interaction.guildId,
  canSee: (channelId) => context.canSee(channelId),
});

export const readableLogs = (context: InteractionContext): LogAccess[] =>
  context.services.logs.readable(readerOf(context));

export const accessTo = (context: InteractionContext, tableId = 0): LogAccess | Refusal =>
  context.services.logs.open(readerOf(context), tableId) ?? declined('no-such-log');

export function suggestTables(context: AutocompleteContext, _option: string, typed: string): Suggestion[] {
  const tables = readableLogs(context)
    .slice(0, MAX_SUGGESTED)
    .map((access) => {
      const heading = context.services.logs.heading(access);
      const name = `${heading.id}. ${fullTitle(heading)}, ${heading.createdAt.slice(0, 10)}, ${STATUS_NAMES[heading.status]}`;
      return { name, value: String(heading.id) };
    });
  return matching(typed, tables);
}

/** The log that a command's `table` option names, or else this channel's. */
export function accessNamed(context: SlashContext): LogAccess | Refusal {
  const typed = context.interaction.options.getString('table');
  if (typed !== null) return accessTo(context, Number(/^\s*#?(\d{1,12})\b/.exec(typed)?.[1] ?? 0));
  const here = context.tableHere();
  if (isRefusal(here)) return declined(context.interaction.guildId ? 'no-log-here' : 'which-log');
  return accessTo(context, here.id);
}

export const withLog =
  (run: (context: SlashContext, access: LogAccess) => Promise<void>) =>
  (context: SlashContext): Promise<void> => {
    const access = accessNamed(context);
    return isRefusal(access) ? context.refuse(access) : run(context, access);
  };

/** A control carries no right to read: that is judged again at every press. */
export const ofLog =
  (run: (context: ControlContext, access: LogAccess, fields: Fields) => Promise<void>): ControlHandler =>
  (context, table, fields) => {
    const access = accessTo(context, table?.id);
    return isRefusal(access) ? context.refuse(access) : run(context, access, fields);
  };
