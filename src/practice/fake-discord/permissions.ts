const BITS = {
  Administrator: 3n,
  ManageChannels: 4n,
  ManageGuild: 5n,
  ViewChannel: 10n,
  SendMessages: 11n,
  ManageMessages: 13n,
  EmbedLinks: 14n,
  AttachFiles: 15n,
  ReadMessageHistory: 16n,
  MentionEveryone: 17n,
  ManageWebhooks: 29n,
  UseApplicationCommands: 31n,
  ManageThreads: 34n,
  CreatePublicThreads: 35n,
  CreatePrivateThreads: 36n,
  SendMessagesInThreads: 38n,
} as const;

export type Permission = keyof typeof BITS;

export const ALL_PERMISSIONS = Object.keys(BITS) as Permission[];

/** What everyone may do in a new server. */
export const DEFAULT_PERMISSIONS: Permission[] = [
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'MentionEveryone',
  'UseApplicationCommands',
  'CreatePublicThreads',
  'CreatePrivateThreads',
  'SendMessagesInThreads',
];

export const bitsOf = (permissions: readonly Permission[]): bigint =>
  permissions.reduce((bits, permission) => bits | (1n << BITS[permission]), 0n);
