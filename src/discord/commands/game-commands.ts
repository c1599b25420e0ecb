import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType as Type } from 'discord.js';
import type { Arg, Input, Preset, Scalar } from '../../engine/args.ts';
import { type Command, canDo, compact, type Game } from '../../engine/index.ts';
import { type Field, menuOf } from '../../engine/input.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { parseValue } from '../../engine/value.ts';
import { type CheckedMove, checkMove } from '../../tables/moves.ts';
import type { Table } from '../../tables/table.ts';
import { refused } from '../../tables/text/refusals.ts';
import type { AutocompleteContext, Feature, SlashContext, Suggestion } from './feature.ts';
import { handleMove } from './move.ts';
import { atTable, matching, withSeats } from './slash-options.ts';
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
    run: atTable((context, table) => run(context, table, game, action), game.id),
    suggest: (context, option, typed) => suggest(context, game, action, option, typed),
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

function typedInput({ interaction }: SlashContext | AutocompleteContext, table: Table, command: Command): Input {
  const entries = Object.entries(command.args).map(([name, arg]) => {
    const value = arg.kind === 'file' ? undefined : interaction.options.get(name)?.value;
    return [name, 'options' in arg && typeof value === 'string' ? withSeats(table, value) : value];
  });
  return Object.fromEntries(entries);
}

async function run(context: SlashContext, table: Table, game: Game, action: string): Promise<void> {
  const command = game.actions[action];
  if (table.game !== game || !command) return context.refuse(refused('other-game', table.game.title), table);
  const input: Record<string, Input[string]> = { ...typedInput(context, table, command) };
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

function suggest(context: AutocompleteContext, game: Game, action: string, name: string, typed: string): Suggestion[] {
  const table = context.tableHere(game.id);
  const command = game.actions[action];
  if (isRefusal(table) || table.game !== game || !command) return [];
  const arg = command.args[name];
  if (arg?.kind === 'text') return usualWords(arg.suggestions ?? [], typed);
  const names = Object.keys(command.args);
  const before = Object.entries(typedInput(context, table, command)).filter(
    ([each]) => names.indexOf(each) < names.indexOf(name),
  );
  const checked = checkMove(table, context.userId, { action, input: Object.fromEntries(before) });
  const field = isRefusal(checked) ? undefined : checked.fields.find((each) => each.name === name);
  if (isRefusal(checked) || !field) return [];
  if (field.arg.kind === 'list') return combinations(checked, { ...field, arg: field.arg }, typed);

  const earlier = Object.fromEntries(
    Object.entries(field.earlier).filter(([each]) => 'options' in (command.args[each] ?? {})),
  ) as Preset;
  const viable = field
    .legal()
    .filter(({ value }) => canDo(command, checked.seen, checked.seat, { ...earlier, [name]: value }))
    .map(({ value, label, hint }) => ({
      name: [label, hint].flatMap((each) => (each === undefined ? [] : table.plain(each))).join(' · '),
      value: String(value),
    }));
  return matching(typed, viable);
}

/** What has been typed comes first, so that Enter does not swap a player's own words for a suggestion. */
function usualWords(suggestions: readonly string[], typed: string): Suggestion[] {
  const answers = compact([typed.trim(), ...suggestions]).map((words) => ({ name: words, value: words }));
  return matching(typed, answers);
}

type ListField = Field & { arg: { kind: 'list' } };

/** Whole legal answers: the game's examples, and what has been typed so far with one more item. */
function combinations({ table, command, seen, seat }: CheckedMove, field: ListField, typed: string): Suggestion[] {
  const { name, arg, earlier } = field;
  const options = field.legal();
  const menu = menuOf(command, name, arg, seen, seat, earlier);
  const itemsOf = (raw: Input[string], spec: Arg = arg): Scalar[] | undefined => {
    const parsed = raw === undefined ? undefined : parseValue(spec, raw, menu, table.plain);
    return !parsed || isRefusal(parsed) ? undefined : (parsed.value as Scalar[]);
  };
  const loose = { ...arg, min: 0 };
  const [, head = '', tail = ''] = /^(.*[,+;])?(.*)$/s.exec(typed) ?? [];
  const whole = itemsOf(typed, loose);
  const start = whole ?? itemsOf(head, loose) ?? [];
  const next = whole
    ? options
    : options.filter(({ label }) => table.plain(label).toLowerCase().includes(tail.trim().toLowerCase()));
  const examples = typed.trim() ? [] : (arg.examples?.(seen, seat, earlier) ?? []);
  const everything = typed.trim() || arg.hasGroups ? [] : [options.map(({ value }) => value).slice(0, arg.max)];
  const legal = [...examples, start, ...next.map(({ value }) => [...start, value]), ...everything].filter(
    (items) => items.length > 0 && itemsOf(items) && !command.refuse(seen, seat, { ...earlier, [name]: items }),
  );
  const labelOf = (value: Scalar): string => table.plain(options.find((option) => option.value === value)?.label ?? '');
  const suggestions = legal.map((items) => ({ name: items.map(labelOf).join(', '), value: items.join(',') }));
  return matching('', suggestions);
}
