import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';

export const LOOPBACK_HOST = '127.0.0.1';

/** Listens on the loopback interface only. Port 0 takes any free port; the one taken is returned. */
export async function listen(server: Server, port: number): Promise<number> {
  await once(server.listen(port, LOOPBACK_HOST), 'listening');
  return (server.address() as AddressInfo).port;
}

export async function stopListening(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  server.closeAllConnections();
  await closed;
}
