import type { SlashCommand } from '../../fake-discord/client/slash-commands.ts';
import { OptionType } from '../../fake-discord/protocol.ts';
import type { User } from '../../fake-discord/records.ts';
import type { Parameter } from '../../fake-discord/schemas/commands.ts';
import type { Entry } from '../../server/protocol.ts';

const BOOLEANS = new Map(Object.entries({ true: true, yes: true, false: false, no: false }));

/** The commands with every typed word in their names, those that begin with the text first. */
export function commandsMatching(commands: SlashCommand[], line: string): SlashCommand[] {
  const typed = line.slice(1).trim().toLowerCase();
  const rank = ({ path }: SlashCommand) => (path === typed ? 0 : path.startsWith(typed) ? 1 : 2);
  return commands
    .filter(({ path }) => typed.split(/\s+/).every((word) => path.includes(word)))
    .sort((a, b) => rank(a) - rank(b));
}

/** Reads `/game new game:tea title:A long evening`. Words before any `name:` go to the first option. */
export function parseCommandLine(
  commands: SlashCommand[],
  line: string,
): { command: SlashCommand; typed: Record<string, string> } | undefined {
  const command = commands.find(({ path }) => `${line.toLowerCase()} `.startsWith(`/${path} `));
  if (!command) return undefined;
  const names = command.parameters.map(({ name }) => name);
  const [first] = names;
  if (first === undefined) return { command, typed: {} };

  const parts = [first, ...line.slice(command.path.length + 1).split(new RegExp(`\\s(${names.join('|')}):`))];
  const typed: Record<string, string> = {};
  for (let index = 0; index < parts.length; index += 2) {
    const text = parts[index + 1]?.trim();
    if (text) typed[parts[index] ?? first] = text;
  }
  return { command, typed };
}

/** Typed text as values of their options' types. What does not convert stays text, for the server to refuse. */
export function optionsFrom({ parameters }: SlashCommand, typed: Record<string, string>, users: User[]) {
  const options: Record<string, Entry> = {};
  for (const parameter of parameters) {
    const text = typed[parameter.name];
    if (text) options[parameter.name] = convert(parameter, text, users) ?? text;
  }
  return options;
}

function convert({ type, choices }: Parameter, text: string, users: User[]): Entry | undefined {
  const isTyped = (name: string) => name.toLowerCase() === text.replace(/^@/, '').toLowerCase();
  if (choices?.length) {
    return (choices.find(({ value }) => String(value) === text) ?? choices.find(({ name }) => isTyped(name)))?.value;
  }
  if (type === OptionType.Boolean) return BOOLEANS.get(text.toLowerCase());
  if (type === OptionType.User) return users.find(({ name }) => isTyped(name))?.id;
  const isNumeric = type === OptionType.Integer || type === OptionType.Number;
  return isNumeric && Number.isFinite(Number(text)) ? Number(text) : undefined;
}
