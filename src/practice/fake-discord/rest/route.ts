import type { Upload } from '../records.ts';
import { BOT } from '../state.ts';

/** An interaction's token is used as if the application were a webhook. */
const APPLICATION = `:application{${BOT.id}}`;

export const ROUTES = {
  getGateway: 'GET /gateway/bot',
  getApplication: 'GET /applications/@me',
  getOAuthApplication: 'GET /oauth2/applications/@me',
  getCommands: 'GET /applications/:application/commands',
  putCommands: 'PUT /applications/:application/commands',
  getGuildCommands: 'GET /applications/:application/guilds/:guild/commands',
  putGuildCommands: 'PUT /applications/:application/guilds/:guild/commands',
  getGuilds: 'GET /users/@me/guilds',
  openDm: 'POST /users/@me/channels',
  getUser: 'GET /users/:user',
  getGuild: 'GET /guilds/:guild',
  getGuildChannels: 'GET /guilds/:guild/channels',
  getMember: 'GET /guilds/:guild/members/:user',
  getChannel: 'GET /channels/:channel',
  editThread: 'PATCH /channels/:channel',
  createThread: 'POST /channels/:channel/threads',
  createMessageThread: 'POST /channels/:channel/messages/:message/threads',
  addThreadMember: 'PUT /channels/:channel/thread-members/:user',
  getThreadMember: 'GET /channels/:channel/thread-members/:user',
  getMessages: 'GET /channels/:channel/messages',
  createMessage: 'POST /channels/:channel/messages',
  getMessage: 'GET /channels/:channel/messages/:message',
  editMessage: 'PATCH /channels/:channel/messages/:message',
  deleteMessage: 'DELETE /channels/:channel/messages/:message',
  callback: 'POST /interactions/:interaction/:token/callback',
  followUp: `POST /webhooks/${APPLICATION}/:token`,
  getReply: `GET /webhooks/${APPLICATION}/:token/messages/:message`,
  editReply: `PATCH /webhooks/${APPLICATION}/:token/messages/:message`,
  deleteReply: `DELETE /webhooks/${APPLICATION}/:token/messages/:message`,
  getWebhooks: 'GET /channels/:channel/webhooks',
  createWebhook: 'POST /channels/:channel/webhooks',
  executeWebhook: 'POST /webhooks/:webhook/:token',
  editWebhookMessage: 'PATCH /webhooks/:webhook/:token/messages/:message',
  deleteWebhookMessage: 'DELETE /webhooks/:webhook/:token/messages/:message',
  getEmojis: 'GET /applications/:application/emojis',
  createEmoji: 'POST /applications/:application/emojis',
} as const;

export type RouteName = keyof typeof ROUTES;

/** A parameter that the route lacks is the empty string. */
export type Params = Record<'application' | 'guild' | 'channel' | 'message' | 'user' | 'webhook' | 'token', string>;

export interface RouteRequest {
  params: Params;
  query: Record<string, string>;
  body: unknown;
  uploads: Map<string, Upload>;
}

/** Returns the response's JSON, or nothing for a 204. */
export type Handler = (request: RouteRequest) => object | undefined;

export type Handlers = Partial<Record<RouteName, Handler>>;

/** These need no bot token, and are free of the global rate limit. */
export const isTokenRoute = (route: RouteName): boolean => ROUTES[route].includes(':token');

export const isWebhookRoute = (route: RouteName): boolean => ROUTES[route].includes(':webhook');
