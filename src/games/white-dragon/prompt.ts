import { type Prompt, SECOND } from '../../engine/index.ts';
import { isStuck } from './rules/contest.ts';
import { awaitedAt, headingAt, type Question, questionsIn } from './rules/questions.ts';
import type { Village } from './state.ts';
import type { help } from './text/help.ts';
import { sceneOf } from './text/names.ts';

/** How long an understudy who is short of dice waits for an onlooker's Love. */
const WAIT_FOR_LOVE = 6 * SECOND;

function topicOf({ doom, round }: Village, question: Question): keyof typeof help {
  switch (question.kind) {
    case 'making':
      return 'villagers';
    case 'day':
      if (doom) return 'tracks';
      return round.sideBySide && round.number > 1 ? 'by-post' : 'scenes';
    case 'poll':
      if (question.effect === 'feud') return 'villagers';
      return question.effect === 'blackmail' ? 'informing' : 'powers';
    case 'proposal':
      if (question.stakes.kind === 'summons') return 'informing';
      return round.sideBySide ? 'orders' : 'proposals';
    case 'conversation':
    case 'match':
      if (question.gift) return 'love';
      if (isStuck(question)) return 'extra-dice';
      return question.kind === 'match' ? 'drinking' : 'conversations';
    case 'reckoning':
      return 'reckoning';
    default:
      return 'ending';
  }
}

export const prompts = (village: Village): Prompt[] =>
  questionsIn(village).map((question) => {
    const topic = topicOf(village, question);
    const heading = headingAt(village, question);
    return {
      ...(heading && { scene: sceneOf(village, heading) }),
      key: 'question' in question ? question.question : village.question,
      waitingOn: awaitedAt(village, question),
      deadline: question.kind !== 'making' && question.kind !== 'epilogue',
      topic,
      ...(topic === 'extra-dice' && !village.round.sideBySide && { understudyDelay: WAIT_FOR_LOVE }),
    };
  });
