import { anyone, type Control, compact, player, primaryIf, seatsOf, t } from '../../../engine/index.ts';
import type { PlayerView } from '../campaign.ts';
import { isWithinReach } from '../charms.ts';
import { modifiersCount } from '../danger.ts';
import {
  advisedHandful,
  bestChance,
  EVEN,
  evidentStrength,
  isBestDeclined,
  picksFor,
  readyHandfuls,
} from '../handful.ts';
import { asClaimed } from '../kit.ts';
import { hasRunItsCourse, isBowlLow } from '../pacing.ts';
import { characterOf, draftOf, nameOf, present, uncast } from '../party.ts';
import { type Step, stepOf, storyOf, type Trial } from '../step.ts';
import { LAST_SCENARIO, themesLeft } from '../themes.ts';
import { claims } from '../veto.ts';
import { handfulText } from './odds.ts';
import { THEME_NAMES } from './strands.ts';

function castingControls(seen: PlayerView): Control[] {
  const by = uncast(seen);
  if (by.length === 0) return [];
  const draft = draftOf(seen, seen.me);
  if (!draft)
    return [
      { action: 'ready', style: 'primary', by },
      { action: 'write', by },
    ];
  const rewrite: Control = { action: 'write', label: 'Change who they are' };
  if (draft.fears.length === 0) return [{ action: 'traits', style: 'primary' }, rewrite];
  return [{ action: 'introduce', style: 'primary' }, rewrite, { action: 'traits' }];
}

const ownControls = ({ me }: PlayerView): Control[] =>
  me ? [{ action: 'goal' }, { action: 'notes' }, { action: 'sheets', atOnce: true }] : [];

/** The channel is offered a Charm only when it is needed. Its owner always finds it under My seat. */
function charmControls(seen: PlayerView, step: Step): Control[] {
  if (!storyOf(seen) || step.name === 'last-chance') return [];
  const isNeeded = step.name === 'challenge' && !isBestDeclined(step) && bestChance(seen, step) < EVEN;
  const charmed = present(seen).filter(({ charms }) => charms > 0);
  const mayMend = (isNeeded || step.name === 'story') && charmed.some(({ seat }) => isWithinReach(seen, seat));
  const mayRefill = isNeeded && isBowlLow(seen) && charmed.length > 0;
  const by = seatsOf(charmed);
  return compact([
    (seen.me || mayMend) && { action: 'miracle', by },
    (seen.me || mayRefill) && { action: 'refill', by },
  ]);
}

function rollControls(seen: PlayerView, trial: Trial): Control[] {
  const isOnlooker = seen.me !== null && seen.me !== trial.challenge.seat;
  if (isOnlooker || picksFor(seen, trial).length === 0) return [];
  const advised = advisedHandful(seen, trial);
  const strength = asClaimed(evidentStrength(seen, trial));
  const ready = readyHandfuls(seen, trial).map(
    (dice): Control => ({
      action: 'roll',
      label: `Roll ${handfulText(seen, trial, dice)}`,
      args: strength ? { dice, strength } : { dice },
      atOnce: true,
      style: primaryIf(dice.join() === advised?.join()),
    }),
  );
  if (strength) return [...ready, { action: 'roll', label: 'Choose dice', args: { strength } }];
  return [...ready, { action: 'roll', label: modifiersCount(seen) ? 'Choose dice, or use a strength' : 'Choose dice' }];
}

/** A button names only the Theme, since the Strand that is not opened with stays hidden. */
function openingControls(seen: PlayerView): Control[] {
  const themes = themesLeft(seen).map(
    ({ theme, opening }, index, all): Control => ({
      action: 'open',
      label: all.length > 1 ? THEME_NAMES[theme] : `Open with ${THEME_NAMES[theme]}`,
      args: { strand: opening },
      atOnce: true,
      style: primaryIf(index === 0),
    }),
  );
  return [...themes, { action: 'open', label: 'Open in your own words' }];
}

/** Only when the close is due. Before then, its form is what stops a slip of the thumb. */
const CLOSING: readonly Control[] = [
  { action: 'close', atOnce: true, style: 'primary' },
  { action: 'close', label: 'Close in your own words' },
];

function storyControls(seen: PlayerView): Control[] {
  const isLast = seen.scenario === LAST_SCENARIO;
  const end: Control = { action: isLast ? 'sumUp' : 'close' };
  if (present(seen).length === 0) return [end];
  const prompter: Control = { action: 'prompter', atOnce: true };
  if (isLast) return [{ ...end, style: 'primary' }, prompter, { action: 'challenge' }];
  return hasRunItsCourse(seen)
    ? [...CLOSING, prompter, { action: 'challenge' }]
    : [{ ...prompter, style: 'primary' }, { action: 'challenge' }, end];
}

function stepControls(seen: PlayerView, step: Step): Control[] {
  const among = (action: string): Control[] =>
    'candidates' in step
      ? step.candidates.map((character) => ({
          action,
          label: t`${nameOf(seen, character)} (${player(character)})`,
          args: { character },
        }))
      : [];
  switch (step.name) {
    case 'casting':
      return step.gathered
        ? []
        : [{ action: 'gather', by: [seen.referee], style: primaryIf(uncast(seen).length === 0) }];
    case 'opening':
      return [...openingControls(seen), ...(seen.scenario > 1 ? [{ action: 'story', by: anyone }] : [])];
    case 'story':
      return storyControls(seen);
    case 'challenge':
      return [
        ...rollControls(seen, step),
        ...(present(seen).length > 1
          ? [{ action: 'help', by: present(seen).flatMap(({ seat }) => (seat === step.challenge.seat ? [] : seat)) }]
          : []),
        { action: 'decline', style: primaryIf(isBestDeclined(step)) },
        ...(seen.me === seen.referee ? [{ action: 'fear' }, { action: 'withdraw' }] : []),
      ];
    case 'last-chance':
      if (characterOf(seen, step.challenge.seat).charms === 0) return [{ action: 'accept' }];
      return [
        { action: 'miracle', style: 'primary' },
        { action: 'accept', style: 'danger' },
      ];
    case 'verdict':
      return [
        { action: 'verdict', label: 'They live', args: { fate: 'lives' }, atOnce: true },
        { action: 'verdict', label: 'They die', args: { fate: 'dies' }, style: 'danger' },
      ];
    case 'plea':
      return [
        { action: 'answer', label: 'It may', args: { agree: true } },
        { action: 'answer', label: 'It is too far', args: { agree: false } },
      ];
    case 'epilogues':
      return [{ action: 'epilogue', style: 'primary' }];
    case 'closing':
      return [...CLOSING];
    case 'vote':
      return among(step.secret ? 'ballot' : 'vote');
    case 'tie':
      return among('breakTie');
    case 'over':
      return [{ action: 'story' }];
  }
}

export function controlsOf(seen: PlayerView): Control[] {
  const step = stepOf(seen);
  if (step.name === 'casting') return [...castingControls(seen), ...stepControls(seen, step), ...ownControls(seen)];
  return [
    ...stepControls(seen, step),
    ...charmControls(seen, step),
    ...(seen.me === seen.referee && claims(seen).length > 0 ? [{ action: 'veto' }] : []),
    // A new character can wait, and must not look like what the step asks for.
    ...(step.name === 'over' ? [] : castingControls(seen).map(({ style: _, ...control }) => control)),
    ...(step.name === 'vote' || step.name === 'tie' ? [] : ownControls(seen)),
  ];
}
