import { type Input, isMenu, MENU_SIZE } from '../../engine/args.ts';
import { commandOf } from '../../engine/game.ts';
import { isRefusal } from '../../engine/refusal.ts';
import type { Draft } from '../../host/drafts.ts';
import { consider } from '../../host/moves.ts';
import { refused } from '../../host/refusals.ts';
import type { Table } from '../../host/table.ts';
import { KINDS } from '../control-id.ts';
import { type DraftStep, draftId, TURN_PAGE, withPick } from '../draft.ts';
import type { ControlCall, Feature } from '../feature.ts';
import { formFor, readForm } from '../form.ts';
import { type Attempt, pursue } from '../playing.ts';
import { ofTable } from './slash-options.ts';

const pressed = ([prompt, action = '', args]: readonly string[]) => ({
  action,
  prompt: Number(prompt),
  input: (args ? JSON.parse(args) : {}) as Input,
});

/** The buttons, drafts and forms by which every game's moves are made. */
export const moveControls: Feature = {
  controls: {
    [KINDS.ask]: ofTable((call, table, fields) => pursue(call, table, { ...pressed(fields), how: 'asking' })),
    [KINDS.atOnce]: ofTable((call, table, fields) => pursue(call, table, { ...pressed(fields), how: 'plain' })),
    [KINDS.form]: ofTable((call, table, fields) => submit(call, table, pressed(fields))),
    [KINDS.draft]: ofTable((call, table, [id, step, ...rest]) => {
      const draft = call.host.store.drafts.get(Number(id));
      if (draft?.userId !== call.interaction.user.id) return call.refuse(refused('no-draft'), table);
      return continueDraft(call, table, draft, step as DraftStep, rest);
    }),
  },
};

async function submit(call: ControlCall, table: Table, attempt: Omit<Attempt, 'how'>): Promise<void> {
  const command = commandOf(table.game, attempt.action);
  const { interaction } = call;
  if (!command || !interaction.isModalSubmit()) return call.refuse(refused('bad-control'));
  const entered = await readForm(call, interaction, command);
  if (isRefusal(entered)) return call.refuse(entered);
  const input = { ...attempt.input, ...entered.input };
  return pursue(call, call.host.table(table.id) ?? table, { ...attempt, input, how: 'submitted' });
}

async function continueDraft(
  call: ControlCall,
  table: Table,
  draft: Draft,
  step: DraftStep,
  [name = '', chunk]: readonly string[],
): Promise<void> {
  const { drafts } = call.host.store;
  const attempt = { ...draft, draft };
  switch (step) {
    case 'go':
      return pursue(call, table, { ...attempt, how: 'plain' });
    case 'confirm':
      return pursue(call, table, { ...attempt, how: 'confirmed' });
    case 'submit':
      return submit(call, table, attempt);
    case 'words':
      return reopenForm(call, table, draft);
    case 'again':
      if (draft.prompt === table.record.prompt) return reopenForm(call, table, draft);
      // They have been told that the table moved on, and still want to say it.
      drafts.discard(draft.id);
      return reopenForm(call, table, drafts.add({ ...draft, prompt: table.record.prompt }));
    case 'cancel':
      drafts.discard(draft.id);
      return call.answer.dismiss();
    case 'pick': {
      const picked = call.interaction.isStringSelectMenu() ? call.interaction.values : [];
      const considered = consider(table, draft.userId, draft);
      if (isRefusal(considered)) return pursue(call, table, { ...attempt, how: 'asking' });
      const page = picked.find((value) => !value.includes('#') && value.startsWith(TURN_PAGE));
      if (page)
        return pursue(call, table, {
          ...attempt,
          how: 'asking',
          turned: { field: name, page: Number(page.slice(TURN_PAGE.length)) },
        });
      const input = withPick(table, considered, draft.input, name, Number(chunk), picked);
      // A list spread over several menus is not finished by using one of them.
      const isSpread = considered.fields.some(
        (field) => field.name === name && field.arg.kind === 'list' && field.legal().length > MENU_SIZE,
      );
      return pursue(call, table, {
        ...attempt,
        input,
        how: 'asking',
        turned: isSpread ? { field: name, page: 0 } : undefined,
      });
    }
  }
}

/** The draft's typed fields, with what was written in them. If a menu needs answering first, that comes instead. */
function reopenForm(call: ControlCall, table: Table, draft: Draft): Promise<void> {
  const args = commandOf(table.game, draft.action)?.args ?? {};
  const picks = Object.fromEntries(Object.entries(draft.input).filter(([name]) => args[name] && isMenu(args[name])));
  const considered = consider(table, draft.userId, { ...draft, input: picks });
  if (!isRefusal(considered) && !considered.refusal) {
    const typed = considered.fields.filter(({ arg }) => !isMenu(arg));
    const isPicked = considered.fields.every(({ arg, status }) => !isMenu(arg) || arg.optional || status !== 'open');
    if (isPicked && typed.length > 0)
      return call.answer.form(formFor(call, draftId(call, draft, 'submit'), table, considered, typed, draft.input));
  }
  return pursue(call, table, { ...draft, draft, how: 'again' });
}
