import { bold, command, type Phrase, t } from '../../engine/index.ts';

/** Private answers, where nothing else shows what has happened. */
export const replies = {
  unknownGame: 'I do not know that game. Pick one from the list.',
  needsChannel: t`A table needs a channel. Use ${command('game new')} in a server.`,
  opened: 'The table is open.',
  openedInThread: (title: string, threadId: string) => `A table of ${title} is open in <#${threadId}>.`,
  seated: t`You have a seat. ${command('game me')} always shows what you can do.`,
  offered: 'The seat is on offer. I call nobody who has not agreed, so ask them to press Accept the seat.',
  declined: 'You have declined the seat.',
  left: 'You have left the table.',
  begun: 'The game has begun.',
  resumed: 'The game goes on.',
  ended: 'The game has been ended. Its log is kept.',
  filled: 'Understudies have filled the empty seats.',
  understudySeated: 'An understudy is seated.',
  readmitted: t`They can take a seat again with ${command('game join')}.`,
  onward: 'On we go.',
  moreTime: 'You have more time.',
  withdrawn: (table: number) => `Those lines have left the channel and the public log of table ${table}.`,
  done: 'Done.',
  said: 'Said.',
  publicWarning: 'Everyone in that channel can read what the game posts.',
  confirm: (warning: Phrase) => t`${bold('Are you sure?')} ${warning}`,
  which: (typed: string, matches: number, shown: number) =>
    `“${typed}” matches ${matches}. Which do you mean?${matches > shown ? ` If it is not among these ${shown}, type more of its name.` : ''}`,
  addedToLog: 'It is in the log.',
  personalPictures: 'These are the pictures of yours that one game has kept.',
  personalCopy: t`These are your seats, names, moves and words, from every server. ${command('log export')} has the story of each game.`,
  contact: (contact = "ask this server's admins who runs it") =>
    `To ask about your data, or to report a problem with this bot: ${contact}`,
  forgotten: 'You are forgotten.',
  nothingKept: 'I was keeping nothing about you.',
};

export const errors = {
  notShownButDone: 'Discord would not show my answer here, but what you did stands.',
  notShown: t`Discord would not show my answer here, and no move was made. Try again from ${command('game me')}.`,
  storageButDone: 'What you did stands, but my storage is full or failing. Tell whoever runs this bot.',
  storage:
    'I could not save that, because my storage is full or failing, so it was not done. Tell whoever runs this bot, and try again later.',
  storageUnknown: 'My storage is failing, and I cannot tell whether that was saved. Tell whoever runs this bot.',
  bug: (reference: string) =>
    t`I hit a fault of my own (reference ${reference}). ${command('game status')} shows how things stand. If it happens again, tell whoever runs this bot.`,
  threadLocked: 'Its thread is locked: ask a moderator to unlock it.',
  cannotPost: 'Ask an admin to give me View Channel and Send Messages (in Threads, for a thread) there.',
};
