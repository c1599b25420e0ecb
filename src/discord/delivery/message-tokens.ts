import type { REST, RouteLike } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { type Duration, MINUTE } from '../../engine/index.ts';

/** A minute short of Discord's. */
export const TOKEN_LIFE: Duration = 14 * MINUTE;

interface Token {
  readonly route: RouteLike;
  readonly at: number;
  /** It is of use only once Discord has taken the interaction's answer. */
  readonly isAnswered: Promise<boolean>;
}

/** An interaction can change the message that it came from, or was answered with, free of the global limit. */
export class MessageTokens {
  /** By message. */
  readonly #tokens = new LRUCache<string, Token>({ max: 10_000 });

  constructor(
    private readonly rest: REST,
    private readonly now: () => number,
  ) {}

  keep(messageId: string, route: RouteLike, answer: Promise<unknown> = Promise.resolve()): void {
    const isAnswered = answer.then(
      () => true,
      () => false,
    );
    this.#tokens.set(messageId, { route, at: this.now(), isAnswered });
  }

  has(messageId: string): boolean {
    const token = this.#tokens.get(messageId);
    return token !== undefined && this.now() - token.at < TOKEN_LIFE;
  }

  /** Edits the message or, with no body, deletes it. False if that must be done through its channel. */
  async replace(messageId: string, body: object | undefined): Promise<boolean> {
    const token = this.has(messageId) && this.#tokens.get(messageId);
    if (!token || !(await token.isAnswered)) return false;
    try {
      await this.rest[body ? 'patch' : 'delete'](token.route, { body, auth: false });
      return true;
    } catch {
      this.#tokens.delete(messageId);
      return false;
    }
  }
}
