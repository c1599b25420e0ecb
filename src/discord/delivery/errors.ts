import { RESTJSONErrorCodes as Code, DiscordAPIError, RateLimitError } from 'discord.js';
import type { Duration } from '../../engine/index.ts';
import { errors } from '../text/replies.ts';

/**
 * `transient` is worth another try. `censored` is the server's AutoMod. `invalid` is our bug. `too-fast` and `flagged`
 * are about the bot's DMs as a whole.
 */
type DeliveryFault =
  | 'transient'
  | 'closed-dms'
  | 'too-fast'
  | 'flagged'
  | 'no-channel'
  | 'no-message'
  | 'forbidden'
  | 'censored'
  | 'invalid';

export class DeliveryError extends Error {
  constructor(
    readonly fault: DeliveryFault,
    /** For `forbidden`, how to mend it, in a sentence for the host. */
    message: string,
    readonly retryAfter?: Duration,
  ) {
    super(message);
  }
}

const FLAGGED_FOR_SPAM = 20026;
const NO_MUTUAL_GUILDS = 50278;
export const HARMFUL_LINK = 240000;

const FAULTS = new Map<string | number, DeliveryFault>([
  [Code.UnknownChannel, 'no-channel'],
  [Code.UnknownGuild, 'no-channel'],
  [Code.UnknownMessage, 'no-message'],
  [Code.CannotSendMessagesToThisUser, 'closed-dms'],
  [NO_MUTUAL_GUILDS, 'closed-dms'],
  [Code.UnknownUser, 'closed-dms'],
  [Code.InvalidRecipients, 'closed-dms'],
  [Code.ExplicitContentCannotBeSentToTheDesiredRecipient, 'closed-dms'],
  [Code.MissingAccess, 'forbidden'],
  [Code.MissingPermissions, 'forbidden'],
  [Code.ThreadLocked, 'forbidden'],
  [Code.MessageWasBlockedByAutomaticModeration, 'censored'],
  [HARMFUL_LINK, 'censored'],
  [Code.OpeningDirectMessagesTooFast, 'too-fast'],
  [FLAGGED_FOR_SPAM, 'flagged'],
  [Code.MaximumActiveThreads, 'transient'],
  [Code.CannotEditMessageAuthoredByAnotherUser, 'no-message'],
]);

/** For a code that is not listed. Only a fault in the request itself drops a message. */
const faultOf = (status: number): DeliveryFault => {
  if (status === 400 || status === 413) return 'invalid';
  return status === 403 ? 'forbidden' : 'transient';
};

export const codeOf = (error: unknown): string | number | undefined =>
  error instanceof DiscordAPIError ? error.code : undefined;

/** The message is ours, never Discord's error itself, which holds the request's body and so players' words. */
export function asDeliveryError(error: unknown): DeliveryError {
  if (error instanceof RateLimitError)
    return new DeliveryError('transient', 'rate limited', Math.max(error.retryAfter, error.timeToReset));
  if (!(error instanceof DiscordAPIError) || error.status === 401)
    return new DeliveryError('transient', 'Discord did not answer');
  const fault = FAULTS.get(error.code) ?? faultOf(error.status);
  if (fault !== 'forbidden') return new DeliveryError(fault, `${error.code}: ${error.message}`);
  return new DeliveryError(fault, error.code === Code.ThreadLocked ? errors.threadLocked : errors.cannotPost);
}

export const rethrow = (error: unknown): Promise<never> => Promise.reject(asDeliveryError(error));

const NO_UPLOADS: readonly unknown[] = [Code.MissingPermissions, Code.AccessToFileUploadsHasBeenLimitedForThisGuild];

export const mayBeForPictures = (error: unknown): boolean =>
  error instanceof DiscordAPIError && (NO_UPLOADS.includes(error.code) || faultOf(error.status) === 'invalid');
