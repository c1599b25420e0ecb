import { useEffect, useState } from 'preact/hooks';
import type { SlashCommand } from '../../fake-discord/client/slash-commands.ts';
import { OptionType } from '../../fake-discord/protocol.ts';
import type { Choice, Parameter } from '../../fake-discord/schemas/commands.ts';
import type { Screen } from '../../server/protocol.ts';
import { type Client, useClient } from '../client.ts';
import { optionsFrom } from '../composer/command-line.ts';
import { useSuggestions } from '../composer/suggestions.tsx';
import { keyFor, load, save, useSaved } from '../session-storage.ts';
import { Dialog } from './dialog.tsx';
import { Field, type FieldAttributes } from './field.tsx';
import { uploadsIn } from './uploads.ts';

const YES_OR_NO = [
  { name: 'Yes', value: 'true' },
  { name: 'No', value: 'false' },
];

const keyOf = (screen: Screen, { path }: SlashCommand): string => keyFor(screen, `/${path}`);

export function askForOptions(
  { screen, openDialog }: Client,
  command: SlashCommand,
  given: Record<string, string>,
): void {
  save(keyOf(screen, command), { ...load(keyOf(screen, command), {}), ...given });
  openDialog(<CommandDialog command={command} channelId={screen.channel?.id ?? ''} />);
}

function CommandDialog({ command, channelId }: { command: SlashCommand; channelId: string }) {
  const { screen, act } = useClient();
  const key = keyOf(screen, command);
  const typed = useSaved<Record<string, string>>(key, {});
  const { path, parameters } = command;

  async function run(data: FormData) {
    const options = optionsFrom(command, typed, screen.players);
    for (const { name } of parameters) {
      const [upload] = await uploadsIn(data, name);
      if (upload) options[name] = upload;
    }
    await act({ type: 'command', channelId, path, options });
    save(key, undefined);
  }

  async function suggest(option: string, text: string): Promise<Choice[]> {
    const options = optionsFrom(command, { ...typed, [option]: '' }, screen.players);
    const { answer } = await act({ type: 'autocomplete', channelId, path, option, typed: text, options });
    return answer?.kind === 'choices' ? answer.choices : [];
  }

  return (
    <Dialog title={`/${path}`} action="Run" onSubmit={run}>
      <p>{command.description}</p>
      {parameters.map((parameter) => {
        const { name, description, required = false } = parameter;
        const value = typed[name] ?? '';
        const onValue = (next: string) => save(key, { ...load(key, {}), [name]: next });
        return (
          <Field key={name} label={name} hint={description} required={required}>
            {(attributes) =>
              parameter.autocomplete ? (
                <AutocompleteInput
                  {...{ parameter, attributes, value, onValue }}
                  suggest={(text) => suggest(name, text)}
                />
              ) : (
                <Input {...{ parameter, attributes, value, onValue }} />
              )
            }
          </Field>
        );
      })}
    </Dialog>
  );
}

interface InputProps {
  parameter: Parameter;
  attributes: FieldAttributes;
  value: string;
  onValue(value: string): void;
}

function choicesOf({ type, choices = [] }: Parameter, { players }: Screen): Choice[] {
  if (type === OptionType.Boolean) return YES_OR_NO;
  return type === OptionType.User ? players.map(({ id, name }) => ({ name, value: id })) : choices;
}

function Input({ parameter, attributes, value, onValue }: InputProps) {
  const choices = choicesOf(parameter, useClient().screen);
  const { name, type } = parameter;
  if (type === OptionType.Attachment) return <input {...attributes} type="file" name={name} />;

  const shared = {
    ...attributes,
    value,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onValue(currentTarget.value),
  };
  if (choices.length > 0) {
    return (
      <select {...shared}>
        <option value="">Choose…</option>
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.name}
          </option>
        ))}
      </select>
    );
  }
  if (type === OptionType.String) return <input {...shared} maxLength={parameter.max_length} autocomplete="off" />;
  const step = type === OptionType.Integer ? 1 : 'any';
  return <input {...shared} type="number" min={parameter.min_value} max={parameter.max_value} step={step} />;
}

/** Shows a picked suggestion's name, and stands for its value. Anything else is sent as typed. */
function AutocompleteInput({
  parameter,
  attributes,
  value,
  onValue,
  suggest,
}: InputProps & { suggest(text: string): Promise<Choice[]> }) {
  const [text, setText] = useState(value);
  const [isAsking, setAsking] = useState(false);
  const [choices, setChoices] = useState<Choice[]>([]);

  useEffect(() => {
    if (!isAsking) return;
    let isCurrent = true;
    const offer = (found: Choice[]) => isCurrent && setChoices(found);
    suggest(text).then(offer, () => offer([]));
    return () => {
      isCurrent = false;
    };
  }, [text, isAsking]);

  function enter(shown: string, meant: string, isFinal: boolean) {
    setText(shown);
    onValue(meant);
    setAsking(!isFinal);
    resetMark();
  }

  const { combobox, list, resetMark } = useSuggestions({
    label: `Suggestions for ${parameter.name}`,
    items: isAsking ? choices : [],
    show: ({ name }) => name,
    onPick: (choice) => enter(choice.name, String(choice.value), true),
    onDismiss: () => setAsking(false),
  });

  return (
    <div class="autocomplete">
      <input
        {...attributes}
        {...combobox}
        value={text}
        onInput={({ currentTarget }) => enter(currentTarget.value, currentTarget.value, false)}
        onFocus={() => setAsking(true)}
        onClick={() => setAsking(true)}
        onBlur={() => setAsking(false)}
      />
      {list}
    </div>
  );
}
