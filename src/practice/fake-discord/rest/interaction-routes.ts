import { parseBody } from '../errors.ts';
import { callback } from '../schemas/callback.ts';
import { draft } from '../schemas/message.ts';
import type { Services } from '../services.ts';
import type { Call, Handlers } from './route.ts';

const submissionOf = ({ body, uploads }: Call) => ({ draft: parseBody(draft, body), uploads });

export function interactionRoutes({ interactions, payloads }: Services) {
  return {
    callback({ params, query, body, uploads }) {
      const response = interactions.acknowledge(params.token, parseBody(callback, body), uploads);
      return query.with_response === 'true' ? response : undefined;
    },
    followUp: (call) => payloads.message(interactions.followUp(call.params.token, submissionOf(call))),
    getReply: ({ params }) => payloads.message(interactions.read(params.token, params.message)),
    editReply: (call) =>
      payloads.message(interactions.edit(call.params.token, call.params.message, submissionOf(call))),
    deleteReply({ params }) {
      interactions.delete(params.token, params.message);
    },
  } satisfies Handlers;
}
