/** On buttons, menus and forms. */
export const labels = {
  away: (name: string) => `${name} (away)`,
  moreOptions: 'More options',
  otherDeadline: 'Deadlines: another time…',
  deadline: 'Deadlines',
  timeForATurn: 'How long a turn may take',
  deadlineHint: 'From 2 minutes to 14 days, such as 45 min or 36 hours',
  otherTopics: 'Other topics',
  post: 'Post it',
  cancel: 'Cancel',
  speakAs: (name: string) => `Speak as ${name}`,
  speech: 'What do you say?',
  continue: 'Continue',
  editWords: 'Edit the words',
  addWords: 'Add words',
  tryAgain: 'Try again',
  optional: (label: string) => `${label} (optional)`,
  morePages: (page: number, pages: number) => `More… (page ${page} of ${pages})`,
  pick: 'Pick',
  durationHint: 'Such as 30s, 10 min, 1h30 or 2 days',
  numberHint: (min: number, max: number) => `From ${min} to ${max}`,
  optionalHint: 'You can leave this empty.',
  forget: 'Forget me',
  otherMoves: 'Everything else you can do',
  andMore: 'And more',
};

/** At the end of a message. They are given Discord's markup, and add none but a channel's. */
export const footers = {
  cutShort: '\n… “Board” shows the rest.',
  prompt: (markup: string) => `▸ ${markup}`,
  deadline: (when: string) => `Time is up ${when}.`,
  goesOn: (when: string) => `Play goes on by itself ${when}, or when the host presses Go on now.`,
  waiting: (isCall: boolean, names: string[], more: number) =>
    `${isCall ? 'Calling' : 'Waiting'} on ${names.join(', ')}${more > 0 ? ` and ${more} more` : ''}.`,
  origin: (title: string, id: number, channelId: string) => `${title} (table ${id}), in <#${channelId}>`,
  inChannel: (markup: string, channelId: string) => `${markup}, in <#${channelId}>`,
};
