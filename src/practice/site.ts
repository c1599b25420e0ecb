import { createServer, type IncomingMessage } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { WebSocketServer } from 'ws';
import { LOOPBACK_HOST, listen, stopListening } from './listening.ts';
import type { Loopback } from './loopback.ts';
import { MAX_REQUEST_BYTES } from './protocol.ts';
import { Club } from './site/club.ts';
import { serveFiles } from './site/files.ts';
import { isOwnRequest } from './site/guard.ts';
import { Visit } from './site/visit.ts';

// The same path from here and from dist/chunks/.
const BUILT_PAGE = new URL('../../dist/page/', import.meta.url);

export interface Site {
  url: string;
  close(): Promise<void>;
}

/** Serves the practice page, a chat client for this loopback Discord. */
export async function startSite(discord: Loopback, port: number, assets = BUILT_PAGE): Promise<Site> {
  const serve = getRequestListener(serveFiles(assets, discord.world).fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => {
    if (isOwnRequest(request.headers)) return serve(request, response);
    return response.writeHead(403).end('The practice page answers only at its own address.\n');
  });
  const url = `http://${LOOPBACK_HOST}:${await listen(server, port)}/`;

  const club = new Club(discord);
  const verifyClient = ({ req }: { req: IncomingMessage }) => isOwnRequest(req.headers);
  const sockets = new WebSocketServer({ server, path: '/socket', maxPayload: 2 * MAX_REQUEST_BYTES, verifyClient });
  sockets.on('connection', (socket) => new Visit(socket, club));

  return {
    url,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      await stopListening(server);
    },
  };
}
