import { cleanContent, type Message } from 'discord.js';
import { isRefusal } from '../../../engine/refusal.ts';
import { addToLog, type ChatMessage } from '../../../tables/chat.ts';
import type { Feature } from '../feature.ts';
import { change } from '../respond.ts';

/** Channels and roles become their names. Users stay as mentions, which are stored apart. */
export const chatMessageOf = ({ id, author, content, channel, mentions, createdTimestamp }: Message): ChatMessage => ({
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
      run(context) {
        const table = context.tableHere();
        if (isRefusal(table)) return context.refuse(table);
        const message = chatMessageOf(context.interaction.targetMessage);
        return change(context, table, (tx) => addToLog(tx, context.actorAt(table), message), {
          reply: 'private',
          done: 'It is in the log.',
        });
      },
    },
  ],
};
