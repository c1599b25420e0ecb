import type { Interactions } from './interactions.ts';
import type { Payloads } from './payloads.ts';
import type { Posts } from './posts.ts';
import type { World } from './world.ts';

/** What the bot's API and people's apps both work through. */
export interface Services {
  world: World;
  posts: Posts;
  payloads: Payloads;
  interactions: Interactions;
}
