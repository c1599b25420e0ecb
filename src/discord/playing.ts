import { isAction } from '../engine/action.ts';
import { isMenu } from '../engine/args.ts';
import { commandOf } from '../engine/game.ts';
import { isRefusal, type Refusal } from '../engine/refusal.ts';
import { type Draft, startDraft, writtenIn } from '../host/drafts.ts';
import { act, type Considered, consider, type Intent } from '../host/moves.ts';
import { lookUp } from '../host/panel.ts';
import { refused } from '../host/refusals.ts';
import type { Table } from '../host/table.ts';
import type { Call } from './call.ts';
import { conclude } from './conclusion.ts';
import { KINDS } from './control-id.ts';
import { type DraftPage, draftId, showDraft, showRefusedForm, warningFor } from './draft.ts';
import { fitsOneForm, formFor, openFields } from './form.ts';

export interface Attempt extends Intent {
  /**
   * `asking` goes on to ask for whatever is optional too. `plain` asks only for what is required. `submitted` came
   * from a form, whose text must not be lost. `again` asks anew after a refused form. `confirmed` has seen the action's warning.
   */
  readonly how: 'asking' | 'plain' | 'submitted' | 'again' | 'confirmed';
  readonly turned?: DraftPage;
}

/** Takes a player's attempt as far as it can go: to a move, to the next question, or to a refusal. */
export async function pursue(call: Call, found: Table, attempt: Attempt): Promise<void> {
  const table = call.host.current(found);
  const { how, input } = attempt;
  const considered = consider(table, call.interaction.user.id, attempt);
  if (isRefusal(considered)) return turnDown(call, table, attempt, considered);
  const { command, seen, seat, args, fields, ready, refusal } = considered;
  const showing = (): Promise<void> => showDraft(call, table, considered, keep(call, table, attempt), attempt.turned);

  if (refusal) {
    const canPickAgain = attempt.draft && how !== 'submitted' && fields.at(-1)?.status === 'refused';
    return canPickAgain ? showing() : turnDown(call, table, attempt, refusal);
  }
  const wantsMore =
    (how === 'asking' || how === 'again') &&
    (openFields(considered).length > 0 || command.preview?.(seen, seat, args) !== undefined);
  if (!ready || wantsMore) {
    const mayOpenForm = call.answer.isOpen && how !== 'submitted' && !attempt.turned;
    const open = openFields(considered);
    // Going on from a draft passes over its optional menus, and leaves only the words.
    const hasPicked = how === 'plain' && attempt.draft && open.every(({ arg }) => !isMenu(arg) || arg.optional);
    // A warning comes before the words, which would be wasted on a move that is then thought better of.
    const isWarned = how === 'asking' && warningFor(call, considered) !== undefined;
    if (!mayOpenForm || isWarned || !(hasPicked || fitsOneForm(considered))) return showing();
    const asked = hasPicked ? open.filter(({ arg }) => !isMenu(arg)) : open;
    return call.answer.form(formFor(call, formId(call, table, attempt), table, considered, asked, input));
  }
  if (attempt.turned || (how !== 'confirmed' && warningFor(call, considered))) return showing();
  return commit(call, table, attempt, considered);
}

async function commit(call: Call, table: Table, attempt: Attempt, considered: Considered): Promise<void> {
  const { command } = considered;
  if (!isAction(command))
    return call.show(await call.answer.patiently(lookUp(table, command, considered)), {
      where: attempt.draft && 'in-place',
    });

  const { interaction, services } = call;
  const press = interaction.isMessageComponent()
    ? [
        interaction.user.id,
        interaction.message.id,
        attempt.action,
        JSON.stringify(attempt.input),
        attempt.prompt,
      ].join()
    : undefined;
  if (press && services.presses.has(press)) return call.refuse(refused('repeated'), table);
  const actor = call.actorAt(table);
  const result = call.host.changeCurrent(table, (sitting) => act(sitting, actor, considered), actor);
  if (isRefusal(result)) return turnDown(call, table, attempt, result);
  if (press) services.presses.add(press, call.answer.saved);
  return conclude(call, result, { reply: command.reply, withPanel: true });
}

function turnDown(call: Call, table: Table, attempt: Attempt, why: Refusal): Promise<void> {
  const written = writtenIn(commandOf(table.game, attempt.action), attempt.input).map(({ text }) => text);
  const isWorthKeeping =
    (attempt.how === 'submitted' || attempt.how === 'again' || (attempt.draft && written.length > 0)) &&
    why.code !== 'repeated' &&
    table.isOpen &&
    table.seatOf(call.interaction.user.id);
  return isWorthKeeping
    ? showRefusedForm(call, table, why.text, keep(call, table, attempt))
    : call.refuse(why, table, written);
}

/** Stores what has been chosen so far, so that it outlives a restart. */
function keep(call: Call, table: Table, { action, input, prompt, draft }: Attempt): Draft {
  const { drafts } = call.host.store;
  if (!draft)
    return startDraft(table, {
      userId: call.interaction.user.id,
      action,
      input,
      prompt: prompt ?? table.record.prompt,
    });
  if (input !== draft.input) drafts.revise(draft.id, input);
  return { ...draft, input };
}

/** A form opened straight from a button carries the button's arguments, and needs no draft. */
function formId(call: Call, table: Table, attempt: Attempt): string {
  const { action, input, prompt, draft } = attempt;
  if (draft || !call.interaction.isMessageComponent()) return draftId(call, keep(call, table, attempt), 'submit');
  const preset = Object.keys(input).length > 0 ? JSON.stringify(input) : '';
  return call.renderer.ids.make(KINDS.form, table.id, prompt ?? table.record.prompt, action, preset);
}
