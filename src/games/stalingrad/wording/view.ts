import {
  bold,
  type Control,
  command,
  listed,
  type Phrase,
  player,
  signed,
  t,
  type View,
} from '../../../engine/index.ts';
import { claims, modifiersCount } from '../assistance.ts';
import { COMPLICATION, type Seen, type Story } from '../campaign.ts';
import { isWithinReach } from '../charms.ts';
import { bonusFor, lentDice, picksFor, readyHandfuls } from '../handful.ts';
import { characterOf, draftOf, nameOf, present, uncast } from '../party.ts';
import { type Step, stepOf, storyOf, type Trial } from '../step.ts';
import { LAST_SCENARIO } from '../themes.ts';
import { boardOf } from './board.ts';
import { handfulLabel } from './odds.ts';
import { lethality, someDice } from './phrases.ts';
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
  const extras = [
    ...(lent.length > 0 ? [t`${someDice(lent)} lent`] : []),
    ...(bonus === 0 ? [] : [`${signed(bonus)} on the roll`]),
  ];
  const aid = extras.length > 0 ? t`, with ${listed(extras)}` : '';
  const mayHelp = present(seen).length > 1 && challenge.helps.length === 0 && seen.me !== challenge.seat;
  const others = mayHelp ? ' Others may lend a hand before the roll.' : '';
  return t`${name} needs a total of ${bold(danger.difficulty)}${aid}. ${lethality(danger)}.${others}`;
}

/** Whoever lives to bear the cost of the last danger. */
function aftermath(seen: Seen, { danger }: Story): Phrase {
  const losers = (danger?.challenges ?? []).filter(({ result }) => result === 'failed' || result === 'declined');
  if (!danger || losers.length === 0) return '';
  const names = listed(losers.map(({ seat }) => nameOf(seen, seat)));
  return t`It went badly for ${names}. At stake: ${danger.stakes}\nTell what follows with ${command('say')}.\n\n`;
}

function storyPrompt({ scenario, referee }: Seen, posed: number): Phrase {
  const next = t`${player(referee)}, as Referee,`;
  if (scenario === LAST_SCENARIO)
    return t`The battle is past. ${next} sum up when you are ready. Dangers are optional.`;
  if (scenario === 1) return t`${next} pose a danger or close the Scenario. This first one needs none.`;
  if (posed === 0) return t`${next} pose the first of about ${ENOUGH_DANGERS} dangers.`;
  const then = posed < ENOUGH_DANGERS ? 'pose the next' : 'close the Scenario when it has run its course';
  return t`Dangers so far: ${posed} of about ${ENOUGH_DANGERS}. ${next} ${then}.`;
}

function castingPrompt(seen: Seen): Phrase | undefined {
  if (!seen.me || !uncast(seen).includes(seen.me)) return undefined;
  const draft = draftOf(seen, seen.me);
  if (!draft) return 'Write a character, or take a ready-made one.';
  return draft.fears.length > 0
    ? 'Last, introduce them to the others.'
    : 'Next, give them three strengths and two fears.';
}

/** No step waits for a second character, so its player has to be told that one is welcome. */
function invitation(seen: Seen): Phrase {
  const players = uncast(seen).map((seat) => player(seat));
  if (players.length === 0 || seen.scenario === LAST_SCENARIO) return '';
  return t`\n${listed(players)} may play on with a new character, now or later.`;
}

function promptFor(seen: Seen, step: Step): Phrase {
  const referee = player(seen.referee);
  const theme = seen.telling ? bold(THEME_NAMES[seen.telling.theme]) : '';
  switch (step.name) {
    case 'casting':
      if (uncast(seen).length === 0) return t`${referee}, as Referee, say how chance threw them together.`;
      return t`Players, write a character or take a ready-made one.${step.gathered ? '' : t`\n${referee}, as Referee, say how they met.`}`;
    case 'opening':
      return t`${referee}, as Referee, open the Scenario.${seen.scenario > 1 ? t` Or stop here for today: ${command('game pause')} keeps everything.` : ''}`;
    case 'story':
      return t`${aftermath(seen, step)}${storyPrompt(seen, step.posed)}`;
    case 'challenge':
      return challengePrompt(seen, step);
    case 'last-chance':
      return t`${bold(nameOf(seen, step.challenge.seat))} may die of this. A Charm spent on a Miracle would save them.`;
    case 'verdict':
      return t`${referee}, as Referee, say whether ${bold(nameOf(seen, step.challenge.seat))} lives.`;
    case 'plea':
      return t`${referee}, as Referee, say whether the Miracle may reach that far.`;
    case 'epilogues':
      return `Each of you, tell what your character does next${uncast(seen).length > 0 ? ', or how they are remembered' : ''}.`;
    case 'closing':
      return t`${referee}, as Referee, close the last Scenario.`;
    case 'vote':
      return t`Add to the ending with ${command('say')} if you wish. Then vote, ${step.secret ? 'in secret' : 'openly'}: who best answered the Theme, ${theme}?${invitation(seen)}`;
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

function rollControls(seen: Seen, trial: Trial): Control[] {
  const isOnlooker = seen.me !== null && seen.me !== trial.challenge.seat;
  if (isOnlooker || picksFor(seen, trial).length === 0) return [];
  const ready = readyHandfuls(seen, trial).map(
    (dice): Control => ({ action: 'roll', label: handfulLabel(trial, dice), args: { dice }, atOnce: true }),
  );
  const label = modifiersCount(seen) ? 'Choose dice, or use a strength' : 'Choose dice';
  return [...ready, { action: 'roll', label, style: 'primary' }];
}

function controlsFor(seen: Seen, step: Step): Control[] {
  const among = (action: string): Control[] =>
    'candidates' in step
      ? step.candidates.map((character) => ({ action, label: nameOf(seen, character), args: { character } }))
      : [];
  switch (step.name) {
    case 'casting':
      return step.gathered ? [] : [{ action: 'gather', style: uncast(seen).length === 0 ? 'primary' : undefined }];
    case 'opening':
      return [{ action: 'open', style: 'primary' }, ...(seen.scenario > 1 ? [{ action: 'story' }] : [])];
    case 'story':
      return [
        ...(present(seen).length > 0
          ? [{ action: 'prompter', atOnce: true, style: 'primary' } as const, { action: 'challenge' }]
          : []),
        { action: seen.scenario === LAST_SCENARIO ? 'sumUp' : 'close' },
      ];
    case 'challenge':
      return [
        ...rollControls(seen, step),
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
      return among(step.secret ? 'ballot' : 'vote');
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
