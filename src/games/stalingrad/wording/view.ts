import { bold, type Control, command, type Phrase, player, t, type View } from '../../../engine/index.ts';
import { claims } from '../assistance.ts';
import { COMPLICATION, type Seen } from '../campaign.ts';
import { isWithinReach } from '../charms.ts';
import { bonusFor, lentDice, picksFor } from '../handful.ts';
import { characterOf, draftOf, nameOf, present, uncast } from '../party.ts';
import { type Step, stepOf, storyOf, type Trial } from '../step.ts';
import { LAST_SCENARIO } from '../themes.ts';
import { boardOf } from './board.ts';
import { lethality, signed, someDice } from './phrases.ts';
import { handOf } from './sheets.ts';
import { THEME_NAMES } from './strands.ts';

const ENOUGH_DANGERS = 5;

function challengePrompt(seen: Seen, trial: Trial): Phrase {
  const { danger, challenge } = trial;
  const name = bold(nameOf(seen, challenge.seat));
  if (picksFor(seen, trial).length === 0) {
    return t`${name} has no die to roll. Someone may lend one, or spend a Charm; otherwise they must decline.`;
  }
  if (danger.difficulty === COMPLICATION) return t`${name} must spend one die, or decline.`;
  const [lent, bonus] = [lentDice(trial), bonusFor(trial, null)];
  const aid = t`${lent.length > 0 ? t`, with ${someDice(lent)} lent` : ''}${bonus === 0 ? '' : `, at ${signed(bonus)}`}`;
  const mayHelp = present(seen).length > 1 && challenge.helps.length === 0 && seen.me !== challenge.seat;
  const others = mayHelp ? ' Anyone who means to help should do it before the roll.' : '';
  return t`${name} needs ${bold(danger.difficulty)}${aid}. ${lethality(danger)}.${others}`;
}

function storyPrompt({ scenario, referee }: Seen, posed: number): Phrase {
  const next = t`${player(referee)}, as Referee,`;
  if (scenario === LAST_SCENARIO) return t`No more dangers are needed. ${next} sum up when you are ready.`;
  if (scenario === 1) return t`Dangers are optional in this Scenario. ${next} pose one, or close it.`;
  if (posed >= ENOUGH_DANGERS)
    return t`${posed} challenges have been posed. ${next} close the Scenario when it has run its course.`;
  return posed === 0 ? t`${next} pose the first danger.` : t`Play out what follows. Then ${next} pose the next danger.`;
}

function castingPrompt(seen: Seen): Phrase | undefined {
  if (!seen.me || !uncast(seen).includes(seen.me)) return undefined;
  const draft = draftOf(seen, seen.me);
  if (!draft) return 'Write a character, or take a ready-made one.';
  return draft.fears.length > 0
    ? 'Last, introduce them to the others.'
    : 'Next, give them three strengths and two fears.';
}

function promptFor(seen: Seen, step: Step): Phrase {
  const referee = player(seen.referee);
  const theme = seen.telling ? bold(THEME_NAMES[seen.telling.theme]) : '';
  switch (step.name) {
    case 'casting':
      if (uncast(seen).length === 0) return t`${referee}, as Referee, say how chance threw them together.`;
      return t`Write a character and introduce them, or take a ready-made one.${step.gathered ? '' : t` Meanwhile ${referee}, as Referee, says how you met.`}`;
    case 'opening':
      return t`${referee}, as Referee, open the Scenario.${seen.scenario > 1 ? t` Or stop here for today: ${command('game pause')} keeps everything.` : ''}`;
    case 'story':
      return storyPrompt(seen, step.posed);
    case 'challenge':
      return challengePrompt(seen, step);
    case 'last-chance':
      return t`${bold(nameOf(seen, step.challenge.seat))} may die of this. A Charm spent on a Miracle would save them.`;
    case 'verdict':
      return t`${referee}, as Referee, say whether ${bold(nameOf(seen, step.challenge.seat))} lives.`;
    case 'plea':
      return t`${referee}, as Referee, say whether the Miracle may reach that far.`;
    case 'epilogues':
      return 'Each of you, tell what your character does next.';
    case 'closing':
      return t`${referee}, as Referee, close the story.`;
    case 'vote':
      return t`Add to the ending if you wish. Then vote, ${step.secret ? 'in secret' : 'openly'}: who best answered the Theme, ${theme}?`;
    case 'tie':
      return t`The vote is tied. ${referee}, as Referee, choose.`;
    case 'over':
      return 'The campaign is over.';
  }
}

function castingControls(seen: Seen): Control[] {
  if (uncast(seen).length === 0) return [];
  const draft = draftOf(seen, seen.me);
  if (!draft) return [{ action: 'write', style: 'primary' }, { action: 'ready' }];
  const rewrite: Control = { action: 'write', label: 'Change who they are' };
  if (draft.fears.length === 0) return [{ action: 'traits', style: 'primary' }, rewrite];
  return [{ action: 'introduce', style: 'primary' }, rewrite, { action: 'traits' }];
}

/** Shown only while somebody could use them. */
function charmControls(seen: Seen): Control[] {
  const charmed = storyOf(seen) ? present(seen).filter(({ charms }) => charms > 0) : [];
  const isLow = seen.spent.length > seen.bowl.length;
  return [
    ...(charmed.some(({ seat }) => isWithinReach(seen, seat)) ? [{ action: 'miracle' }] : []),
    ...(charmed.length > 0 && isLow ? [{ action: 'refill' }] : []),
  ];
}

function controlsFor(seen: Seen, step: Step): Control[] {
  const among = (action: string): Control[] =>
    'candidates' in step
      ? step.candidates.map((character) => ({ action, label: nameOf(seen, character), args: { character } }))
      : [];
  switch (step.name) {
    case 'casting':
      return step.gathered ? [] : [{ action: 'gather' }];
    case 'opening':
      return [{ action: 'open', style: 'primary' }, ...(seen.scenario > 1 ? [{ action: 'story' }] : [])];
    case 'story':
      return [
        ...(present(seen).length > 0
          ? [{ action: 'challenge', style: 'primary' } as const, { action: 'prompter', atOnce: true }]
          : []),
        { action: seen.scenario === LAST_SCENARIO ? 'sumUp' : 'close' },
      ];
    case 'challenge':
      return [
        ...(picksFor(seen, step).length > 0
          ? [{ action: 'roll', label: 'Choose dice', style: 'primary' } as const]
          : []),
        ...(present(seen).length > 1 ? [{ action: 'help' }] : []),
        { action: 'decline' },
        ...(seen.me === seen.referee ? [{ action: 'fear' }, { action: 'withdraw' }] : []),
      ];
    case 'last-chance':
      return [{ action: 'accept', style: characterOf(seen, step.challenge.seat).charms > 0 ? 'danger' : undefined }];
    case 'verdict':
      return [
        { action: 'verdict', label: 'A close call', args: { fate: 'lives' } },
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
      return [{ action: 'close', style: 'primary' }];
    case 'vote':
      return among('vote');
    case 'tie':
      return among('breakTie');
    case 'over':
      return [{ action: 'story' }];
  }
}

export function view(seen: Seen): View {
  const step = stepOf(seen);
  const isOver = step.name === 'over';
  const own: Control[] = seen.me ? [{ action: 'goal' }, { action: 'notes' }, { action: 'sheets', atOnce: true }] : [];
  return {
    prompt: (isOver ? undefined : castingPrompt(seen)) ?? promptFor(seen, step),
    board: boardOf(seen),
    hand: seen.me ? handOf(seen) : undefined,
    controls: [
      ...(step.name === 'casting' ? castingControls(seen) : []),
      ...controlsFor(seen, step),
      ...charmControls(seen),
      ...(claims(seen).length > 0 ? [{ action: 'veto' }] : []),
      ...(step.name === 'casting' || isOver ? [] : castingControls(seen)),
      ...(step.name === 'vote' || step.name === 'tie' ? [] : own),
    ],
  };
}
