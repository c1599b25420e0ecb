import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { type Context, Hono } from 'hono';
import { DiscordError } from '../errors.ts';
import type { Fault, Faults } from '../faults.ts';
import type { Gateway } from '../gateway/gateway.ts';
import type { Services } from '../services.ts';
import { applicationRoutes } from './application-routes.ts';
import { readBody } from './body.ts';
import { channelRoutes } from './channel-routes.ts';
import { interactionRoutes } from './interaction-routes.ts';
import { messageRoutes } from './message-routes.ts';
import { type RateLimitResult, type RateLimits, tooManyRequests } from './rate-limits.ts';
import type { RequestLog } from './request-log.ts';
import { type Handler, isTokenRoute, type Params, ROUTES, type RouteName } from './route.ts';
import { webhookRoutes } from './webhook-routes.ts';

type Env = { Bindings: HttpBindings };

export interface ApiOptions {
  gateway: Gateway;
  faults: Faults;
  requestLog: RequestLog;
  rateLimits: RateLimits;
  accepts(token: string): boolean;
}

const NO_PARAMS: Params = { application: '', guild: '', channel: '', message: '', user: '', webhook: '', token: '' };

export function makeApi(services: Services, options: ApiOptions): Hono<Env> {
  const { faults, requestLog, rateLimits } = options;
  const handlers: Record<RouteName, Handler> = {
    ...applicationRoutes(services, options.gateway),
    ...channelRoutes(services),
    ...messageRoutes(services),
    ...interactionRoutes(services),
    ...webhookRoutes(services),
  };

  function refuse(route: string, error: unknown): Response {
    // The bot hung up, or was killed, in the middle of its request.
    if ((error as NodeJS.ErrnoException).code === 'ECONNRESET') return new Response(null, { status: 400 });
    if (!(error instanceof DiscordError)) throw error;
    requestLog.recordError(route, error);
    return Response.json(error.body, { status: error.status });
  }

  function throttle({ refusal, headers }: RateLimitResult): Response {
    requestLog.requests.throttled++;
    requestLog.requests.invalid++;
    return Response.json(refusal, { status: 429, headers });
  }

  const homeOf = ({ webhook, token }: Params): string | undefined =>
    services.state.webhooks.get(webhook)?.channelId ?? services.interactions.homeOf(token);

  function injectFault(context: Context<Env>, fault: Fault, { token }: Params): Response {
    switch (fault.with) {
      case 429:
      case 'global-429':
        return throttle(tooManyRequests(fault.retryAfterMs ?? 50, fault.with === 'global-429'));
      case 10062:
        services.interactions.lose(token);
        throw new DiscordError('unknownInteraction');
      case 10003:
        throw new DiscordError('unknownChannel');
      case 20026:
        throw new DiscordError('flaggedForSpam');
      case 40003:
        throw new DiscordError('dmsTooFast');
      case 'reset':
        context.env.incoming.socket.resetAndDestroy();
        return RESPONSE_ALREADY_SENT;
      case 'close':
        context.env.incoming.socket.destroy();
        return RESPONSE_ALREADY_SENT;
      default:
        return new Response('Server error', { status: fault.with });
    }
  }

  async function serve(route: RouteName, context: Context<Env>): Promise<Response> {
    const { req } = context;
    const params = { ...NO_PARAMS, ...req.param() };
    requestLog.count(route);
    const request = { params, query: req.query(), ...(await readBody(req)) };
    const botToken = /^Bot (.+)$/.exec(req.header('authorization') ?? '')?.[1] ?? '';
    if (!isTokenRoute(route) && !options.accepts(botToken)) throw new DiscordError('unauthorized');
    const rateLimit = rateLimits.isOn ? rateLimits.check(route, params, homeOf(params)) : undefined;
    if (rateLimit?.refusal) return throttle(rateLimit);

    const fault = faults.take(route, params.channel);
    if (fault && !fault.stored) return injectFault(context, fault, params);
    const json = handlers[route](request);
    if (fault) {
      services.interactions.expectRepeat(params.token);
      return injectFault(context, fault, params);
    }
    const headers = rateLimit?.headers;
    return json ? Response.json(json, { headers }) : new Response(null, { status: 204, headers });
  }

  const app = new Hono<Env>();
  for (const route of Object.keys(ROUTES) as RouteName[]) {
    const [method = '', path] = ROUTES[route].split(' ');
    app.on(method, `/api/v10${path}`, (context) => serve(route, context).catch((error) => refuse(route, error)));
  }
  app.get('/attachments/:id/:name', ({ req }) => {
    const data = services.state.files.get(req.param('id'));
    const headers = { 'Content-Type': 'application/octet-stream' };
    return data ? new Response(data, { headers }) : new Response(null, { status: 404 });
  });
  app.notFound(({ req }) => refuse(`${req.method} ${req.path}`, new DiscordError('unknownRoute')));
  return app;
}
