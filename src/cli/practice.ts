import { dirname, join } from 'node:path';
import { MINUTE } from '../engine/time.ts';
import { type FakeDiscord, startFakeDiscord } from '../practice/fake-discord/index.ts';
import { keepJournal, readJournal } from '../practice/fake-discord/journal.ts';
import { type PracticeServer, startPracticeServer } from '../practice/server/index.ts';
import { startBot } from './bot.ts';
import { Failure } from './failure.ts';
import type { Settings } from './settings.ts';
import { stopRequested } from './signals.ts';

/** The loopback Discord has no rate limit to keep under. */
const REQUESTS_PER_SECOND = 10_000;

/** Discord's three seconds would go on running while a busy computer held the bot up, and lose its answer. */
const ANSWER_WINDOW = MINUTE;

export async function practice(settings: Settings, { port }: { port: number }): Promise<void> {
  const folder = dirname(settings.databasePath);
  const journalPath = join(folder, 'practice-messages.jsonl');
  const state = readJournal(journalPath);
  const discord = await startFakeDiscord({ state, messageContent: true, answerWindowMs: ANSWER_WINDOW });
  let site: PracticeServer | undefined;
  try {
    site = await openSite(discord, port);
    const bot = await startBot({
      token: discord.token,
      apiUrl: discord.apiUrl,
      databasePath: join(folder, 'practice.db'),
      requestsPerSecond: REQUESTS_PER_SECOND,
      dmOpeningGap: 0,
      understudyPause: settings.understudyPause,
      // A line for every move would scroll the address away.
      logLevel: settings.logLevel === 'info' ? 'warn' : settings.logLevel,
    });
    try {
      // Only now, so that a second practice table, which has been refused above, never writes to this one's file.
      keepJournal(journalPath, state);
      console.log(`The practice table is at ${site.url}\nOpen it in a browser. Ctrl+C stops it; games are saved.`);
      await stopRequested();
    } finally {
      await bot.stop();
    }
  } finally {
    await Promise.all([site?.close(), discord.close()]);
  }
}

async function openSite(discord: FakeDiscord, port: number): Promise<PracticeServer> {
  try {
    return await startPracticeServer(discord, port);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const wayOn = 'choose another with "tamada practice --port N" (or "npm start -- practice --port N").';
    if (code === 'EADDRINUSE') throw new Failure(`Port ${port} is in use: ${wayOn}`);
    if (code === 'EACCES') throw new Failure(`Port ${port} is not open to you: ${wayOn}`);
    if (code === 'ENOENT') throw new Failure('The practice page has not been built: run "npm run build".');
    throw error;
  }
}
