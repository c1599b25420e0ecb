import { createHash } from 'node:crypto';

/** The fields of an exported entry that can show a die. */
interface Shows {
  readonly text: string;
  readonly dice?: readonly number[];
  readonly picture?: string;
  readonly board?: { readonly changed: readonly { readonly title: string; readonly lines: readonly string[] }[] };
}

const numbersIn = (text: string): string => text.match(/\d+/g)?.join() ?? '';

/** Ties what an export shows to its seed and its number of draws. */
export class Checksums {
  readonly #dice = createHash('sha256');
  readonly #numbers = createHash('sha256');

  constructor(seed: string, draws: number, summary: string | null) {
    this.#dice.update(`${seed}:${draws}`);
    this.#numbers.update(`${seed}:${draws}:${numbersIn(summary ?? '')}`);
  }

  add({ text, dice = [], picture = '', board }: Shows): void {
    const written = text.match(/\[\d+\]/g) ?? [];
    if (written.length + dice.length > 0) this.#dice.update(`\n${written.join('')}${dice.join()}`);
    const sections = board?.changed.flatMap(({ title, lines }) => [title, ...lines]) ?? [];
    this.#numbers.update(`\n${[text, picture, ...sections].map(numbersIn).join(';')}`);
  }

  /** `checksum` covers the entries' own dice. A die can also be told as a plain number, or lie on the board. */
  digest(): { checksum: string; numbersChecksum: string } {
    return { checksum: this.#dice.digest('hex'), numbersChecksum: this.#numbers.digest('hex') };
  }
}
