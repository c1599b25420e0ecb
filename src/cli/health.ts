import { once } from 'node:events';
import { createServer } from 'node:http';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { SECOND } from '../engine/time.ts';
import type { Metrics } from '../tables/metrics.ts';
import type { RunningBot } from './bot.ts';
import { Failure } from './failure.ts';

export interface Health {
  readonly metrics: Metrics;
  readonly port: number;
  close(): Promise<void>;
}

/** Nothing until the bot has started. */
type GetBot = () => RunningBot | undefined;

function measure(registry: Registry, getBot: GetBot): Metrics {
  const registers = [registry];
  const gauge = (name: string, help: string, read: (bot: RunningBot) => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        const bot = getBot();
        this.set(bot ? read(bot) : 0);
      },
    });
  gauge('tamada_gateway_up', 'Whether people can reach the bot', ({ connection }) => Number(connection.isUp()));
  gauge('tamada_outbox_depth', 'Posts, edits and DMs that are yet to be sent', ({ service }) =>
    service.store.outbox.depth(),
  );
  const answers = new Histogram({
    name: 'tamada_answer_seconds',
    help: 'From receiving an interaction to having answered it',
    labelNames: ['outcome'],
    buckets: [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2, 3, 10],
    registers,
  });
  const lateness = new Histogram({
    name: 'tamada_timer_lateness_seconds',
    help: 'How long after it was due the scheduler fired a timer',
    buckets: [0.01, 0.1, 1, 10, 60, 3600],
    registers,
  });
  collectDefaultMetrics({ register: registry });
  return {
    answered: (took, outcome) => answers.observe({ outcome }, took / SECOND),
    fired: (late) => lateness.observe(late / SECOND),
  };
}

/** Serves /healthz and /metrics. It listens before the bot logs in, so a port that is taken costs no login. */
export async function serveHealth(address: { host: string; port: number }, getBot: GetBot): Promise<Health> {
  const registry = new Registry();
  const metrics = measure(registry, getBot);
  const answer = async (path: string | undefined): Promise<[status: number, body: string]> => {
    if (path === '/metrics') return [200, await registry.metrics()];
    if (path !== '/healthz') return [404, 'Try /healthz or /metrics.\n'];
    return getBot()?.connection.isUp() ? [200, 'ok\n'] : [503, "Not connected to Discord's gateway.\n"];
  };
  const server = createServer(async ({ url }, response) => {
    const [status, body] = await answer(url?.split('?')[0]).catch(
      () => [500, 'The database cannot be read.\n'] as const,
    );
    response.writeHead(status, { 'Content-Type': registry.contentType }).end(body);
  });
  try {
    await once(server.listen(address), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Failure(
      `The health check cannot listen on ${address.host}:${address.port} (${code}): change HEALTH_PORT or HEALTH_HOST.`,
    );
  }
  const close = (): Promise<void> => new Promise((resolve) => server.close(() => resolve()).closeAllConnections());
  return { metrics, port: (server.address() as { port: number }).port, close };
}
