import { bold, command, compact, join, listed, type Phrase, player, signed, sum, t } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { promptOf } from '../prompt.ts';
import { advisedRoll, bestChance, EVEN, evidentStrength, isBestDeclined } from '../rules/advice.ts';
import { kills } from '../rules/danger.ts';
import { COMPLICATION } from '../rules/difficulty.ts';
import { type Adjustment, adjustmentsFor, lentDice, picksFor } from '../rules/roll.ts';
import { isTimeToClose, USUAL_DANGERS } from '../rules/scenario.ts';
import { byStep, type ChallengeStep } from '../rules/step.ts';
import { LAST_SCENARIO, themesLeft } from '../rules/themes.ts';
import { characterOf, draftOf, findCharacter, nameOf, present, type Story, uncast, type Vote } from '../state.ts';
import { rollText } from './odds.ts';
import { lethality, someDice } from './phrases.ts';
import { THEME_NAMES } from './scenarios.ts';

const toReferee = ({ referee }: PlayerView): Phrase => t`${player(referee)}, as Referee,`;

const toCharacter = (seen: PlayerView, { challenge: { seat } }: ChallengeStep): Phrase =>
  t`${bold(nameOf(seen, seat))} (${player(seat)})`;

/** What could still save a character whose dice are too few. */
function remedies(seen: PlayerView, { challenge }: ChallengeStep): Phrase {
  const party = present(seen);
  const ways = compact([
    party.some(({ seat, pool }) => seat !== challenge.seat && pool.length > 0) && 'lend a die',
    party.some(({ charms }) => charms > 0) && 'spend a Charm',
  ]);
  return ways.length > 0 ? t`, unless someone will ${listed(ways, 'or')}` : '';
}

function advice(seen: PlayerView, step: ChallengeStep): Phrase {
  const { danger } = step;
  const best = bestChance(seen, step);
  if (isBestDeclined(step)) return 'It would take many dice, so declining is usually wise.';
  if (best === 0) {
    const course = danger.lethal === 'declining' ? 'It is safer to roll one and fail' : 'Decline';
    return t`The dice that are left cannot do it. ${course}${remedies(seen, step)}.`;
  }
  if (best < EVEN) {
    const course = kills(danger, 'declining') ? 'Roll all that you can' : 'It is wise to decline';
    return t`The odds are poor. ${course}${remedies(seen, step)}.`;
  }
  const advised = advisedRoll(seen, step);
  return advised ? `A sensible roll is ${rollText(seen, step, advised)}.` : 'It takes many dice: press Choose dice.';
}

/** A trait is named only by the roll, since it may be a secret until then. */
const REASONS: Record<Adjustment['source'], string> = { fear: 'a fear', help: 'help', strength: 'a helper’s strength' };

const bonuses = (step: ChallengeStep): string[] =>
  Object.entries(REASONS).flatMap(([kind, reason]) => {
    const amounts = adjustmentsFor(step, null).flatMap(({ source, amount }) => (source === kind ? amount : []));
    return amounts.length > 0 ? `${signed(sum(amounts))} for ${reason}` : [];
  });

function challengePrompt(seen: PlayerView, step: ChallengeStep): Phrase {
  const { danger, challenge } = step;
  const name = toCharacter(seen, step);
  const charm =
    characterOf(seen, challenge.seat).charms > 0 ? ' If it comes to that, a Charm can still save them.' : '';
  const peril = danger.lethal ? ` ${lethality(danger)}.${charm}` : '';
  if (picksFor(seen, step).length === 0) {
    return t`${name} has no die to roll, and must decline${remedies(seen, step)}.${peril}`;
  }
  if (danger.difficulty === COMPLICATION) return t`${name} succeeds by spending any one die, or may decline.${peril}`;
  const lent = lentDice(step);
  const strength = characterOf(seen, challenge.seat).strengths[evidentStrength(seen, step) ?? -1]?.words;
  const extras = compact([
    lent.length > 0 && t`${someDice(lent)} lent`,
    ...bonuses(step),
    strength && t`+1 for ${strength}`,
  ]);
  const aid = extras.length > 0 ? t`, with ${listed(extras)}` : '';
  const mayHelp = present(seen).length > 1 && challenge.helps.length === 0 && seen.me !== challenge.seat;
  const others = mayHelp ? '\nOther players may lend a hand first.' : '';
  return t`${name} needs a total of ${bold(danger.difficulty)}${aid}.${peril} ${advice(seen, step)}${others}`;
}

function lastChancePrompt(seen: PlayerView, step: ChallengeStep): Phrase {
  const way =
    characterOf(seen, step.challenge.seat).charms > 0
      ? 'Spend a Charm on a Miracle to live, or leave it to the Referee.'
      : 'With no Charm left, it must be left to the Referee.';
  return t`${toCharacter(seen, step)} may die of this. ${way}`;
}

function verdictPrompt(seen: PlayerView, { challenge: { seat, margin } }: ChallengeStep): Phrase {
  const miss = margin === null ? 'They did not roll' : `The roll fell short by ${-margin}`;
  return t`${toReferee(seen)} say whether ${bold(nameOf(seen, seat))} lives. ${miss}. You may always spare them; if they die, their player goes on with a new character.`;
}

/** Whoever lives to bear the cost of the last danger. */
function aftermath(seen: PlayerView, { danger }: Story): Phrase {
  const losers = (danger?.challenges ?? []).filter(({ result }) => result === 'failed' || result === 'declined');
  if (!danger || losers.length === 0) return '';
  const names = listed(losers.map(({ seat }) => nameOf(seen, seat)));
  return t`It went badly for ${names}. What was at stake: ${danger.stakes}\nAnyone may press Speak to tell what follows.\n\n`;
}

function refereesTask(seen: PlayerView, { posed }: Story): string {
  if (seen.scenario === LAST_SCENARIO) return 'sum up what they have come through. The battle is past.';
  if (present(seen).length === 0) return 'wait for a new character, or close the Scenario.';
  if (isTimeToClose(seen)) return 'this is a good place to close the Scenario. You may also pose another danger.';
  if (seen.scenario === 1) return 'pose one danger, so that everyone learns the dice. A ready-made one is quickest.';
  return `pose danger ${posed + 1} of about ${USUAL_DANGERS}.`;
}

function castingPrompt(seen: PlayerView, isGathered: boolean): Phrase {
  const tasks = compact([
    uncast(seen).length > 0 && 'Players, take a ready-made character in one press, or write your own.',
    !isGathered && t`${toReferee(seen)} say how they met. A line is written for you, to keep or change.`,
  ]);
  return join(tasks, '\n');
}

/** Nothing, while the table waits on this seat for something else. */
function ownCastingPrompt(seen: PlayerView): Phrase | undefined {
  if (!seen.me || !uncast(seen).includes(seen.me)) return undefined;
  if (seen.phase.name !== 'casting' && promptOf(seen).waitingOn.includes(seen.me)) return undefined;
  const draft = draftOf(seen, seen.me);
  if (!draft) return 'Take a ready-made character, or write your own.';
  return draft.fears.length > 0
    ? 'Last, introduce them to the others.'
    : 'Next, give them three strengths and two fears.';
}

/** No step waits for a second character, so its player has to be told that one is welcome. */
function invitation(seen: PlayerView): Phrase {
  const players = uncast(seen).map((seat) => player(seat));
  if (players.length === 0 || seen.scenario === LAST_SCENARIO) return '';
  const dead = uncast(seen).flatMap((seat) => findCharacter(seen, seat)?.name ?? []);
  const loss = dead.length > 0 ? t`${listed(dead)} ${dead.length > 1 ? 'are' : 'is'} dead. ` : '';
  return t`\n${loss}${listed(players)} may play on with a new character, now or later.`;
}

function votePrompt(seen: PlayerView, { secret }: Vote): Phrase {
  const theme = seen.telling ? bold(THEME_NAMES[seen.telling.theme]) : '';
  const hint = seen.scenario === LAST_SCENARIO ? 'whose ending moved you' : 'who did most';
  return t`Everyone, vote ${secret ? 'in secret' : 'openly'} for a character who is not your own: whose part best fitted the Theme, ${theme}? If in doubt, pick the one ${hint}.${invitation(seen)}`;
}

const tablePrompt = (seen: PlayerView) =>
  byStep<Phrase>(seen, {
    casting: (step) => castingPrompt(seen, step.gathered),
    opening: () =>
      t`${toReferee(seen)} open Scenario ${seen.scenario} of ${LAST_SCENARIO}${themesLeft(seen).length > 1 ? ' by pressing any Theme' : ''}.${seen.scenario > 1 ? t` Or stop here for today: ${command('game pause')} keeps everything.` : ''}`,
    story: (step) => t`${aftermath(seen, step)}${toReferee(seen)} ${refereesTask(seen, step)}${invitation(seen)}`,
    challenge: (step) => challengePrompt(seen, step),
    'last-chance': (step) => lastChancePrompt(seen, step),
    verdict: (step) => verdictPrompt(seen, step),
    plea: () => t`${toReferee(seen)} say whether the Miracle may reach that far. If not, the Charm is kept.`,
    epilogues: () =>
      `Players, tell in a line or two what your character does next${uncast(seen).length > 0 ? ', or how they are remembered' : ''}.`,
    closing: () => t`${toReferee(seen)} close the last Scenario.`,
    vote: (step) => votePrompt(seen, step),
    tie: () => t`The vote is tied. ${toReferee(seen)} pick the winner.`,
    over: () => 'The campaign is over.',
  });

export const promptText = (seen: PlayerView): Phrase =>
  (seen.phase.name === 'over' ? undefined : ownCastingPrompt(seen)) ?? tablePrompt(seen);
