import { withUnknownUsers } from '../../fake-discord/mentions.ts';
import { CommandType, MAX_CONTENT, MessageFlag } from '../../fake-discord/protocol.ts';
import type { Message } from '../../fake-discord/records.ts';
import { timeOf } from '../../fake-discord/snowflake.ts';
import { Avatar } from '../avatar.tsx';
import { nameOfUser, useClient } from '../client.ts';
import { Dialog } from '../dialogs/dialog.tsx';
import { Attachments, EmbedCard } from './attachments.tsx';
import { Controls } from './controls.tsx';
import { Markdown } from './markdown.tsx';
import { Timestamp } from './timestamp.tsx';

interface Props {
  message: Message;
  /** It goes on from the message above, and needs no heading. */
  isGrouped: boolean;
  onAct(): void;
}

export function MessageView({ message, isGrouped, onAct }: Props) {
  const { screen, act, report, openDialog } = useClient();
  const { id, interaction, onlyFor } = message;
  const character = message.webhook && { ...screen.bot, name: message.webhook.name };
  const author = character ?? screen.players.find((it) => it.id === message.authorId) ?? screen.bot;
  const kinds = [
    'message',
    isGrouped && 'grouped',
    onlyFor && 'private',
    message.pinged.includes(screen.me.id) && 'pinged',
  ];
  const hasActions =
    author.id === screen.me.id || (!onlyFor && screen.commands.some(({ type }) => type === CommandType.Message));

  return (
    <article
      class={kinds.filter(Boolean).join(' ')}
      aria-label={onlyFor ? `${author.name}, privately` : author.name}
      tabIndex={-1}
    >
      {!isGrouped && (
        <div class="message-header">
          <Avatar user={author} fileId={message.webhook?.avatarId} />
          <b>{author.name}</b>
          <Timestamp at={timeOf(id)} format="t" />
          {interaction?.command && (
            <span class="cause">
              {nameOfUser(screen, interaction.userId)} used /{interaction.command}
            </span>
          )}
        </div>
      )}
      {message.replyTo && <p class="aside">In reply to an earlier message</p>}
      {hasActions && (
        <button
          type="button"
          class="more"
          aria-label="Message actions"
          onClick={() => openDialog(<ActionsDialog message={message} />)}
        />
      )}
      {message.flags & MessageFlag.Loading ? (
        <p class="subtext">Thinking…</p>
      ) : (
        <Markdown text={withUnknownUsers(message)} />
      )}
      {message.editedAt && (message.webhook || !author.isBot) && <p class="aside">(edited)</p>}
      <Attachments message={message} />
      {message.embeds.map((embed, index) => (
        <EmbedCard key={index} embed={embed} attachments={message.attachments} />
      ))}
      {message.components.length > 0 && <Controls message={message} onAct={onAct} />}
      {onlyFor && (
        <p class="aside">
          Only you can see this.{' '}
          <button type="button" class="plain" onClick={() => act({ type: 'delete', messageId: id }).catch(report)}>
            Dismiss
          </button>
        </p>
      )}
    </article>
  );
}

function ActionsDialog({ message }: { message: Message }) {
  const { screen, act, openDialog, closeDialog, report } = useClient();
  const messageId = message.id;
  const choice = (name: string, run: () => unknown) => (
    <button key={name} type="button" class="option" onClick={run}>
      {name}
    </button>
  );
  const finish = (work: Promise<unknown>) => work.catch(report).finally(closeDialog);

  return (
    <Dialog title="Message actions">
      {screen.commands
        .filter(({ type }) => type === CommandType.Message)
        .map(({ name }) => choice(name, () => finish(act({ type: 'messageCommand', messageId, name }))))}
      {message.authorId === screen.me.id && [
        choice('Edit', () => openDialog(<EditDialog message={message} />)),
        choice('Delete', () => finish(act({ type: 'delete', messageId }))),
      ]}
    </Dialog>
  );
}

function EditDialog({ message }: { message: Message }) {
  const { act } = useClient();
  const save = (data: FormData) => act({ type: 'edit', messageId: message.id, content: String(data.get('content')) });
  return (
    <Dialog title="Edit your message" action="Save" onSubmit={save}>
      <label class="field">
        <span class="label">Message</span>
        <textarea name="content" defaultValue={message.content} required maxLength={MAX_CONTENT} rows={4} />
      </label>
    </Dialog>
  );
}
