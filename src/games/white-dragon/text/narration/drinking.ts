import type { Narrator, Phrase } from '../../../../engine/index.ts';
import { bold, dice, italic, join, line, listed, t, vary } from '../../../../engine/index.ts';
import type { Drinker, DrinkingEvent } from '../../events.ts';
import { SPILLS } from '../../rules/drinking.ts';
import { turnCount, type Village, villagerAt } from '../../state.ts';
import { nameOf, namesOf } from '../names.ts';
import { condition, POWERS, STAGE_NAMES, shots } from '../terms.ts';
import { highlight, playLine, rolls, story } from './lines.ts';
import { VODKAS } from './stock-phrases.ts';

/** In seat order, whoever poured. */
const inOrder = (drinkers: readonly Drinker[]): Drinker[] => drinkers.toSorted((a, b) => a.seat.localeCompare(b.seat));

function progress(village: Village, { seat, roll, boxes, stage, worse }: Drinker): Phrase {
  const state = worse ? t`, ${condition(villagerAt(village, seat), stage)}` : '';
  return t`${nameOf(village, seat)}${roll === null ? '' : t` rolls ${dice([roll])} and`} is at ${shots(boxes)}${state}.`;
}

/** After a run of glasses, the one who has drunk more is described in their own words. */
function standing(village: Village, drinkers: readonly Drinker[]): Phrase {
  const states = drinkers
    .toSorted((a, b) => b.boxes - a.boxes)
    .filter(({ stage }, place) => place === 0 || stage !== 'sober')
    .map(
      ({ seat, stage }, place) =>
        t`${nameOf(village, seat)} ${place === 0 ? t`is ${condition(villagerAt(village, seat), stage)}` : STAGE_NAMES[stage]}`,
    );
  return join(states);
}

export const drinking: Narrator<DrinkingEvent, Village> = {
  'sat-down': ({ hands }) => playLine(`They drink, ${hands.proposer.length} dice to ${hands.other.length}.`),
  'set-out': (event, village) => playLine(rolls(village, event.parties, event.hands)),
  uncorked: ({ seat }, village) =>
    story(t`The vodka, says ${nameOf(village, seat)}, ${vary(turnCount(village), VODKAS)}.`),
  poured: (event, village) => playLine(t`${nameOf(village, event.seat)} pours ${dice([event.die])}.`),
  matched: (event, village) => playLine(t`${nameOf(village, event.seat)} matches ${dice(event.dice)}.`),
  drank(event, village) {
    const trade = event.trade ? t` ${dice([event.trade.poured])} is matched with ${dice(event.trade.matched)}.` : '';
    return playLine(
      t`${bold(`Glass ${event.glass}.`)}${trade} ${join(
        inOrder(event.drinkers).map((drinker) => progress(village, drinker)),
        ' ',
      )}`,
    );
  },
  'drank-on': ({ last, drinkers }, village) => playLine(t`${bold(`Glass ${last}.`)} ${standing(village, drinkers)}.`),
  outdrunk({ stage, loser, winner }, village) {
    const silence = stage in SPILLS ? '' : ' Nothing spills.';
    return highlight(t`${nameOf(village, winner)} outdrinks ${nameOf(village, loser)}.${silence}`);
  },
  'both-out': ({ seats }, village) => highlight(t`${namesOf(village, seats)} meet under the table. The bottle wins.`),
  soil: ({ seat, by, soil }, village) =>
    line('dice', t`${nameOf(village, seat)}’s Soil ${by > 0 ? 'rises' : 'falls'} to ${soil}.`),
  regained(event, village) {
    const powers = listed(event.effects.map((effect) => italic(POWERS[effect].title)));
    return line('dice', t`${nameOf(village, event.seat)} regains ${powers}.`);
  },
};
