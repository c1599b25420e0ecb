import type { Option } from '../../engine/args.ts';
import { t } from '../../engine/index.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { optionsScreen } from '../../screens/options.ts';
import { isHost } from '../../tables/guards.ts';
import { chosenIn, optionsAt, setOption, type TableOption } from '../../tables/options.ts';
import type { Table } from '../../tables/table.ts';
import { refused } from '../../tables/text/refusals.ts';
import { MAX_ROWS, menu, menuOption, type Row, row } from '../render/components.ts';
import { KINDS } from '../render/control-id.ts';
import { pageAskedFor, pageOf } from '../render/pages.ts';
import { labels } from '../text/labels.ts';
import type { InteractionContext } from './context.ts';
import { AUTOCOMPLETED, type Feature, type SlashContext, slash, type TypedContext } from './feature.ts';
import type { Where } from './responder.ts';
import { atTable, ofTable, suggestionFor } from './slash-options.ts';
import type { Suggestion } from './suggestions.ts';

/** The host gets a menu for each option, or where they are too many, for the one in `focus`. */
export function showOptions(
  context: InteractionContext,
  table: Table,
  focus?: string,
  where?: Where,
  page?: number,
): Promise<void> {
  if (!table.isOpen) return context.refuse(refused('over'));
  const { screen, open } = optionsScreen(table, isHost(table, context.actorAt(table)));
  const id = (name: string): string => context.renderer.ids.make(KINDS.option, table.id, name);
  // Discord shows a menu's chosen option and not its placeholder, so each option carries the label.
  const rowFor = ({ name, label, describe, choices, value: chosen }: TableOption): Row => {
    const asOption = ({ value, label: text, hint = '' }: Option<string>) =>
      menuOption(value, `${label}: ${table.plain(text)}`, table.plain(hint), value === chosen);
    return row(menu(id(name), describe, pageOf(choices.map(asOption), name === focus ? page : undefined)));
  };
  const direct = open.length > MAX_ROWS ? MAX_ROWS - 2 : MAX_ROWS;
  const further = open.slice(direct);
  const others = further.map((it) => menuOption(it.name, table.plain(t`${it.label}: ${chosenIn(it)}`), it.describe));
  const rows = [
    ...open.slice(0, direct).map(rowFor),
    ...(others.length > 0 ? [row(menu(id(''), labels.moreOptions, others))] : []),
    ...further.filter(({ name }) => name === focus).map(rowFor),
  ];
  return context.show(screen, { where, rows });
}

function set(context: InteractionContext, table: Table, name: string, value: string): Promise<void> {
  const actor = context.actorAt(table);
  const result = context.service.change(table.id, (tx) => setOption(tx, actor, name, value), actor);
  return isRefusal(result) ? context.refuse(result, table) : showOptions(context, result.table, name, 'in-place');
}

function showOrSet(context: SlashContext, table: Table): Promise<void> {
  const [name, value] = ['option', 'value'].map((option) => context.interaction.options.getString(option) ?? undefined);
  return name && value ? set(context, table, name, value) : showOptions(context, table, name);
}

function optionsHere(context: TypedContext) {
  const table = context.tableHere();
  return isRefusal(table) || !table.isOpen ? [] : optionsAt(table).map((option) => ({ ...option, table }));
}

const suggestOptions = (context: TypedContext): Suggestion[] =>
  optionsHere(context).map(({ name, label, isFixed }) => ({
    name: label,
    value: name,
    isBarred: () => isFixed === true,
  }));

const suggestValues = (context: TypedContext): Suggestion[] =>
  optionsHere(context)
    .filter(({ name, isFixed }) => !isFixed && name === context.interaction.options.getString('option'))
    .flatMap(({ table, choices }) => choices.map((choice) => suggestionFor(table, choice)));

export const optionCommands: Feature = {
  commands: [
    slash('game options', {
      options: { option: AUTOCOMPLETED, value: AUTOCOMPLETED },
      run: atTable(showOrSet),
      suggest: { option: suggestOptions, value: suggestValues },
    }),
  ],
  controls: {
    [KINDS.option]: ofTable((context, table, [name]) => {
      const [picked = ''] = context.picked;
      const page = pageAskedFor(context.picked);
      if (page !== undefined) return showOptions(context, table, name, 'in-place', page);
      return name ? set(context, table, name, picked) : showOptions(context, table, picked, 'in-place');
    }),
  },
};
