import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Channel, Message } from '../../fake-discord/records.ts';
import { useClient } from '../client.ts';
import { useAutoScroll } from './auto-scroll.ts';
import { MessageView } from './message.tsx';

export function focusNewest(): void {
  document.querySelector<HTMLElement>('.message:last-of-type')?.focus({ preventScroll: true });
}

const isGrouped = (message: Message, previous: Message | undefined) =>
  previous?.authorId === message.authorId &&
  JSON.stringify(previous.webhook) === JSON.stringify(message.webhook) &&
  !previous.onlyFor &&
  !message.onlyFor &&
  !message.interaction?.command;

const latestControls = () => [...document.querySelectorAll('.controls')].at(-1);

/** Whether later talk has pushed the latest buttons, those of this message, out of sight. */
function useControlsHidden(messageId: string | undefined, isNewest: boolean): boolean {
  const [areControlsHidden, setControlsHidden] = useState(false);
  useEffect(() => {
    const controls = latestControls();
    setControlsHidden(false);
    if (!controls || isNewest) return;
    const observer = new IntersectionObserver((entries) => setControlsHidden(!entries.at(-1)?.isIntersecting));
    observer.observe(controls);
    return () => observer.disconnect();
  }, [messageId, isNewest]);
  return areControlsHidden;
}

function showControls(): void {
  latestControls()?.scrollIntoView({ block: 'center' });
  latestControls()?.querySelector('button')?.focus({ preventScroll: true });
}

export function MessageList({ channel, onEarlier }: { channel: Channel; onEarlier(): void }) {
  const { me, messages, hasEarlier } = useClient().screen;
  const log = useRef<HTMLDivElement>(null);
  const { isAway, follow } = useAutoScroll(log);
  const myLatestId = messages.findLast((it) => (it.interaction?.userId ?? it.authorId) === me.id)?.id;
  const prompt = messages.findLast(({ components }) => components.length > 0);
  const areControlsHidden = useControlsHidden(prompt?.id, prompt === messages.at(-1));

  useLayoutEffect(follow, [myLatestId]);

  // A pressed button usually disappears, and takes the focus with it. Tab should then reach the next ones.
  useLayoutEffect(() => {
    const { activeElement } = document;
    if (activeElement === document.body || activeElement?.matches('.message')) focusNewest();
  });

  return (
    <div class="message-list">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <div class="log" role="log" aria-label="Messages" tabIndex={0} ref={log}>
        <div class="messages">
          {hasEarlier && (
            <button type="button" class="plain earlier" onClick={onEarlier}>
              Show earlier messages
            </button>
          )}
          {messages.length === 0 && (
            <p class="empty">
              {channel.guildId
                ? 'Nothing has been said here yet. Type / to see the commands.'
                : 'Nothing yet. What is for your eyes alone will arrive here.'}
            </p>
          )}
          {messages.map((message, index) => (
            <MessageView
              key={message.id}
              message={message}
              isGrouped={isGrouped(message, messages[index - 1])}
              onAct={follow}
            />
          ))}
        </div>
      </div>
      {areControlsHidden && !isAway && (
        <button type="button" class="button catch-up upward" onClick={showControls}>
          Show the buttons
        </button>
      )}
      {isAway && (
        <button type="button" class="button catch-up" onClick={follow}>
          Jump to the newest
        </button>
      )}
    </div>
  );
}
