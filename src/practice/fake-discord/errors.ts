import type { z } from 'zod';

// `invalid` marks a request that would be wrong in any state: a bug in the bot.
const ERRORS = {
  unknownRoute: { status: 404, code: 0, message: '404: Not Found', invalid: true },
  unauthorized: { status: 401, code: 0, message: '401: Unauthorized' },
  unknownChannel: { status: 404, code: 10003, message: 'Unknown Channel' },
  unknownGuild: { status: 404, code: 10004, message: 'Unknown Guild' },
  unknownMember: { status: 404, code: 10007, message: 'Unknown Member' },
  unknownMessage: { status: 404, code: 10008, message: 'Unknown Message' },
  unknownUser: { status: 404, code: 10013, message: 'Unknown User' },
  unknownWebhook: { status: 404, code: 10015, message: 'Unknown Webhook' },
  unknownInteraction: { status: 404, code: 10062, message: 'Unknown interaction' },
  flaggedForSpam: { status: 403, code: 20026, message: 'Your bot has been flagged by our anti-spam system' },
  tooManyWebhooks: { status: 400, code: 30007, message: 'Maximum number of webhooks reached (15)' },
  tooManyEmojis: { status: 400, code: 30008, message: 'Maximum number of emojis reached (2000)' },
  tooManyFiles: { status: 400, code: 30015, message: 'Maximum number of attachments reached (10)', invalid: true },
  tooManyCommands: { status: 400, code: 30032, message: 'Maximum number of commands reached', invalid: true },
  tooManyCreates: { status: 400, code: 30034, message: 'Max number of daily command creates has been reached (200)' },
  dmsTooFast: { status: 400, code: 40003, message: 'You are opening direct messages too fast' },
  requestTooLarge: { status: 413, code: 40005, message: 'Request entity too large', invalid: true },
  acknowledgedTwice: { status: 400, code: 40060, message: 'Interaction has already been acknowledged.', invalid: true },
  acknowledgementRepeated: { status: 400, code: 40060, message: 'Interaction has already been acknowledged.' },
  missingAccess: { status: 403, code: 50001, message: 'Missing Access' },
  notAuthor: { status: 403, code: 50005, message: 'Cannot edit a message authored by another user', invalid: true },
  emptyMessage: { status: 400, code: 50006, message: 'Cannot send an empty message', invalid: true },
  dmsClosed: { status: 403, code: 50007, message: 'Cannot send messages to this user' },
  missingPermissions: { status: 403, code: 50013, message: 'Missing Permissions' },
  wrongChannelType: { status: 400, code: 50024, message: 'Cannot execute action on this channel type', invalid: true },
  expiredToken: { status: 401, code: 50027, message: 'Invalid Webhook Token' },
  invalidRecipient: { status: 400, code: 50033, message: 'Invalid Recipient(s)', invalid: true },
  invalidBody: { status: 400, code: 50035, message: 'Invalid Form Body', invalid: true },
  fileTooLarge: { status: 400, code: 50045, message: 'File uploaded exceeds the maximum size', invalid: true },
  threadArchived: { status: 400, code: 50083, message: 'Thread is archived' },
  invalidJson: { status: 400, code: 50109, message: 'The request body contains invalid JSON.', invalid: true },
  entryPointOmitted: { status: 400, code: 50240, message: "You cannot remove this app's Entry Point command" },
  noMutualGuild: { status: 403, code: 50278, message: 'Cannot send messages to this user: no mutual guilds' },
  replyWithoutHistory: { status: 400, code: 160002, message: 'Cannot reply without permission to read history' },
  threadExists: { status: 400, code: 160004, message: 'A thread has already been created for this message' },
  threadLocked: { status: 403, code: 160005, message: 'Thread is locked' },
  autoMod: { status: 400, code: 200000, message: 'Message was blocked by automatic moderation' },
  uploadsLimited: { status: 403, code: 400001, message: 'Access to file uploads has been limited for this guild' },
} as const;

export interface FieldError {
  path: readonly PropertyKey[];
  message: string;
}

/** A request that Discord would refuse. */
export class DiscordError extends Error {
  readonly status: number;
  readonly code: number;
  readonly isInvalid: boolean;

  constructor(
    name: keyof typeof ERRORS,
    readonly fieldErrors: readonly FieldError[] = [],
  ) {
    const error = ERRORS[name];
    super(error.message);
    this.status = error.status;
    this.code = error.code;
    this.isInvalid = 'invalid' in error;
  }

  get body(): object {
    return {
      message: this.message,
      code: this.code,
      ...(this.fieldErrors.length > 0 && { errors: nest(this.fieldErrors) }),
    };
  }

  get reason(): string {
    return [this.message, ...this.fieldErrors.map(({ path, message }) => `${path.join('.')}: ${message}`)].join('; ');
  }
}

/** Something that Discord's own app would not let a person do. */
export class ClientError extends Error {}

/** The message has no such control, or its menu no such option. */
export class MissingControlError extends ClientError {}

export const invalidField = (path: string, message: string): DiscordError =>
  new DiscordError('invalidBody', [{ path: path.split('.'), message }]);

export function parseBody<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const result = schema.safeParse(body);
  if (!result.success) throw new DiscordError('invalidBody', result.error.issues);
  return result.data;
}

function nest(fieldErrors: readonly FieldError[], depth = 0): object {
  const here = fieldErrors.filter(({ path }) => path.length === depth);
  if (here.length > 0) return { _errors: here.map(({ message }) => ({ code: 'BASE_TYPE_INVALID', message })) };
  const keys = new Set(fieldErrors.map(({ path }) => path[depth]));
  const under = (key: PropertyKey | undefined) => fieldErrors.filter(({ path }) => path[depth] === key);
  return Object.fromEntries([...keys].map((key) => [String(key), nest(under(key), depth + 1)]));
}
