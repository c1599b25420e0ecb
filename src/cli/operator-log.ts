import { destination, type Logger, pino } from 'pino';

/** The operator's log holds ids and timings. Discord's errors carry requests, and so players' words and tokens. */
export const makeLog = (level = 'info'): Logger =>
  pino(
    {
      level,
      base: undefined,
      redact: { paths: ['err.requestBody', 'err.url', 'err.rawError', 'err.params'], remove: true },
    },
    // Unbuffered, so that a crash loses no line of what led up to it.
    destination({ sync: true }),
  );
