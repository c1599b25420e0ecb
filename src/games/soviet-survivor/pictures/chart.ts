import { art, capital } from '../../../engine/index.ts';
import type { Cohort } from '../rules/survival.ts';
import { survivors } from '../text/debrief.ts';
import { CHART } from '../text/pictures.ts';
import { plural } from '../text/terms.ts';
import { classEmblem } from './card.ts';

const { WIDTH, box, letter, poster, slab, times } = art;

const TOP = 96;
const ROW = 60;
const BAR = 48;
const PLOT = { left: 340, width: 440 };
const MOST_TICKS = 12;

/** A row for each class and a bar for each event: the share still alive in black, and that event's dead in red. */
export function drawChart(cohorts: readonly Cohort[], events: number): string {
  const foot = TOP + cohorts.length * ROW;
  const pitch = PLOT.width / events;
  const tick = Math.ceil(events / (events > 99 ? MOST_TICKS / 2 : MOST_TICKS));
  const barWidth = events > 40 ? pitch : pitch * 0.88;

  const bars = ({ size, deaths }: Cohort, base: number): art.Art =>
    times(events, (at) => {
      const bar = (from: number, to: number, ink: art.Ink): art.Art =>
        to > from && box(PLOT.left + at * pitch, base - (BAR * to) / size, barWidth, (BAR * (to - from)) / size, ink);
      const aliveAfter = (event: number): number => size - deaths.filter((death) => death <= event).length;
      const [before, after] = [aliveAfter(at), aliveAfter(at + 1)];
      return [bar(0, after, 'black'), bar(after, before, 'red'), bar(before, size, 'tint')];
    });

  return poster(
    foot + 100,
    'paper',
    slab(-20, 12, 540, 68, 'black'),
    letter(CHART.title, [36, 47], { size: 44, width: 450, ink: 'paper' }),
    box(556, 35, 26, 26, 'black'),
    letter(CHART.alive, [592, 47], { face: 'plain', size: 28, width: 90 }),
    box(686, 35, 26, 26, 'red'),
    letter(CHART.died, [722, 47], { face: 'plain', size: 28, width: 208 }),
    cohorts.map((cohort, at) => {
      const middle = TOP + at * ROW + BAR / 2;
      return [
        classEmblem(cohort.rank, [58, middle], 46),
        letter(capital(plural(cohort.rank)), [96, middle], { face: 'plain', size: 32, width: 228 }),
        bars(cohort, middle + BAR / 2),
        letter(survivors(cohort), [WIDTH - 32, middle], { face: 'plain', size: 36, width: 134, align: 'end' }),
      ];
    }),
    letter(CHART.axis, [PLOT.left - 16, foot + 10], { face: 'plain', size: 28, width: 120, ink: 'grey', align: 'end' }),
    times(Math.floor(events / tick), (at) =>
      letter((at + 1) * tick, [PLOT.left + ((at + 1) * tick - 1) * pitch + barWidth / 2, foot + 10], {
        size: 28,
        width: pitch * tick,
        ink: 'grey',
        align: 'middle',
      }),
    ),
    letter(CHART.caveat, [WIDTH / 2, foot + 58], { face: 'book', size: 32, width: 880, align: 'middle' }),
  );
}
