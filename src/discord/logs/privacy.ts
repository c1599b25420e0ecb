import { bold, command, count, join, type Phrase, resolveText, t } from '../../engine/text.ts';
import { forget } from '../../host/forgetting.ts';
import { zippedToFit } from '../../logs/packing.ts';
import { copyFor, wipeAfter } from '../../logs/privacy.ts';
import { GRACE_DAYS } from '../../logs/retention.ts';
import { type Call, NO_TABLE, NOWHERE, sentence } from '../call.ts';
import { button, row } from '../components.ts';
import type { Feature } from '../feature.ts';
import { uploadLimit } from './exporting.ts';
import { LOG_KINDS } from './shelf.ts';

/** The short form of docs/privacy.md, with this bot's own settings. */
function showPolicy(call: Call, retentionDays: number | undefined): Promise<void> {
  const chat = call.host.canReadChat
    ? 'While a game is being played, so are your ordinary messages in its channel, except ((asides)) and lines that begin with //, unless the host has switched that off. Their edits and deletions are followed.'
    : 'This bot cannot read ordinary messages.';
  const kept = retentionDays
    ? `An ended game is deleted after ${count(retentionDays, 'day')}.`
    : 'Logs are kept until whoever runs this bot deletes them.';
  const policy: Record<string, Phrase> = {
    'What is kept': `When you sit at a table, your Discord id, your display name, your moves and what you type into the game are kept. ${chat} A player can also keep a seated player's message with “Add to log”. Of people who only watch, only the name is kept, where a player mentions them.`,
    'Who can read it':
      "Public lines: the table's players, and anyone who can see its channel. Secrets: the seats that they were told to, and the other players once the game is finished, except what a game keeps secret for good. Whoever runs this bot holds its database. Nothing is sold, or sent to any service but Discord.",
    'For how long': `${kept} Everything from a server is deleted ${GRACE_DAYS} days after it removes the bot.`,
    'Your choices': t`${command('privacy export')} sends you a copy. ${command('privacy forget')} erases your id, names and words.`,
  };
  const sections = Object.entries(policy).map(([title, text]) => ({ title, lines: [resolveText(text, NOWHERE)] }));
  return call.show({ ...NO_TABLE, sections });
}

async function sendCopy(call: Call): Promise<void> {
  const copy = copyFor(call.host.store, call.interaction.user.id);
  const pack = (json: string) => zippedToFit({ name: 'my-data.json', bytes: Buffer.from(json) }, uploadLimit(call));
  const file = await call.answer.patiently(copy.then(pack));
  const text = t`These are your seats, names, moves and words, from every server. ${command('log export')} has the story of each game.`;
  return call.show({ ...NO_TABLE, lines: [sentence(text)], files: [file] });
}

function askFirst(call: Call): Promise<void> {
  const seated = call.host.store.tables.openFor(call.interaction.user.id).length;
  const warning = [
    t`${bold('This cannot be undone.')} Your id, your names and all that you typed are erased from every log, in every server, and you can no longer read your seats' secrets. The others keep their logs, with “[forgotten]” in those places.`,
    ...(seated > 0 ? [`You leave the ${count(seated, 'open table')} that you sit at.`] : []),
    'Messages already posted in Discord, and files already downloaded, stay as they are. To keep everything, dismiss this message.',
  ];
  const rows = [row(button(call.renderer.ids.make(LOG_KINDS.forget, 0), 'Forget me', 'danger'))];
  return call.show({ ...NO_TABLE, lines: [sentence(join(warning, '\n\n'))] }, { rows });
}

async function erase(call: Call): Promise<void> {
  const { host } = call;
  await call.answer.saved;
  const person = call.actorAt();
  const wasKnown = forget(host, person.id);
  await call.answer.patiently(wipeAfter(host.store, person.id));
  const text = wasKnown ? 'You are forgotten.' : 'I was keeping nothing about you.';
  return call.show({ ...NO_TABLE, lines: [sentence(text)] }, { where: 'in-place' });
}

export const privacy = (retentionDays: number | undefined): Feature => ({
  groups: { privacy: 'What is kept about you' },
  commands: [
    {
      path: 'privacy policy',
      describe: 'What is kept about you, who can read it, and for how long',
      run: (call) => showPolicy(call, retentionDays),
    },
    { path: 'privacy export', describe: 'Privately: a copy of what is kept about you', run: sendCopy },
    { path: 'privacy forget', describe: 'Erase your id, names and words from every log', run: askFirst },
  ],
  controls: { [LOG_KINDS.forget]: erase },
});
