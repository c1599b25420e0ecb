/** All that the bot ever uses, with the names that Discord's settings use. */
export const PERMISSIONS = {
  ViewChannel: 'View Channel',
  SendMessages: 'Send Messages',
  SendMessagesInThreads: 'Send Messages in Threads',
  CreatePublicThreads: 'Create Public Threads',
  AttachFiles: 'Attach Files',
  ReadMessageHistory: 'Read Message History',
  ManageWebhooks: 'Manage Webhooks',
};

export type Permission = keyof typeof PERMISSIONS;

/** Every game can be played without these. */
export const OPTIONAL: readonly Permission[] = ['AttachFiles', 'ReadMessageHistory', 'ManageWebhooks'];
