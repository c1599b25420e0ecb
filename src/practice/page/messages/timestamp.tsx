import { useEffect, useState } from 'preact/hooks';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const UNITS = [
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
] as const;

const absolute = (options: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(undefined, options);

const FORMATS: Record<string, Intl.DateTimeFormat> = {
  t: absolute({ timeStyle: 'short' }),
  T: absolute({ timeStyle: 'medium' }),
  d: absolute({ dateStyle: 'short' }),
  D: absolute({ dateStyle: 'long' }),
  f: absolute({ dateStyle: 'long', timeStyle: 'short' }),
  F: absolute({ dateStyle: 'full', timeStyle: 'short' }),
  s: absolute({ dateStyle: 'short', timeStyle: 'short' }),
  S: absolute({ dateStyle: 'short', timeStyle: 'medium' }),
};

const RELATIVE = new Intl.RelativeTimeFormat('en');

export function Timestamp({ at, format }: { at: number; format: string }) {
  return <time dateTime={new Date(at).toISOString()}>{FORMATS[format]?.format(at) ?? <Countdown at={at} />}</time>;
}

function Countdown({ at }: { at: number }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), SECOND);
    return () => clearInterval(timer);
  }, []);
  const [unit, length] = UNITS.find(([, length]) => Math.abs(at - now) >= length) ?? ['second', SECOND];
  // Inside the log, a screen reader would otherwise read out every tick.
  return <span aria-live="off">{RELATIVE.format(Math.round((at - now) / length), unit)}</span>;
}
