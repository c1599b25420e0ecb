import { command, type Phrase, t } from '../../engine/text.ts';
import { isStorageFault, makeReference, type TableService } from '../../tables/service.ts';
import { ResponseError } from './responder.ts';

/** Logs why an interaction failed, and words that for its player. It never misleads them about whether they moved. */
export function errorReplyFor(service: TableService, interaction: string, error: unknown): Phrase {
  const { log } = service;
  if (error instanceof ResponseError) {
    log.warn({ interaction, code: error.code, reason: error.message }, 'an answer did not arrive');
    if (service.hasActedOn(interaction)) return 'Discord would not show my answer here, but what you did stands.';
    log.debug({ interaction, code: 'not-shown' }, 'refused');
    return t`Discord would not show my answer here, and no move was made. Try again from ${command('game me')}.`;
  }
  const reference = makeReference();
  log.error({ err: error, interaction, reference }, 'an interaction failed');
  if (!isStorageFault(error))
    return t`I hit a fault of my own (reference ${reference}). ${command('game status')} shows how things stand. If it happens again, tell whoever runs this bot.`;
  try {
    return service.hasActedOn(interaction)
      ? 'What you did stands, but my storage is full or failing. Tell whoever runs this bot.'
      : 'I could not save that, because my storage is full or failing, so it was not done. Tell whoever runs this bot, and try again later.';
  } catch {
    return 'My storage is failing, and I cannot tell whether that was saved. Tell whoever runs this bot.';
  }
}
