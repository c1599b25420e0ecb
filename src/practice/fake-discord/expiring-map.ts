/** A map that forgets each entry a fixed time after it was set, in constant amortised time. */
export class ExpiringMap<Value> {
  // Two generations, so that forgetting is dropping a whole map and never a scan.
  #young = new Map<string, { value: Value; expiresAt: number }>();
  #old = new Map<string, { value: Value; expiresAt: number }>();
  #rotatesAt = 0;

  constructor(private readonly lifeMs: number) {}

  get(key: string): Value | undefined {
    const entry = this.#young.get(key) ?? this.#old.get(key);
    return entry && entry.expiresAt > Date.now() ? entry.value : undefined;
  }

  set(key: string, value: Value): void {
    const now = Date.now();
    if (now >= this.#rotatesAt) {
      this.#old = this.#young;
      this.#young = new Map();
      this.#rotatesAt = now + this.lifeMs;
    }
    this.#young.set(key, { value, expiresAt: now + this.lifeMs });
  }
}
