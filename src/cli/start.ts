import { SECOND } from '../engine/time.ts';
import { type RunningBot, startBot } from './bot.ts';
import { Failure } from './failure.ts';
import { NO_TOKEN, type Settings } from './settings.ts';
import { stopRequested } from './signals.ts';

/** Within the half minute that service managers commonly allow. Whatever is cut short is sent at the next start. */
const LONGEST_STOP = 20 * SECOND;

export async function start(settings: Settings): Promise<void> {
  const { token, healthPort: port, healthHost: host } = settings;
  if (!token) throw new Failure(NO_TOKEN);
  let bot: RunningBot | undefined;
  const health =
    port === undefined ? undefined : await (await import('./health.ts')).serveHealth({ host, port }, () => bot);
  try {
    bot = await startBot({ ...settings, token, metrics: health?.metrics });
    const stopping = Promise.race([stopRequested(), bot.connection.lost]);
    const { log, games, canReadChat } = bot.service;
    log.info({ games: [...games.keys()], recordsChat: canReadChat }, 'ready');
    const refusal = await stopping;
    // A request that hangs would keep the process alive.
    setTimeout(() => process.exit(refusal ? 1 : 0), LONGEST_STOP).unref();
    await health?.close();
    await bot.stop();
    log.info('stopped');
    if (refusal) throw refusal;
  } finally {
    await health?.close();
    // A shard that is trying to connect outlives its client, and would come online with nobody listening to it.
    setTimeout(() => process.exit(), 0).unref();
  }
}
