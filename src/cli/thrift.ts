import { setFlagsFromString } from 'node:v8';

/** V8's defaults suit a browser on a large machine. These suit a bot that runs for weeks on a small one. */
export function spareMemory(): void {
  // By default the heap may reach four times what is live before it is collected.
  setFlagsFromString('--heap-growing-percent=50');
  // Optimising the painter's WebAssembly takes 50 MB that is never given back, and paints no faster for a long time.
  setFlagsFromString('--no-wasm-tier-up');
  setFlagsFromString('--no-wasm-dynamic-tiering');
}

/** From Node 24 the young generation grows to 200 MB. Start-up leaves it at about the size that Node 20 allows. */
export function holdYoungGeneration(): void {
  if (Number.parseInt(process.versions.node, 10) >= 24) setFlagsFromString('--semi-space-growth-factor=1');
}
