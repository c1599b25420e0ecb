import { isRefusal } from '../../engine/refusal.ts';
import { leavingDmNotice } from '../../screens/notice.ts';
import { subjectsScreen } from '../../screens/subjects.ts';
import { unlessHostOrManager, unlessInvolved, unlessOpen } from '../../tables/guards.ts';
import { MAX_SUBJECT, nameSubject, removeSubject } from '../../tables/subjects.ts';
import type { Table } from '../../tables/table.ts';
import { button, menuOption, row } from '../render/components.ts';
import { KINDS } from '../render/control-id.ts';
import { LIMIT_CHOICES } from '../text/commands.ts';
import { labels } from '../text/labels.ts';
import { declined } from '../text/refusals.ts';
import type { InteractionContext, TypedSubject } from './context.ts';
import { type Feature, type Fields, type SlashContext, slash, stringOption } from './feature.ts';
import { entered, menuField, textField } from './form-fields.ts';
import { atTable, ofTable } from './slash-options.ts';

function showList(context: InteractionContext, table: Table, news?: 'added'): Promise<void> {
  const mayRemove = !unlessHostOrManager(table, context.actorAt(table), 'unlist');
  return context.show(subjectsScreen(table, mayRemove, news), { where: 'in-place' });
}

async function add(context: InteractionContext, table: Table, { typed, how }: TypedSubject): Promise<void> {
  // The interaction's id is not stored. If it is delivered again, its subject is already on the list.
  const actor = { ...context.actorAt(table), interactionId: undefined };
  const limit = how === 'offstage' ? how : 'out';
  const why = await context.unlessMayWrite(table);
  const result = why ?? context.service.change(table.id, (tx) => nameSubject(tx, actor, typed, limit), actor);
  return isRefusal(result) ? context.refuse(result, table, [typed]) : showList(context, result.table, 'added');
}

/** One that is typed in a DM waits until its author has seen where it goes. A draft would store who they are. */
function addOrAsk(context: InteractionContext, table: Table, subject: TypedSubject): Promise<void> {
  const { guildId, id } = context.interaction;
  if (guildId || !table.isOpen) return add(context, table, subject);
  context.services.unsentSubjects.set(id, subject);
  const idOf = (step: string): string => context.renderer.ids.make(KINDS.subjectDraft, table.id, id, step);
  const rows = [row(button(idOf('post'), labels.post, 'primary'), button(idOf('cancel'), labels.cancel))];
  return context.show(leavingDmNotice(table, [subject.typed]), { rows });
}

function answerUnsent(context: InteractionContext, table: Table, [id = '', step]: Fields): Promise<void> {
  const { unsentSubjects } = context.services;
  const subject = unsentSubjects.get(id);
  if (step === 'post') return subject ? add(context, table, subject) : context.refuse(declined('question-expired'));
  unsentSubjects.delete(id);
  return context.responder.dismiss();
}

export const subjectFormId = ({ ids }: InteractionContext['renderer'], tableId: number): string =>
  ids.ofPress(tableId, { verb: 'avoid' });

/** The button, and the form that it opens. */
export function askForSubject(context: InteractionContext, table: Table): Promise<void> {
  const { interaction, renderer } = context;
  if (interaction.isModalSubmit())
    return addOrAsk(context, table, { typed: entered(interaction, 'subject'), how: entered(interaction, 'how') });
  const why = unlessOpen(table) ?? unlessInvolved(table, context.actorAt(table));
  if (why) return context.refuse(why, table);
  const limits = LIMIT_CHOICES.map(({ name, value }) => menuOption(value, name, undefined, value === 'out'));
  return context.responder.form({
    custom_id: subjectFormId(renderer, table.id),
    title: labels.subjectTitle,
    components: [
      textField('subject', { label: labels.subject, description: labels.subjectHint, max: MAX_SUBJECT }),
      menuField('how', labels.limit, limits),
    ],
  });
}

export function unlistSubject(context: InteractionContext, table: Table, id: string): Promise<void> {
  const actor = context.actorAt(table);
  const result = context.service.change(table.id, (tx) => removeSubject(tx, actor, Number(id)), actor);
  return isRefusal(result) ? context.refuse(result, table) : showList(context, result.table);
}

function avoid(context: SlashContext, table: Table): Promise<void> {
  const { options } = context.interaction;
  const typed = options.getString('subject');
  return typed === null ? showList(context, table) : addOrAsk(context, table, { typed, how: options.getString('how') });
}

export const subjectCommand: Feature = {
  commands: [
    slash('avoid', {
      options: { subject: stringOption({ max_length: MAX_SUBJECT }), how: stringOption({ choices: LIMIT_CHOICES }) },
      run: atTable(avoid),
    }),
  ],
  controls: { [KINDS.subjectDraft]: ofTable(answerUnsent) },
};
