import { isAction } from '../../engine/action.ts';
import { type Input, isMenu, MENU_SIZE } from '../../engine/args.ts';
import { bold, compact, type Phrase, t } from '../../engine/index.ts';
import type { Field } from '../../engine/input.ts';
import { isUserText } from '../../engine/user-text.ts';
import { adviceOn } from '../../screens/advice.ts';
import { leavingDmNotice, sentence } from '../../screens/notice.ts';
import { blankScreen } from '../../screens/screen.ts';
import { type Draft, writtenIn } from '../../tables/drafts.ts';
import type { CheckedMove } from '../../tables/moves.ts';
import type { Table } from '../../tables/table.ts';
import { button, chunks, MAX_ROWS, menu, type Row, row } from '../render/components.ts';
import { KINDS } from '../render/control-id.ts';
import { boundsOf, optionsOfField, summaryOf, valueOfOption } from '../render/menus.ts';
import { pageOf } from '../render/pages.ts';
import { labels } from '../text/labels.ts';
import { replies } from '../text/replies.ts';
import type { InteractionContext } from './context.ts';

// A draft is a private message with a menu for each choice so far, for moves that one form cannot ask for.

/** What a draft's controls do. They travel in control ids, so a name never changes. */
export type DraftStep = 'pick' | 'go' | 'confirm' | 'words' | 'submit' | 'again' | 'cancel';

const MENU_ROWS = MAX_ROWS - 1;

export interface DraftPage {
  readonly field: string;
  readonly page: number;
}

export const draftId = (context: InteractionContext, draft: Draft, step: DraftStep, ...rest: (string | number)[]) =>
  context.renderer.ids.make(KINDS.draft, draft.tableId, draft.id, step, ...rest);

/** Words that are typed in a DM are published only once their author has seen where they go. */
const leavesDm = ({ interaction }: InteractionContext, { command, args, ready }: CheckedMove): boolean =>
  !interaction.guildId &&
  ready &&
  isAction(command) &&
  Object.values(args).some(isUserText) &&
  !command.staysPrivate?.(args);

export function warningFor(context: InteractionContext, checked: CheckedMove): Phrase | undefined {
  const { command, seen, seat, args, ready } = checked;
  const own = ready && isAction(command) ? command.warn?.(seen, seat, args) : undefined;
  return own ?? (leavesDm(context, checked) ? replies.publicWarning : undefined);
}

const writtenSections = (table: Table, { action, input }: Draft) =>
  writtenIn(table.game.actions[action], input).map(({ label, text }) => ({ title: label, lines: [[text]] }));

export function showDraft(context: InteractionContext, checked: CheckedMove, draft: Draft, turned?: DraftPage) {
  const { table, command, seen, seat, args, fields, refusal, ready } = checked;
  const menus = fields.filter(({ arg, status }) => isMenu(arg) && status !== 'forced');
  const typed = fields.filter(({ arg }) => !isMenu(arg));
  const needed = menus.find(({ arg, status }) => status === 'refused' || (status === 'open' && !arg.optional));
  const rows = menus.flatMap((field) =>
    rowsFor(context, table, draft, field, turned).map((each) => ({ field, row: each })),
  );
  // If there are too many, the menus that are kept end with the one to answer next.
  const end = Math.max(MENU_ROWS, needed ? rows.findLastIndex(({ field }) => field === needed) + 1 : rows.length);
  const shown = rows.slice(Math.max(0, end - MENU_ROWS), end);

  const warning = warningFor(context, checked);
  const label = (warning && context.labelPressed) || command.label;
  // In the channel, the question is right above.
  const isAnswering = isAction(command) && !command.anytime && context.interaction.channelId !== table.record.channelId;
  const answered = fields.filter(
    (field) => field.status === 'forced' || (field.status === 'given' && isMenu(field.arg)),
  );
  const prompt = [
    bold(label),
    isAnswering ? table.view(seat).prompt : undefined,
    answered.length > 0 ? summaryOf(answered, args) : undefined,
    command.preview?.(seen, seat, args),
    ...menus.filter(({ status }) => status === 'open').map(helpFor),
    ...(warning ? [replies.confirm(warning)] : adviceOn(checked)),
  ];
  const canAddWords = ready && typed.length > 0;
  const hasWords = typed.some(({ status }) => status === 'given');
  const id = (step: DraftStep): string => draftId(context, draft, step);
  const buttons = compact([
    !needed && button(id(warning ? 'confirm' : 'go'), ready ? label : labels.continue, warning ? 'danger' : 'primary'),
    canAddWords && button(id('words'), hasWords ? labels.editWords : labels.addWords),
    button(id('cancel'), labels.cancel),
  ]);
  const screen = {
    ...blankScreen(table),
    lines: refusal ? [sentence(refusal.text, table)] : [],
    ...(leavesDm(context, checked) && leavingDmNotice(table)),
    sections: writtenSections(table, draft),
    prompt: compact(prompt).map(table.show),
  };
  return context.show(screen, { where: 'in-place', rows: [...shown.map((each) => each.row), row(...buttons)] });
}

/** A list's description is about how to type it, which is no help at a menu. */
const helpFor = ({ arg }: Field): Phrase | undefined =>
  arg.describe && arg.kind !== 'list' ? t`${bold(arg.label)}\n${arg.describe}` : undefined;

/** A long list takes several menus. A long choice turns its pages within one. */
function rowsFor(context: InteractionContext, table: Table, draft: Draft, field: Field, turned?: DraftPage): Row[] {
  const options = optionsOfField(table, field, draft.input[field.name]);
  const [min, max] = boundsOf(field);
  const label = field.arg.optional ? labels.optional(field.arg.label) : field.arg.label;
  const id = (chunk: number): string => draftId(context, draft, 'pick', field.name, chunk);
  if (options.length === 0) return [];
  if (options.length <= MENU_SIZE) return [row(menu(id(0), label, options, min, max))];
  if (field.arg.kind === 'list') {
    return chunks(options, MENU_SIZE).map((chunk, index) =>
      row(menu(id(index), `${label} (${index + 1})`, chunk, 0, max)),
    );
  }
  return [row(menu(id(0), label, pageOf(options, turned?.field === field.name ? turned.page : undefined), min, max))];
}

/** The input once a menu has been used. Later menus are asked again, since they may have depended on it. */
export function withPick(checked: CheckedMove, input: Input, name: string, chunk: number, picked: string[]): Input {
  const { table, command, fields } = checked;
  const field = fields.find((each) => each.name === name);
  if (!field) return input;
  const inOtherMenus = chunks(optionsOfField(table, field, input[name]), MENU_SIZE)
    .flatMap((options, index) => (index === chunk ? [] : options.filter((option) => option.default)))
    .map(({ value }) => value);
  const value =
    field.arg.kind === 'list' ? [...inOtherMenus, ...picked].map(valueOfOption) : picked.map(valueOfOption)[0];
  const specs = Object.entries(command.args);
  const later = specs.slice(specs.findIndex(([each]) => each === name) + 1).filter(([, arg]) => isMenu(arg));
  const cleared = command.oneForm || input[name] === undefined ? [] : later.map(([each]) => [each, undefined]);
  return { ...input, ...Object.fromEntries(cleared), [name]: value };
}

/** A refused form: why, what they wrote, and a way back into it. */
export function showRefusedForm(context: InteractionContext, table: Table, why: Phrase, draft: Draft): Promise<void> {
  const again = button(draftId(context, draft, 'again'), labels.tryAgain, 'primary');
  const rows = [row(again, button(draftId(context, draft, 'cancel'), labels.cancel))];
  const screen = { ...blankScreen(table), lines: [sentence(why, table)], sections: writtenSections(table, draft) };
  return context.show(screen, { where: 'in-place', rows });
}
