import {
  bold,
  capital,
  compact,
  filled,
  join,
  listed,
  type Phrase,
  player,
  type Section,
  t,
} from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { earlyBallotOf, pledgeOf } from '../rules/plans.ts';
import { at, challengeOf, storyOf } from '../rules/step.ts';
import { type Draft, findCharacter, nameOf, present, type Sheet, type Trait } from '../state.ts';
import { ANYONE } from './actions.ts';
import { aimName } from './odds.ts';
import { diceList, EXEMPTION_LABELS, fateOf, portrait, semicolons } from './phrases.ts';
import { refereeAdvice } from './prompter.ts';
import { closingStrand } from './scenarios.ts';

function traitList(traits: readonly Trait<null>[]): Phrase {
  const readable = traits.flatMap(({ words, known }) => (words ? [known ? words : t`${words} (secret)`] : []));
  const hidden = traits.length - readable.length;
  return semicolons(hidden > 0 ? [...readable, `${hidden} unknown`] : readable);
}

const traitLines = ({ strengths, fears, goal, notes }: Sheet): Phrase[] => [
  t`Strengths: ${traitList(strengths)}`,
  t`Fears: ${traitList(fears)}`,
  goal.words ? t`Goal (${goal.known ? 'reached' : 'secret'}): ${goal.words}` : 'Goal: unknown',
  ...(notes ? [t`Notes: ${notes}`] : []),
];

export function sheetSection(seen: PlayerView, sheet: Sheet): Section {
  const { seat, name, exemption, alive, pool, charms } = sheet;
  const dice = storyOf(seen) ? `Own dice: ${diceList(pool, 'none')}. ` : '';
  return {
    title: seat === seen.me ? 'Your character' : `Character ${seen.characters.indexOf(sheet) + 1}`,
    lines: [
      t`${bold(name)}, played by ${player(seat)}. ${EXEMPTION_LABELS[exemption]}.`,
      ...portrait(sheet),
      ...traitLines(sheet),
      alive ? `${dice}Charms: ${charms}.` : `${capital(fateOf(sheet))}.`,
    ],
  };
}

export const draftSection = ({ name, background, personality, goal, strengths, fears }: Draft): Section => ({
  title: 'Your character, not yet introduced',
  lines: [
    bold(name),
    ...portrait({ background, personality }),
    ...(fears.length > 0 ? [t`Strengths: ${semicolons(strengths)}`, t`Fears: ${semicolons(fears)}`] : []),
    t`Goal: ${goal}`,
  ],
});

/** What the viewer has given ahead, each with the words that go with it. */
export function plansSection(seen: PlayerView): Section {
  const order = challengeOf(seen, seen.me)?.order;
  const pledge = pledgeOf(seen, seen.me);
  const ballot = earlyBallotOf(seen, seen.me);
  const waiting = storyOf(seen)?.waiting?.posing;
  const lines = compact([
    order && `Your turn: ${aimName(order.aim).toLowerCase()}.`,
    order?.words,
    pledge && t`You will help ${pledge.to === 'anyone' ? ANYONE.label.toLowerCase() : nameOf(seen, pledge.to)}.`,
    pledge?.words,
    ballot && t`You will vote for ${nameOf(seen, ballot.choice)}.`,
    waiting && t`The next danger falls to ${listed(waiting.who.map((seat) => nameOf(seen, seat)))}.`,
    waiting?.task,
    waiting?.stakes,
  ]);
  return { title: 'Given ahead', lines, glance: true, personal: true };
}

function secretsOf({ name, strengths, fears, goal, notes }: Sheet): Phrase {
  const entry = (heading: string, traits: readonly Trait<null>[]): Phrase[] => {
    const hidden = traits.flatMap(({ words, known }) => (words && !known ? [words] : []));
    return hidden.length > 0 ? [t`${heading}: ${semicolons(hidden)}`] : [];
  };
  const entries = [...entry('Good at', strengths), ...entry('Afraid of', fears), ...entry('Goal', [goal])];
  return join([bold(name), ...entries, ...(notes ? [t`Notes: ${notes}`] : [])], ' · ');
}

export function refereeSections(seen: PlayerView): Section[] {
  const closing = closingStrand(seen);
  const claims = (at(seen, 'challenge')?.challenge.helps ?? []).flatMap(({ seat, strength }) => {
    const helper = findCharacter(seen, seat);
    const claimed = strength !== null && helper?.strengths[strength]?.words;
    return helper && claimed ? [t`${helper.name} is helping with a strength: ${claimed}`] : [];
  });
  const lines = [
    storyOf(seen) ? refereeAdvice(seen) : 'You set the dangers, and the players roll. Favour those who work together.',
    ...claims,
    ...(closing ? [closing] : []),
  ];
  return filled([
    { title: 'The Referee’s desk', lines },
    { title: 'What the others do not know', lines: present(seen).map(secretsOf) },
  ]);
}
