import { parseBody } from '../errors.ts';
import { callback } from '../schemas/callback.ts';
import { draft } from '../schemas/message.ts';
import type { Services } from '../services.ts';
import type { Handlers, RouteRequest } from './route.ts';

const submissionOf = ({ body, uploads }: RouteRequest) => ({ draft: parseBody(draft, body), uploads });

export function interactionRoutes({ interactions, payloads }: Services) {
  return {
    callback({ params, query, body, uploads }) {
      const withResponse = query.with_response === 'true';
      const response = interactions.acknowledge(params.token, parseBody(callback, body), uploads, withResponse);
      return withResponse ? response : undefined;
    },
    followUp: (request) => payloads.message(interactions.followUp(request.params.token, submissionOf(request))),
    getReply: ({ params }) => payloads.message(interactions.read(params.token, params.message)),
    editReply: (request) =>
      payloads.message(interactions.edit(request.params.token, request.params.message, submissionOf(request))),
    deleteReply({ params }) {
      interactions.delete(params.token, params.message);
    },
  } satisfies Handlers;
}
