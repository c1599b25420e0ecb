import type { Duration } from '../engine/index.ts';

/** Where timings go, for an operator who has asked for them. */
export interface Metrics {
  answered(took: Duration, outcome: 'answered' | 'lost' | 'failed'): void;
  fired(lateness: Duration): void;
}

export const NO_METRICS: Metrics = { answered() {}, fired() {} };
