import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType as Type } from 'discord.js';
import type { Arg, Input, Preset } from '../../engine/args.ts';
import { type Command, canDo, type Game } from '../../engine/index.ts';
import { menuOf } from '../../engine/input.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { parseValue } from '../../engine/value.ts';
import { checkMove } from '../../tables/moves.ts';
import { refused } from '../../tables/text/refusals.ts';
import type { Feature, SlashContext, TypedContext } from './feature.ts';
import { handleMove } from './move.ts';
import { suggestionFor } from './slash-options.ts';
import type { Suggestions } from './suggestions.ts';
import { tableMeant } from './table-meant.ts';
import { receiveUpload } from './upload.ts';

/** A game's slash commands, with their autocomplete, derived from its actions. */
export const commandsOfGame = (game: Game): Feature => ({
  groups: game.commands,
  commands: Object.entries(game.actions).map(([action, command]) => ({
    path: command.command,
    describe: command.describe,
    options: Object.entries(command.args)
      .map(([name, arg]) => optionFor(name, arg))
      .sort((a, b) => Number(b.required) - Number(a.required)),
    writing: Object.keys(command.args).filter((name) => command.args[name]?.kind === 'text'),
    run: (context) => run(context, game, action, command),
    usualWords: Object.fromEntries(
      Object.entries(command.args).map(([name, arg]) => [name, arg.kind === 'text' ? arg.suggestions : undefined]),
    ),
    suggest: Object.fromEntries(
      Object.entries(command.args)
        .filter(([, { kind }]) => kind === 'choice' || kind === 'list')
        .map(([name]) => [name, (context) => suggest(context, game, action, command, name)]),
    ),
  })),
});

function optionFor(name: string, arg: Arg): APIApplicationCommandBasicOption {
  const common = { name, description: arg.describe ?? arg.label, required: !arg.optional && !arg.when };
  switch (arg.kind) {
    case 'choice':
    case 'list':
      return { type: Type.String, ...common, autocomplete: true };
    case 'text':
      return { type: Type.String, ...common, max_length: arg.max, ...(arg.suggestions && { autocomplete: true }) };
    case 'duration':
      return { type: Type.String, ...common, max_length: 100 };
    case 'number':
      return { type: Type.Integer, ...common, min_value: arg.min, max_value: arg.max };
    case 'flag':
      return { type: Type.Boolean, ...common };
    case 'file':
      return { type: Type.Attachment, ...common };
  }
}

function typedInput({ interaction }: TypedContext, command: Command): Input {
  const typed = (name: string, { kind }: Arg) => (kind === 'file' ? undefined : interaction.options.get(name)?.value);
  return Object.fromEntries(Object.entries(command.args).map(([name, arg]) => [name, typed(name, arg)]));
}

async function run(context: SlashContext, game: Game, action: string, command: Command): Promise<void> {
  const table = tableMeant(context, game, command);
  if (isRefusal(table)) return context.refuse(table);
  if (table.game !== game) return context.refuse(refused('other-game', table.game.title), table);
  const input: Record<string, Input[string]> = { ...typedInput(context, command) };
  const files = Object.entries(command.args).filter(([, { kind }]) => kind === 'file');
  for (const [name, arg] of files) {
    const attachment = context.interaction.options.getAttachment(name);
    // Nothing is fetched for someone who could not make the move anyway.
    const checked = checkMove(table, context.userId, { action, input });
    if (!attachment || arg.kind !== 'file' || isRefusal(checked) || checked.refusal) continue;
    const upload = await receiveUpload(context, arg, attachment);
    if (isRefusal(upload)) return context.refuse(upload);
    input[name] = upload;
  }
  const latest = (files.length > 0 && context.service.table(table.id)) || table;
  return handleMove(context, latest, { action, input, how: 'plain' });
}

function suggest(context: TypedContext, game: Game, action: string, command: Command, name: string): Suggestions {
  const table = tableMeant(context, game, command);
  if (isRefusal(table) || table.game !== game) return [];
  const names = Object.keys(command.args);
  const before = Object.entries(typedInput(context, command)).slice(0, names.indexOf(name));
  const checked = checkMove(table, context.userId, { action, input: Object.fromEntries(before) });
  const field = isRefusal(checked) ? undefined : checked.fields.find((each) => each.name === name);
  if (isRefusal(checked) || !field) return [];

  const { seen, seat } = checked;
  const { arg, earlier } = field;
  const menu = menuOf(command, name, arg, seen, seat, earlier);
  const options = menu.options();
  if (arg.kind !== 'list') {
    const chosen = Object.entries(earlier).filter(([each]) => 'options' in (command.args[each] ?? {}));
    return options.map((option) => ({
      ...suggestionFor(table, option),
      isBarred: () =>
        option.unlisted === true ||
        !canDo(command, seen, seat, { ...(Object.fromEntries(chosen) as Preset), [name]: option.value }),
    }));
  }
  const everything = arg.hasGroups ? [] : options.map(({ value }) => value).slice(0, arg.max);
  return {
    items: options.map((option) => suggestionFor(table, option)),
    takesText: arg.orText !== undefined,
    expand: arg.expand,
    examples: () => [...(arg.examples?.(seen, seat, earlier) ?? []), everything].map((values) => values.map(String)),
    isLegal(values) {
      const parsed = parseValue(arg, values, menu, table.plain);
      return !isRefusal(parsed) && !command.refuse(seen, seat, { ...earlier, [name]: parsed.value });
    },
  };
}
