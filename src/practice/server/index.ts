import { createServer, type IncomingMessage } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { WebSocketServer } from 'ws';
import type { FakeDiscord } from '../fake-discord/index.ts';
import { LOOPBACK_HOST, listen, stopListening } from '../fake-discord/listen.ts';
import { MAX_REQUEST_BYTES } from '../fake-discord/protocol.ts';
import { PageConnection } from './connection.ts';
import { PracticeGuild } from './practice-guild.ts';
import { isOwnRequest } from './same-origin.ts';
import { serveFiles } from './static-files.ts';

// The path holds from dist/chunks/, where this file is bundled.
const BUILT_PAGE = new URL('../../dist/page/', import.meta.url);

export interface PracticeServer {
  url: string;
  close(): Promise<void>;
}

/** Serves the practice page, a chat client for this fake Discord. */
export async function startPracticeServer(
  discord: FakeDiscord,
  port: number,
  assets = BUILT_PAGE,
): Promise<PracticeServer> {
  const serve = getRequestListener(serveFiles(assets, discord.state).fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => {
    if (isOwnRequest(request.headers)) return serve(request, response);
    return response.writeHead(403).end('The practice page answers only at its own address.\n');
  });
  const url = `http://${LOOPBACK_HOST}:${await listen(server, port)}/`;

  const guild = new PracticeGuild(discord);
  const verifyClient = ({ req }: { req: IncomingMessage }) => isOwnRequest(req.headers);
  const sockets = new WebSocketServer({ server, path: '/socket', maxPayload: 2 * MAX_REQUEST_BYTES, verifyClient });
  sockets.on('connection', (socket) => new PageConnection(socket, guild));

  return {
    url,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      await stopListening(server);
    },
  };
}
