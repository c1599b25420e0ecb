import { command, count, t } from '../../engine/index.ts';

export const FAVOURITE = 'Favourite line';

/** What `/log` says. Whatever is given as markup is escaped already. */
export const logText = {
  noLogs: t`There are no such logs yet. ${command('game new')} begins one.`,
  readOne: 'Read one',
  table: (id: number) => `Table ${id}`,
  titled: (title: string, id: number) => `${title} (table ${id})`,
  about: (date: string, status: string, players: string) => `${date}, ${status}, with ${players}`,
  logs: (logs: number) => count(logs, 'log'),
  pageOf: (page: number, pages: number) => `page ${page} of ${pages}`,
  turns: { F: 'First', P: 'Previous', N: 'Next', L: 'Last' },
  secretFor: (names: string) => `Secret, for ${names}`,
  undone: (markup: string) => `${markup} (undone)`,
  page: (page: number) => `Page ${page}`,
  chapters: 'Go to a chapter',
  emptyPage: 'This log has nothing of that kind.',
  download: 'Download it as a story',
  postRecap: 'Post it in the channel',
  marked: 'It is one of your favourites, which recaps prefer. Choose it again to unmark it.',
  unmarked: 'It is no longer one of your favourites.',
  inChannel: (guildId: string, channelId: string, messageId: string) =>
    `[Jump to it](<https://discord.com/channels/${guildId}/${channelId}/${messageId}>)`,
  ending: 'How it ended',

  filters: 'What to show',
  footer: (title: string, id: number, page: number, pages: number) =>
    `${title} · table ${id} · page ${page} of ${pages}`,
  noMatches: 'Nothing that you can read has those words. Try fewer, or only their beginnings.',
  readMatch: 'Read one in its place',
  matches: (hits: number, isCut: boolean) => (isCut ? `The latest ${hits} matches` : count(hits, 'match', 'matches')),
  askedAgain: 'You asked again, so the log comes with that answer.',
  file: (nth: number, files: number) => (files > 1 ? `Part ${nth} of ${files} of the log.` : 'Here is the log.'),
  howToOpen: ' Download it, and open it in a browser.',
  holdsSecrets: ' It holds every secret that you can read, so mind whom you pass it to.',
  holdsNoSecrets: ' It holds only what the channel saw.',
  book: (nth: number, files: number) =>
    `${files > 1 ? `Part ${nth} of ${files} of the book` : 'The book'} of this game, with no secrets in it.`,
  bookPosted: 'The book is in the channel.',
};
