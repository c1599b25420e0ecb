import { command, t } from '../../engine/index.ts';

export const greeting = t`I run tabletop story games. Type ${command('game new')} to open a table; automatic players can fill the empty seats. Managers can say who hosts, and where, with ${command('tamada settings')}.`;

/** On the screen of `/tamada settings`. Roles and channels are given as Discord's markup. */
export const settingsText = {
  summary: (role: string | undefined, channels: string[] | undefined) =>
    [
      '**Settings for new tables**',
      `Who may host: ${role ? `${role}, and anyone with Manage Server` : 'everyone'}.`,
      `Where: ${channels ? `${channels.join(', ')}, threads included` : 'any channel'}.`,
      '-# Each choice is saved at once. A host can change the pace and chat recording of their table.',
    ].join('\n'),
  role: 'Who may host: everyone, or pick a role',
  channels: 'Where: any channel, or pick some',
  games: 'Which games',
  pace: 'Default pace',
  chat: 'Default chat recording',
};
