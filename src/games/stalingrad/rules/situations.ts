import { need, type Phrase, type SeatId, seatsOf } from '../../../engine/index.ts';
import { present, type Sheet, type Table } from '../state.ts';
import { SITUATIONS, type StockSituation } from '../text/situations.ts';
import { challengeOf, dangerOf, storyOf } from './step.ts';

export interface Situation extends StockSituation {
  readonly id: string;
}

const ALL = SITUATIONS.flatMap((written, index) =>
  written.map((situation, place) => ({ ...situation, id: `${index + 1}-${place + 1}`, scenario: index + 1 })),
);

export const situationsFor = (scenario: number): Situation[] => ALL.filter((each) => each.scenario === scenario);

export function situationById(id: string): Situation {
  const situation = ALL.find((each) => each.id === id);
  return need(situation, `situation ${id}`);
}

const LARGE_PARTY = 5;

/** Its bowl outlasts five dangers that each fall to one character. */
export const isLargeParty = (table: Table): boolean => present(table).length >= LARGE_PARTY;

/** Those that are neither played nor waiting. For a large party, the ones that threaten everyone come first. */
export function unplayed(table: Table): Situation[] {
  const story = storyOf(table);
  const taken = [...(story?.played ?? []), story?.waiting?.posing.situation];
  const left = situationsFor(table.scenario).filter(({ id }) => !taken.includes(id));
  return isLargeParty(table) ? left.toSorted((a, b) => Number(!a.group) - Number(!b.group)) : left;
}

/** Only a ready-made character's strengths are recognised, and only in the prompter's situations. */
export function suitsDanger(table: Table, strength: Phrase | null): boolean {
  const id = dangerOf(table)?.situation;
  return id ? situationById(id).suits.some((suited) => suited === strength) : false;
}

/** Seat order, begun one seat later in each Scenario, so that nobody is always first. */
function inRotation(table: Table): Sheet[] {
  const party = present(table);
  const first = (table.scenario - 1) % party.length;
  return [...party.slice(first), ...party.slice(0, first)];
}

/** Whom a situation falls to, beginning with whoever has had least to do, and between equals the first in `party`. */
export function nextInLine(table: Table, { group }: Situation, party = inRotation(table)): SeatId[] {
  const turns = ({ seat, challenged, faced = 0 }: Sheet): number =>
    faced + Number(challenged) + Number(challengeOf(table, seat) !== undefined);
  return seatsOf(party.toSorted((a, b) => turns(a) - turns(b)).slice(0, group ? undefined : 1));
}
