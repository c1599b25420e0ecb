import { createHash } from 'node:crypto';

interface Faces {
  readonly text: string;
  readonly dice?: readonly number[];
}

/** Ties the dice that the entries show, as numbers and in their text, to the seed and the number of draws. */
export class Checksum {
  readonly #hash = createHash('sha256');

  constructor(seed: string, draws: number) {
    this.#hash.update(`${seed}:${draws}`);
  }

  add({ text, dice = [] }: Faces): void {
    const written = text.match(/\[\d+\]/g) ?? [];
    if (written.length + dice.length > 0) this.#hash.update(`\n${written.join('')}${dice.join()}`);
  }

  digest(): string {
    return this.#hash.digest('hex');
  }
}
