import type { Narrator, Phrase } from '../../../../engine/index.ts';
import { bold, dice, italic, join, line, listed, t, vary } from '../../../../engine/index.ts';
import type { Drinker, DrinkingEvent } from '../../events.ts';
import { type Stage, turnCount, type Village, villagerAt } from '../../state.ts';
import { nameOf, namesOf } from '../names.ts';
import { condition, POWERS, shots } from '../terms.ts';
import { highlight, playLine, rolls, story } from './lines.ts';
import { VODKAS } from './stock-phrases.ts';

function progress(village: Village, { seat, roll, boxes, stage, worse }: Drinker): Phrase {
  const state = worse ? t`, now ${condition(villagerAt(village, seat), stage)}` : '';
  const rolled = roll === null ? '' : t` rolls ${dice([roll])} and`;
  return t`${nameOf(village, seat)}${rolled} is at ${shots(boxes)}${state}.`;
}

/** In seat order, whoever poured. */
const tally = (village: Village, drinkers: readonly Drinker[]): Phrase =>
  join(
    drinkers.toSorted((a, b) => a.seat.localeCompare(b.seat)).map((drinker) => progress(village, drinker)),
    ' ',
  );

const DEFEATS: Record<Stage, string> = {
  sober: 'is still sober, and spills no secret',
  tipsy: 'is only Tipsy, and spills no secret',
  sloppy: 'is Sloppy, and starts to talk',
  drunk: 'is Drunk, and has something enormous to share',
  out: 'slides under the table, and takes every secret along',
};

export const drinking: Narrator<DrinkingEvent, Village> = {
  'sat-down': (event, village) => playLine(t`The glasses are set out. ${rolls(village, event.parties, event.hands)}`),
  uncorked(event, village) {
    if (event.vodka) return story(t`${nameOf(village, event.seat)} accounts for the vodka: ${italic(event.vodka)}`);
    return story(t`The vodka, says ${nameOf(village, event.seat)}, ${vary(turnCount(village), VODKAS)}.`);
  },
  poured: (event, village) => playLine(t`${nameOf(village, event.seat)} pours ${dice([event.die])}.`),
  matched: (event, village) => playLine(t`${nameOf(village, event.seat)} matches it with ${dice(event.dice)}.`),
  drank(event, village) {
    const trade = event.trade ? t` ${dice([event.trade.poured])} is matched with ${dice(event.trade.matched)}.` : '';
    return playLine(t`${bold(`Glass ${event.glass}.`)}${trade} ${tally(village, event.drinkers)}`);
  },
  'drank-on'({ first, last, drinkers }, village) {
    const glasses = first === last ? `Glass ${last}.` : `Glasses ${first} to ${last}.`;
    return playLine(t`${bold(glasses)} ${tally(village, drinkers)}`);
  },
  outdrunk({ stage, conceded, ...seats }, village) {
    const [loser, winner] = [nameOf(village, seats.loser), nameOf(village, seats.winner)];
    const dry = stage === 'out' ? '' : ', whose dice have run dry';
    const result = conceded
      ? t`${loser} turns the glass over, and ${winner} wins`
      : t`${winner} outdrinks ${loser}${dry}`;
    return highlight(t`${result}. ${loser} ${DEFEATS[stage]}.`);
  },
  'both-out': ({ seats }, village) => highlight(t`${namesOf(village, seats)} meet under the table. The bottle wins.`),
  soil({ seat, by, soil }, village) {
    const change =
      by > 0
        ? 'will hold drink better now: Soil rises'
        : 'lost before getting properly drunk, and will hold drink worse now: Soil falls';
    return line('dice', t`${nameOf(village, seat)} ${change} to ${soil}.`);
  },
  regained(event, village) {
    const powers = listed(event.effects.map((effect) => italic(POWERS[effect].title)));
    return line('dice', t`${nameOf(village, event.seat)} dreams of white wings, and may use ${powers} again.`);
  },
};
