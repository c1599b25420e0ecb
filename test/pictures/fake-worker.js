// Stands in for the renderer's worker. It misbehaves as told, or answers with its thread and how many jobs it has had.

import { threadId } from 'node:worker_threads';

let jobs = 0;

export default function render(order) {
  if (order === 'throw') throw new Error('Out of ink');
  if (order === 'exit') process.exit(3);
  if (order === 'hang') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  return Uint8Array.of(threadId, ++jobs);
}
