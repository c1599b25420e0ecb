import { useEffect, useState } from 'preact/hooks';
import type { SlashCommand } from '../fake-discord/client/slash-commands.ts';
import { OptionType } from '../fake-discord/protocol.ts';
import type { Choice, Parameter } from '../fake-discord/schemas/commands.ts';
import type { Screen } from '../server/protocol.ts';
import { type Client, useClient } from './client.ts';
import { optionsFrom } from './command-line.ts';
import { Field, type Wiring } from './field.tsx';
import { keep, keyFor, recall, useKept } from './kept.ts';
import { Sheet } from './sheet.tsx';
import { useSuggestions } from './suggestions.tsx';
import { uploadsIn } from './uploads.ts';

const YES_OR_NO = [
  { name: 'Yes', value: 'true' },
  { name: 'No', value: 'false' },
];

const keyOf = (screen: Screen, { path }: SlashCommand): string => keyFor(screen, `/${path}`);

export function askForOptions(
  { screen, openSheet }: Client,
  command: SlashCommand,
  given: Record<string, string>,
): void {
  keep(keyOf(screen, command), { ...recall(keyOf(screen, command), {}), ...given });
  openSheet(<CommandSheet command={command} channelId={screen.channel?.id ?? ''} />);
}

function CommandSheet({ command, channelId }: { command: SlashCommand; channelId: string }) {
  const { screen, act } = useClient();
  const key = keyOf(screen, command);
  const typed = useKept<Record<string, string>>(key, {});
  const { path, parameters } = command;

  async function run(data: FormData) {
    const options = optionsFrom(command, typed, screen.players);
    for (const { name } of parameters) {
      const [upload] = await uploadsIn(data, name);
      if (upload) options[name] = upload;
    }
    await act({ type: 'command', channelId, path, options });
    keep(key, undefined);
  }

  async function suggest(option: string, text: string): Promise<Choice[]> {
    const options = optionsFrom(command, { ...typed, [option]: '' }, screen.players);
    const { answer } = await act({ type: 'autocomplete', channelId, path, option, typed: text, options });
    return answer?.kind === 'choices' ? answer.choices : [];
  }

  return (
    <Sheet title={`/${path}`} action="Run" onSubmit={run}>
      <p>{command.description}</p>
      {parameters.map((parameter) => {
        const { name, description, required = false } = parameter;
        const value = typed[name] ?? '';
        const onValue = (next: string) => keep(key, { ...recall(key, {}), [name]: next });
        return (
          <Field key={name} label={name} hint={description} required={required}>
            {(wiring) =>
              parameter.autocomplete ? (
                <Completing {...{ parameter, wiring, value, onValue }} suggest={(text) => suggest(name, text)} />
              ) : (
                <Input {...{ parameter, wiring, value, onValue }} />
              )
            }
          </Field>
        );
      })}
    </Sheet>
  );
}

interface InputProps {
  parameter: Parameter;
  wiring: Wiring;
  value: string;
  onValue(value: string): void;
}

function choicesOf({ type, choices = [] }: Parameter, { players }: Screen): Choice[] {
  if (type === OptionType.Boolean) return YES_OR_NO;
  return type === OptionType.User ? players.map(({ id, name }) => ({ name, value: id })) : choices;
}

function Input({ parameter, wiring, value, onValue }: InputProps) {
  const choices = choicesOf(parameter, useClient().screen);
  const { name, type } = parameter;
  if (type === OptionType.Attachment) return <input {...wiring} type="file" name={name} />;

  const shared = {
    ...wiring,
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
function Completing({
  parameter,
  wiring,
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
    rewind();
  }

  const { combobox, list, rewind } = useSuggestions({
    label: `Suggestions for ${parameter.name}`,
    items: isAsking ? choices : [],
    show: ({ name }) => name,
    onPick: (choice) => enter(choice.name, String(choice.value), true),
    onDismiss: () => setAsking(false),
  });

  return (
    <div class="completing">
      <input
        {...wiring}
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
