import { ChannelType, ComponentType } from '../../fake-discord/protocol.ts';
import type { Select } from '../../fake-discord/schemas/components.ts';
import type { Screen } from '../../server/protocol.ts';
import { useClient } from '../client.ts';
import { Dialog } from './dialog.tsx';

type Option = Extract<Select, { options: unknown }>['options'][number];

export function optionsOf(select: Select, { players, rooms }: Screen): Option[] {
  switch (select.type) {
    case ComponentType.StringSelect:
      return select.options;
    case ComponentType.UserSelect:
      return players.map(({ id, name }) => ({ value: id, label: name }));
    case ComponentType.RoleSelect:
      // The practice server has none.
      return [];
    case ComponentType.ChannelSelect:
      return rooms.flatMap(({ channel }) => {
        if (channel.type !== ChannelType.Text) return [];
        const isChosen = select.default_values?.some(({ id }) => id === channel.id);
        return { value: channel.id, label: `#${channel.name}`, default: isChosen };
      });
  }
}

export const captionOf = ({ emoji, label }: { emoji?: { name: string } | null; label?: string | null }): string =>
  [emoji?.name, label].filter(Boolean).join(' ');

export function countWanted({ min_values: min, max_values: max }: Select): string {
  if (min === max) return `Choose ${min}.`;
  return min === 0 ? `Choose up to ${max}.` : `Choose ${min} to ${max}.`;
}

function Caption({ option }: { option: Option }) {
  return (
    <span>
      {captionOf(option)} {option.description && <small>{option.description}</small>}
    </span>
  );
}

export function Checkboxes({ select }: { select: Select }) {
  const { screen } = useClient();
  return (
    <>
      {optionsOf(select, screen).map((option) => (
        <label key={option.value} class="option">
          <input type="checkbox" name={select.custom_id} value={option.value} defaultChecked={!!option.default} />
          <Caption option={option} />
        </label>
      ))}
    </>
  );
}

/** A message's menu opens over the conversation, where new messages cannot move it. */
export function MenuDialog({ title, select, messageId }: { title: string; select: Select; messageId: string }) {
  const { screen, act, report } = useClient();
  const { custom_id: customId } = select;
  const pick = (data: FormData) =>
    act({ type: 'pick', messageId, customId, values: data.getAll(customId).map(String) });

  if (select.min_values === 1 && select.max_values === 1) {
    // It has no entries to keep, and its message may have lost the menu since it was opened.
    return (
      <Dialog title={title} onSubmit={(data) => pick(data).catch(report)}>
        {optionsOf(select, screen).map((option) => (
          <button
            key={option.value}
            type="submit"
            class="option"
            name={customId}
            value={option.value}
            aria-current={!!option.default}
          >
            <Caption option={option} />
          </button>
        ))}
      </Dialog>
    );
  }
  return (
    <Dialog title={title} action="Done" onSubmit={pick}>
      <fieldset class="field">
        <legend class="hint">{countWanted(select)}</legend>
        <Checkboxes select={select} />
      </fieldset>
    </Dialog>
  );
}
