import { anyone, compact, primaryIf, type SeatId, seatsOf, without } from '../../../engine/index.ts';
import { asClaimed } from '../actions/builders.ts';
import type { ActionKey } from '../actions/keys.ts';
import type { PlayerView } from '../observe.ts';
import { isAwaited } from '../prompt.ts';
import { advisedRoll, bestChance, EVEN, evidentStrength, isBestDeclined, readyRolls } from '../rules/advice.ts';
import { isWithinReach } from '../rules/charms.ts';
import { DANGEROUS, DIFFICULT, USUAL_DIFFICULTIES } from '../rules/difficulty.ts';
import { picksFor } from '../rules/roll.ts';
import { isBowlLow, isTimeToClose } from '../rules/scenario.ts';
import { byStep, type ChallengeStep, type Step, stepOf, storyOf } from '../rules/step.ts';
import { LAST_SCENARIO, themesLeft } from '../rules/themes.ts';
import { claims } from '../rules/veto.ts';
import { errandFor } from '../rules/visit.ts';
import { characterOf, draftOf, present, uncast } from '../state.ts';
import { LABELS } from '../text/controls.ts';
import { rollText } from '../text/odds.ts';
import { THEME_NAMES } from '../text/scenarios.ts';
import { aheadControls, type Button, folded, partyControls } from './ahead.ts';

function castingControls(seen: PlayerView): Button[] {
  const by = uncast(seen);
  if (by.length === 0) return [];
  const draft = draftOf(seen, seen.me);
  const write: Button = { action: 'write', by };
  if (!draft) return [{ action: 'ready', style: 'primary', by }, write];
  const rewrite: Button = { action: 'write', label: LABELS.rewrite };
  if (draft.fears.length === 0) return [{ action: 'traits', style: 'primary' }, rewrite];
  return [{ action: 'introduce', style: 'primary' }, rewrite, { action: 'traits' }];
}

const ownControls = ({ me }: PlayerView): Button[] =>
  me ? [{ action: 'goal' }, { action: 'notes' }, { action: 'sheets', atOnce: true }] : [];

/** The channel is offered a Charm only when it is needed. Its owner always finds it under My seat. */
function charmControls(seen: PlayerView, step: Step): Button[] {
  if (!storyOf(seen) || step.name === 'last-chance') return [];
  const isNeeded = step.name === 'challenge' && !isBestDeclined(step) && bestChance(seen, step) < EVEN;
  const charmed = present(seen).filter(({ charms }) => charms > 0);
  const mayMend = (isNeeded || step.name === 'story') && charmed.some(({ seat }) => isWithinReach(seen, seat));
  const mayRefill = isNeeded && isBowlLow(seen) && charmed.length > 0;
  const by = seatsOf(charmed);
  return compact([
    (seen.me || mayMend) && { action: 'miracle', by },
    (seen.me || mayRefill) && { action: 'refill', by },
  ]);
}

const shouldDecline = (seen: PlayerView, step: ChallengeStep): boolean =>
  isBestDeclined(step) || bestChance(seen, step) === 0;

function rollControls(seen: PlayerView, step: ChallengeStep): Button[] {
  const isOnlooker = seen.me !== null && seen.me !== step.challenge.seat;
  if (isOnlooker || picksFor(seen, step).length === 0) return [];
  const advised = advisedRoll(seen, step);
  const strength = asClaimed(evidentStrength(seen, step));
  const ready = readyRolls(seen, step).map<Button>((dice) => ({
    action: 'roll',
    label: LABELS.roll(rollText(seen, step, dice)),
    args: strength ? { dice, strength } : { dice },
    atOnce: true,
    ...(dice.join() === advised?.join() ? { style: 'primary' } : { folded: true }),
  }));
  return [
    ...ready,
    { action: 'attempt', style: primaryIf(!advised && !shouldDecline(seen, step)) },
    { action: 'roll', label: LABELS.chooseDice, args: strength ? { strength } : undefined },
  ];
}

/** A button names only the Theme, since the Strand that is not opened with stays hidden. */
function openingControls(seen: PlayerView): Button[] {
  const themes = themesLeft(seen).map<Button>(({ theme, opening }, index, all) => ({
    action: 'open',
    label: all.length > 1 ? THEME_NAMES[theme] : LABELS.openWith(THEME_NAMES[theme]),
    args: { strand: opening },
    atOnce: true,
    style: primaryIf(index === 0),
  }));
  return [...themes, { action: 'open', label: LABELS.openInOwnWords }];
}

/** Only when the close is due. Before then, its form is what stops a slip of the thumb. */
const CLOSING: readonly Button[] = [
  { action: 'close', atOnce: true, style: 'primary' },
  { action: 'close', label: LABELS.closeInOwnWords },
];

/** With its difficulty on the button, the rest of a danger fits one form. */
const WRITING: readonly Button[] = [
  ...USUAL_DIFFICULTIES.map<Button>((difficulty) => ({
    action: 'challenge',
    label: LABELS.danger(difficulty),
    args: { difficulty },
    folded: difficulty !== DIFFICULT && difficulty !== DANGEROUS,
  })),
  { action: 'challenge', label: LABELS.anyDanger, folded: true },
];

function storyControls(seen: PlayerView): Button[] {
  const isLast = seen.scenario === LAST_SCENARIO;
  const end: Button = { action: isLast ? 'sumUp' : 'close' };
  if (present(seen).length === 0) return [end];
  const prompter: Button = { action: 'prompter', atOnce: true };
  const posing = folded([prompter, ...WRITING]);
  if (seen.isDangerHeld) return [{ action: 'poseWaiting', style: 'primary' }, end, ...posing];
  if (isLast) return [{ ...end, style: 'primary' }, ...posing];
  return isTimeToClose(seen) ? [...CLOSING, ...posing] : [{ ...prompter, style: 'primary' }, ...WRITING, end];
}

function challengeControls(seen: PlayerView, step: ChallengeStep): Button[] {
  const party = seatsOf(present(seen));
  const isReferee = seen.me === seen.referee;
  return compact<Button>([
    ...rollControls(seen, step),
    party.length > 1 && { action: 'help', by: without(party, step.challenge.seat) },
    { action: 'decline', style: primaryIf(shouldDecline(seen, step)) },
    isReferee && { action: 'fear' },
    isReferee && { action: 'withdraw' },
    ...(isReferee ? folded(WRITING) : []),
  ]);
}

/** The channel has a button for each answer. A seat has one that asks, since highlighting an answer would take a side. */
const answers = (seen: PlayerView, action: ActionKey, each: readonly Omit<Button, 'action'>[]): Button[] =>
  seen.me ? [{ action, style: 'primary' }] : each.map((answer) => ({ action, ...answer }));

const candidateControls = (seen: PlayerView, action: ActionKey, candidates: readonly SeatId[]): Button[] =>
  answers(
    seen,
    action,
    candidates.map((character) => ({ label: LABELS.candidate(characterOf(seen, character)), args: { character } })),
  );

const stepControls = (seen: PlayerView) =>
  byStep<readonly Button[]>(seen, {
    casting: ({ gathered }) =>
      gathered
        ? []
        : [
            {
              action: 'gather',
              by: [seen.referee],
              style: primaryIf(seen.me ? !uncast(seen).includes(seen.me) : uncast(seen).length === 0),
            },
          ],
    opening: () => compact<Button>([...openingControls(seen), seen.scenario > 1 && { action: 'story', by: anyone }]),
    story: () => storyControls(seen),
    challenge: (step) => challengeControls(seen, step),
    'last-chance'({ challenge }) {
      if (characterOf(seen, challenge.seat).charms === 0) return [{ action: 'accept', style: 'primary' }];
      return [
        { action: 'miracle', style: 'primary' },
        { action: 'accept', style: 'danger' },
      ];
    },
    verdict: () =>
      answers(seen, 'verdict', [
        { label: LABELS.lives, args: { fate: 'lives' } },
        { label: LABELS.dies, args: { fate: 'dies' }, style: 'danger' },
      ]),
    plea: () =>
      answers(seen, 'answer', [
        { label: LABELS.allow, args: { agree: true } },
        { label: LABELS.forbid, args: { agree: false } },
      ]),
    epilogues: () => [{ action: 'epilogue', style: 'primary' }],
    closing: () => CLOSING,
    vote: ({ secret, candidates }) => candidateControls(seen, secret ? 'ballot' : 'vote', candidates),
    tie: ({ candidates }) => candidateControls(seen, 'breakTie', candidates),
    over: () => [{ action: 'story' }],
  });

export function controlsOf(seen: PlayerView): Button[] {
  const step = stepOf(seen);
  if (step.name === 'casting') return [...castingControls(seen), ...stepControls(seen), ...ownControls(seen)];
  const errand = seen.me && !isAwaited(seen, seen.me) ? errandFor(seen, seen.me) : undefined;
  // A new character can wait, and must not look like what the step asks for.
  const casting = castingControls(seen).map((control) =>
    errand === 'ready' ? control : { ...control, style: undefined },
  );
  return compact<Button>([
    ...aheadControls(errand),
    ...stepControls(seen).filter(({ action }) => action !== errand),
    ...charmControls(seen, step),
    seen.me === seen.referee && claims(seen).length > 0 && { action: 'veto' },
    ...(step.name === 'over' ? [] : casting),
    ...partyControls(seen),
    ...(step.name === 'vote' || step.name === 'tie' ? [] : ownControls(seen)),
  ]);
}
