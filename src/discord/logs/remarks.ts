import type { Message } from 'discord.js';
import { isRefusal } from '../../engine/refusal.ts';
import { addToLog, type Remark } from '../../host/chat.ts';
import { change } from '../conclusion.ts';
import type { Feature } from '../feature.ts';

/** Mentions are kept as names, so nobody's id is stored in another's words. */
export const remarkOf = ({ id, author, cleanContent }: Message): Remark => ({
  messageId: id,
  authorId: author.id,
  text: cleanContent,
});

export const addingToLog: Feature = {
  messageCommands: [
    {
      name: 'Add to log',
      run(call) {
        const table = call.tableHere();
        if (isRefusal(table)) return call.refuse(table);
        const remark = remarkOf(call.interaction.targetMessage);
        return change(call, table, (sitting) => addToLog(sitting, call.actorAt(table), remark), {
          reply: 'private',
          done: 'It is in the log.',
        });
      },
    },
  ],
};
