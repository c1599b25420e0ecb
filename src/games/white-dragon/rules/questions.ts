import type { SeatId, Viewer } from '../../../engine/index.ts';
import type { Heading, Poll, Scene, Step, Village } from '../state.ts';
import { seatToPlay } from './contest.ts';
import { headingOf, isQuiet, pollIn } from './scenes.ts';
import { isClosing } from './tracks.ts';

/** Something that the table may be waiting on. */
export type Question = Poll | Scene | Step;

/** Who may propose a scene now. */
export function proposers(village: Village): SeatId[] {
  const { step, round } = village;
  if (step.kind !== 'day' || isClosing(village)) return [];
  return round.sideBySide ? round.queue : round.queue.slice(0, Number(isQuiet(village)));
}

export function awaitedAt(village: Village, question: Question): SeatId[] {
  if ('waiting' in question) return question.waiting;
  if (question.kind === 'day' || question.kind === 'ended') return proposers(village);
  if (pollIn(village, question.id)) return [];
  if (question.kind === 'proposal') return question.answer ? [] : [question.other];
  return [question.gift?.to ?? seatToPlay(question)];
}

/** Those that wait on someone. What others are held up by comes before a new proposal. */
export const questionsIn = (village: Village): Question[] =>
  [...village.polls, ...village.scenes, village.step].filter((each) => awaitedAt(village, each).length > 0);

export const questionsFor = (village: Village, viewer: Viewer): Question[] =>
  questionsIn(village).filter((each) => awaitedAt(village, each).some((seat) => seat === viewer));

/** The scene that a question is told apart by, where scenes run side by side. */
export function headingAt({ round }: Village, question: Question): Heading | undefined {
  if (!round.sideBySide || !('question' in question)) return undefined;
  return question.kind === 'poll' ? question.scene : headingOf(question);
}
