import { atSeat, bold, filled, listed, mapInSlices, type Phrase, t } from '../../../engine/index.ts';
import { episodeIn, type PlayerView, rosterIn, studentIn } from '../observe.ts';
import type { CharacterId } from '../rules/character.ts';
import { eventsIn, rowsOf } from '../rules/record.ts';
import { type Cell, toFiles } from '../sheet/workbook.ts';
import { charactersOf, comingRound } from '../state.ts';
import { ARGS, TEXT } from '../text/actions.ts';
import { debriefSections } from '../text/debrief.ts';
import { deedText } from '../text/deeds.ts';
import { PAGES, rosterSection, standingLine, workbookNote } from '../text/pages.ts';
import { refuse } from '../text/refusals.ts';
import { HEADINGS, rowCells, rowText } from '../text/rows.ts';
import { nameOf, namesOf, titleOf } from '../text/terms.ts';
import { teacherControls } from '../view/controls.ts';
import { teacherHand } from '../view/hand.ts';
import { anyStudent, eventNumber, lookup, when } from './builders.ts';
import { unlessDealt, unlessStudent, unlessTeacher } from './guards.ts';

export const sheet = lookup({
  ...TEXT.sheet,
  command: 'survivor sheet',
  looksBack: true,
  args: { student: when((seen) => seen.teacher !== undefined, anyStudent(ARGS.whose)) },
  refuse: (seen) => (seen.teacher ? undefined : (unlessStudent(seen) ?? unlessDealt(seen))),
  async show(seen, _me, { student: chosen }, reader) {
    const student = atSeat(rosterIn(seen), chosen) ?? studentIn(seen);
    const all = await rowsOf(reader, await reader.history(), seen);
    const rows = all.filter(({ who }) => student.characters.includes(who));
    const holder = reader.holder(student.seat);
    const hasShared = rows.some((row) => row.student?.id === holder.id && row.lines.some(({ shared }) => shared));
    return {
      sections: charactersOf(seen, student).map((character, index) => ({
        title: PAGES.character(character, index),
        lines: [
          standingLine(character),
          ...rows.filter(({ who }) => who === character.id).map((row) => rowText(seen, row, holder)),
        ],
      })),
      controls: seen.student && hasShared ? [{ action: 'unshare' }] : [],
    };
  },
});

const latestClosed = (seen: PlayerView): number =>
  seen.phase === 'over' ? seen.round : Math.max(1, comingRound(seen) - 1);

export const chronicle = lookup({
  ...TEXT.chronicle,
  command: 'survivor chronicle',
  looksBack: true,
  args: { event: eventNumber(ARGS.latestEvent) },
  refuse: (seen, _me, { event = 1 }) => (event > seen.round ? refuse('no-such-event', seen.round) : undefined),
  async show(seen, _me, { event: round = latestClosed(seen) }, reader) {
    const history = await reader.history();
    const events = eventsIn(history);
    const digest = events.filter((event) => event.type === 'closed').find((event) => event.round === round);
    const names = (ids: readonly CharacterId[] = []): Phrase[] => (ids.length > 0 ? [listed(namesOf(seen, ids))] : []);
    const reported = events.flatMap((event) => (event.type === 'reported' && event.round === round ? event.deeds : []));
    const deeds = round === seen.round ? [...reported, ...seen.news] : reported;
    const shared = (await rowsOf(reader, history, seen))
      .filter((row) => row.round === round && seen.characters[row.who])
      .flatMap(({ who, lines }) =>
        lines.filter((line) => line.shared).map(({ words }) => t`${bold(nameOf(seen, who))}: ${words}`),
      );
    return {
      sections: filled([
        { title: PAGES.event(round), lines: [titleOf(episodeIn(seen, round))] },
        { title: PAGES.dead, lines: names(digest?.died) },
        { title: PAGES.imprisoned, lines: names(digest?.imprisoned) },
        { title: PAGES.released, lines: names(digest?.released) },
        { title: PAGES.deeds, lines: deeds.map((deed) => deedText(seen, deed)) },
        { title: PAGES.lines, lines: shared },
      ]),
      controls: [round - 1, round + 1]
        .filter((event) => event >= 1 && event <= seen.round)
        .map((event) => ({ action: 'chronicle', label: PAGES.event(event), args: { event } })),
    };
  },
});

export const debrief = lookup({
  ...TEXT.debrief,
  command: 'survivor debrief',
  looksBack: true,
  refuse: unlessDealt,
  show: (seen) => ({ sections: debriefSections(seen) }),
});

export const desk = lookup({
  ...TEXT.desk,
  command: 'teacher desk',
  refuse: unlessTeacher,
  show: (seen) => ({ sections: teacherHand(seen), controls: teacherControls(seen) }),
});

export const roster = lookup({
  ...TEXT.roster,
  command: 'teacher roster',
  refuse: unlessTeacher,
  show: (seen) => ({ sections: [rosterSection(seen)] }),
});

export const workbook = lookup({
  ...TEXT.workbook,
  command: 'teacher workbook',
  looksBack: true,
  refuse: unlessTeacher,
  async show(seen, me, _args, reader) {
    const history = await reader.history();
    const rows = (await rowsOf(reader, history, seen)).sort((a, b) => a.who - b.who);
    const byStudent = new Map<string, Cell[][]>();
    await mapInSlices(rows, (row) => {
      for (const cells of rowCells(seen, row, reader.plain)) {
        const student = String(cells[0]);
        const own = byStudent.get(student) ?? [];
        own.push(cells);
        byStudent.set(student, own);
      }
    });
    const students = [...byStudent].sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
    const cells = students.flatMap(([, own]) => own);
    const isLate = eventsIn(history).some((event) => event.type === 'appointed' && event.seat === me);
    const files = await toFiles('survivor-workbook', [HEADINGS, ...cells]);
    return { sections: [workbookNote(cells.length, isLate)], files };
  },
});
