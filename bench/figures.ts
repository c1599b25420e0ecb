/** One line of the report. */
export interface Row {
  readonly what: string;
  readonly ours: string;
  readonly beside: string;
  readonly target: string;
  /** A row that only reports has no verdict. */
  readonly isMet?: boolean;
}

export function percentile(samples: readonly number[], share: number): number {
  const sorted = [...samples].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? Number.NaN;
}

export const median = (samples: readonly number[]): number => percentile(samples, 0.5);

export const mean = (samples: readonly number[]): number => samples.reduce((a, b) => a + b, 0) / samples.length;

export const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** Milliseconds. */
export function timed(work: () => unknown): number {
  const started = performance.now();
  work();
  return performance.now() - started;
}

export async function timedAsync(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** A cost that must stay within some multiple of its baseline's. */
export const within = (what: string, ours: number, baseline: [string, number], unit: string, most: number): Row => ({
  what,
  ours: `${figure(ours)} ${unit}`,
  beside: `${baseline[0]}: ${figure(baseline[1])} ${unit}`,
  target: `${figure(ours / baseline[1])}×, of at most ${most}×`,
  isMet: ours <= baseline[1] * most,
});

export const printed = ({ what, ours, beside, target, isMet }: Row): string =>
  `| ${[what, ours, beside, target, isMet === undefined ? '' : isMet ? 'yes' : '**no**'].join(' | ')} |`;
