import { bold, compact, count, listed, type Phrase, type Section, t } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { fearsTouched, rulingsFor } from '../rules/fears.ts';
import { isLargeParty, nextInLine, type Situation } from '../rules/situations.ts';
import { storyOf } from '../rules/step.ts';
import { nameOf, present } from '../state.ts';
import { FEARS } from './civilians.ts';
import { difficultyName, lethality } from './phrases.ts';

export function refereeAdvice(seen: PlayerView): Phrase {
  const rested = present(seen).filter(({ challenged }) => !challenged);
  const turns =
    rested.length > 0
      ? t`No challenge yet for ${listed(rested.map(({ name }) => name))}.`
      : 'Everyone has had a challenge.';
  const size = isLargeParty(seen) ? ' With so many, pose two dangers to everyone.' : '';
  return t`Posed so far: ${storyOf(seen)?.posed ?? 0}. In the bowl: ${count(seen.bowl.length, 'die', 'dice')}. ${turns}${size}`;
}

/** What the Pose button will do. */
function targetsText(seen: PlayerView, situation: Situation): Phrase {
  const facing = nextInLine(seen, situation);
  const dreads = rulingsFor(fearsTouched(seen, situation));
  const afraid = (heading: string, isFacing: boolean): Phrase => {
    const names = dreads.filter(({ seat }) => facing.includes(seat) === isFacing).map(({ seat }) => nameOf(seen, seat));
    return names.length > 0 ? t` ${heading}: ${listed(names)}.` : '';
  };
  const party = listed(facing.map((seat) => bold(nameOf(seen, seat))));
  return t`It falls to ${party}.${afraid('Afraid', true)}${afraid('Too afraid to help', false)}`;
}

function situationLines(seen: PlayerView, situation: Situation): Phrase[] {
  const { task, stakes, difficulty, hazard, group } = situation;
  const advice = compact([group && 'Threatens everyone.', hazard && `Touches a fear of ${FEARS[hazard]}.`]);
  return compact([
    task,
    `At stake: ${stakes}`,
    [`${difficultyName(difficulty)}. ${lethality(situation)}.`, ...advice].join(' '),
    storyOf(seen) && present(seen).length > 0 && targetsText(seen, situation),
  ]);
}

export const situationSections = (seen: PlayerView, situations: readonly Situation[]): Section[] =>
  situations.map((situation) => ({ title: situation.title, lines: situationLines(seen, situation) }));

/** What the Referee's form starts with. */
export const toRetell = ({ task, stakes }: Situation): string => `${task}\nAt stake: ${stakes}`;
