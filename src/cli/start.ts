import { startBot } from './bot.ts';
import { Failure } from './failure.ts';
import type { Settings } from './settings.ts';
import { stopRequested } from './signals.ts';

export async function start(settings: Settings): Promise<void> {
  const { token } = settings;
  if (!token)
    throw new Failure(
      'DISCORD_TOKEN is not set: put it in .env (see docs/setup.md), or try "tamada practice", which needs none.',
    );
  const bot = await startBot({ ...settings, token });
  bot.host.log.info({ games: [...bot.host.games.keys()], recordsChat: bot.host.canReadChat }, 'ready');
  await stopRequested();
  await bot.stop();
  bot.host.log.info('stopped');
}
