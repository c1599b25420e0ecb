import { ComponentType, TextInputStyle } from 'discord.js';
import type { Option } from '../../engine/args.ts';
import { t } from '../../engine/index.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { parseDuration } from '../../engine/time.ts';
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
import {
  AUTOCOMPLETED,
  type ControlContext,
  type Feature,
  type SlashContext,
  slash,
  type TypedContext,
} from './feature.ts';
import type { Where } from './responder.ts';
import { atTable, ofTable, suggestionFor } from './slash-options.ts';
import type { Suggestion } from './suggestions.ts';

/** The entry in the menu of deadlines that asks for a time of the host's own. */
const OTHER_TIME = 'other';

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
    const other = name === 'deadlines' ? [menuOption(OTHER_TIME, labels.otherDeadline)] : [];
    return row(
      menu(id(name), describe, pageOf([...choices.map(asOption), ...other], name === focus ? page : undefined)),
    );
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

function askForDeadline({ responder, interaction }: ControlContext): Promise<void> {
  const component = {
    type: ComponentType.TextInput,
    custom_id: 'time',
    style: TextInputStyle.Short,
    max_length: 100,
  } as const;
  return responder.form({
    custom_id: interaction.customId,
    title: labels.deadline,
    components: [
      { type: ComponentType.Label, label: labels.timeForATurn, description: labels.deadlineHint, component },
    ],
  });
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

function suggestValues(context: TypedContext): Suggestion[] {
  const [option, typed] = ['option', 'value'].map((name) => context.interaction.options.getString(name) ?? '');
  // A time stands for itself: "4 days" is no part of "14 days".
  if (option === 'deadlines' && typed && parseDuration(typed)) return [{ name: typed, value: typed }];
  return optionsHere(context)
    .filter(({ name, isFixed }) => !isFixed && name === option)
    .flatMap(({ table, choices }) => choices.map((choice) => suggestionFor(table, choice)));
}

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
      const { interaction } = context;
      if (interaction.isModalSubmit())
        return set(context, table, 'deadlines', interaction.fields.getTextInputValue('time'));
      const [picked = ''] = context.picked;
      if (name === 'deadlines' && picked === OTHER_TIME) return askForDeadline(context);
      const page = pageAskedFor(context.picked);
      if (page !== undefined) return showOptions(context, table, name, 'in-place', page);
      return name ? set(context, table, name, picked) : showOptions(context, table, picked, 'in-place');
    }),
  },
};
