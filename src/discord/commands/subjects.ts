import { isRefusal } from '../../engine/refusal.ts';
import { subjectsScreen } from '../../screens/subjects.ts';
import { unlessHostOrManager, unlessInvolved, unlessOpen } from '../../tables/guards.ts';
import { MAX_SUBJECT, nameSubject, removeSubject } from '../../tables/subjects.ts';
import type { Table } from '../../tables/table.ts';
import { menuOption } from '../render/components.ts';
import { LIMIT_CHOICES } from '../text/commands.ts';
import { labels } from '../text/labels.ts';
import type { InteractionContext } from './context.ts';
import { type Feature, type SlashContext, slash, stringOption } from './feature.ts';
import { entered, menuField, textField } from './form-fields.ts';
import { atTable } from './slash-options.ts';

function showList(context: InteractionContext, table: Table, news?: 'added'): Promise<void> {
  const mayRemove = !unlessHostOrManager(table, context.actorAt(table), 'unlist');
  return context.show(subjectsScreen(table, mayRemove, news), { where: 'in-place' });
}

async function add(context: InteractionContext, table: Table, typed: string, how: string | null): Promise<void> {
  // The interaction's id is not stored. If it is delivered again, its subject is already on the list.
  const actor = { ...context.actorAt(table), interactionId: undefined };
  const limit = how === 'offstage' ? how : 'out';
  const why = await context.unlessMayWrite(table);
  const result = why ?? context.service.change(table.id, (tx) => nameSubject(tx, actor, typed, limit), actor);
  return isRefusal(result) ? context.refuse(result, table, [typed]) : showList(context, result.table, 'added');
}

export const subjectFormId = ({ ids }: InteractionContext['renderer'], tableId: number): string =>
  ids.ofPress(tableId, { verb: 'avoid' });

/** The button, and the form that it opens. */
export function askForSubject(context: InteractionContext, table: Table): Promise<void> {
  const { interaction, renderer } = context;
  if (interaction.isModalSubmit())
    return add(context, table, entered(interaction, 'subject'), entered(interaction, 'how'));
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
  return typed === null ? showList(context, table) : add(context, table, typed, options.getString('how'));
}

export const subjectCommand: Feature = {
  commands: [
    slash('avoid', {
      options: { subject: stringOption({ max_length: MAX_SUBJECT }), how: stringOption({ choices: LIMIT_CHOICES }) },
      run: atTable(avoid),
    }),
  ],
};
