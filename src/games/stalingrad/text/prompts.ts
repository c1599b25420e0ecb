import { bold, compact, count, join, listed, type Phrase, player, signed, sum, t } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { isAwaited } from '../prompt.ts';
import { COMPLICATION } from '../rules/difficulty.ts';
import { type Adjustment, adjustmentsFor, lentDice, picksFor } from '../rules/roll.ts';
import { isTimeToClose, USUAL_DANGERS } from '../rules/scenario.ts';
import { byStep, type ChallengeStep } from '../rules/step.ts';
import { LAST_SCENARIO, themesLeft } from '../rules/themes.ts';
import { characterOf, draftOf, nameOf, present, type Story, uncast, type Vote } from '../state.ts';
import { lethality, someDice } from './phrases.ts';
import { THEME_NAMES } from './scenarios.ts';

const challenged = (seen: PlayerView, { challenge }: ChallengeStep): Phrase => bold(nameOf(seen, challenge.seat));

/** A trait is named only by the roll, since it may be a secret until then. */
const REASONS: Record<Adjustment['source'], string> = { fear: 'a fear', help: 'help', strength: 'a helper’s strength' };

const bonuses = (step: ChallengeStep): string[] =>
  Object.entries(REASONS).flatMap(([kind, reason]) => {
    const amounts = adjustmentsFor(step, null).flatMap(({ source, amount }) => (source === kind ? amount : []));
    return amounts.length > 0 ? `${signed(sum(amounts))} for ${reason}` : [];
  });

function challengePrompt(seen: PlayerView, step: ChallengeStep): Phrase {
  const { danger } = step;
  const name = challenged(seen, step);
  const peril = danger.lethal ? ` ${lethality(danger)}.` : '';
  if (picksFor(seen, step).length === 0)
    return t`${name} has no die, and needs a lent one or a Charm, or must decline.${peril}`;
  const bowl = ` Bowl: ${count(seen.bowl.length, 'die', 'dice')}.`;
  if (danger.difficulty === COMPLICATION) return t`${name} succeeds by spending any one die.${peril}${bowl}`;
  const lent = lentDice(step);
  const extras = compact([lent.length > 0 && t`${someDice(lent)} lent`, ...bonuses(step)]);
  const aid = extras.length > 0 ? t`, with ${listed(extras)}` : '';
  return t`${name} needs ${bold(danger.difficulty)}${aid}.${peril}${bowl}`;
}

function lastChancePrompt(seen: PlayerView, step: ChallengeStep): Phrase {
  const hasCharm = characterOf(seen, step.challenge.seat).charms > 0;
  return t`${challenged(seen, step)} may die of this${hasCharm ? ', unless they spend a Charm' : ', and has no Charm left'}.`;
}

function verdictPrompt(seen: PlayerView, step: ChallengeStep): Phrase {
  const { margin } = step.challenge;
  return t`Referee: does ${challenged(seen, step)} live? ${margin === null ? 'They did not roll' : `The roll fell short by ${-margin}`}.`;
}

/** Whoever lives to bear the cost of the last danger. */
function aftermath(seen: PlayerView, { danger }: Story): Phrase {
  const losers = (danger?.challenges ?? []).filter(({ result }) => result === 'failed' || result === 'declined');
  return losers.length > 0 ? t`It went badly for ${listed(losers.map(({ seat }) => nameOf(seen, seat)))}. ` : '';
}

function refereesTask(seen: PlayerView, { posed }: Story): string {
  if (seen.isDangerHeld) return 'pose the danger that you lined up.';
  if (seen.scenario === LAST_SCENARIO) return 'sum up what they have come through.';
  if (present(seen).length === 0) return 'wait for a new character, or close the Scenario.';
  if (isTimeToClose(seen)) return 'close the Scenario, or pose another danger.';
  return seen.scenario === 1 ? 'pose one danger.' : `pose danger ${posed + 1} of about ${USUAL_DANGERS}.`;
}

function castingPrompt(seen: PlayerView, isGathered: boolean): Phrase {
  const tasks = compact([
    uncast(seen).length > 0 && 'Players: take a character, or write one.',
    !isGathered && 'Referee: say how they met.',
  ]);
  return join(tasks, '\n');
}

/** Nothing, while the table waits on this seat for something else. */
function ownCastingPrompt(seen: PlayerView): Phrase | undefined {
  if (!seen.me || !uncast(seen).includes(seen.me)) return undefined;
  if (seen.phase.name !== 'casting' && isAwaited(seen, seen.me)) return undefined;
  const draft = draftOf(seen, seen.me);
  if (!draft) return 'Take a ready-made character, or write your own.';
  return draft.fears.length > 0
    ? 'Last, introduce them to the others.'
    : 'Next, give them three strengths and two fears.';
}

/** No step waits for a second character, so its player has to be told that one is welcome. */
function invitation(seen: PlayerView): Phrase {
  const players = uncast(seen).map((seat) => player(seat));
  return players.length > 0 && seen.scenario < LAST_SCENARIO ? t`\n${listed(players)} may make a new character.` : '';
}

function votePrompt(seen: PlayerView, { secret }: Vote): Phrase {
  const theme = seen.telling ? bold(THEME_NAMES[seen.telling.theme]) : '';
  return t`Vote ${secret ? 'in secret' : 'openly'}: who, besides your own character, best fitted ${theme}?${invitation(seen)}`;
}

const tablePrompt = (seen: PlayerView) =>
  byStep<Phrase>(seen, {
    casting: (step) => castingPrompt(seen, step.gathered),
    opening: () =>
      `Referee: open Scenario ${seen.scenario} of ${LAST_SCENARIO}${themesLeft(seen).length > 1 ? ' with any Theme' : ''}.`,
    story: (step) => t`${aftermath(seen, step)}Referee: ${refereesTask(seen, step)}${invitation(seen)}`,
    challenge: (step) => challengePrompt(seen, step),
    'last-chance': (step) => lastChancePrompt(seen, step),
    verdict: (step) => verdictPrompt(seen, step),
    plea: () => 'Referee: may the Miracle reach that far?',
    epilogues: () =>
      `Players: tell what your character does next${uncast(seen).length > 0 ? ', or how they are remembered' : ''}.`,
    closing: () => 'Referee: close the last Scenario.',
    vote: (step) => votePrompt(seen, step),
    tie: () => 'The vote is tied. Referee: pick the winner.',
    over: () => 'The campaign is over.',
  });

export const promptText = (seen: PlayerView): Phrase =>
  (seen.phase.name === 'over' ? undefined : ownCastingPrompt(seen)) ?? tablePrompt(seen);
