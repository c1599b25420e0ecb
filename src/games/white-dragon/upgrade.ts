import { type Evening, type Gift, LEVERS, type Poll, type Scene, type Step, villagerAt } from './state.ts';

/** Format 1 had one scene at a time, as its step. Whoever's turn it was stayed in the queue until the turn ended. */
interface Format1 extends Omit<Evening, 'step'> {
  step: Step | Scene | { kind: 'turn' } | { kind: 'aftermath' };
  interlude: ({ kind: 'gift' } & Gift) | Omit<Poll, 'scene' | 'question'> | null;
}

/** No id or key of the new format is this. */
const ID = '0';

/** The game goes on in turns, under the same prompt, until its next day. */
export function upgrade(stored: unknown): Evening {
  const { step, interlude, ...kept } = stored as Format1;
  const question = `${step.kind}-${kept.beat}`;
  const isOver = step.kind === 'aftermath';
  const isScene = 'stakes' in step;
  const evening: Evening = {
    ...kept,
    filledIn: ID,
    round: { ...kept.round, queue: kept.round.queue.slice(Number(isOver || isScene)), sideBySide: false },
    step: isScene || isOver || step.kind === 'turn' ? { kind: 'day' } : step,
    question: isScene || interlude ? ID : question,
    scenes: [],
    polls: [],
    scenesProposed: 0,
    notes: {},
  };
  if (step.kind === 'making') evening.round.sideBySide = true;

  const gift = interlude?.kind === 'gift' ? { from: interlude.from, to: interlude.to } : null;
  // Format 1 counted a gift as received before it was kept.
  if (gift) villagerAt(evening, gift.to).love.received--;
  if (isScene) {
    const levers = step.stakes.kind === 'summons' ? [...LEVERS] : [];
    const added = { id: ID, day: kept.round.number, question, written: false, pledges: [], levers };
    evening.scenes.push(step.kind === 'proposal' ? { ...step, ...added, answer: null } : { ...step, ...added, gift });
  }
  if (interlude?.kind === 'poll') {
    const { caster } = interlude;
    evening.polls.push({ ...interlude, question, scene: { id: ID, about: 'power', proposer: caster, other: caster } });
    for (const held of evening.scenes) held.question = `${ID} held`;
  }
  return evening;
}
