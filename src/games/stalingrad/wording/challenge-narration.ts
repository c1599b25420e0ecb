import {
  bold,
  compact,
  count,
  dice,
  join,
  type Line,
  line,
  listed,
  type Phrase,
  signed,
  t,
} from '../../../engine/index.ts';
import { COMPLICATION, ROUTINE } from '../campaign.ts';
import type { ChallengeEvent, Modifier } from '../events.ts';
import { situationById } from '../situations.ts';
import { aDie, dieName, difficultyName, lethality, someDice } from './phrases.ts';
import { sceneOf } from './scenes.ts';

type Of<Type> = Extract<ChallengeEvent, { type: Type }>;

function posed(event: Of<'posed'>): Line {
  const { party, task, stakes, difficulty } = event;
  const names = listed(party.map(({ name }) => bold(name)));
  if (difficulty === ROUTINE)
    return line('story', t`${task}\nFor ${names} this is routine. It is done, and costs no die.`);
  const terms = t`It falls to ${names}${party.length > 1 ? ', in turn' : ''}. ${difficultyName(difficulty)}. ${lethality(event)}.`;
  return line('story', t`${task}\nAt stake: ${stakes}\n${terms}`, { gist: t`${task}` });
}

function took({ who, bowl, own, pocketed, emptied }: Of<'took'>): Line {
  const deeds = compact([
    bowl.length > 0 && t`takes ${someDice(bowl)} from the bowl`,
    own.length > 0 && t`uses ${someDice(own)} of their own`,
    pocketed && `pockets ${aDie(pocketed)}`,
  ]);
  const text = t`${who.name} ${listed(deeds)}.`;
  return emptied ? line('dice', t`${text} ${bold('The bowl is empty.')}`) : line('dice', text, { fleeting: true });
}

function modifier({ source, amount, helper, trait }: Modifier): Phrase {
  if (source === 'help') return t`${signed(amount)} (help from ${helper ?? ''})`;
  return t`${signed(amount)} (${helper ? t`${helper}’s ` : ''}${source}: ${trait ?? ''})`;
}

function rolled({ who, dice: sides, faces, modifiers, total, difficulty, succeeded, reveals }: Of<'rolled'>): Line {
  const thrown = join([t`${sides.map(dieName).join(', ')}: ${dice(faces)}`, ...modifiers.map(modifier)], ' ');
  const against =
    difficulty === COMPLICATION ? '' : ` Total ${total < 0 ? signed(total) : total}, needing ${difficulty}.`;
  const result = bold(t`${who.name} ${succeeded ? 'succeeds' : 'fails'}.`);
  return line('dice', t`${thrown}.${against} ${result}`, { gist: result, ...(reveals && { reveals }) });
}

export function narrateChallenge(event: ChallengeEvent): Line {
  switch (event.type) {
    case 'posed':
      return posed(event);
    case 'withdrawn':
      return line('decree', 'The Referee withdraws the challenge. Any lent die goes back.');
    case 'dread-ruled': {
      const touches = t`For ${event.who.name}, this touches a fear${event.fear ? t` (${event.fear})` : ''}`;
      return line(
        'dice',
        event.facing ? t`${touches}: ${signed(-event.penalty)} on the roll.` : t`${touches}, so they cannot help.`,
        { fleeting: true },
      );
    }
    case 'dread-lifted':
      return line('decree', t`The Referee rules that, for ${event.who.name}, this touches no fear.`);
    case 'helped': {
      const gift = `${event.die ? aDie(event.die) : '+1'}${event.strong ? ' and a strength' : ''}`;
      const help = t`${bold(event.who.name)} helps ${event.helped.name}`;
      return line('story', t`${help}, with ${gift}: “${event.how}”`, { gist: t`${help}.` });
    }
    case 'help-vetoed':
      return line(
        'decree',
        t`The Referee rules that ${event.who.name} cannot help.${event.die ? ` The ${dieName(event.die)} goes back.` : ''}`,
      );
    case 'strength-refused':
      return line(
        'decree',
        t`The Referee rules that the strength of ${event.who.name} does not apply.${event.fails ? t` ${bold('Without it, the roll fails.')}` : ''}`,
      );
    case 'declined':
      return line(
        'story',
        t`${event.who.name} ${event.silent ? 'hesitates, and the moment passes. That counts as declining, and cannot kill' : 'declines, and takes what follows'}.`,
      );
    case 'took':
      return took(event);
    case 'rolled':
      return rolled(event);
    case 'came-through':
      return line('story', situationById(event.situation).relief, { fleeting: true });
    case 'refilled':
      return line(
        'dice',
        t`${bold(event.who.name)} spends a Charm, and the bowl regains ${count(event.dice.length, 'die', 'dice')}.`,
      );
    case 'miracle':
      return line('story', t`${bold(event.who.name)} spends a Charm on a Miracle: “${event.how}”`, {
        highlight: true,
        weight: 3,
      });
    case 'pleaded':
      return line('story', t`${bold(event.who.name)} asks for a Miracle that reaches further back: “${event.how}”`);
    case 'plea-refused':
      return line('story', t`It is too late to mend that. ${event.who.name} spends no Charm.`);
    case 'accepted':
      return line('story', t`${event.who.name} spends no Charm.`);
    case 'spared':
      return line(
        'story',
        t`${event.silent ? 'No word is given, and silence does not kill.' : 'It was a close call.'} ${event.who.name} lives.`,
      );
    case 'died': {
      const lost = event.charms > 0 ? ` ${count(event.charms, 'Charm')} went unspent.` : '';
      return line(
        'story',
        t`${bold(t`${event.who.name} is dead.`)} Stalingrad, ${sceneOf(event.scenario).date.replace('Mid', 'mid')}.${lost}`,
        { highlight: true, weight: 4 },
      );
    }
  }
}
