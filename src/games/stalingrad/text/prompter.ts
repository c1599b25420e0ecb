import { bold, compact, count, listed, type Phrase, type Section, t, vary } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { fearsTouched, rulingsFor } from '../rules/fears.ts';
import { nextInLine, type Situation } from '../rules/situations.ts';
import { at, storyOf } from '../rules/step.ts';
import { nameOf, present } from '../state.ts';
import { FEARS } from './civilians.ts';
import { difficultyName, lethality } from './phrases.ts';

export function refereeAdvice(seen: PlayerView): Phrase {
  const rested = present(seen).filter(({ challenged }) => !challenged);
  const turns =
    rested.length > 0
      ? t`No challenge yet for ${listed(rested.map(({ name }) => name))}.`
      : 'Everyone has had a challenge.';
  return t`Posed so far: ${storyOf(seen)?.posed ?? 0}. In the bowl: ${count(seen.bowl.length, 'die', 'dice')}. ${turns}`;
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
  const advice = compact([group && 'Suits a group.', hazard && `Touches a fear of ${FEARS[hazard]}.`]);
  return compact([
    task,
    `At stake: ${stakes}`,
    [`${difficultyName(difficulty)}. ${lethality(situation)}.`, ...advice].join(' '),
    at(seen, 'story') && present(seen).length > 0 && targetsText(seen, situation),
  ]);
}

export const situationSections = (seen: PlayerView, situations: readonly Situation[]): Section[] =>
  situations.map((situation) => ({ title: situation.title, lines: situationLines(seen, situation) }));

/** Each with the first and last Scenario that they suit. Nazi soldiers are never suggested. */
const STRANGERS: readonly (readonly [first: number, last: number, text: string])[] = [
  [1, 6, 'A woman wheeling a sewing machine in a pram. She has heard everything, and half of it is true.'],
  [1, 5, 'A Soviet signaller, paying out wire. He is sorry for you, and has a minute at most.'],
  [3, 5, 'A German private who wants his shirt washed. He expects to be obeyed, and will shoot if startled.'],
  [1, 6, 'A bookkeeper with a polite manner, who notices where everyone keeps things.'],
  [
    4,
    4,
    'A Special Detachment lieutenant in a clean sheepskin. He knows the number of the order that you are breaking.',
  ],
  [3, 5, 'A deserter in a woman’s shawl. He is already sentenced, so there is nothing that he will not take.'],
  [1, 6, 'An old man who shares his tea with anyone, and asks each of them whether they have seen his wife.'],
  [3, 5, 'A Slovak cook who will gossip and trade, until an officer comes in sight.'],
  [2, 5, 'A Soviet quartermaster who has food, and names a price that is not money.'],
  [2, 6, 'An army nurse of nineteen, who will look at a wound if nobody sees her do it.'],
];

export function strangerSection(scenario: number, turn: number): Section {
  const about = STRANGERS.filter(([first, last]) => first <= scenario && scenario <= last);
  return { title: 'Someone you could bring in, with Speak', lines: [vary(turn, about)[2]] };
}
