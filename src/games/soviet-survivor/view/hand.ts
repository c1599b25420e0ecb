import { bold, compact, filled, player, type Section } from '../../../engine/index.ts';
import { inPlay, myCharacters, type PlayerView, type StudentView, teacherIn } from '../observe.ts';
import { outlines } from '../text/episodes.ts';
import { attendance, characterLine, dealLines, HAND, HAND_LINES, plotLine, verdict } from '../text/hand.ts';
import type { Can } from '../text/prompts.ts';
import { firstLines, plotText, upTo } from '../text/terms.ts';

const MOST_LISTED = 15;

export function studentHand(seen: PlayerView, student: StudentView, can: Can): Section[] {
  const { plots, recruits } = student;
  const isOver = seen.phase === 'over';
  const canPlot = can('power') || can('enlist');
  const lines = (isOver ? myCharacters(seen) : inPlay(seen)).map((each) => characterLine(seen, student, each, canPlot));
  const secrets = [
    ...plots.map((plot) => plotText(seen, plot)),
    ...recruits.map((each) => HAND_LINES.recruit(seen, each)),
  ];
  const last = isOver ? bold(verdict(seen)) : HAND_LINES.rerolls(student);
  return filled([
    { title: HAND.characters, lines: [...lines, last], glance: true },
    { title: HAND.secrets, lines: secrets },
  ]);
}

export function teacherHand(seen: PlayerView): Section[] {
  const { door, round } = seen;
  const { sheet, draft, plots } = teacherIn(seen);
  const coming = sheet[round];
  const upload = draft && compact([round > 0 && HAND_LINES.takeover(seen), ...outlines(draft, round, sheet)]);
  const declared = plots.map((plot) => plotLine(seen, plot));
  return filled([
    { title: HAND.upload, lines: upload ?? [] },
    seen.undealt ? { title: HAND.deal, lines: dealLines(seen) } : { title: HAND.class(seen), lines: attendance(seen) },
    { title: HAND.door, lines: door.length > 0 ? [upTo(MOST_LISTED, door.map(player))] : [] },
    { title: HAND.plots, lines: firstLines(MOST_LISTED, declared) },
    { title: HAND.coming, lines: coming ? [HAND_LINES.coming(seen, coming)] : [] },
  ]);
}
