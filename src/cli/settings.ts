import { config } from 'dotenv';
import { Failure } from './failure.ts';

export type Settings = ReturnType<typeof parseSettings>;

export const NO_TOKEN =
  'DISCORD_TOKEN is not set: put it in .env (see docs/setup.md), or try "tamada practice", which needs none.';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

type Environment = Readonly<Record<string, string | undefined>>;

/** From the environment, and from `.env` for whatever that leaves unset. */
export function loadSettings(): Settings {
  config({ quiet: true });
  return parseSettings(process.env);
}

export function parseSettings(environment: Environment) {
  const read = (name: string, isValid: (value: string) => boolean = () => true, wanted = ''): string | undefined => {
    const value = environment[name]?.trim() || undefined;
    // The value is not repeated, in case a token was pasted into the wrong line.
    if (value !== undefined && !isValid(value)) throw new Failure(`${name} must be ${wanted}: see .env.example.`);
    return value;
  };
  const whole = (name: string, min: number, max: number): number | undefined => {
    const isValid = (value: string): boolean => /^\d+$/.test(value) && Number(value) >= min && Number(value) <= max;
    const value = read(name, isValid, `a whole number from ${min} to ${max}`);
    return value === undefined ? undefined : Number(value);
  };
  const isToken = (value: string): boolean => /^(Bot )?[\x21-\x7e]+$/.test(value);
  const isUrl = (value: string): boolean => /^https?:\/\//.test(value) && URL.canParse(value);
  const isLevel = (value: string): boolean => LOG_LEVELS.includes(value.toLowerCase());

  return {
    token: read('DISCORD_TOKEN', isToken, "the bot's token, with no spaces")?.replace(/^Bot /, ''),
    databasePath: read('DATABASE_PATH') ?? 'data/tamada.db',
    guildId: read('DISCORD_GUILD_ID', (value) => /^\d{17,20}$/.test(value), "a server's id, of 17 to 20 digits"),
    apiUrl: read('DISCORD_API_URL', isUrl, 'an address such as http://127.0.0.1:8080/api'),
    requestsPerSecond: whole('DISCORD_REQUESTS_PER_SECOND', 1, 1_000_000),
    logLevel: read('LOG_LEVEL', isLevel, `one of ${LOG_LEVELS.join(', ')}`)?.toLowerCase() ?? 'info',
    healthPort: whole('HEALTH_PORT', 1, 65_535),
    healthHost: read('HEALTH_HOST') ?? '127.0.0.1',
    retentionDays: whole('RETENTION_DAYS', 1, 36_500),
    contact: read('PRIVACY_CONTACT', (value) => value.length <= 200, 'at most 200 characters'),
    understudyPause: whole('UNDERSTUDY_BEAT_MS', 0, 60_000),
  };
}
