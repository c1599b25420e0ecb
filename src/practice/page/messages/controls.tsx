import { useState } from 'preact/hooks';
import { ButtonStyle, ComponentType } from '../../fake-discord/protocol.ts';
import type { Message } from '../../fake-discord/records.ts';
import type { Button, Select } from '../../fake-discord/schemas/components.ts';
import { useClient } from '../client.ts';
import { captionOf, MenuDialog, optionsOf } from '../dialogs/menu-dialog.tsx';

const CLASSES = {
  [ButtonStyle.Primary]: 'button primary',
  [ButtonStyle.Secondary]: 'button',
  [ButtonStyle.Success]: 'button success',
  [ButtonStyle.Danger]: 'button danger',
  [ButtonStyle.Link]: 'button',
};

export function Controls({ message, onAct }: { message: Message; onAct(): void }) {
  return (
    <div class="controls">
      {message.components.map((row, index) => (
        <div key={index} class="row">
          {row.components.map((control) =>
            control.type === ComponentType.Button ? (
              <PushButton
                key={control.custom_id ?? control.url}
                button={control}
                messageId={message.id}
                onAct={onAct}
              />
            ) : (
              <MenuButton key={control.custom_id} select={control} messageId={message.id} />
            ),
          )}
        </div>
      ))}
    </div>
  );
}

function PushButton({ button, messageId, onAct }: { button: Button; messageId: string; onAct(): void }) {
  const { act, report } = useClient();
  const [isBusy, setBusy] = useState(false);
  const { custom_id: customId, url, style, disabled } = button;
  if (!customId) {
    return (
      <a class={CLASSES[style]} href={url} target="_blank" rel="noreferrer">
        {captionOf(button)}
      </a>
    );
  }

  const press = ({ detail: clicks }: MouseEvent) => {
    // By the second half of a double click, another button may be under the pointer.
    if (isBusy || clicks > 1) return;
    setBusy(true);
    onAct();
    act({ type: 'click', messageId, customId })
      .catch(report)
      .finally(() => setBusy(false));
  };

  return (
    <button type="button" class={CLASSES[style]} disabled={disabled ?? false} aria-disabled={isBusy} onClick={press}>
      {captionOf(button)}
    </button>
  );
}

function MenuButton({ select, messageId }: { select: Select; messageId: string }) {
  const { screen, openDialog } = useClient();
  const title = select.placeholder ?? 'Make a choice';
  const chosen = optionsOf(select, screen).filter((option) => option.default);
  return (
    <button
      type="button"
      class="menu"
      aria-haspopup="dialog"
      disabled={select.disabled ?? false}
      onClick={() => openDialog(<MenuDialog title={title} select={select} messageId={messageId} />)}
    >
      {title} {chosen.length > 0 && <b>{chosen.map(captionOf).join(', ')}</b>}
    </button>
  );
}
