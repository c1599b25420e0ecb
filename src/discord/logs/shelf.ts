import { isRefusal, type Refusal, refusals } from '../../engine/refusal.ts';
import { command, t } from '../../engine/text.ts';
import type { Table } from '../../host/table.ts';
import { type Pass, passesFor, type Reader, shelfOf } from '../../logs/access.ts';
import { fullTitle, headingOf, STATUS_NAMES } from '../../logs/heading.ts';
import type { Call } from '../call.ts';
import { matching, stringOption } from '../commands/slash-options.ts';
import type { AutocompleteCall, ControlCall, ControlHandler, SlashCall, Suggestion } from '../feature.ts';

/** These travel in messages, so they never change. */
export const LOG_KINDS = { list: 'Ll', page: 'Lp', search: 'Ls', export: 'Lx', forget: 'Lf' } as const;

/** Autocomplete must be quick, so it looks among this many of the latest. */
const MOST_SUGGESTED = 300;

export const declined = refusals({
  // One answer for a log that is hidden and one that does not exist.
  'no-such-log': () => t`There is no such log that you can read here. ${command('log list')} shows those that you can.`,
  'no-log-here': () => t`No game has been played in this channel. Pick one from ${command('log list')}.`,
  'which-log': () => t`Which game? Pick one from ${command('log list')}.`,
  'nothing-to-find': () => 'Give at least one letter or digit to look for.',
  'export-in-hand': () => 'Another export of yours is still being written. Ask again in a minute.',
});

const readerOf = (call: Call): Reader => ({
  userId: call.interaction.user.id,
  guildId: call.interaction.guildId,
  canSee: (channelId) => call.canSee(channelId),
});

export const shelfFor = (call: Call): Pass[] => shelfOf(call.host.store, readerOf(call));

export const passTo = (call: Call, table: Table['record'] | undefined): Pass | Refusal =>
  (table && passesFor(call.host.store, readerOf(call))(table)) ?? declined('no-such-log');

export const headingFor = ({ host }: Call, { table }: Pick<Pass, 'table'>) =>
  headingOf(host.store, table, host.games.get(table.game));

export const tableOption = (describe = "Which game; by default, this channel's latest") =>
  stringOption('table', describe, { autocomplete: true });

export function suggestTables(call: AutocompleteCall, _option: string, typed: string): Suggestion[] {
  const tables = shelfFor(call)
    .slice(0, MOST_SUGGESTED)
    .map((pass) => {
      const heading = headingFor(call, pass);
      const name = `${heading.id}. ${fullTitle(heading)}, ${heading.createdAt.slice(0, 10)}, ${STATUS_NAMES[heading.status]}`;
      return { name, value: String(heading.id) };
    });
  return matching(typed, tables);
}

/** The log that a command's `table` option names, or else this channel's. */
export function passNamed(call: SlashCall): Pass | Refusal {
  const typed = call.interaction.options.getString('table');
  if (typed !== null)
    return passTo(call, call.host.store.tables.get(Number(/^\s*#?(\d{1,12})\b/.exec(typed)?.[1] ?? 0)));
  const here = call.tableHere();
  if (isRefusal(here)) return declined(call.interaction.guildId ? 'no-log-here' : 'which-log');
  return passTo(call, here.record);
}

export const withLog =
  (run: (call: SlashCall, pass: Pass) => Promise<void>) =>
  (call: SlashCall): Promise<void> => {
    const pass = passNamed(call);
    return isRefusal(pass) ? call.refuse(pass) : run(call, pass);
  };

/** A control carries no right to read: that is judged again at every press. */
export const ofLog =
  (run: (call: ControlCall, pass: Pass, fields: readonly string[]) => Promise<void>): ControlHandler =>
  (call, table, fields) => {
    const pass = passTo(call, table?.record);
    return isRefusal(pass) ? call.refuse(pass) : run(call, pass, fields);
  };
