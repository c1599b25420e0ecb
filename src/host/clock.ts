import { type Duration, SECOND } from '../engine/time.ts';

/** A smaller step, such as a time server's correction, harms nothing. */
export const SMALLEST_JUMP: Duration = 5 * SECOND;

/** Notices that the wall clock has been set, or the computer has slept, by comparing it with a steady clock. */
export class ClockWatch {
  #gap: number;

  constructor(
    private readonly wall: () => number,
    private readonly steady: () => number,
  ) {
    this.#gap = wall() - steady();
  }

  /** Hands any jump since the last call to `heed`. If that throws, the jump is reported again. */
  check(heed: (jump: Duration) => void): boolean {
    const gap = this.wall() - this.steady();
    const jump = Math.round(gap - this.#gap);
    const hasJumped = Math.abs(jump) >= SMALLEST_JUMP;
    if (hasJumped) heed(jump);
    this.#gap = gap;
    return hasJumped;
  }
}
