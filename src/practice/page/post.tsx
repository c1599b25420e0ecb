import { CommandType, MAX_CONTENT, MessageFlag } from '../fake-discord/protocol.ts';
import type { Message } from '../fake-discord/records.ts';
import { timeOf } from '../fake-discord/snowflake.ts';
import { Attachments, EmbedCard } from './attachments.tsx';
import { Avatar } from './avatar.tsx';
import { nameOfUser, useClient } from './client.ts';
import { Controls } from './controls.tsx';
import { Prose } from './prose.tsx';
import { Sheet } from './sheet.tsx';
import { Timestamp } from './timestamp.tsx';

interface Props {
  message: Message;
  /** It goes on from the message above, and needs no heading. */
  isRunOn: boolean;
  onAct(): void;
}

export function Post({ message, isRunOn, onAct }: Props) {
  const { screen, act, report, openSheet } = useClient();
  const { id, interaction, onlyFor } = message;
  const author = screen.players.find((it) => it.id === message.authorId) ?? screen.bot;
  const kinds = ['post', isRunOn && 'run-on', onlyFor && 'private', message.pinged.includes(screen.me.id) && 'pinged'];
  const hasActions =
    author.id === screen.me.id || (!author.isBot && screen.commands.some(({ type }) => type === CommandType.Message));

  return (
    <article
      class={kinds.filter(Boolean).join(' ')}
      aria-label={onlyFor ? `${author.name}, privately` : author.name}
      tabIndex={-1}
    >
      {!isRunOn && (
        <div class="byline">
          <Avatar user={author} />
          <b>{author.name}</b>
          <Timestamp at={timeOf(id)} format="t" />
          {interaction?.command && (
            <span class="cause">
              {nameOfUser(screen, interaction.userId)} used /{interaction.command}
            </span>
          )}
        </div>
      )}
      {hasActions && (
        <button
          type="button"
          class="more"
          aria-label="Message actions"
          onClick={() => openSheet(<ActionsSheet message={message} />)}
        />
      )}
      {message.flags & MessageFlag.Loading ? <p class="subtext">Thinking…</p> : <Prose text={message.content} />}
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

function ActionsSheet({ message }: { message: Message }) {
  const { screen, act, openSheet, closeSheet, report } = useClient();
  const messageId = message.id;
  const choice = (name: string, run: () => unknown) => (
    <button key={name} type="button" class="option" onClick={run}>
      {name}
    </button>
  );
  const finish = (work: Promise<unknown>) => work.catch(report).finally(closeSheet);

  return (
    <Sheet title="Message actions">
      {screen.commands
        .filter(({ type }) => type === CommandType.Message)
        .map(({ name }) => choice(name, () => finish(act({ type: 'messageCommand', messageId, name }))))}
      {message.authorId === screen.me.id && [
        choice('Edit', () => openSheet(<EditSheet message={message} />)),
        choice('Delete', () => finish(act({ type: 'delete', messageId }))),
      ]}
    </Sheet>
  );
}

function EditSheet({ message }: { message: Message }) {
  const { act } = useClient();
  const save = (data: FormData) => act({ type: 'edit', messageId: message.id, content: String(data.get('content')) });
  return (
    <Sheet title="Edit your message" action="Save" onSubmit={save}>
      <label class="field">
        <span class="label">Message</span>
        <textarea name="content" defaultValue={message.content} required maxLength={MAX_CONTENT} rows={4} />
      </label>
    </Sheet>
  );
}
