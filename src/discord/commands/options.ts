import { MENU_SIZE } from '../../engine/args.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { bold, command, t } from '../../engine/text.ts';
import { blankScreen } from '../../screens/status-message.ts';
import { isHost } from '../../tables/guards.ts';
import { chosenIn, optionsAt, setOption, type TableOption } from '../../tables/options.ts';
import type { Table } from '../../tables/table.ts';
import { refused } from '../../tables/text/refusals.ts';
import { MAX_ROWS, menu, menuOption, type Row, row } from '../render/components.ts';
import { KINDS } from '../render/control-id.ts';
import type { InteractionContext } from './context.ts';
import type { Feature } from './feature.ts';
import { atTable, matching, ofTable, stringOption, withSeats } from './slash-options.ts';

const LATECOMERS = ' To give a role to someone who sits down later, open Options again.';

/** The host gets a menu for each option, or where they are too many, for the one in `focus`. The rest are listed. */
export function showOptions(
  context: InteractionContext,
  table: Table,
  focus?: string,
  where: 'new' | 'in-place' = 'new',
): Promise<void> {
  if (!table.isOpen) return context.refuse(refused('over'));
  const options = optionsAt(table, context.service.canReadChat);
  const id = (name: string): string => context.renderer.ids.make(KINDS.option, table.id, name);
  // Discord shows a menu's chosen option and not its placeholder, so each option carries the label.
  const rowFor = ({ name, label, describe, choices, value }: TableOption): Row => {
    const listed = choices
      .slice(0, MENU_SIZE)
      .map((choice) =>
        menuOption(
          choice.value,
          `${label}: ${table.plain(choice.label)}`,
          choice.hint === undefined ? undefined : table.plain(choice.hint),
          choice.value === value,
        ),
      );
    return row(menu(id(name), describe, listed));
  };
  const open = isHost(table, context.actorAt(table))
    ? options.filter(({ isFixed, choices }) => !isFixed && choices.length > 0)
    : [];
  const [direct, further] =
    open.length > MAX_ROWS ? [open.slice(0, MAX_ROWS - 2), open.slice(MAX_ROWS - 2)] : [open, []];
  const picker = row(
    menu(
      id(''),
      'More options',
      further.map((option) =>
        menuOption(option.name, table.plain(t`${option.label}: ${chosenIn(option)}`), option.describe),
      ),
    ),
  );
  const rows = [
    ...direct.map(rowFor),
    ...(further.length > 0 ? [picker] : []),
    ...further.filter(({ name }) => name === focus).map(rowFor),
  ];
  const settled = options
    .filter((option) => !open.includes(option))
    .map((option) => t`${option.label}: ${bold(chosenIn(option))}${option.isFixed ? '' : `. ${option.describe}.`}`);
  const sections =
    open.length > 0
      ? [
          { title: 'Fixed for this game', lines: settled },
          { title: 'Options', lines: [`A change takes effect at once.${table.hasBegun ? '' : LATECOMERS}`] },
        ]
      : [{ title: 'Options', lines: [...settled, t`The host can change them with ${command('game options')}.`] }];
  return context.show({ ...blankScreen(table), sections: sections.map(table.showSection) }, { where, rows });
}

function set(context: InteractionContext, table: Table, name: string, value: string): Promise<void> {
  const actor = context.actorAt(table);
  const result = context.service.change(table.id, (tx) => setOption(tx, actor, name, withSeats(table, value)), actor);
  return isRefusal(result) ? context.refuse(result, table) : showOptions(context, result.table, name, 'in-place');
}

export const tableOptions: Feature = {
  commands: [
    {
      path: 'game options',
      describe: "See the table's options, or as the host change one",
      options: [
        stringOption('option', 'Which to change', { autocomplete: true }),
        stringOption('value', 'What to change it to', { autocomplete: true }),
      ],
      run: atTable((context, table) => {
        const [name, value] = ['option', 'value'].map(
          (option) => context.interaction.options.getString(option) ?? undefined,
        );
        return name && value ? set(context, table, name, value) : showOptions(context, table, name);
      }),
      suggest(context, option, typed) {
        const table = context.tableHere();
        if (isRefusal(table) || !table.isOpen) return [];
        const open = optionsAt(table, context.service.canReadChat).filter(({ isFixed }) => !isFixed);
        if (option === 'option')
          return matching(
            typed,
            open.map(({ name, label }) => ({ name: label, value: name })),
          );
        const chosen = open.find(({ name }) => name === context.interaction.options.getString('option'));
        return matching(
          typed,
          (chosen?.choices ?? []).map(({ label, value }) => ({ name: table.plain(label), value })),
        );
      },
    },
  ],
  controls: {
    [KINDS.option]: ofTable((context, table, [name]) => {
      const [picked = ''] = context.interaction.isStringSelectMenu() ? context.interaction.values : [];
      return name ? set(context, table, name, picked) : showOptions(context, table, picked, 'in-place');
    }),
  },
};
