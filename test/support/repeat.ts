const MOST_ROUNDS = 1000;

/** A loop for tests, which fails where a `while` would hang. */
export function repeatUntil(isDone, step) {
  for (let round = 0; !isDone(); round++) {
    if (round === MOST_ROUNDS) throw new Error(`After ${MOST_ROUNDS} rounds, still waiting for ${isDone}`);
    step(round);
  }
}
