import { atSeat, bold, count, filled, listed, type Phrase, player, seatsOf, t } from '../../../engine/index.ts';
import { episodeIn, type PlayerView, teacherIn } from '../observe.ts';
import { register, reportsIn } from '../register.ts';
import { workbook as toFiles } from '../sheet/workbook.ts';
import { type CharacterId, charactersOf, comingRound } from '../state.ts';
import { debriefSections } from '../text/debrief.ts';
import { deedText } from '../text/deeds.ts';
import { deskControls, deskSections } from '../text/desk.ts';
import { refuse } from '../text/refusals.ts';
import { HEADINGS, rowCells, rowText } from '../text/rows.ts';
import { nameOf, standing, titleOf } from '../text/terms.ts';
import { eventNumber, lookup, seat, studentIn, unlessStudent, unlessTeacher, when } from './builders.ts';

export const sheet = lookup({
  command: 'survivor sheet',
  label: 'Character sheets',
  describe: 'Each character’s odds, rolls and lines, event by event',
  args: {
    student: when(
      ({ desk }) => desk !== undefined,
      seat({ label: 'Whose?', among: (seen) => seatsOf(teacherIn(seen).students) }),
    ),
  },
  refuse: (seen) => (seen.desk ? undefined : unlessStudent(seen)),
  show(seen, _me, { student: chosen }, reader) {
    const student = atSeat(seen.desk?.students ?? [], chosen) ?? studentIn(seen).student;
    const rows = register(reader, seen).filter(({ who }) => student.characters.includes(who));
    const holder = reader.holder(student.seat);
    const hasShared = rows.some((row) => row.student?.id === holder.id && row.lines.some(({ shared }) => shared));
    return {
      sections: charactersOf(seen, student).map((character, index) => ({
        title: character.relative ? `Relative ${index - 1}` : `Character ${index + 1}`,
        lines: [
          t`${bold(character.name)}: ${standing(character)}.`,
          ...rows.filter(({ who }) => who === character.id).map((row) => rowText(seen, row, holder)),
        ],
      })),
      controls: seen.satchel && hasShared ? [{ action: 'unshare' }] : [],
    };
  },
});

const latestClosed = (seen: PlayerView): number =>
  seen.phase === 'over' ? seen.round : Math.max(1, comingRound(seen) - 1);

export const chronicle = lookup({
  command: 'survivor chronicle',
  label: 'Chronicle',
  describe: 'All that happened in an event, with every line that students shared',
  args: {
    event: eventNumber('The latest'),
  },
  refuse: (seen, _me, { event = 1 }) => (event > seen.round ? refuse('no-such-event', seen.round) : undefined),
  show(seen, _me, { event: round = latestClosed(seen) }, reader) {
    const events = reader.events();
    const digest = events.filter((event) => event.type === 'closed').find((event) => event.round === round);
    const names = (ids: readonly CharacterId[] = []): Phrase[] =>
      ids.length > 0 ? [listed(ids.map((id) => nameOf(seen, id)))] : [];
    const deeds = reportsIn(events, seen).flatMap((report) => (report.round === round ? report.deeds : []));
    const shared = register(reader, seen)
      .filter((row) => row.round === round && seen.characters[row.who])
      .flatMap(({ who, lines }) =>
        lines.filter((line) => line.shared).map(({ words }) => t`${bold(nameOf(seen, who))}: ${words}`),
      );
    return {
      sections: filled([
        { title: `Event ${round}`, lines: [titleOf(episodeIn(seen, round))] },
        { title: 'Dead', lines: names(digest?.died) },
        { title: 'Sent to the gulag', lines: names(digest?.imprisoned) },
        { title: 'Released', lines: names(digest?.released) },
        { title: 'Powers and turns of fortune', lines: deeds.map((deed) => deedText(seen, deed)) },
        { title: 'In their own words', lines: shared },
      ]),
      controls: [round - 1, round + 1]
        .filter((event) => event >= 1 && event <= seen.round)
        .map((event) => ({ action: 'chronicle', label: `Event ${event}`, args: { event } })),
    };
  },
});

export const debrief = lookup({
  command: 'survivor debrief',
  label: 'Survival so far',
  describe: 'Survival by class and by event',
  args: {},
  refuse: () => undefined,
  show: (seen) => ({ sections: debriefSections(seen) }),
});

export const desk = lookup({
  command: 'teacher desk',
  label: 'Teacher’s desk',
  describe: 'Who is outstanding, what is coming, and your controls',
  args: {},
  refuse: unlessTeacher,
  show: (seen) => ({ sections: deskSections(seen, teacherIn(seen)), controls: deskControls(seen, teacherIn(seen)) }),
});

export const roster = lookup({
  command: 'teacher roster',
  label: 'Class list',
  describe: 'Every student, with their characters and re-rolls',
  args: {},
  refuse: unlessTeacher,
  show: (seen) => ({
    sections: [
      {
        title: count(seen.students, 'student'),
        lines: teacherIn(seen).students.map((student) => {
          const cast = charactersOf(seen, student).map((character) => t`${character.name} (${standing(character)})`);
          return t`${bold(player(student.seat))}, ${count(student.rerolls, 're-roll')}: ${listed(cast)}`;
        }),
      },
    ],
  }),
});

export const workbook = lookup({
  command: 'teacher workbook',
  label: 'Workbook',
  describe: 'Every student’s rolls and lines, as XLSX and CSV',
  args: {},
  refuse: unlessTeacher,
  async show(seen, me, _args, reader) {
    const cells = register(reader, seen)
      .sort((a, b) => a.who - b.who)
      .flatMap((row) => rowCells(seen, row, reader.plain))
      .sort(([a], [b]) => String(a).localeCompare(String(b), 'en', { numeric: true }));
    const isLate = reader.events().some((event) => event.type === 'appointed' && event.seat === me);
    const lines = [
      `${count(cells.length, 'row')}: one for each character in each event, and one for each further line. Rolls are entered when an event closes.`,
      ...(isLate ? ['Yours begins when you became a co-teacher.'] : []),
    ];
    return {
      sections: [{ title: 'The class workbook', lines }],
      files: await toFiles('survivor-workbook', [HEADINGS, ...cells]),
    };
  },
});
