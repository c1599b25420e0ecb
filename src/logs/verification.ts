import { z } from 'zod';
import { DRAWS_PER_ROLLER, drawAt, sha256 } from '../engine/random.ts';
import { Checksum } from './checksum.ts';
import { JSON_FORMAT } from './json.ts';

const exported = z.object({
  format: z.literal(JSON_FORMAT),
  seedSha256: z.string(),
  seed: z.string().optional(),
  checksum: z.string().optional(),
  entries: z.array(z.object({ kind: z.string(), text: z.string(), dice: z.array(z.number()).optional() })),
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

export type Verdict = { readonly draws: number; readonly sha256: string } | { readonly fault: string };

function faultIn({ seedSha256, seed, checksum, entries, draws }: Exported): string | undefined {
  if (seed === undefined) return 'This game had not ended, so its seed is still sealed. Export it again when it has.';
  const announced = entries
    .map(({ kind, text }) => kind === 'note' && /SHA-256: (\w{64})$/.exec(text)?.[1])
    .find(Boolean);
  if (sha256(seed) !== seedSha256 || seedSha256 !== (announced ?? seedSha256)) {
    return 'The seed does not match the hash that was shown at the start.';
  }
  for (const { index, sides, value } of draws) {
    const due = drawAt(seed, index, sides);
    if (value !== due) return `Draw ${index} is recorded as ${value}, but the seed gives ${due} on a d${sides}.`;
  }
  // The table's draws count up from 0, each roller's from its own start, and house rolls down from -1.
  const indexes = new Set(draws.map(({ index }) => index));
  for (const index of indexes) {
    const previous = index - Math.sign(index);
    if (index !== -1 && index % DRAWS_PER_ROLLER !== 0 && !indexes.has(previous)) return `Draw ${previous} is missing.`;
  }
  const shown = new Checksum(seed, draws.length);
  for (const entry of entries) shown.add(entry);
  return shown.digest() === checksum
    ? undefined
    : 'A die shown in the entries, or the number of draws, has been changed.';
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
  const fault = faultIn(log);
  return fault ? { fault } : { draws: log.draws.length, sha256: log.seedSha256 };
}
