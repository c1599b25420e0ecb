import { bold, command, count, join, type Phrase, resolveText, t } from '../../../engine/text.ts';
import { zippedToFit } from '../../../logs/packing.ts';
import { GRACE_DAYS } from '../../../logs/retention.ts';
import { forget } from '../../../tables/forgetting.ts';
import { button, row } from '../../render/components.ts';
import { type InteractionContext, NO_TABLE, NOWHERE, sentence } from '../context.ts';
import type { Feature } from '../feature.ts';
import { LOG_KINDS } from './access.ts';
import { uploadLimit } from './exporting.ts';

/** The short form of docs/privacy.md, with this bot's own settings. */
function showPolicy(context: InteractionContext, retentionDays: number | undefined): Promise<void> {
  const chat = context.service.canReadChat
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
  return context.show({ ...NO_TABLE, sections });
}

async function sendCopy(context: InteractionContext): Promise<void> {
  const copy = context.services.logs.personalCopy(context.interaction.user.id);
  const pack = (json: string) => zippedToFit({ name: 'my-data.json', bytes: Buffer.from(json) }, uploadLimit(context));
  const file = await context.responder.withDeferral(copy.then(pack));
  const text = t`These are your seats, names, moves and words, from every server. ${command('log export')} has the story of each game.`;
  return context.show({ ...NO_TABLE, lines: [sentence(text)], files: [file] });
}

function askFirst(context: InteractionContext): Promise<void> {
  const seated = context.service.openTablesOf(context.interaction.user.id).length;
  const warning = [
    t`${bold('This cannot be undone.')} Your id, your names and all that you typed are erased from every log, in every server, and you can no longer read your seats' secrets. The others keep their logs, with “[forgotten]” in those places.`,
    ...(seated > 0 ? [`You leave the ${count(seated, 'open table')} that you sit at.`] : []),
    'Messages already posted in Discord, and files already downloaded, stay as they are. To keep everything, dismiss this message.',
  ];
  const rows = [row(button(context.renderer.ids.make(LOG_KINDS.forget, 0), 'Forget me', 'danger'))];
  return context.show({ ...NO_TABLE, lines: [sentence(join(warning, '\n\n'))] }, { rows });
}

async function erase(context: InteractionContext): Promise<void> {
  const { service } = context;
  const person = context.actorAt();
  const wasKnown = forget(service, person.id);
  await context.responder.withDeferral(context.services.logs.wipeAfter(person.id));
  const text = wasKnown ? 'You are forgotten.' : 'I was keeping nothing about you.';
  return context.show({ ...NO_TABLE, lines: [sentence(text)] }, { where: 'in-place' });
}

export const privacy = (retentionDays: number | undefined): Feature => ({
  groups: { privacy: 'What is kept about you' },
  commands: [
    {
      path: 'privacy policy',
      describe: 'What is kept about you, who can read it, and for how long',
      run: (context) => showPolicy(context, retentionDays),
    },
    { path: 'privacy export', describe: 'Privately: a copy of what is kept about you', run: sendCopy },
    { path: 'privacy forget', describe: 'Erase your id, names and words from every log', run: askFirst },
  ],
  controls: { [LOG_KINDS.forget]: erase },
});
