import { isRefusal, type Refusal } from '../../../engine/refusal.ts';
import type { LogAccess, Reader } from '../../../logs/access.ts';
import { fullTitle } from '../../../logs/heading.ts';
import { STATUS_NAMES } from '../../../logs/text/labels.ts';
import { declined } from '../../text/refusals.ts';
import type { InteractionContext } from '../context.ts';
import type { ControlContext, ControlHandler, Fields, SlashContext } from '../feature.ts';
import { tableIdIn } from '../slash-options.ts';
import type { Suggestion } from '../suggestions.ts';

/** These travel in messages, so they never change. */
export const LOG_KINDS = { list: 'Ll', page: 'Lp', search: 'Ls', export: 'Lx', forget: 'Lf', recap: 'Lr' } as const;

/** Autocomplete must be quick, so it looks among this many of the latest. */
const MAX_SUGGESTED = 300;

const asReader = <T>(context: InteractionContext, read: (reader: Reader) => T): Promise<T> =>
  context.withSight((canSee) => read({ userId: context.userId, guildId: context.interaction.guildId, canSee }));

export const readableLogs = (context: InteractionContext): Promise<LogAccess[]> =>
  asReader(context, context.services.logs.readable);

export const accessTo = (context: InteractionContext, tableId = 0): Promise<LogAccess | Refusal> =>
  asReader(context, (reader) => context.services.logs.open(reader, tableId) ?? declined('no-such-log'));

export const seriesOf = (context: InteractionContext, access: LogAccess): Promise<LogAccess[]> =>
  asReader(context, (reader) => context.services.logs.series(reader, access));

export const suggestTables = {
  table: async (context: InteractionContext): Promise<Suggestion[]> =>
    (await readableLogs(context)).slice(0, MAX_SUGGESTED).map((access) => {
      const heading = context.services.logs.heading(access);
      const name = `${heading.id}. ${fullTitle(heading)}, ${heading.createdAt.slice(0, 10)}, ${STATUS_NAMES[heading.status]}`;
      return { name, value: String(heading.id) };
    }),
};

/** The log that a command's `table` option names, or else this channel's. */
export async function accessNamed(context: SlashContext): Promise<LogAccess | Refusal> {
  const typed = context.interaction.options.getString('table');
  if (typed !== null) return accessTo(context, tableIdIn(typed));
  const here = context.tableHere();
  if (isRefusal(here)) return declined(context.interaction.guildId ? 'no-log-here' : 'which-log');
  return accessTo(context, here.id);
}

export const withLog =
  (run: (context: SlashContext, access: LogAccess) => Promise<void>) =>
  async (context: SlashContext): Promise<void> => {
    const access = await accessNamed(context);
    return isRefusal(access) ? context.refuse(access) : run(context, access);
  };

/** A control carries no right to read: that is judged again at every press. */
export const ofLog =
  (run: (context: ControlContext, access: LogAccess, fields: Fields) => Promise<void>): ControlHandler =>
  async (context, table, fields) => {
    const access = await accessTo(context, table?.id);
    return isRefusal(access) ? context.refuse(access) : run(context, access, fields);
  };
