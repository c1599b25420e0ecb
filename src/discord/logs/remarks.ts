import { cleanContent, type Message } from 'discord.js';
import { isRefusal } from '../../engine/refusal.ts';
import { addToLog, type Remark } from '../../host/chat.ts';
import { change } from '../conclusion.ts';
import type { Feature } from '../feature.ts';

/** Channels and roles become their names. Users stay as mentions, which are stored apart. */
export const remarkOf = ({ id, author, content, channel, mentions, createdTimestamp }: Message): Remark => ({
  messageId: id,
  authorId: author.id,
  at: createdTimestamp,
  text: content.replace(/<(?!@!?\d)[^<>]+>/g, (markup) => cleanContent(markup, channel)),
  names: new Map(mentions.users.map((user) => [user.id, (mentions.members?.get(user.id) ?? user).displayName])),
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
