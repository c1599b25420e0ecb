import { z } from 'zod';
import { DRAWS_PER_ROLLER, drawAt, MOST_SIDES, sha256 } from '../engine/random.ts';
import { Checksums } from './checksum.ts';
import { JSON_FORMAT, SERIES_FORMAT } from './json.ts';
import { FAULTS } from './text/verification.ts';

const exported = z.object({
  format: z.literal(JSON_FORMAT),
  seedSha256: z.string(),
  publicOnly: z.boolean().optional(),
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
  draws: z.array(z.object({ index: z.int(), sides: z.int().min(1).max(MOST_SIDES), value: z.number() })).default([]),
});

type Exported = z.infer<typeof exported>;

export interface Verified {
  readonly draws: number;
  readonly sha256: string;
  /** Of the seeds that replaced the first when a backup was restored. */
  readonly laterSha256s: readonly string[];
  /** An export without `numbersChecksum` has nothing to check its board against. */
  readonly coversBoard: boolean;
}

export type Verdict = Verified | { readonly fault: string };

function faultInSeeds({ seedSha256, seed, laterSeeds, entries }: Exported): string | undefined {
  const seeds = [{ seedSha256, seed }, ...laterSeeds];
  if (seeds.some((each) => sha256(each.seed ?? '') !== each.seedSha256)) return FAULTS.wrongSeed;
  const isKept = ({ kind, text }: Exported['entries'][number]): boolean => {
    const [, anew, hash] = (kind === 'note' && /dice are sealed( anew)?\. SHA-256: (\w+)$/.exec(text)) || [];
    return !hash || (anew ? laterSeeds : [{ seedSha256 }]).some((each) => each.seedSha256 === hash);
  };
  return entries.every(isKept) ? undefined : FAULTS.wrongSeed;
}

function faultInDraws({ seed: first = '', laterSeeds, draws }: Exported): string | undefined {
  for (const [place, { index, sides, value }] of draws.entries()) {
    const seed = laterSeeds.findLast(({ drawsBefore = 0 }) => drawsBefore <= place)?.seed ?? first;
    const due = drawAt(seed, index, sides);
    if (value !== due) return FAULTS.wrongDraw({ index, sides, value }, due);
  }
  // The table's draws and each roller's count up from a multiple, and house rolls down from -1.
  const indexes = new Set(draws.map(({ index }) => index));
  for (const index of indexes) {
    const isFirst = index < 0 ? index === -1 : index % DRAWS_PER_ROLLER === 0;
    const previous = index - Math.sign(index);
    if (!isFirst && !indexes.has(previous)) return FAULTS.missingDraw(previous);
  }
  return undefined;
}

function faultInEntries(log: Exported): string | undefined {
  const checksums = new Checksums(log.seed ?? '', log.draws.length, log.summary);
  for (const entry of log.entries) checksums.add(entry);
  const { checksum, numbersChecksum } = checksums.digest();
  if (checksum !== log.checksum) return FAULTS.diceChanged;
  if (numbersChecksum === (log.numbersChecksum ?? numbersChecksum)) return undefined;
  return FAULTS.numbersChanged;
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json.replace(/^\ufeff/, ''));
  } catch {
    return undefined;
  }
}

/** Checks an exported game's dice against its seed. */
export function verify(json: string): Verdict {
  const value = parsed(json);
  if (value === undefined) return { fault: FAULTS.notJson };
  const { data: log, error } = exported.safeParse(value);
  if (!log) {
    const field = error.issues[0]?.path.join('.') || 'format';
    return { fault: FAULTS.notALog(JSON_FORMAT, field) };
  }
  if (log.seed === undefined) return { fault: log.publicOnly ? FAULTS.publicOnly : FAULTS.notEnded };
  const fault = faultInSeeds(log) ?? faultInDraws(log) ?? faultInEntries(log);
  if (fault) return { fault };
  return {
    draws: log.draws.length,
    sha256: log.seedSha256,
    laterSha256s: log.laterSeeds.map(({ seedSha256 }) => seedSha256),
    coversBoard: log.numbersChecksum !== undefined,
  };
}

const series = z.object({ format: z.literal(SERIES_FORMAT), games: z.array(z.unknown()).min(1) });

/** The export of each game in a file. */
export const gamesIn = (json: string): string[] =>
  series.safeParse(parsed(json)).data?.games.map((game) => JSON.stringify(game)) ?? [json];
