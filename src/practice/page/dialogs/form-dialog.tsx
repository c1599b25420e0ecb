import { useState } from 'preact/hooks';
import { ComponentType, TextInputStyle } from '../../fake-discord/protocol.ts';
import type { Form } from '../../fake-discord/records.ts';
import type { Label, Select } from '../../fake-discord/schemas/components.ts';
import type { Entry } from '../../server/protocol.ts';
import { useClient } from '../client.ts';
import { Markdown } from '../messages/markdown.tsx';
import { Dialog } from './dialog.tsx';
import { Field, type FieldAttributes } from './field.tsx';
import { Checkboxes, captionOf, countWanted, optionsOf } from './menu-dialog.tsx';
import { uploadsIn } from './uploads.ts';

export function FormDialog({ form }: { form: Form }) {
  const { act } = useClient();
  const { channelId, message, ...modal } = form;

  async function submit(data: FormData) {
    const fields: Record<string, Entry | Entry[]> = {};
    for (const part of modal.components) {
      if (part.type === ComponentType.Label) fields[part.component.custom_id] = await entryOf(part, data);
    }
    await act({ type: 'submit', channelId, messageId: message?.id, modal, fields });
  }

  return (
    <Dialog title={modal.title} action="Submit" onSubmit={submit}>
      {modal.components.map((part, index) =>
        part.type === ComponentType.Label ? (
          <FormField key={index} part={part} />
        ) : (
          <Markdown key={index} text={part.content} />
        ),
      )}
    </Dialog>
  );
}

async function entryOf({ component: { type, custom_id: name } }: Label, data: FormData): Promise<Entry | Entry[]> {
  if (type === ComponentType.FileUpload) return uploadsIn(data, name);
  if (type === ComponentType.TextInput) return String(data.get(name)).trim();
  return data.getAll(name).map(String).filter(Boolean);
}

function FormField({ part: { label, description, component } }: { part: Label }) {
  const required = component.required !== false;
  const isMenu = component.type === ComponentType.StringSelect || component.type === ComponentType.UserSelect;
  if (isMenu && component.max_values > 1) {
    return (
      <fieldset class="field">
        <legend class="label">{label}</legend>
        <span class="hint">
          {!required && <i>Optional. </i>}
          {description} {countWanted(component)}
        </span>
        <Checkboxes select={component} />
      </fieldset>
    );
  }
  return (
    <Field label={label} hint={description} required={required}>
      {(attributes) => <Input component={component} attributes={attributes} />}
    </Field>
  );
}

function Input({ component, attributes }: { component: Label['component']; attributes: FieldAttributes }) {
  const shared = { ...attributes, name: component.custom_id };
  if (component.type === ComponentType.FileUpload) {
    return <input {...shared} type="file" multiple={component.max_values > 1} />;
  }
  if (component.type === ComponentType.TextInput) {
    const text = {
      ...shared,
      defaultValue: component.value ?? '',
      placeholder: component.placeholder ?? undefined,
      minLength: component.min_length,
      maxLength: component.max_length,
    };
    return component.style === TextInputStyle.Short ? (
      <input {...text} autocomplete="off" />
    ) : (
      <textarea {...text} rows={3} />
    );
  }
  return <Dropdown select={component} attributes={attributes} />;
}

/** A closed dropdown cuts a long description short, so the chosen one is repeated under it. */
function Dropdown({ select, attributes }: { select: Select; attributes: FieldAttributes }) {
  const options = optionsOf(select, useClient().screen);
  const [chosen, setChosen] = useState(options.find((option) => option.default));
  return (
    <>
      <select
        {...attributes}
        name={select.custom_id}
        value={chosen?.value ?? ''}
        onInput={({ currentTarget }) => setChosen(options.find(({ value }) => value === currentTarget.value))}
      >
        <option value="">{select.placeholder ?? 'Choose…'}</option>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {[captionOf(option), option.description].filter(Boolean).join(' — ')}
          </option>
        ))}
      </select>
      <span class="hint">{chosen?.description}</span>
    </>
  );
}
