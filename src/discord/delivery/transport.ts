import type { ShownLine } from '../../engine/line.ts';
import type { Duration } from '../../engine/time.ts';
import type { Screen } from '../../screens/screen.ts';
import type { Destination } from '../../tables/outbox.ts';
import type { Place } from '../../tables/table.ts';

/** Lets a screen that needs several messages go on from where it stopped, and never repeat one. */
export interface Progress {
  readonly nonce: string;
  readonly partsSent: number;
  /** The next part may have arrived already, though nothing says so. If it has, it is later than the message `after`. */
  readonly doubt?: { readonly after: string | undefined };
  onPartSent(partsSent: number, messageId: string): void;
}

/** How the outbox reaches people. Every failure is a `DeliveryError`. */
export interface Transport {
  /** Resolves to the id of the last message, which has the buttons. */
  send(to: Destination, screen: Screen, progress: Progress): Promise<string>;
  /** Rewrites that last message. One with nothing left to show is deleted. */
  edit(channelId: string, messageId: string, screen: Screen): Promise<void>;
  /** Whether these lines are short enough to be read at one look, above the buttons. */
  fits(lines: readonly ShownLine[]): boolean;
  isMember(guildId: string, userId: string): Promise<boolean>;
  /** False where it is known, without trying, that nothing can be posted. */
  canPost(place: Place): boolean;
  checkConnection(): Promise<void>;
}

/** `transient` is worth another try. `censored` is the server's AutoMod. `invalid` is our bug. */
export type DeliveryFault =
  'transient' | 'closed-dms' | 'no-channel' | 'no-message' | 'forbidden' | 'censored' | 'invalid';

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
