import { bold, join, type Phrase, player, type Section, t } from '../../../engine/index.ts';
import type { Draft, PlayerView, Sheet, Trait } from '../campaign.ts';
import { draftOf, findCharacter, present } from '../party.ts';
import { at, storyOf } from '../step.ts';
import { deskAdvice } from './desk.ts';
import { EXEMPTION_LABELS, heap, portrait, semicolons } from './phrases.ts';
import { closingStrand } from './strands.ts';

function traitList(traits: readonly Trait<null>[]): Phrase {
  const legible = traits.flatMap(({ words, known }) => (words ? [known ? words : t`${words} (secret)`] : []));
  const hidden = traits.length - legible.length;
  return semicolons(hidden > 0 ? [...legible, `${hidden} unknown`] : legible);
}

const traitLines = ({ strengths, fears, goal, notes }: Sheet): Phrase[] => [
  t`Strengths: ${traitList(strengths)}`,
  t`Fears: ${traitList(fears)}`,
  goal.words ? t`Goal (${goal.known ? 'reached' : 'secret'}): ${goal.words}` : 'Goal: unknown',
  ...(notes ? [t`Notes: ${notes}`] : []),
];

export function sheetSection(seen: PlayerView, sheet: Sheet): Section {
  const { seat, name, exemption, alive, pool, charms } = sheet;
  const dice = storyOf(seen) ? `Own dice: ${heap(pool, 'none')}. ` : '';
  return {
    title: seat === seen.me ? 'Your character' : `Character ${seen.characters.indexOf(sheet) + 1}`,
    lines: [
      t`${bold(name)}, played by ${player(seat)}. ${EXEMPTION_LABELS[exemption]}.`,
      ...portrait(sheet),
      ...traitLines(sheet),
      alive ? `${dice}Charms: ${charms}.` : 'Dead.',
    ],
  };
}

const draftSection = ({ name, background, personality, goal, strengths, fears }: Draft): Section => ({
  title: 'Your character, not yet introduced',
  lines: [
    bold(name),
    ...portrait({ background, personality }),
    ...(fears.length > 0 ? [t`Strengths: ${semicolons(strengths)}`, t`Fears: ${semicolons(fears)}`] : []),
    t`Goal: ${goal}`,
  ],
});

function secretsOf({ name, strengths, fears, goal, notes }: Sheet): Phrase {
  const entry = (heading: string, traits: readonly Trait<null>[]): Phrase[] => {
    const hidden = traits.flatMap(({ words, known }) => (words && !known ? [words] : []));
    return hidden.length > 0 ? [t`${heading}: ${semicolons(hidden)}`] : [];
  };
  const entries = [...entry('Good at', strengths), ...entry('Afraid of', fears), ...entry('Goal', [goal])];
  return join([bold(name), ...entries, ...(notes ? [t`Notes: ${notes}`] : [])], ' · ');
}

function deskSections(seen: PlayerView): Section[] {
  const closing = closingStrand(seen);
  const claims = (at(seen, 'challenge')?.challenge.helps ?? []).flatMap(({ seat, strength }) => {
    const helper = findCharacter(seen, seat);
    const claimed = strength !== null && helper?.strengths[strength]?.words;
    return helper && claimed ? [t`${helper.name} is helping with a strength: ${claimed}`] : [];
  });
  const lines = [
    storyOf(seen) ? deskAdvice(seen) : 'You set the dangers, and the players roll. Favour those who work together.',
    ...claims,
    ...(closing ? [closing] : []),
  ];
  const secrets = present(seen).map(secretsOf);
  return [
    { title: 'The Referee’s desk', lines },
    ...(secrets.length > 0 ? [{ title: 'What the others do not know', lines: secrets }] : []),
  ];
}

export function handOf(seen: PlayerView): Section[] {
  const draft = draftOf(seen, seen.me);
  const sheet = findCharacter(seen, seen.me);
  const own = draft ? [draftSection(draft)] : sheet ? [sheetSection(seen, sheet)] : [];
  return seen.me === seen.referee ? [...deskSections(seen), ...own] : own;
}
