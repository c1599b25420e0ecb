import { z } from 'zod';
import { DRAWS_PER_ROLLER, drawAt, sha256 } from '../engine/random.ts';
import { Checksums } from './checksum.ts';
import { JSON_FORMAT } from './json.ts';

const exported = z.object({
  format: z.literal(JSON_FORMAT),
  seedSha256: z.string(),
  seed: z.string().optional(),
  laterSeeds: z
    .array(z.object({ seedSha256: z.string(), seed: z.string().optional(), drawsBefore: z.int().optional() }))
    .default([]),
  checksum: z.string().optional(),
  numbersChecksum: z.string().optional(),
  summary: z.string().nullable().default(null),
  entries: z.array(
    z.object({
      kind: z.string(),
      text: z.string(),
      dice: z.array(z.number()).optional(),
      picture: z.string().optional(),
      board: z.object({ changed: z.array(z.object({ title: z.string(), lines: z.array(z.string()) })) }).optional(),
    }),
  ),
  draws: z
    .array(
      z.object({
        index: z.int(),
        sides: z
          .int()
          .min(1)
          .max(2 ** 32),
        value: z.number(),
      }),
    )
    .default([]),
});

type Exported = z.infer<typeof exported>;

export interface Soundness {
  readonly draws: number;
  readonly sha256: string;
  /** Of the seeds that replaced the first when a backup was restored. */
  readonly laterSha256s: readonly string[];
  /** An export without `numbersChecksum` has nothing to check its board against. */
  readonly coversBoard: boolean;
}

export type Verdict = Soundness | { readonly fault: string };

const WRONG_SEED = 'A seed does not match the hash that was shown when the dice were sealed.';

function faultInSeeds({ seedSha256, seed, laterSeeds, entries }: Exported): string | undefined {
  const seals = [{ seedSha256, seed }, ...laterSeeds];
  if (seals.some((seal) => sha256(seal.seed ?? '') !== seal.seedSha256)) return WRONG_SEED;
  const isKept = ({ kind, text }: Exported['entries'][number]): boolean => {
    const [, anew, hash] = (kind === 'note' && /dice are sealed( anew)?\. SHA-256: (\w+)$/.exec(text)) || [];
    return !hash || (anew ? laterSeeds : [{ seedSha256 }]).some((seal) => seal.seedSha256 === hash);
  };
  return entries.every(isKept) ? undefined : WRONG_SEED;
}

function faultInDraws({ seed: first = '', laterSeeds, draws }: Exported): string | undefined {
  for (const [place, { index, sides, value }] of draws.entries()) {
    const seed = laterSeeds.findLast(({ drawsBefore = 0 }) => drawsBefore <= place)?.seed ?? first;
    const due = drawAt(seed, index, sides);
    if (value !== due) return `Draw ${index} is recorded as ${value}, but the seed gives ${due} on a d${sides}.`;
  }
  // The table's draws and each roller's count up from a multiple, and house rolls down from -1.
  const indexes = new Set(draws.map(({ index }) => index));
  for (const index of indexes) {
    const isFirst = index < 0 ? index === -1 : index % DRAWS_PER_ROLLER === 0;
    const previous = index - Math.sign(index);
    if (!isFirst && !indexes.has(previous)) return `Draw ${previous} is missing.`;
  }
  return undefined;
}

function faultInEntries(log: Exported): string | undefined {
  const checksums = new Checksums(log.seed ?? '', log.draws.length, log.summary);
  for (const entry of log.entries) checksums.add(entry);
  const { checksum, numbersChecksum } = checksums.digest();
  if (checksum !== log.checksum) return 'A die shown in the entries, or the number of draws, has been changed.';
  if (numbersChecksum === (log.numbersChecksum ?? numbersChecksum)) return undefined;
  return 'A die or another number has been changed on the board, in an entry or in the summary.';
}

/** Checks an exported game's dice against its seed. */
export function verify(json: string): Verdict {
  let value: unknown;
  try {
    value = JSON.parse(json.replace(/^\ufeff/, ''));
  } catch {
    return { fault: 'This is not JSON. Export the game with --format json, and check that file.' };
  }
  const { data: log, error } = exported.safeParse(value);
  if (!log) {
    const field = error.issues[0]?.path.join('.') || 'format';
    return { fault: `This is not a log in the format ${JSON_FORMAT}: its "${field}" is missing or wrong.` };
  }
  if (log.seed === undefined)
    return { fault: 'This game had not ended, so its seed is still sealed. Export it again when it has.' };
  const fault = faultInSeeds(log) ?? faultInDraws(log) ?? faultInEntries(log);
  if (fault) return { fault };
  return {
    draws: log.draws.length,
    sha256: log.seedSha256,
    laterSha256s: log.laterSeeds.map(({ seedSha256 }) => seedSha256),
    coversBoard: log.numbersChecksum !== undefined,
  };
}
