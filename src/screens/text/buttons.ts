/** The table's own buttons, by their verb. A sequel's is its game's to word. */
export const VERB_LABELS = {
  speak: 'Speak',
  board: 'Board',
  help: 'Help',
  onward: 'Go on now',
  more: 'More time',
  end: 'End the game',
  resume: 'Resume',
  me: 'My seat',
  join: 'Join',
  start: 'Start',
  fill: 'Add understudies',
  options: 'Options',
  leave: 'Leave',
  accept: 'Accept the seat',
  decline: 'Decline',
  understudy: 'Seat an understudy',
  drop: 'Go on without them',
  done: 'Close the story',
  log: 'Read the log',
  book: 'Post the book',
  answer: 'Answer',
  hush: 'Refuse whispers',
  listen: 'Allow whispers',
  avoid: 'Avoid a subject',
  unlist: 'Remove a subject…',
};

/** Other labels for those buttons, and the menus' titles. */
export const buttonLabels = {
  catchUp: 'Catch up',
  howToPlay: 'How to play',
  takeSeat: 'Take the seat',
  lastWords: 'Last words',
  refresh: 'Refresh',
  moreChoices: 'More choices…',
  outOfTurn: 'Not your turn? You can still…',
};
