import type { Choice, Outcome } from '../game.ts';
import { legalControls } from '../legal.ts';
import type { Random } from '../random.ts';
import type { SeatId } from '../seat.ts';
import { DAY, type GameTime, HOUR, MINUTE, PACES } from '../time.ts';
import type { InMemoryTable } from './in-memory-table.ts';

const MOST_DAYS = 1000;
const MOST_DECISIONS_A_VISIT = 200;

export interface PostalGame {
  readonly outcome: Outcome;
  readonly days: number;
  /** How many decisions were made at each visit. */
  readonly visits: readonly number[];
  readonly missedDeadlines: number;
}

/**
 * Plays a table at the daily pace, for people who each look in once a day at an hour of their own. A visitor decides
 * as their seat's understudy would: all that they are awaited for, then all that the highlighted button leads to.
 */
export function playByPost(table: InMemoryTable, random: Random): PostalGame {
  const { game } = table;
  const hours = random.shuffle(Array.from({ length: 24 }, (_, hour) => hour));
  const rota = table.seats
    .map((seat, index) => ({ seat, at: (hours[index % 24] ?? 0) * HOUR + index * MINUTE }))
    .sort((a, b) => a.at - b.at);
  const visits: number[] = [];
  let openedAt = new Map<string, GameTime>();
  let missedDeadlines = 0;

  const keyOf = ({ scene, key }: InMemoryTable['prompt']): string => `${scene?.id} ${key}`;
  function notePrompts(): void {
    const open = table.outcome ? [] : table.prompts.map(keyOf);
    openedAt = new Map(open.map((key) => [key, openedAt.get(key) ?? table.now]));
  }

  function waitUntil(time: GameTime): void {
    while (!table.outcome && table.now < time) {
      const dueOf = (prompt: InMemoryTable['prompt']) =>
        (openedAt.get(keyOf(prompt)) ?? table.now) + PACES.daily.wait + 1;
      const timed = table.prompts.filter(({ deadline }) => deadline);
      table.wait(Math.max(0, Math.min(time, table.match.timers[0]?.due ?? time, ...timed.map(dueOf)) - table.now));
      notePrompts();
      const late = table.outcome
        ? undefined
        : table.prompts.find((prompt) => prompt.deadline && dueOf(prompt) <= table.now);
      if (!late) continue;
      missedDeadlines++;
      openedAt.delete(keyOf(late));
      table.deadline(late);
      notePrompts();
    }
  }

  function decide(seat: SeatId): Choice | undefined {
    if (table.outcome || !table.seats.includes(seat)) return undefined;
    const seen = table.seen(seat);
    if (table.prompts.some(({ waitingOn }) => waitingOn.includes(seat)))
      return game.understudy.move(seen, seat, random);
    const choice = game.understudy.ahead?.(seen, seat, random);
    const isHighlighted = () =>
      legalControls(game, seen, seat, game.view(seen).controls).some(({ style }) => style === 'primary');
    if (choice && !isHighlighted())
      throw new Error(`${seat} can usefully ${choice.action}, and has no highlighted button`);
    return choice;
  }

  function visit(seat: SeatId): number {
    for (let decisions = 0; decisions < MOST_DECISIONS_A_VISIT; decisions++) {
      const choice = decide(seat);
      if (!choice) return decisions;
      table.act(seat, choice.action, choice.args);
      notePrompts();
    }
    throw new Error(`The visit of ${seat} does not end`);
  }

  notePrompts();
  for (let day = 0; day < MOST_DAYS; day++) {
    for (const { seat, at } of rota) {
      waitUntil(day * DAY + at);
      if (!table.outcome && table.seats.includes(seat)) visits.push(visit(seat));
      const { outcome } = table;
      if (outcome) return { outcome, days: table.now / DAY, visits, missedDeadlines };
    }
  }
  throw new Error(`${game.id} stalled at ${table.prompt.key}`);
}

/** The figures of many such games. A visit with no decision is idle. */
export function postalFigures(games: readonly PostalGame[]) {
  const days = games.map((each) => each.days).sort((a, b) => a - b);
  const visits = games.flatMap((each) => each.visits);
  const mean = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
  return {
    medianDays: days[Math.floor(days.length / 2)] ?? 0,
    daysForNineInTen: days[Math.ceil(days.length * 0.9) - 1] ?? 0,
    idleShare: mean(visits.map((decisions) => Number(decisions === 0))),
    decisionsAVisit: mean(visits),
    scenesAGame: mean(games.map(({ outcome }) => outcome.scenes ?? 0)),
    missedDeadlinesAGame: mean(games.map((each) => each.missedDeadlines)),
  };
}
