import { ChannelType, PermissionFlagsBits as Permission, Routes } from 'discord.js';
import type { Game } from '../../engine/game.ts';
import { isRefusal, type Refusal, refusal } from '../../engine/refusal.ts';
import { command, listed, t } from '../../engine/text.ts';
import { isPace } from '../../engine/time.ts';
import { tidy } from '../../engine/value.ts';
import { MAX_TITLE, openTable, refuseOpening } from '../../tables/opening.ts';
import { PACE_CHOICES } from '../../tables/text/options.ts';
import { codeOf } from '../delivery/rest-transport.ts';
import { clip } from '../render/markup.ts';
import type { Feature, SlashContext } from './feature.ts';
import { respond } from './respond.ts';
import { flagOption, stringOption } from './slash-options.ts';

/** All that the bot ever needs, by the names that Discord's settings use. */
export const PERMISSIONS = {
  'View Channel': Permission.ViewChannel,
  'Send Messages': Permission.SendMessages,
  'Send Messages in Threads': Permission.SendMessagesInThreads,
  'Create Public Threads': Permission.CreatePublicThreads,
  'Embed Links': Permission.EmbedLinks,
  'Attach Files': Permission.AttachFiles,
} as const;

const A_WEEK_IN_MINUTES = 10_080;

export const newGame = (games: readonly Game[]): Feature => ({
  commands: [
    {
      path: 'game new',
      describe: 'Open a table in this channel, with you as its host',
      options: [
        stringOption('game', 'What to play', {
          required: true,
          choices: games.map(({ id, title, pitch }) => ({ name: `${title}: ${pitch}`, value: id })),
        }),
        stringOption('pace', 'How long a turn may take', {
          choices: PACE_CHOICES.map(({ value, label, hint }) => ({ name: `${label}: ${hint}`, value })),
        }),
        flagOption('thread', 'Play in a new thread'),
        stringOption('title', 'A name for this table', { max_length: MAX_TITLE }),
      ],
      run: open,
    },
  ],
});

async function open(context: SlashContext): Promise<void> {
  const { options, guildId, channelId, channel } = context.interaction;
  const game = context.service.games.get(options.getString('game', true));
  if (!game) return context.tell('I do not know that game. Pick one from the list.');
  if (!guildId) return context.tell(t`A table needs a channel. Use ${command('game new')} in a server.`);
  const pace = options.getString('pace') ?? '';
  const title = tidy(options.getString('title') ?? '', 'one') || undefined;
  const isInThread = channel?.isThread() ?? false;
  const wantsThread = options.getBoolean('thread') === true && !isInThread;
  const why =
    missingPermissions(context, wantsThread, isInThread) ??
    refuseOpening(context.service, guildId, wantsThread ? undefined : channelId);
  if (why) return context.refuse(why);

  // A thread's name cannot be forgotten with its author, so it holds nothing that they typed.
  const place = wantsThread ? await context.responder.withDeferral(makeThread(context, game.title)) : channelId;
  if (isRefusal(place)) return context.refuse(place);
  const opened = openTable(context.service, context.actorAt(), {
    game: game.id,
    guildId,
    channelId: place,
    title,
    pace: isPace(pace) ? pace : undefined,
  });
  if (!wantsThread || isRefusal(opened))
    return respond(context, opened, { reply: 'public', done: 'The table is open.' });
  const part = { content: `A table of ${game.title} is open in <#${place}>.`, embeds: [], components: [] };
  await (context.responder.isOpen ? context.responder.publicly(part) : context.responder.privately([part]));
}

function missingPermissions(
  { interaction }: SlashContext,
  wantsThread: boolean,
  isInThread: boolean,
): Refusal | undefined {
  const needed: (keyof typeof PERMISSIONS)[] = [
    'View Channel',
    wantsThread || isInThread ? 'Send Messages in Threads' : 'Send Messages',
    'Embed Links',
  ];
  if (wantsThread) needed.push('Create Public Threads');
  const missing = needed.filter((name) => !interaction.appPermissions.has(PERMISSIONS[name]));
  if (missing.length === 0) return undefined;
  return refusal(
    'no-permission',
    t`To run a game here I need ${listed(missing)}. Ask an admin to allow that, or try another channel.`,
  );
}

async function makeThread(context: SlashContext, name: string): Promise<string | Refusal> {
  const body = { name: clip(name, 100), type: ChannelType.PublicThread, auto_archive_duration: A_WEEK_IN_MINUTES };
  try {
    return (
      (await context.services.client.rest.post(Routes.threads(context.interaction.channelId), { body })) as {
        id: string;
      }
    ).id;
  } catch (error) {
    context.service.log.warn({ code: codeOf(error) }, 'a thread could not be made');
    return refusal(
      'no-thread',
      'Discord would not let me open a thread here. Try again without thread, or in another channel.',
    );
  }
}
