import { command, listed, refusals, t } from '../../engine/index.ts';
import { PERMISSIONS, type Permission } from './permissions.ts';

const LIMITED = {
  commands: (most: number) => `use ${most} commands or buttons`,
  suggestions: (most: number) => `ask for ${most} suggestions`,
  lines: (most: number) => `send ${most} lines`,
  resumes: (most: number) => `resume ${most} times`,
  exports: (most: number) => `ask for ${most} exports`,
  tables: (most: number) => `open ${most} tables`,
};

/** What the commands themselves say no to. A table's refusals are in `tables/text`. */
export const declined = refusals({
  'too-big': (megabytes: number) =>
    `That file is over ${megabytes} MB, which is the most that I read. Send a smaller one.`,
  'not-fetched': () => 'I could not fetch that file from Discord. Attach it again.',
  'no-permission': (missing: Permission[]) =>
    t`To run a game here I need ${listed(missing.map((name) => PERMISSIONS[name]))}. Ask an admin to allow that, or try another channel.`,
  'no-thread': () => 'Discord would not let me open a thread here. Try again without thread, or in another channel.',
  'not-in-thread': (name: string) =>
    `I am not in this private thread, so I cannot post here. Mention @${name} in a message to add me, and try again.`,
  'not-a-manager': () => 'Only someone with Manage Server can change the settings, from within the server.',
  'question-expired': () => 'I no longer have the command that this question was about. Send it again.',
  'may-not-write': () =>
    'You may not send messages in that channel at present, so I cannot post your words there. You can still move without words, pause or leave.',
  'write-unchecked': () => "Discord would not tell me whether you may write in your table's channel. Try again there.",
  'not-a-player': () => 'Pick a person who is in this server.',
  // One answer for a log that is hidden and one that does not exist.
  'no-such-log': () => t`There is no such log that you can read here. ${command('log list')} shows those that you can.`,
  'no-log-here': () => t`No game has been played in this channel. Pick one from ${command('log list')}.`,
  'which-log': () => t`Which game? Pick one from ${command('log list')}.`,
  'nothing-to-find': () => 'Give at least one letter or digit to look for.',
  'uploads-limited': () =>
    'Discord has limited file uploads in this server, so I cannot send files here. A player can ask me for them in a DM.',
  'may-not-attach': () => 'I may not attach files in that channel. Ask an admin to allow Attach Files, and try again.',
  'book-not-taken': () => t`Discord did not take the book. Try again, or get it with ${command('log export')}.`,
  'book-pending': () => 'The book is being made, and will be in the channel in a minute.',
  'too-often': (what: keyof typeof LIMITED, most: number, minutes: number) =>
    `One person can ${LIMITED[what](most)} ${minutes === 1 ? 'a minute' : `in ${minutes} minutes`}, so that was not done. Wait a little, and try again.`,
  'export-pending': () => 'Another export of yours is still being written. Ask again in a minute.',
});
