const WHICH_LOG = "Which game; by default, this channel's latest";

/** What each slash command is `about`, and each of its options. Games describe their own. */
// biome-ignore format: a table reads best a row to a command
export const COMMANDS = {
  'game new': { about: 'Open a table in this channel, with you as its host', game: 'What to play', pace: 'How long a turn may take', thread: 'Play in a new thread', title: 'A name for this table' },
  'game me': { about: 'Privately: your hand, sheet or secrets, and everything that you can do now' },
  'game status': { about: 'The whole board, and whom the table is waiting on' },
  'game help': { about: 'The rules of this step, or of any topic', topic: 'What to explain' },
  'game list': { about: "The tables that wait for you, then your others and this server's" },
  'game join': { about: 'Take a seat, or take yours back' },
  'game leave': { about: 'Leave the table, at any moment' },
  'game start': { about: 'As the host, begin the game' },
  'game pause': { about: 'Stop the game and its clocks. Nobody is told who asked' },
  'game resume': { about: 'Go on after a pause. It takes whoever paused, or two players. Nobody is named' },
  'game undo': { about: 'As the host, take back the last move' },
  'game nudge': { about: 'Remind whoever the table is waiting on' },
  'game skip': { about: 'As the host, move on as if the deadline had passed' },
  'game understudy': { about: 'As the host, seat an automatic player', player: 'Whose empty seat it takes', fill: "Fill the table to the game's best size" },
  'game invite': { about: 'As the host, offer someone a free seat. An invite-only table needs this', player: 'Whom to invite' },
  'game replace': { about: 'As the host, offer a seat to someone else', player: 'Whose seat', with: 'Whom to offer it to' },
  'game remove': { about: 'As the host, or with Manage Server, put a player out, or go on without an empty seat', player: 'Who' },
  'game readmit': { about: 'As the host, or with Manage Server, let a removed player join again', player: 'Who' },
  'game host': { about: 'Hand the hosting to another player', player: 'The new host' },
  'game end': { about: 'As the host, or with Manage Server, end a game. Its log is kept', table: "Which table, if not this channel's" },
  'game options': { about: "See the table's options, or as the host change one", option: 'Which to change', value: 'What to change it to' },
  'game dms': { about: 'Get your secrets by DM, or only under My seat, at all your tables', turn: 'Whether I send you DMs' },
  'game hours': { about: 'Set your time zone and sleep. Pings and deadlines then wait for you, at all your tables', zone: 'A city near you, or an offset such as UTC+2', sleep: 'Such as 11pm-7am, or off' },
  'game away': { about: 'Have pings and deadlines wait until you are back, at all your tables', until: 'Such as 3 days, Monday or 20 May, or off' },
  say: { about: 'Speak in character. It goes into the log', text: 'What you say', as: 'A part of yours, or a bystander that you invent. It holds until you change it; “me” goes back' },
  whisper: { about: 'Speak to one character. Except in a class, all the players can read it once the story is over', to: 'Which character', text: 'What you whisper' },
  avoid: { about: 'Post a subject to leave out or keep off stage, without your name. Alone, it shows the list', subject: 'In a few words', how: 'Leave it out, by default' },
  face: { about: "Choose your character's face" },
  roll: { about: 'Roll dice for a house rule', dice: 'Such as d20+4 perception, 4d6kh3, d6! or 4dF' },
  'log list': { about: "Past and running games: this server's, or in a DM your own", game: 'Only this game', player: 'Only those that this person played' },
  'log search': { about: 'Find words in the logs that you can read', text: 'Words, or a "quoted phrase"', table: 'Only this game; by default, all that you can read here', speaker: 'Only what this character or player said' },
  'log show': { about: 'Read a game, page by page', table: WHICH_LOG, filter: 'What to show' },
  'log recap': { about: 'The story so far, or what you have missed', table: WHICH_LOG, since: 'By default, your last move if you have missed anything' },
  'log export': { about: "Privately: a game's log, as a file to keep", table: WHICH_LOG, format: 'HTML by default', public: 'Only what the channel saw, with no secrets, to pass on', series: 'With the games before and after it, as one book' },
  'tamada settings': { about: 'With Manage Server, set who may host, where, which games, and the defaults for new tables' },
  'privacy policy': { about: 'What is kept about you, who can read it, and for how long' },
  'privacy export': { about: 'Privately: a copy of what is kept about you' },
  'privacy forget': { about: 'Erase your id, names and words from every log' },
};

export const GROUPS = {
  game: 'Open, join and run a table',
  log: 'Read, search and keep past and running games',
  tamada: 'How the bot works in this server',
  privacy: 'What is kept about you',
};

export const ADD_TO_LOG = 'Add to log';

export const FORMAT_CHOICES = [
  { name: 'HTML: an illustrated story', value: 'html' },
  { name: 'Markdown', value: 'md' },
  { name: 'JSON', value: 'json' },
];

export const SINCE_CHOICES = [
  { name: 'The start', value: 'start' },
  { name: 'My last move', value: 'my-move' },
];

export const USUAL_SLEEP = ['10pm-6am', '11pm-7am', 'midnight-8am', '1am-9am', 'off'];

export const USUAL_ABSENCES = ['15 minutes', 'tomorrow', '3 days', 'Monday', '2 weeks', 'off'];

export const LIMIT_CHOICES = [
  { name: 'Leave it out altogether', value: 'out' },
  { name: 'It may happen, but off stage', value: 'offstage' },
];

export const DM_CHOICES = [
  { name: 'Off', value: 'off' },
  { name: 'On', value: 'on' },
];
