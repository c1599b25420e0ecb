import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType as Type } from 'discord.js';
import { GAMES } from '../src/cli/games.ts';
import { allFeatures } from '../src/discord/commands/all.ts';
import type { SlashCommand } from '../src/discord/commands/feature.ts';
import type { Game } from '../src/engine/game.ts';
import { seatId } from '../src/engine/seat.ts';

const cell = (text: string): string => text.replaceAll('|', '\\|');

const table = (headings: string[], rows: string[][]): string =>
  [headings, headings.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');

function optionLine(option: APIApplicationCommandBasicOption): string {
  const choices = 'choices' in option && option.choices?.map(({ value }) => `\`${value}\``).join(', ');
  const kind =
    choices || (option.type === Type.Boolean && 'true or false') || (option.type === Type.Attachment && 'a file');
  return `\`${option.required ? `${option.name}:` : `[${option.name}:]`}\` ${option.description}${kind ? ` (${kind})` : ''}`;
}

const commandTable = (commands: readonly SlashCommand[]): string =>
  table(
    ['Command', 'Does', 'Options'],
    commands.map(({ path, describe, options = [] }) => [
      `\`/${path}\``,
      describe,
      options.map(optionLine).join('<br>'),
    ]),
  );

function optionsOf(game: Game): string {
  const lobby = { seats: [seatId(1)], host: seatId(1), pace: 'live' } as const;
  const rows = Object.entries(game.settings).map(([name, setting]) => {
    const values = setting.choices(lobby).map(({ value }) => (value === lobby.host ? 'a player' : `\`${value}\``));
    return [`\`${name}\``, setting.describe, values.join(', ')];
  });
  return rows.length > 0 ? `Its \`/game options\`:\n\n${table(['Option', 'Sets', 'Values'], rows)}` : '';
}

/** docs/commands.md, from the same declarations that are registered with Discord. */
export function commandReference(): string {
  const features = allFeatures(GAMES);
  const commands = features.flatMap((feature) => feature.commands ?? []);
  const isOf = (game: Game, { path }: SlashCommand): boolean => Object.hasOwn(game.commands, path.split(' ')[0] ?? '');
  const inMenus = features.flatMap((feature) => feature.messageCommands ?? []).map(({ name }) => `“${name}”`);
  const sections = [
    '# Commands',
    '<!-- Generated from the declarations by `npm run reference`. -->',
    'Every move also has a button, on the latest message or in `/game me`. An option in square brackets can be left out; if the move needs it, the bot asks.',
    '## At any table',
    commandTable(commands.filter((command) => !GAMES.some((game) => isOf(game, command)))),
    inMenus.length > 0 ? `In a message's Apps menu: ${inMenus.join(', ')}.` : '',
    ...GAMES.flatMap((game) => [
      `## ${game.title}`,
      commandTable(commands.filter((command) => isOf(game, command))),
      optionsOf(game),
    ]),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}
