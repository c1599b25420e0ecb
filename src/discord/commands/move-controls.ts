import { type Input, isMenu, MENU_SIZE } from '../../engine/args.ts';
import { commandOf } from '../../engine/game.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { type Draft, discardDraft, findDraft, renewDraft } from '../../tables/drafts.ts';
import { checkMove } from '../../tables/moves.ts';
import type { Table } from '../../tables/table.ts';
import { refused } from '../../tables/text/refusals.ts';
import { KINDS } from '../render/control-id.ts';
import { pageAskedFor } from '../render/pages.ts';
import { type DraftStep, draftId, withPick } from './draft.ts';
import type { ControlContext, Feature, Fields } from './feature.ts';
import { formFor, readForm } from './form.ts';
import { handleMove } from './move.ts';
import type { Attempt } from './questions.ts';
import { ofTable } from './slash-options.ts';

const pressed = ([prompt, action = '', args]: Fields) => ({
  action,
  prompt: Number(prompt),
  input: (args ? JSON.parse(args) : {}) as Input,
});

const onPress = (how: Attempt['how']) =>
  ofTable((context, table, fields) => handleMove(context, table, { ...pressed(fields), how }));

/** The buttons, drafts and forms by which every game's moves are made. */
export const moveControls: Feature = {
  controls: {
    [KINDS.ask]: onPress('asking'),
    [KINDS.atOnce]: onPress('plain'),
    [KINDS.form]: ofTable((context, table, fields) => submit(context, table, pressed(fields))),
    [KINDS.draft]: ofTable(continueDraft),
  },
};

async function submit(context: ControlContext, table: Table, attempt: Omit<Attempt, 'how'>): Promise<void> {
  const command = commandOf(table.game, attempt.action);
  const { interaction } = context;
  if (!command || !interaction.isModalSubmit()) return context.refuse(refused('bad-control'));
  const entered = await readForm(context, interaction, command);
  if (isRefusal(entered)) return context.refuse(entered);
  const input = { ...attempt.input, ...entered.input };
  return handleMove(context, context.service.table(table.id) ?? table, { ...attempt, input, how: 'submitted' });
}

async function continueDraft(context: ControlContext, table: Table, [id, step, ...rest]: Fields): Promise<void> {
  const draft = findDraft(table, context.userId, Number(id));
  if (!draft) return context.refuse(refused('no-draft'), table);
  const attempt = { ...draft, draft };
  switch (step as DraftStep) {
    case 'go':
      return handleMove(context, table, { ...attempt, how: 'plain' });
    case 'confirm':
      return handleMove(context, table, { ...attempt, how: 'confirmed' });
    case 'submit':
      return submit(context, table, attempt);
    case 'words':
      return reopenForm(context, table, draft);
    case 'again':
      // They have been told that the table moved on, and still want to say it.
      return reopenForm(context, table, renewDraft(table, draft));
    case 'cancel':
      discardDraft(table, draft);
      return context.responder.dismiss();
    case 'pick':
      return handleMove(context, table, { ...attempt, ...afterPick(context, table, draft, rest), how: 'asking' });
  }
}

/** What using one of a draft's menus changes: its input, or the page that is shown. */
function afterPick({ picked }: ControlContext, table: Table, draft: Draft, [name = '', chunk]: Fields) {
  const checked = checkMove(table, draft.userId, draft);
  if (isRefusal(checked)) return {};
  const page = pageAskedFor(picked);
  if (page !== undefined) return { turned: { field: name, page } };
  const input = withPick(checked, draft.input, name, Number(chunk), picked);
  // A list spread over several menus is not finished by using one of them.
  const isSpread = checked.fields.some(
    (field) => field.name === name && field.arg.kind === 'list' && field.legal().length > MENU_SIZE,
  );
  return { input, turned: isSpread ? { field: name, page: 0 } : undefined };
}

/** The draft's typed fields, with what was written in them. If a menu needs answering first, that comes instead. */
function reopenForm(context: ControlContext, table: Table, draft: Draft): Promise<void> {
  const args = commandOf(table.game, draft.action)?.args ?? {};
  const picks = Object.fromEntries(Object.entries(draft.input).filter(([name]) => args[name] && isMenu(args[name])));
  const checked = checkMove(table, draft.userId, { ...draft, input: picks });
  if (!isRefusal(checked) && !checked.refusal) {
    const typed = checked.fields.filter(({ arg }) => !isMenu(arg));
    const isPicked = checked.fields.every(({ arg, status }) => !isMenu(arg) || arg.optional || status !== 'open');
    const id = draftId(context, draft, 'submit');
    if (isPicked && typed.length > 0) return context.responder.form(formFor(context, id, checked, typed, draft.input));
  }
  return handleMove(context, table, { ...draft, draft, how: 'again' });
}
