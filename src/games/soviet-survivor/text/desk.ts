import {
  type Control,
  compact,
  count,
  filled,
  listed,
  type Phrase,
  player,
  type Section,
  t,
} from '../../../engine/index.ts';
import { outstanding, owedBy, type PlayerView, type TeacherView } from '../observe.ts';
import { outlines } from './episodes.ts';
import { plotText, titleOf, upTo } from './terms.ts';

const MOST_PLOTS = 15;

/** The teacher's one button, named for what it does now. */
export function nextControl({ phase, round, rounds }: PlayerView): Control {
  const label = {
    enrolment: 'Begin the first event',
    plotting: 'Call for the dice',
    reckoning: 'Decline all, and move on',
    fate: 'Close the event',
    aftermath: round < rounds ? 'Next event' : 'Debrief',
    over: 'Debrief',
  }[phase];
  return { action: 'next', label: `Teacher: ${label.toLowerCase()}` };
}

export const isAwaitingStudents = ({ toRoll, phase }: PlayerView): boolean => toRoll > 0 || phase === 'reckoning';

/** What moving on would throw away, that the teacher cannot see from the channel. */
export function nextWarning(seen: PlayerView): string | undefined {
  const isBetween = seen.phase === 'enrolment' || seen.phase === 'aftermath';
  if (isBetween && seen.desk?.draft) return 'You have not confirmed your upload, so this goes on with the old sheet.';
  const deciding = outstanding(seen).filter((student) => owedBy(seen, student) === 'decision').length;
  if (deciding === 0 || seen.phase === 'reckoning') return undefined;
  return `${count(deciding, 'student is', 'students are')} still deciding whether to re-roll. Moving on makes the bad roll stand.`;
}

function attendance(seen: PlayerView): Phrase[] {
  const those = (what: 'roll' | 'decision', heading: string): Phrase[] => {
    const seats = outstanding(seen).filter((student) => owedBy(seen, student) === what);
    return seats.length > 0 ? [t`${heading}: ${listed(seats.map(({ seat }) => player(seat)))}`] : [];
  };
  const lines = [...those('roll', 'Yet to roll'), ...those('decision', 'Deciding')];
  return lines.length > 0 ? lines : ['Nobody is outstanding.'];
}

export function deskSections(seen: PlayerView, { sheet, draft, plots }: TeacherView): Section[] {
  const { door } = seen;
  const coming = sheet[seen.round];
  const mark = (approved?: true): string => (seen.powers !== 'approval' ? '' : approved ? ': approved' : ': waiting');
  const declared = plots.slice(0, MOST_PLOTS).map((plot) => t`${plotText(seen, plot)}${mark(plot.approved)}`);
  const unlisted = plots.length > MOST_PLOTS ? [`And ${plots.length - MOST_PLOTS} more.`] : [];
  const from = seen.round > 0 ? [`Played events stay as they were. It takes over from event ${seen.round + 1}.`] : [];
  return filled([
    { title: 'Uploaded, and not yet in use', lines: draft ? [...from, ...outlines(draft, seen.round, sheet)] : [] },
    { title: `Your class of ${seen.students}`, lines: attendance(seen) },
    { title: 'At the door', lines: door.length > 0 ? [upTo(MOST_PLOTS, door.map(player))] : [] },
    { title: 'Declared powers', lines: [...declared, ...unlisted] },
    {
      title: 'Coming next',
      lines: coming ? [t`${titleOf(coming)} (${count(sheet.length - seen.round, 'event')} to go)`] : [],
    },
  ]);
}

export function deskPrompt({ phase, powers, vacancies }: PlayerView, { draft }: TeacherView): string | undefined {
  if (draft && phase !== 'over') return 'Check the uploaded sheet, then use it or discard it.';
  return {
    enrolment: 'Your students have their cards. You can change a class or the events now, or begin.',
    plotting: `Give students a moment to declare, then call for the dice.${powers === 'approval' ? ' Powers that you have not approved are dropped.' : ''}`,
    reckoning: 'A student has a choice to make. Wait for it, skip them, or decline every offer and move on.',
    fate: 'Closing the event rolls for the absent, and declines any re-roll still on offer.',
    aftermath: `Take the discussion at your own pace. Moving on settles anything outstanding${vacancies > 0 ? ', and picks the NKVD by lot' : ''}.`,
    over: undefined,
  }[phase];
}

export function deskControls(seen: PlayerView, { draft, plots }: TeacherView): Control[] {
  if (seen.phase === 'over') return [{ action: 'workbook', style: 'primary' }, { action: 'debrief' }];
  const isPending = seen.phase === 'plotting' && seen.powers === 'approval' && plots.some(({ approved }) => !approved);
  const absent = seen.phase === 'reckoning' ? 'Skip this student' : 'Roll for the absent';
  const upload: Control[] = [{ action: 'adopt', style: 'primary' }, { action: 'preview' }, { action: 'discard' }];
  return compact([
    ...(draft ? upload : []),
    draft || isAwaitingStudents(seen) ? nextControl(seen) : { ...nextControl(seen), style: 'primary' },
    ...(isPending ? [{ action: 'approve', label: 'Approve all', args: { power: 'all' } }, { action: 'approve' }] : []),
    seen.phase === 'plotting' && plots.length > 0 && { action: 'veto' },
    seen.vacancies > 0 && { action: 'nkvd' },
    outstanding(seen).length > 0 && { action: 'absent', label: absent, atOnce: true },
    seen.door.length > 0 && { action: 'admit', atOnce: true },
    { action: 'events', atOnce: true },
    { action: 'roster' },
    ...(seen.round === 0 ? [{ action: 'reclass' }, { action: 'template' }] : []),
    seen.round > 0 && { action: 'workbook' },
  ]);
}
