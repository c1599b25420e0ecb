import { bold, type Phrase, type SeatId, t, type View } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { PlayerView } from '../observe.ts';
import { awaitedAt, headingAt, type Question, questionsFor, questionsIn } from '../rules/questions.ts';
import { seatsIn } from '../state.ts';
import { titleOf } from '../text/names.ts';
import { promptAhead, promptFor } from '../text/prompts.ts';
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
function promptOf(seen: PlayerView, me: SeatId | undefined, asked: readonly Question[]): Phrase {
  const { step, round } = seen;
  const [own] = me ? asked : [];
  const heading = own && headingAt(seen, own);
  if (heading) return t`${bold(titleOf(seen, heading))}\n${promptFor(seen, own)}`;
  if (own) return promptFor(seen, own);
  if (me && round.sideBySide && (step.kind === 'day' || step.kind === 'reckoning')) return promptAhead(seen, me);
  const questions = questionsIn(seen);
  return promptFor(seen, step.kind !== 'day' || questions.includes(step) ? step : (questions[0] ?? step));
}

export function view(seen: PlayerView): View<ActionKey> {
  const me = seatsIn(seen).find((seat) => seat === seen.viewer);
  const asked = me ? questionsFor(seen, me) : questionsIn(seen);
  const tipOn = (question: Question) => tipFor(seen, question, me ? [me] : awaitedAt(seen, question));
  const untitled = asked.find((question) => !headingAt(seen, question));
  return {
    prompt: promptOf(seen, me, asked),
    scenes: byScene(seen, questionsIn(seen), (question) => promptFor(seen, question)),
    tip: untitled && tipOn(untitled),
    tips: me && byScene(seen, asked, tipOn),
    get board() {
      return boardOf(seen);
    },
    get hand() {
      return me && dossierOf(seen, me);
    },
    controls: controlsOf(seen),
  };
}
