import { type MessageContextMenuCommandInteraction, PermissionFlagsBits } from 'discord.js';
import { type Credit, creditsFor } from '../../tables/authorship.ts';
import { clip, escapeText } from '../render/markup.ts';
import { CONTENT_SIZE, textPart } from '../render/renderer.ts';
import { split } from '../render/split.ts';
import { authorshipText, WHO_WROTE } from '../text/authorship.ts';
import type { InteractionContext } from './context.ts';
import type { Feature } from './feature.ts';

const QUOTED_LENGTH = 60;

const headingOf = ({ author }: Credit): string =>
  typeof author === 'string'
    ? authorshipText[author]
    : authorshipText.author(author.userId, escapeText(author.name ?? ''));

async function nameAuthors(context: InteractionContext<MessageContextMenuCommandInteraction>): Promise<void> {
  const { targetId, memberPermissions } = context.interaction;
  const isModerator = memberPermissions?.has(PermissionFlagsBits.ManageMessages) ?? false;
  const credits = creditsFor(context.service, targetId, { userId: context.userId, isModerator });
  if (!credits?.length) return context.tell(credits ? authorshipText.nobody : authorshipText.noRecord);

  const lines = [...new Set(credits.map(headingOf))].map((heading) => {
    const texts = credits
      .filter((credit) => headingOf(credit) === heading)
      .map(({ text }) => clip(text, QUOTED_LENGTH));
    return authorshipText.credit(heading, [...new Set(texts)].map(escapeText));
  });
  // A private message notifies nobody, and without this the app could not name them.
  const pings = [...new Set(credits.flatMap(({ author }) => (typeof author === 'string' ? [] : author.userId)))];
  const parts = split(lines.join('\n'), CONTENT_SIZE).map((content) => ({ ...textPart(content), pings }));
  await context.responder.privately(parts);
}

export const authorshipCommand: Feature = { messageCommands: [{ name: WHO_WROTE, run: nameAuthors }] };
