import { type Control, compact, primaryIf, t } from '../../../engine/index.ts';
import type { ActionKey } from '../actions/keys.ts';
import {
  episodeIn,
  inPlay,
  myCharacters,
  outstanding,
  owedBy,
  type PlayerView,
  type StudentView,
  teacherIn,
  unapproved,
} from '../observe.ts';
import { owesFortune } from '../rules/aftermath.ts';
import { type Character, isFree } from '../rules/character.ts';
import { has } from '../rules/episode.ts';
import { offers, unrolled } from '../rules/fate.ts';
import { latestResult } from '../rules/record.ts';
import { isNewPrisonerWithFavour } from '../rules/standing.ts';
import { characterOf, hasPrisoners, type Question } from '../state.ts';
import { FINES } from '../text/actions.ts';
import { LABELS, nextLabel, ownWordsLabel } from '../text/controls.ts';
import { deciderOf, hasUsablePower } from '../text/prompts.ts';

type Button = Control<ActionKey>;

const buttons = (keys: readonly ActionKey[]): Button[] => keys.map((action) => ({ action }));

/** The teacher's one button stands out once no student is awaited. The same move in their own words is in the menu. */
function nextControls(seen: PlayerView, hasUpload = false): Button[] {
  const isAwaiting = seen.toRoll > 0 || seen.phase === 'reckoning';
  return [
    { action: 'next', label: nextLabel(seen), atOnce: true, style: primaryIf(!isAwaiting && !hasUpload) },
    { action: 'next', label: ownWordsLabel(seen), folded: true },
  ];
}

/** A new prisoner who holds Stalin's favour loses the chance to play it by rolling. */
function pardonControls({ characters }: PlayerView): Button[] {
  const [holder, another] = characters.filter(isNewPrisonerWithFavour);
  if (!holder) return [];
  return [{ action: 'favour', label: another ? undefined : LABELS.pardon(holder) }];
}

function stepControls(seen: PlayerView): Button[] {
  const { teachers } = seen;
  const episode = seen.episodes.at(-1);
  const write: Button = { action: 'write', args: { event: seen.round } };
  switch (seen.phase) {
    case 'enrolment':
      return compact([
        { action: 'name' },
        seen.undealt && { action: 'desk', label: LABELS.dealInChannel, by: teachers },
      ]);
    case 'plotting':
      if (seen.powers === 'off') return [];
      return compact([
        hasUsablePower(seen) && { action: 'power' },
        has(episode, 'battle') && { action: 'enlist' },
        seen.powers === 'approval' && { action: 'desk', by: teachers },
      ]);
    case 'reckoning':
      return [
        { action: 'choice', label: LABELS.chooseFor(deciderOf(seen)), style: 'primary' },
        { action: 'absent', label: LABELS.skipInChannel, atOnce: true, by: teachers },
      ];
    case 'fate':
      return seen.toRoll > 0
        ? [...pardonControls(seen), { action: 'roll', style: 'primary' }, { ...write, folded: true }]
        : [write];
    default:
      return compact([
        ...pardonControls(seen),
        seen.toRoll > 0 && { action: 'd20', style: 'primary' },
        has(episode, 'escape') && { action: 'flee' },
        hasPrisoners(seen) && { action: 'breakout', label: LABELS.breakout },
        write,
        seen.vacancies > 0 && { action: 'nkvd', label: LABELS.nkvdInChannel, by: teachers },
      ]);
  }
}

export function channelControls(seen: PlayerView): Button[] {
  if (seen.phase === 'over') return [];
  return [
    ...stepControls(seen).map((control) => ({ by: { but: seen.teachers }, ...control })),
    ...nextControls(seen).map((control) => ({ ...control, by: seen.teachers })),
  ];
}

export function teacherControls(seen: PlayerView): Button[] {
  const { draft, plots } = teacherIn(seen);
  if (seen.phase === 'over') return [{ action: 'workbook', style: 'primary' }, { action: 'debrief' }];
  const isPending = unapproved(seen).length > 0;
  const absent = seen.phase === 'reckoning' ? LABELS.skip : LABELS.absent;
  const upload: Button[] = [{ action: 'adopt', style: 'primary' }, { action: 'preview' }, { action: 'discard' }];
  return compact<Button>([
    ...(draft ? upload : []),
    ...nextControls(seen, draft !== null),
    seen.undealt && { action: 'deal' },
    isPending && { action: 'approve', label: LABELS.approveAll, args: { power: 'all' } },
    isPending && { action: 'approve' },
    seen.phase === 'plotting' && plots.length > 0 && { action: 'veto' },
    seen.vacancies > 0 && { action: 'nkvd' },
    outstanding(seen).length > 0 && { action: 'absent', label: absent, atOnce: true },
    seen.door.length > 0 && { action: 'admit', atOnce: true },
    { action: 'events', atOnce: true },
    { action: 'roster' },
    { action: seen.round === 0 ? 'template' : 'workbook' },
  ]);
}

export function questionControls(question: Question | undefined): Button[] {
  switch (question?.kind) {
    case 'spoils':
      return [
        { action: 'spoils', style: 'primary' },
        { action: 'accept', label: LABELS.noSpoils },
      ];
    case 'forfeit':
      return FINES.map(({ value, label }) => ({
        action: 'fine',
        label,
        args: { loses: value },
        style: primaryIf(value === 'reroll'),
      }));
    case 'favour':
      return [
        { action: 'favour', style: 'primary' },
        { action: 'accept', style: 'danger' },
      ];
    default:
      return [{ action: 'reroll', style: 'primary' }, { action: 'accept' }];
  }
}

const about = ({ id, name }: Character, action: 'reroll' | 'd20' | 'write', isNext: boolean, more = {}): Button => ({
  action,
  label: t`${LABELS[action]} ${name}`,
  args: { character: id, ...more },
  style: primaryIf(isNext),
});

/** Those that the student would be refused are never shown. */
export function studentControls(seen: PlayerView, student: StudentView): Button[] {
  if (student.question || student.gamble) return questionControls(student.question);
  if (seen.phase === 'over') return buttons(['sheet', 'debrief']);
  const offered = seen.phase === 'fate' ? offers(seen, episodeIn(seen), student) : [];
  if (offered.length > 0 && unrolled(seen, student).length === 0) {
    return [...offered.map(({ who }) => about(characterOf(seen, who), 'reroll', true)), { action: 'accept' }];
  }
  const told = inPlay(seen).filter(
    (character) => seen.round > 0 && latestResult(seen, student, character) === seen.round,
  );
  const fortunes = owesFortune(seen, student) ? myCharacters(seen).filter(isFree).slice(-2) : [];
  const untold = owedBy(seen, student) ? undefined : told.find(({ id }) => !student.written?.includes(id));
  return [
    { action: 'favour', style: 'primary' },
    { action: 'roll', style: 'primary' },
    ...fortunes.map((character) => about(character, 'd20', true)),
    ...told.slice(-3).map((character) => about(character, 'write', character === untold, { event: seen.round })),
    ...buttons(['name', 'power', 'enlist', 'withdraw', 'flee', 'breakout', 'book']),
    ...buttons(seen.phase === 'aftermath' ? ['sheet'] : []),
  ];
}
