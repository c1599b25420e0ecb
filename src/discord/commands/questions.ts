import { isMenu } from '../../engine/args.ts';
import { commandOf } from '../../engine/game.ts';
import type { Refusal } from '../../engine/index.ts';
import { type Intent, saveDraft, writtenIn } from '../../tables/drafts.ts';
import type { CheckedMove } from '../../tables/moves.ts';
import type { Table } from '../../tables/table.ts';
import { KINDS, LONGEST_FORM_ID } from '../render/control-id.ts';
import type { InteractionContext } from './context.ts';
import { type DraftPage, draftId, showDraft, showRefusedForm, warningFor } from './draft.ts';
import { fitsOneForm, formFor, openFields } from './form.ts';

export interface Attempt extends Intent {
  /**
   * `asking` goes on to ask for whatever is optional too. `plain` asks only for what is required. `submitted` came
   * from a form, whose text must not be lost. `again` asks anew after a refused form. `confirmed` has seen the warning.
   */
  readonly how: 'asking' | 'plain' | 'submitted' | 'again' | 'confirmed';
  readonly turned?: DraftPage;
  /** Its author has just been found free to write in the channel. */
  readonly mayWrite?: boolean;
}

/** Answers with a form, a draft or the rules' refusal, unless the move is ready to be made. */
export function askForTheRest(
  context: InteractionContext,
  attempt: Attempt,
  move: CheckedMove,
): Promise<void> | undefined {
  const { how, input, draft, turned } = attempt;
  const { table, command, seen, seat, args, fields, ready, refusal } = move;
  const askInDraft = (): Promise<void> => showDraft(context, move, saveDraft(table, context.userId, attempt), turned);
  if (refusal) {
    const canPickAgain = draft && how !== 'submitted' && fields.at(-1)?.status === 'refused';
    return canPickAgain ? askInDraft() : refuseAttempt(context, table, attempt, refusal);
  }
  const open = openFields(move);
  const wantsMore =
    (how === 'asking' || how === 'again') && (open.length > 0 || command.preview?.(seen, seat, args) !== undefined);
  if (ready && !wantsMore)
    return turned || (how !== 'confirmed' && warningFor(context, move)) ? askInDraft() : undefined;

  const mayOpenForm = context.responder.isOpen && how !== 'submitted' && !turned;
  // Going on from a draft passes over its optional menus, and leaves only the words.
  const hasPicked = how === 'plain' && draft && open.every(({ arg }) => !isMenu(arg) || arg.optional);
  // A warning comes before the words, which would be wasted on a move that is then thought better of.
  const isWarned = how === 'asking' && warningFor(context, move) !== undefined;
  if (!mayOpenForm || isWarned || !(hasPicked || fitsOneForm(move))) return askInDraft();
  const asked = hasPicked ? open.filter(({ arg }) => !isMenu(arg)) : open;
  return context.responder.form(formFor(context, formId(context, table, attempt), move, asked, input));
}

/** Says why not, and keeps what was written. */
export function refuseAttempt(context: InteractionContext, table: Table, attempt: Attempt, why: Refusal) {
  const written = writtenIn(commandOf(table.game, attempt.action), attempt.input).map(({ text }) => text);
  const canTryAgain =
    (attempt.how === 'submitted' || attempt.how === 'again' || (attempt.draft && written.length > 0)) &&
    why.code !== 'repeated' &&
    table.isOpen &&
    table.seatOf(context.userId);
  return canTryAgain
    ? showRefusedForm(context, table, why.text, saveDraft(table, context.userId, attempt))
    : context.refuse(why, table, written);
}

/** A form opened straight from a button carries the button's arguments if they fit, and then needs no draft. */
function formId(context: InteractionContext, table: Table, attempt: Attempt): string {
  const { action, input, prompt, draft } = attempt;
  const preset = Object.keys(input).length > 0 ? JSON.stringify(input) : '';
  const id = context.renderer.ids.make(
    KINDS.form,
    table.id,
    prompt ?? table.promptNumberFor(undefined),
    action,
    preset,
  );
  return draft || !context.interaction.isMessageComponent() || id.length > LONGEST_FORM_ID
    ? draftId(context, saveDraft(table, context.userId, attempt), 'submit')
    : id;
}
