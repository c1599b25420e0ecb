import type { Phrase } from '../../engine/index.ts';
import { isStorageFault, makeReference, type TableService } from '../../tables/service.ts';
import { declined } from '../text/refusals.ts';
import { errors } from '../text/replies.ts';
import { ResponseError } from './responder.ts';

/** Logs why an interaction failed, and words that for its player. It never misleads them about whether they moved. */
export function errorReplyFor(service: TableService, interaction: string, error: unknown): Phrase {
  const { log } = service;
  if (error instanceof ResponseError) {
    log.warn({ interaction, code: error.code, reason: error.message }, 'an answer did not arrive');
    if (error.isForUploads) return declined('uploads-limited').text;
    if (service.hasActedOn(interaction)) return errors.notShownButDone;
    log.debug({ interaction, code: 'not-shown' }, 'refused');
    return errors.notShown;
  }
  const reference = makeReference();
  log.error({ err: error, interaction, reference }, 'an interaction failed');
  if (!isStorageFault(error)) return errors.bug(reference);
  try {
    return service.hasActedOn(interaction) ? errors.storageButDone : errors.storage;
  } catch {
    return errors.storageUnknown;
  }
}
