import type { Interactions } from './interactions.ts';
import type { MessageWriter } from './message-writer.ts';
import type { Payloads } from './payloads.ts';
import type { DiscordState } from './state.ts';

/** What the bot's API and people's apps both work through. */
export interface Services {
  state: DiscordState;
  writer: MessageWriter;
  payloads: Payloads;
  interactions: Interactions;
}
