import {
  type APISelectMenuComponent,
  ChannelType,
  ComponentType,
  type Guild,
  PermissionFlagsBits,
  SelectMenuDefaultValueType,
} from 'discord.js';
import { isPace } from '../../engine/time.ts';
import { changeSettings, type GuildSettings, settingsOf } from '../../tables/guild-settings.ts';
import { TABLE_OPTIONS } from '../../tables/text/options.ts';
import { menu, menuOption, row } from '../render/components.ts';
import { KINDS } from '../render/control-id.ts';
import { textPart } from '../render/renderer.ts';
import { declined } from '../text/refusals.ts';
import { settingsText } from '../text/settings.ts';
import type { InteractionContext } from './context.ts';
import { type ControlContext, type Feature, slash } from './feature.ts';

const MAX_CHANNELS = 25;

/** Those in which a table can be, or in whose threads. */
const CHANNEL_TYPES = [
  ChannelType.GuildText,
  ChannelType.GuildAnnouncement,
  ChannelType.GuildVoice,
  ChannelType.GuildForum,
];

/** Admins can let anyone use a command, and a permission can be lost while the screen is open. */
function managedGuild({ interaction }: InteractionContext): Guild | null {
  return interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ? interaction.guild : null;
}

function menusFor(context: InteractionContext, guild: Guild, settings: GuildSettings): APISelectMenuComponent[] {
  const { hostRoleId, channelIds, games, pace, recordsChat } = settings;
  const id = (name: string): string => context.renderer.ids.make(KINDS.setting, 0, name);
  const defaultOf = (name: 'pace' | 'chat', chosen: string) => {
    const options = TABLE_OPTIONS[name].choices.map(({ value, label, hint }) =>
      menuOption(value, `${settingsText[name]}: ${label}`, String(hint), value === chosen),
    );
    return menu(id(name), settingsText[name], options);
  };
  const gameOptions = [...context.service.games.values()].map((game) =>
    menuOption(game.id, game.title, game.pitch, games?.includes(game.id) ?? true),
  );
  const role = guild.roles.cache.get(hostRoleId ?? '');
  return [
    {
      type: ComponentType.RoleSelect,
      custom_id: id('role'),
      placeholder: settingsText.role,
      min_values: 0,
      default_values: role ? [{ id: role.id, type: SelectMenuDefaultValueType.Role }] : [],
    },
    {
      type: ComponentType.ChannelSelect,
      custom_id: id('channels'),
      placeholder: settingsText.channels,
      min_values: 0,
      max_values: MAX_CHANNELS,
      channel_types: CHANNEL_TYPES,
      default_values: (channelIds ?? [])
        .filter((each) => guild.channels.cache.has(each))
        .map((each) => ({ id: each, type: SelectMenuDefaultValueType.Channel })),
    },
    menu(id('games'), settingsText.games, gameOptions, 1, gameOptions.length),
    defaultOf('pace', pace),
    defaultOf('chat', recordsChat ? 'on' : 'off'),
  ];
}

async function show(context: InteractionContext): Promise<void> {
  const guild = managedGuild(context);
  if (!guild) return context.refuse(declined('not-a-manager'));
  const settings = settingsOf(context.service, guild.id);
  const { hostRoleId, channelIds } = settings;
  const summary = settingsText.summary(
    hostRoleId ? `<@&${hostRoleId}>` : undefined,
    channelIds?.map((id) => `<#${id}>`),
  );
  const components = menusFor(context, guild, settings).map((each) => row(each));
  await context.responder.privately([{ ...textPart(summary), components }], 'in-place');
}

/** Every game is stored as no limit, so that it takes in games that are added later. */
function changesFrom({ interaction, service }: ControlContext, name: string | undefined): Partial<GuildSettings> {
  const picked = interaction.isAnySelectMenu() ? interaction.values : [];
  const [first] = picked;
  if (name === 'role') return { hostRoleId: first && first !== interaction.guildId ? first : null };
  if (name === 'channels') return { channelIds: first ? picked : null };
  if (name === 'games') return { games: first && picked.length < service.games.size ? picked : null };
  if (name === 'chat') return { recordsChat: first === 'on' };
  return first && isPace(first) ? { pace: first } : {};
}

export const settingsCommand: Feature = {
  commands: [slash('tamada settings', { isForManagers: true, run: show })],
  controls: {
    [KINDS.setting]: (context, _table, [name]) => {
      const guild = managedGuild(context);
      if (guild) changeSettings(context.service, guild.id, changesFrom(context, name));
      return show(context);
    },
  },
};
