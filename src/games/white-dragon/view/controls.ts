import { anyone, compact, need, type Phrase, type SeatId, seatsOf } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { PlayerView } from '../observe.ts';
import { purchaseNow, purchasesFor } from '../rules/advice.ts';
import { awaitedAt, headingAt, type Question, questionsFor, questionsIn } from '../rules/questions.ts';
import { headingOf, pollIn } from '../rules/scenes.ts';
import { pursuer } from '../rules/tracks.ts';
import { type Poll, type Scene, seatsIn } from '../state.ts';
import { TEXT } from '../text/actions.ts';
import { LABELS } from '../text/controls.ts';
import { nameOf, titleOf } from '../text/names.ts';
import { powerControls, sceneControls, withPrimary } from './scene-controls.ts';
import { type Button, sharedTurnControls, spendingControl, turnControls } from './turn-controls.ts';

const EDITS: ActionKey[] = ['name', 'past', 'feud', 'secrets', 'stats', 'powers', 'invent', 'slang'];

const READY: Button[] = [
  { action: 'ready', style: 'primary', atOnce: true },
  { action: 'ready', label: LABELS.entrance },
];

/** Three rows. */
const MOST_BUTTONS = 15;

const plain = (control: Button): Button => ({ ...control, style: undefined });

const folded = (control: Button): Button => ({ ...plain(control), folded: true });

function makingControls(seen: PlayerView): Button[] {
  const hasInventions = seen.villagers.some(({ powers }) => powers.lesser.invented ?? powers.greater.invented);
  const veto: Button[] = hasInventions ? [{ action: 'veto', by: anyone }] : [];
  if (seen.viewer === 'public') return [...READY, { action: 'sheet', label: LABELS.mySheet, by: anyone }, ...veto];
  const edits = EDITS.map((action) => ({ action, folded: true }));
  return [...READY, { action: 'random' }, ...edits, ...veto];
}

function reckoningControls(seen: PlayerView, seats: readonly SeatId[]): Button[] {
  const track = need(pursuer(seen), 'a pursuer');
  return withPrimary([
    ...purchasesFor(seen, seats, track).map(({ on, buyers: by }) => ({ ...spendingControl(seen, by, on), by })),
    { action: 'pass', label: LABELS.keep },
    { action: 'spend', label: LABELS.otherPurchase },
  ]);
}

/** Side by side, a control names its scene to the rules, and goes stale with that scene's prompt if it has one. */
const inScene =
  (id: string, hasPrompt: boolean) =>
  (control: Button): Button =>
    control.action === 'orders'
      ? control
      : { ...control, args: { scene: id, ...control.args }, ...(hasPrompt && { scene: id }) };

/** What answers a question, for these of the seats that it waits on. */
function controlsAt(seen: PlayerView, question: Question, seats: readonly SeatId[]): Button[] {
  const [seat] = seats;
  if ('question' in question) {
    const id = headingAt(seen, question)?.id;
    return id ? sceneControls(seen, question).map(inScene(id, true)) : sceneControls(seen, question);
  }
  if (question.kind === 'making') return makingControls(seen);
  if (question.kind === 'reckoning') return reckoningControls(seen, seats);
  if (question.kind === 'epilogue')
    return [
      { action: 'epilogue', style: 'primary' },
      { action: 'pass', atOnce: true },
    ];
  if (!seat) return [];
  return seen.viewer === 'public' && seen.round.sideBySide ? sharedTurnControls(seen, seats) : turnControls(seen, seat);
}

const labelled =
  (owner: Phrase) =>
  (control: Button): Button => ({
    ...control,
    label: LABELS.whose(owner, control.label ?? TEXT[control.action].label),
  });

/** One of several scenes has a button for each usual answer, under the name of whoever must give it. */
function briefControls(seen: PlayerView, question: Scene | Poll): Button[] {
  const seats = awaitedAt(seen, question);
  const owner = question.kind === 'poll' ? titleOf(seen, question.scene) : nameOf(seen, need(seats[0], 'a seat'));
  const usual = 'hands' in question && !question.gift ? 1 : 2;
  return controlsAt(seen, question, seats)
    .filter(({ by, action }) => !by && action !== 'orders')
    .map((control, place) => labelled(owner)(place < usual ? plain(control) : folded(control)));
}

/** Side by side, what anyone can do in scenes that are not waiting on them. */
function onlookersControls(seen: PlayerView, answering?: Question): Button[] {
  const powers = seen.scenes
    .filter((scene) => scene !== answering && !pollIn(seen, scene.id))
    .flatMap((scene) =>
      powerControls(seen, scene)
        .map(inScene(scene.id, awaitedAt(seen, scene).length > 0))
        .map(labelled(titleOf(seen, headingOf(scene)))),
    );
  return [...(seen.scenes.length > 0 ? [{ action: 'pledge' as const, by: anyone }] : []), ...powers.map(folded)];
}

function publicControls(seen: PlayerView): Button[] {
  const { step, round } = seen;
  const questions = questionsIn(seen);
  if (!round.sideBySide) return questions.flatMap((each) => controlsAt(seen, each, awaitedAt(seen, each)));
  const spenders = seatsOf(seen.villagers.filter(({ love }) => love.received > 0));
  const all = compact<Button>([
    ...(questions.includes(step) ? controlsAt(seen, step, awaitedAt(seen, step)) : []),
    ...questions.flatMap((each) => ('question' in each ? briefControls(seen, each) : [])),
    ...onlookersControls(seen),
    ...(step.kind === 'day' ? (['write', 'orders'] as const) : []).map((action) => folded({ action, by: anyone })),
    step.kind === 'day' && spenders.length > 0 && folded({ action: 'spend', by: spenders }),
  ]);
  const spilt = all.filter((control) => !control.folded).slice(MOST_BUTTONS);
  return all.map((control) => (spilt.includes(control) ? folded(control) : control));
}

/** What a player can usefully do when nothing waits on them. */
function aheadControls(seen: PlayerView, me: SeatId): Button[] {
  const on = purchaseNow(seen, me);
  const [part] = seen.step.kind === 'ended' ? [] : (seen.own.unwritten ?? []);
  const args = part && { scene: part.scene.id };
  return compact<Button>([
    on && spendingControl(seen, [me], on),
    part && { action: 'write', label: LABELS.write(part.as, titleOf(seen, part.scene)), args },
    part && { action: 'write', label: LABELS.nothingToAdd, args, atOnce: true },
  ]);
}

/** One question at a time, so that the highlighted button leads through them all. */
function seatControls(seen: PlayerView, me: SeatId): Button[] {
  const [first, ...later] = questionsFor(seen, me);
  const ahead = aheadControls(seen, me);
  const own = first
    ? [...controlsAt(seen, first, [me]), ...ahead.filter(({ action, atOnce }) => action === 'write' && !atOnce)]
    : withPrimary(ahead);
  if (seen.step.kind === 'making') return first ? own : makingControls(seen).map(plain);
  if (!seen.round.sideBySide) {
    const watched = first
      ? []
      : questionsIn(seen).flatMap((each) => ('question' in each ? sceneControls(seen, each) : []));
    return [...own, ...watched.filter(({ action }) => action !== 'orders').map(plain)];
  }
  const waiting = later.flatMap((each) => ('question' in each ? briefControls(seen, each) : []));
  return [...own, ...waiting.map(folded), ...onlookersControls(seen, first), { action: 'orders' }];
}

export function controlsOf(seen: PlayerView): Button[] {
  const me = seatsIn(seen).find((seat) => seat === seen.viewer);
  return me ? seatControls(seen, me) : publicControls(seen);
}
