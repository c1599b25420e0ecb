import { bold, type Phrase, t, type View } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { PlayerView } from '../observe.ts';
import { awaitedAt, headingAt, type Question, questionsFor, questionsIn } from '../rules/questions.ts';
import { seatsIn } from '../state.ts';
import { titleOf } from '../text/names.ts';
import { NOTHING_WAITS, promptFor } from '../text/prompts.ts';
import { tipFor } from '../text/tips.ts';
import { boardOf } from './board.ts';
import { controlsOf } from './controls.ts';
import { dossierOf } from './hand.ts';

function byScene<Value>(seen: PlayerView, questions: readonly Question[], of: (question: Question) => Value) {
  const entries = questions.flatMap((question) => {
    const heading = headingAt(seen, question);
    return heading ? [[heading.id, of(question)] as const] : [];
  });
  return Object.fromEntries(entries);
}

/** A seat reads the first question that waits on it. The channel reads the table's own, with the scenes' beside it. */
function promptOf(seen: PlayerView, own: Question | undefined): Phrase {
  const { step, viewer, round } = seen;
  const heading = own && headingAt(seen, own);
  if (heading) return t`${bold(titleOf(seen, heading))}\n${promptFor(seen, own)}`;
  if (own) return promptFor(seen, own);
  const questions = questionsIn(seen);
  if (step.kind !== 'day' || (questions.includes(step) && viewer === 'public')) return promptFor(seen, step);
  return round.sideBySide && viewer !== 'public' ? NOTHING_WAITS : promptFor(seen, questions[0] ?? step);
}

export function view(seen: PlayerView): View<ActionKey> {
  const me = seatsIn(seen).find((seat) => seat === seen.viewer);
  const asked = me ? questionsFor(seen, me) : questionsIn(seen);
  const tipOn = (question: Question) => tipFor(seen, question, me ? [me] : awaitedAt(seen, question));
  const untitled = asked.find((question) => !headingAt(seen, question));
  return {
    prompt: promptOf(seen, me && asked[0]),
    scenes: byScene(seen, questionsIn(seen), (question) => promptFor(seen, question)),
    tip: untitled && tipOn(untitled),
    tips: me && byScene(seen, asked, tipOn),
    board: boardOf(seen),
    hand: me && dossierOf(seen, me),
    controls: controlsOf(seen),
  };
}
