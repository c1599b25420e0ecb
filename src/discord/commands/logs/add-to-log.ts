import { isRefusal } from '../../../engine/refusal.ts';
import { addToLog } from '../../../tables/chat.ts';
import { chatMessageOf } from '../../events/chat.ts';
import { ADD_TO_LOG } from '../../text/commands.ts';
import { replies } from '../../text/replies.ts';
import type { MessageCommand } from '../feature.ts';
import { change } from '../respond.ts';

/** A message's "Add to log". */
export const addToLogCommand: MessageCommand = {
  name: ADD_TO_LOG,
  run(context) {
    const table = context.tableHere();
    if (isRefusal(table)) return context.refuse(table);
    const message = chatMessageOf(context.interaction.targetMessage);
    const options = { reply: 'private', done: replies.addedToLog } as const;
    return change(context, table, (tx, actor) => addToLog(tx, actor, message), options);
  },
};
