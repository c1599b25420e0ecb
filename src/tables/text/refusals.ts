import { command, count, listed, type Phrase, refusals, t } from '../../engine/index.ts';

const HOST_POWERS = {
  start: 'start the game',
  close: 'close the story',
  options: 'change the options',
  undo: 'take back a move',
  skip: 'skip a turn',
  move: 'make that move',
  hurry: 'cut the wait short',
  offer: 'give a seat away',
  invite: 'invite a player',
  understudy: 'seat an understudy',
  drop: 'go on without a player',
  remove: 'remove a player',
  readmit: 'let a player back',
  unlist: 'take a subject off the list',
  transfer: 'hand over hosting',
  end: 'end the game',
  book: 'post the book',
};

export type HostPower = keyof typeof HOST_POWERS;

/** Everything that the table itself can say no to. Games word their own. */
export const refused = refusals({
  'no-table': () => t`No game is on in this channel. Open one with ${command('game new')}.`,
  'table-gone': () => t`That table is no longer kept. Open a new one with ${command('game new')}.`,
  'no-such-table': () => t`This server has no such table. ${command('game list')} shows them.`,
  'which-table': () => "I cannot tell which table you mean. Use this in the table's own channel.",
  elsewhere: () => t`That belongs to a table in another channel. ${command('game list')} shows where.`,
  'bad-control': () => t`I do not know that control. ${command('game me')} has the ones that work now.`,
  'no-draft': () => 'That choice has already been made, or begun again elsewhere.',
  'channel-taken': (title: string) =>
    t`This channel already has a table of ${title}. Take a seat with ${command('game join')}, or open yours in a thread with ${command('game new')} and thread: True.`,
  'too-many-tables': (most: number) =>
    t`A server can have ${most} open tables, and this one does. Find one in ${command('game list')}, and close it with ${command('game end')}.`,
  'too-many-hosted': (most: number, isHost: boolean) =>
    t`One person can host ${most} open tables in a server, and ${isHost ? 'you do. Find' : 'this table’s host does. They can find'} one in ${command('game list')}, and close it with ${command('game end')}.`,
  'may-not-host': (role: string | undefined) =>
    t`In this server, opening a table needs ${role ? `the role ${role} or ` : ''}Manage Server. Ask someone who has that, or find a table in ${command('game list')}.`,
  'not-this-channel': (channels: string[]) =>
    t`This server does not allow tables in this channel. ${channels.length > 0 ? t`Open yours in ${listed(channels, 'or')}.` : t`A manager can change that with ${command('tamada settings')}.`}`,
  'not-this-game': (titles: string[]) =>
    t`This server does not allow that game. ${titles.length > 0 ? t`You can play ${listed(titles, 'or')}.` : t`A manager can change that with ${command('tamada settings')}.`}`,
  'not-from-dm': () => "That server limits who opens tables, or where. Do this in the table's own channel.",
  over: () =>
    t`That game is over. Read it again with ${command('log show')}, or open another with ${command('game new')}.`,
  'only-the-log': (table: number) =>
    t`That game ended early, and only its log is kept. ${command('log export')} with table: ${table} has all that you may read of it.`,
  'earlier-game': (hasBegun: boolean) =>
    t`${hasBegun ? t`You have no seat in the new game: ask for one with ${command('game join')}.` : 'The new game has not begun.'} For the one that you played before, press My seat on its last message.`,
  'nothing-to-withdraw': () => t`No line that you shared is left to withdraw. ${command('log show')} has what stands.`,
  'option-lapsed': (option: string) => `You can no longer choose by “${option}” at that table. Leave it out.`,
  'not-begun': () => t`The game has not begun. Once everyone has joined, the host presses Start.`,
  begun: () => t`The game has already begun. ${command('game me')} shows what you can do.`,
  paused: () => t`The table is paused. When you are ready to go on, use ${command('game resume')}.`,
  'already-paused': () => 'Someone has paused the game already. Nobody has been told that you asked too.',
  'not-paused': () => t`The table is not paused. ${command('game status')} shows whom it waits on.`,
  'not-seated': () =>
    t`You have no seat at this table. Ask for one with ${command('game join')}, or watch with ${command('game status')}.`,
  'already-seated': () => t`You already have a seat. ${command('game me')} shows what you can do.`,
  'not-host': (power: HostPower, orManager?: 'or-manager') =>
    t`Only the host can ${HOST_POWERS[power]}${orManager ? ', or someone with Manage Server' : ''}. Ask them, or see who that is in ${command('game status')}.`,
  'book-posted': () => t`The book is in the channel already. ${command('log export')} makes you a copy.`,
  'had-a-seat': () =>
    t`You have had a seat in this game, and cannot take another unless the host offers you one. ${command('game status')} lets you watch.`,
  'out-for-good': () =>
    'Whoever is out of this game for good takes no seat in it again. The next game is open to them.',
  removed: () => t`You were removed from this table. Its host can let you back with ${command('game readmit')}.`,
  'not-removed': () => t`They have not been removed from this table, and can use ${command('game join')}.`,
  'no-offer': () => t`No seat here is on offer to you. ${command('game join')} takes one that is free.`,
  'not-invited': () =>
    t`This table is invite-only. Ask its host to ${command('game invite')} you, or watch with ${command('game status')}.`,
  'has-a-seat': () => 'They already have a seat here.',
  'no-seat-to-offer': () => t`No seat is free. You can offer one that is taken with ${command('game replace')}.`,
  'seat-reserved': () =>
    'That seat reads what the players wrote in private, so only its holder can give it to one of them. Offer it to someone else.',
  full: (most: number) => t`All ${most} seats are taken. You can watch, or open a table in another channel.`,
  'no-seat-free': () =>
    t`This game has begun, and takes no latecomers. If someone leaves, ${command('game join')} gives you their seat.`,
  'too-few': (missing: number) =>
    t`This game needs ${count(missing, 'more player')}. Wait for them, or fill the seats with ${command('game understudy')}.`,
  'best-size': (best: number) =>
    t`The table already has ${best} players, or more. ${command('game understudy')} without fill seats one more.`,
  'no-such-seat': () => 'Nobody like that has a seat here. Pick a player from the list.',
  'same-seat': () => 'That seat is already theirs. Pick someone else.',
  'not-vacant': (name: Phrase) =>
    t`${name} is still playing. The host can free the seat with ${command('game remove')}.`,
  'no-vacancy': () => t`No seat is empty. The host can free one with ${command('game remove')}.`,
  'host-not-seated': () => t`The new host must have a seat. Ask them to ${command('game join')} first.`,
  'nobody-here': () =>
    t`Nobody is seated. Take a seat with ${command('game join')}, or close the table with ${command('game end')}.`,
  'other-game': (title: string) => t`This table is playing ${title}. ${command('game me')} shows its moves.`,
  stale: () =>
    'That belongs to an earlier step: someone has moved since, or its time ran out. Here is how things stand.',
  repeated: () => 'That has already been done, and counts once.',
  incomplete: () => t`Something is missing from that move. Make it from ${command('game me')}.`,
  'nothing-to-undo': () =>
    'There is no move to take back. An undo goes back ten moves at most, and never past the start, an arrival or a departure.',
  'nobody-to-nudge': () =>
    t`The table waits on nobody who can be reminded. ${command('game status')} shows how it stands.`,
  'just-nudged': () => 'They were reminded a moment ago. Give them a minute.',
  'no-deadline': () => 'No deadline is running for you.',
  'had-more-time': () =>
    t`This turn has had its extra time. If you cannot play for a while, use ${command('game away')}.`,
  'bad-deadline': (shortest: string, longest: string) =>
    `“Deadlines” can be On, Off, or a time from ${shortest} to ${longest}, such as 10 min or 3 days.`,
  'no-zone': () => t`I need your time zone for that. Give ${command('game hours')} a zone, such as Berlin or UTC+2.`,
  'bad-zone': () =>
    'I do not know that time zone. Type a large city near you, such as Berlin, or an offset, such as UTC+2.',
  'bad-sleep': (hours: number) =>
    `Write when you go to sleep and wake, at most ${hours} hours apart, such as 11pm-7am or 23:00 to 7:00. Or write off.`,
  'bad-away': (days: number) =>
    `Write when you will be back, within ${days} days, such as 3 days, Monday or 20 May. Or write off.`,
  'no-such-option': () => t`This table has no such option. ${command('game options')} alone lists them.`,
  'no-such-value': (label: string, values: Phrase[]) => t`“${label}” can be ${listed(values, 'or')}.`,
  'option-fixed': () =>
    t`That option was fixed when the game began. ${command('game options')} alone lists the others.`,
  'no-sequel': () => t`That story has been closed, or has already gone on. Open another with ${command('game new')}.`,
  'bad-dice': () =>
    'Write one roll, like d20, 3d20, 2d6+1, 2d6*3, 4d6kh3 (keep the highest 3), 10d6>=4 (count successes), d6! or 4dF. Words go after a #, as in 2d6 # sneaking.',
  'too-many-dice': (dice: number, sides: number) =>
    `One roll can have ${dice} dice, of 2 to ${sides} sides each, counting those that explode or are rolled again.`,
  'not-a-player': () => 'Only the messages of people who are seated at this table go into its log.',
  'not-yours': () => 'The host has switched off recording chat, so players may add only their own messages.',
  'out-of-character': () =>
    t`That message has no words in character: ((asides)) and lines that begin with // are left out. Try ${command('say')}.`,
  'said-before-playing': () => 'They wrote that before they were playing, so only they can add it.',
  'said-in-a-pause': () => 'Nothing that is said during a pause goes into the log.',
  'no-recap': () => t`There is no story to retell yet. ${command('log show')} has all that has happened.`,
  'no-logged-line': () => 'That message has no speech that is in a log. Add to log keeps an ordinary message.',
  'no-own-line': () => 'That message has no words of yours.',
  'only-quoted': () => 'That message only quotes you. Change your line where it was first posted, and it follows.',
  'not-speech': () => 'Those words are part of a move. They can be deleted, but not edited.',
  'edit-too-long': () => 'That is more than the message can hold. Shorten it, and say the rest in a new line.',
  'no-face': () => 'Your character speaks in private here, so it needs no face.',
  'face-taken': () => 'Another character has that face.',
  'already-logged': () => 'That message is in the log already.',
});
