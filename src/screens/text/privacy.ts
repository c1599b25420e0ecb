import { bold, command, count, type Phrase, t } from '../../engine/index.ts';

/** The short form of docs/privacy.md, with this bot's own settings, by heading. */
export function policy(canReadChat: boolean, retentionDays: number | undefined, graceDays: number) {
  const chat = canReadChat
    ? 'While a game is being played, so are your ordinary messages in its channel, with small copies of their pictures, except ((asides)) and lines that begin with //, unless the host has switched that off. Their edits and deletions are followed.'
    : 'This bot cannot read ordinary messages.';
  const kept = retentionDays
    ? `An ended game is deleted after ${count(retentionDays, 'day')}.`
    : 'Logs are kept until whoever runs this bot deletes them.';
  return {
    'What is kept': `When you sit at a table, your Discord id, your display name, your DM channel and settings, any hours that you set, when you last played, your moves and what you type into the game are kept. ${chat} A player can also keep a seated player's message with “Add to log”. Of people who only watch, only the name is kept, where a player mentions them.`,
    'Who can read it':
      "Public lines: the table's players, and anyone who can see its channel. Secrets and whispers: the seats that they were told to, and the other players once the game is finished, except what a game keeps secret for good. Whoever runs this bot holds its database. Nothing is sold, or sent to any service but Discord.",
    'For how long': `${kept} Everything from a server is deleted ${graceDays} days after it removes the bot.`,
    'Your choices': t`${command('privacy export')} sends you a copy. ${command('privacy forget')} erases your id, names, words and pictures.`,
  };
}

/** Before someone is forgotten, who sits at this many open tables. */
export const forgetWarning = (seated: number): Phrase[] => [
  t`${bold('This cannot be undone.')} Your id, your names and all that you typed or posted are erased from every log, in every server, and you can no longer read your seats' secrets. The others keep their logs, with “[forgotten]” in those places.`,
  ...(seated > 0 ? [`You leave the ${count(seated, 'open table')} that you sit at.`] : []),
  'Messages already posted in Discord, and files already downloaded, stay as they are. To keep everything, dismiss this message.',
];
