import { compact } from '../../../engine/index.ts';
import { type Challenge, characterOf, type Sheet, type Table } from '../state.ts';
import { at, dangerOf } from './step.ts';

/** A strength is claimed with the roll, so refusing it matters only where the roll would have failed without it. */
const hangsOnStrength = ({ result, margin, strong }: Challenge): boolean =>
  result === 'succeeded' && strong && margin === 0;

/** Something that the Referee could refuse now: a help, the strength behind one, or the strength that won a roll. */
export interface Claim {
  readonly kind: 'help' | 'helping-strength' | 'strength';
  readonly by: Sheet;
  /** A helper's, by its place on their sheet. */
  readonly strength?: number;
}

export function claims(table: Table): Claim[] {
  const offered = (at(table, 'challenge')?.challenge.helps ?? []).flatMap(({ seat, strength }) => {
    const by = characterOf(table, seat);
    return compact<Claim>([{ kind: 'help', by }, strength !== null && { kind: 'helping-strength', by, strength }]);
  });
  const rolled = (dangerOf(table)?.challenges ?? []).filter(hangsOnStrength);
  return [...offered, ...rolled.map(({ seat }): Claim => ({ kind: 'strength', by: characterOf(table, seat) }))];
}
