import type { ShownLine } from '../engine/line.ts';
import type { Duration } from '../engine/time.ts';
import type { Destination } from '../store/shapes.ts';
import type { Place } from '../store/tables.ts';
import type { Screen } from './screen.ts';

/** Lets a screen that needs several messages go on from where it stopped, and never repeat one. */
export interface Progress {
  readonly nonce: string;
  readonly partsSent: number;
  /** The next part may have arrived already, though nothing says so. If it has, it is later than the message `after`. */
  readonly doubt?: { readonly after: string | undefined };
  onPartSent(partsSent: number, messageId: string): Promise<void>;
}

/** How the outbox reaches people. Every failure is a `DeliveryError`. */
export interface Transport {
  /** Resolves to the id of the last message, which has the buttons. */
  send(to: Destination, screen: Screen, progress: Progress): Promise<string>;
  /** Rewrites that last message. One with nothing left to show is deleted. */
  edit(channelId: string, messageId: string, screen: Screen): Promise<void>;
  /** Whether these lines are short enough to be read at one look, above a placard. */
  fits(lines: readonly ShownLine[]): boolean;
  isMember(guildId: string, userId: string): Promise<boolean>;
  /** False where it is known, without trying, that nothing can be posted. */
  canPost(place: Place): boolean;
  /** Resolves once it is known whether people can reach the bot. If they cannot, the host has been told by then. */
  checkConnection(): Promise<void>;
}

/** `passing` is worth another try. `censored` is the server's AutoMod. `invalid` is our bug. */
export type Obstacle = 'passing' | 'closed-dms' | 'no-channel' | 'no-message' | 'forbidden' | 'censored' | 'invalid';

export class DeliveryError extends Error {
  constructor(
    readonly obstacle: Obstacle,
    /** For `forbidden`, how to mend it, in a sentence for the host. */
    message: string,
    readonly retryAfter?: Duration,
  ) {
    super(message);
  }
}
