import {
  bold,
  count,
  italic,
  join,
  type Line,
  line,
  listed,
  type Phrase,
  player,
  type Section,
  speech,
  t,
} from '../../../engine/index.ts';
import type { Table } from '../campaign.ts';
import type { Event, Place } from '../events.ts';
import { living } from '../party.ts';
import { narrateChallenge } from './challenge-narration.ts';
import { aDie, fieldName, portrait, semicolons, someDice, THE_REFEREE } from './phrases.ts';
import { scenarioTitle, sceneOf } from './scenes.ts';
import { STRANDS, THEME_NAMES } from './strands.ts';

type Of<Type> = Extract<Event, { type: Type }>;

const highlight = true;

const PLACES = { bowl: 'the bowl', spent: 'the spent pile', box: 'outside the game' };

const placeName = (place: Place): Phrase => (typeof place === 'string' ? PLACES[place] : t`the pool of ${place.name}`);

function introduced({ who, background, personality, strengths, fears, brings }: Of<'introduced'>): Line {
  const arrival = brings ? t`\nThey join the others, with ${aDie(brings)}.` : '';
  const traits = t`Good at: ${semicolons(strengths)}. Afraid of: ${semicolons(fears)}.${arrival}`;
  return line(
    'story',
    join([t`${bold(who.name)}, played by ${player(who.seat)}`, ...portrait({ background, personality }), traits], '\n'),
    {
      highlight,
      reveals: true,
    },
  );
}

const MEANS: Record<Of<'honoured'>['by'], string> = {
  vote: 'By the vote',
  alone: 'As the only one there',
  referee: 'By the Referee’s casting vote',
  lots: 'By lot',
};

function honoured({ who, theme, charm, by }: Of<'honoured'>): Line {
  const prize = charm ? 'gains a Charm' : 'has the last honour';
  return line('story', t`${MEANS[by]}, ${bold(who.name)} ${prize} for the Theme of ${THEME_NAMES[theme]}.`, {
    highlight,
  });
}

export function narrate(event: Event): Line {
  switch (event.type) {
    case 'scenario-began':
      return line('chapter', scenarioTitle(event.scenario));
    case 'scene-set':
      return line('story', t`${bold(`${sceneOf(event.scenario).date}.`)} ${sceneOf(event.scenario).text}`, {
        highlight,
        weight: 2,
      });
    case 'referee-seated':
      return line(
        'note',
        t`${player(event.referee)} is the Referee.${event.elsewhere ? t` ${event.elsewhere} is elsewhere for now.` : ''}`,
      );
    case 'drafted':
      return line('note', event.complete ? 'Your character’s sheet is complete.' : 'You have begun your character.');
    case 'introduced':
      return introduced(event);
    case 'redealt':
      return line(
        'note',
        t`Part of a character was erased, and has been dealt afresh. They go on as ${bold(event.who.name)}.`,
      );
    case 'noted':
      return line(
        'note',
        t`The notes of ${event.who.name} ${event.notes ? t`now read: ${event.notes}` : 'are cleared.'}`,
      );
    case 'spoke':
      return speech(event.who?.name ?? THE_REFEREE, event.words);
    case 'opened': {
      const theme = t`The Theme of Scenario ${event.scenario} is ${bold(THEME_NAMES[event.theme])}.`;
      return line('story', t`${theme} ${italic(STRANDS[event.strand].text)}`, { highlight, gist: theme });
    }
    case 'pools-filled':
      return line(
        'dice',
        `The shared bowl is filled with ${event.bowl.length} dice. Each character also has a d6 of their own.`,
        { fleeting: true },
      );
    case 'goal-reached':
      return line('story', t`${bold(event.who.name)} has reached their Goal, and gains a Charm: “${event.goal}”`, {
        highlight,
        weight: 3,
        reveals: true,
      });
    case 'epilogues-called':
      return line('story', 'The dice are put away. What is left is the rest of your lives.');
    case 'epilogue-told':
      return line('story', t`${bold(event.who.name)}, ${event.alive ? 'afterwards' : 'remembered'}: ${event.words}`, {
        highlight,
      });
    case 'closed': {
      const strand = t`Scenario ${event.scenario} closes on the other side of its Theme, ${bold(THEME_NAMES[event.theme])}.`;
      return line('story', t`${strand} ${italic(STRANDS[event.strand].text)}`, {
        reveals: true,
        gist: t`Scenario ${event.scenario} closes.`,
      });
    }
    case 'voted':
      return line('dice', t`${player(event.voter)} votes for ${event.choice.name}.`);
    case 'balloted':
      return line('note', 'Your ballot is cast. Only the totals will be shown.');
    case 'counted':
      return line('dice', t`The count: ${join(event.totals.map(({ who, votes }) => t`${who.name} ${votes}`))}.`, {
        reveals: true,
      });
    case 'honoured':
      return honoured(event);
    case 'nobody-honoured':
      return line('story', 'Nobody is left here to answer the Theme.', { highlight });
    case 'joined':
      return line(
        'note',
        t`${player(event.seat)} may write a character or take a ready-made one, and come in at any time.`,
      );
    case 'departed': {
      const dice = event.dice.length > 0 ? t` They leave ${someDice(event.dice)} in the bowl.` : '';
      return line('story', t`${bold(event.who.name)} goes their own way, and is not seen again.${dice}`, { highlight });
    }
    case 'die-corrected':
      return line(
        'decree',
        t`Correction: the Referee moves ${aDie(event.die)} from ${placeName(event.from)} to ${placeName(event.to)}.`,
      );
    case 'charms-corrected':
      return line(
        'decree',
        t`Correction: ${event.who.name} had ${count(event.from, 'Charm')}, and now has ${event.to}.`,
      );
    case 'sheet-corrected':
      return line(
        'decree',
        t`Correction to the sheet of ${event.who.name}, under ${fieldName(event.field)}${event.words ? t`: ${event.words}` : '. It stays secret.'}`,
      );
    default:
      return narrateChallenge(event);
  }
}

export function storySoFar(events: readonly Event[]): Section[] {
  const chapters: { title: string; lines: Phrase[] }[] = [];
  for (const event of events) {
    const told = narrate(event);
    if (event.type === 'scenario-began') chapters.push({ title: scenarioTitle(event.scenario), lines: [] });
    else if (told.highlight) chapters.at(-1)?.lines.push(told.text);
  }
  return chapters;
}

export function summary(table: Table): Phrase {
  const names = living(table).map(({ name }) => bold(name));
  if (names.length === 0) return 'The battle is over. None of them lived to see the river open.';
  const dead = table.deaths === 0 ? 'None of them died.' : `${count(table.deaths, 'companion')} did not.`;
  return t`The battle is over. ${listed(names)} lived to see the river open. ${dead}`;
}
