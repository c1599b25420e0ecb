import { ComponentType, type MessageContextMenuCommandInteraction, TextInputStyle } from 'discord.js';
import { MAX_WORDS } from '../../engine/index.ts';
import { isRefusal, type Refusal } from '../../engine/refusal.ts';
import { notice } from '../../screens/notice.ts';
import {
  deleteLine,
  editLine,
  type OwnLine,
  ownLineIn,
  tableOfMessage,
  unlessMayEdit,
} from '../../tables/line-edits.ts';
import type { Table } from '../../tables/table.ts';
import { refused } from '../../tables/text/refusals.ts';
import { KINDS } from '../render/control-id.ts';
import { DELETE_LINE, EDIT_LINE, lineText } from '../text/lines.ts';
import type { InteractionContext } from './context.ts';
import type { ControlContext, Feature, Fields } from './feature.ts';
import { unlessMayWriteHere } from './permissions.ts';
import { ofTable } from './slash-options.ts';

type MessageContext = InteractionContext<MessageContextMenuCommandInteraction>;

const withOwnLine =
  (run: (context: MessageContext, table: Table, own: OwnLine) => Promise<void>) => (context: MessageContext) => {
    const { targetId } = context.interaction;
    const table = tableOfMessage(context.service, targetId);
    if (!table) return context.refuse(refused('no-own-line'));
    const own = ownLineIn(table, context.userId, targetId);
    return isRefusal(own) ? context.refuse(own) : run(context, table, own);
  };

function askForEdit(context: MessageContext, table: Table, own: OwnLine): Promise<void> {
  const { message, text } = own;
  const why = unlessMayWriteHere(context.interaction) ?? unlessMayEdit(table, context.userId, own);
  if (why) return context.refuse(why);
  const component = {
    type: ComponentType.TextInput,
    custom_id: 'text',
    style: TextInputStyle.Paragraph,
    max_length: MAX_WORDS,
    value: text.slice(0, MAX_WORDS),
  } as const;
  return context.responder.form({
    custom_id: context.renderer.ids.make(KINDS.editLine, table.id, message.messageId),
    title: EDIT_LINE,
    components: [{ type: ComponentType.Label, label: lineText.field, component }],
  });
}

const canRewrite = ({ services, responder }: InteractionContext, { record }: Table, messageId: string) =>
  responder.withDeferral(services.transport.canRewrite(record.channelId, messageId));

async function saveEdit(context: ControlContext, table: Table, [messageId = '']: Fields): Promise<void> {
  const { service, renderer, interaction } = context;
  const actor = context.actorAt(table);
  const edit = { messageId, typed: context.written[0] ?? '' };
  const result: object | Refusal =
    unlessMayWriteHere(interaction) ??
    service.change(
      table.id,
      (tx) => editLine(tx, actor, edit, (lines, room) => renderer.partsFor(lines) <= room),
      actor,
    );
  if (isRefusal(result)) return context.refuse(result);
  const isInReach = await canRewrite(context, table, messageId);
  return context.tell(isInReach ? lineText.edited : lineText.editedInLog);
}

/** It gives the words back, in case that was a slip. */
async function remove(context: MessageContext, table: Table, { message, text }: OwnLine): Promise<void> {
  const actor = context.actorAt(table);
  const isInReach = await canRewrite(context, table, message.messageId);
  const result = context.service.change(table.id, (tx) => deleteLine(tx, actor, message.messageId), actor);
  if (isRefusal(result)) return context.refuse(result);
  return context.show(notice(isInReach ? lineText.deleted : lineText.deletedInLog, undefined, [text]));
}

export const lineEditCommands: Feature = {
  messageCommands: [
    { name: EDIT_LINE, run: withOwnLine(askForEdit) },
    { name: DELETE_LINE, run: withOwnLine(remove) },
  ],
  controls: { [KINDS.editLine]: ofTable(saveEdit) },
};
