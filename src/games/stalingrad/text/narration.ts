import {
  bold,
  compact,
  count,
  dice,
  italic,
  join,
  type Line,
  line,
  listed,
  narrateWith,
  type Phrase,
  player,
  type Section,
  signed,
  speech,
  t,
} from '../../../engine/index.ts';
import type { Event, Modifier, Place, Plan } from '../events.ts';
import type { PlayerView } from '../observe.ts';
import { COMPLICATION, ROUTINE } from '../rules/difficulty.ts';
import { situationById } from '../rules/situations.ts';
import type { Strand } from '../rules/themes.ts';
import { living, type Table } from '../state.ts';
import { aDie, dieName, fieldName, lethality, portrait, semicolons, someDice, THE_REFEREE } from './phrases.ts';
import { STRANDS, scenarioTitle, sceneOf, THEME_NAMES } from './scenarios.ts';

const highlight = true;

const PLACES = { bowl: 'the bowl', spent: 'the spent pile', box: 'outside the game' };

const placeName = (place: Place): Phrase => (typeof place === 'string' ? PLACES[place] : t`the pool of ${place.name}`);

const MEANS = {
  vote: '',
  alone: 'As the only one there, ',
  referee: 'By the Referee’s casting vote, ',
  lots: 'By lot, ',
};

/** A strength is always named, since the Referee may refuse it. A fear is named when it may be news. */
function reason({ source, helper, trait }: Modifier, reveals: boolean): Phrase {
  if (source === 'fear') return reveals && trait ? t`fear: ${trait}` : 'fear';
  return join(compact([helper, trait]), ': ');
}

const strandName = (strand: Strand): string => STRANDS[strand].title.toLowerCase();

const PLANNED: Record<Plan, string> = {
  roll: 'It will be done when your turn comes.',
  help: 'Your help is promised, until this Scenario closes.',
  vote: 'Your vote will be cast when the Scenario closes.',
  danger: 'It is lined up, and follows at once if this danger goes well. Otherwise it waits for you.',
};

export const narrate = narrateWith<Event>({
  'scenario-began': ({ scenario }) => line('chapter', scenarioTitle(scenario)),
  'scene-set': ({ scenario }) =>
    line('story', t`${bold(`${sceneOf(scenario).date}.`)} ${sceneOf(scenario).text}`, { highlight }),
  'referee-seated': ({ referee, elsewhere }) =>
    line('note', t`${player(referee)} is the Referee.${elsewhere ? t` ${elsewhere} is elsewhere for now.` : ''}`),
  drafted: ({ complete }) =>
    line('note', complete ? 'Your character’s sheet is complete.' : 'You have begun your character.'),
  introduced({ who, background, personality, strengths, fears, brings }) {
    const arrival = brings ? t`\nThey join the others, with ${aDie(brings)}.` : '';
    const traits = t`Good at: ${semicolons(strengths)}. Afraid of: ${semicolons(fears)}.${arrival}`;
    const heading = t`${bold(who.name)}, played by ${player(who.seat)}`;
    const text = join([heading, ...portrait({ background, personality }), traits], '\n');
    return line('story', text, { highlight, reveals: true });
  },
  redealt: ({ who }) =>
    line('note', t`Part of a character was erased, and has been dealt afresh. They go on as ${bold(who.name)}.`),
  noted: ({ who, notes }) =>
    line('note', t`The notes of ${who.name} ${notes ? t`now read: ${notes}` : 'are cleared.'}`),
  spoke: ({ who, words }) => speech(who?.name ?? THE_REFEREE, words),
  opened({ scenario, theme, strand, written }) {
    const gist = t`Theme: ${bold(THEME_NAMES[theme])}`;
    const text = written
      ? t`${gist} (${strandName(strand)}).`
      : t`${sceneOf(scenario).more}\n${gist}. ${italic(STRANDS[strand].text)}`;
    return line('story', text, { highlight, gist: t`${gist}.` });
  },
  'pools-filled': ({ bowl }) => line('dice', `Bowl: ${bowl.length} dice.`, { fleeting: true }),
  posed(event) {
    const { party, isEveryone, task, stakes, difficulty, written } = event;
    const names = listed(party.map(({ name }) => bold(name)));
    const telling = t`${written ? '' : t`${task}\n`}${stakes ? t`At stake: ${stakes}\n` : ''}`;
    if (difficulty === ROUTINE) return line('story', t`${telling}For ${names} this is routine, and costs no die.`);
    const need = isEveryone ? t`${bold('Everyone')} needs` : t`${names} ${party.length > 1 ? 'each need' : 'needs'}`;
    const terms = t`${need} ${difficulty}.${event.lethal ? ` ${lethality(event)}.` : ''}`;
    return line('story', t`${telling}${terms}`);
  },
  withdrawn: () => line('decree', 'The Referee withdraws the challenge. Any lent die goes back.'),
  'dread-ruled'({ who, fear, facing, penalty }) {
    const touches = t`For ${who.name}, this touches a fear${fear ? t` (${fear})` : ''}`;
    const text = facing ? t`${touches}: ${signed(-penalty)} on the roll.` : t`${touches}, so they cannot help.`;
    return line('dice', text, { fleeting: true });
  },
  'dread-lifted': ({ who }) => line('decree', t`The Referee rules that, for ${who.name}, this touches no fear.`),
  helped({ die, strong, who, helped }) {
    const gift = `${die ? aDie(die) : '+1'}${strong ? ' and a strength' : ''}`;
    return line('dice', t`${who.name} helps ${helped.name}, with ${gift}.`);
  },
  'help-vetoed': ({ who, die }) =>
    line('decree', t`The Referee rules that ${who.name} cannot help.${die ? ` The ${dieName(die)} goes back.` : ''}`),
  'strength-refused': ({ who, fails }) =>
    line(
      'decree',
      t`The Referee rules that the strength of ${who.name} does not apply.${fails ? t` ${bold('Without it, the roll fails.')}` : ''}`,
    ),
  declined: ({ who, silent }) =>
    line('story', t`${who.name} ${silent ? 'has not answered, which declines and cannot kill' : 'declines'}.`),
  took({ who, bowl, own, pocketed }) {
    const deeds = compact([
      bowl.length > 0 && t`takes ${someDice(bowl)} from the bowl`,
      own.length > 0 && t`uses ${someDice(own)} of their own`,
      pocketed && `pockets ${aDie(pocketed)}`,
    ]);
    return line('dice', t`${who.name} ${listed(deeds)}.`, { fleeting: true });
  },
  emptied: () => line('dice', bold('The bowl is empty.')),
  rolled({ who, dice: sides, faces, modifiers, total, difficulty, succeeded, reveals, written }) {
    const added = modifiers.map((each) => t`${signed(each.amount)} (${reason(each, reveals)})`);
    const thrown = join([t`${sides.map(dieName).join('+')}: ${dice(faces)}`, ...added], ' ');
    const against = difficulty === COMPLICATION ? '' : ` = ${total < 0 ? signed(total) : total} vs ${difficulty}`;
    const gist = bold(t`${who.name} ${succeeded ? 'succeeds' : 'fails'}.`);
    const result = written ? bold(succeeded ? 'Success.' : 'Failure.') : gist;
    return line('dice', t`${thrown}${against}. ${result}`, { gist, ...(reveals && { reveals }) });
  },
  'came-through': ({ situation }) => line('story', situationById(situation).relief, { fleeting: true }),
  refilled: ({ who, dice }) =>
    line('dice', t`${bold(who.name)} spends a Charm, and the bowl regains ${count(dice.length, 'die', 'dice')}.`),
  miracle: ({ who }) => line('story', t`${bold(who.name)} spends a Charm on a Miracle.`, { highlight, weight: 3 }),
  pleaded: ({ who }) => line('story', t`${bold(who.name)} asks for a Miracle that reaches further back.`),
  'plea-refused': ({ who }) => line('story', t`It is too late to mend that. ${who.name} spends no Charm.`),
  accepted: ({ who }) => line('story', t`${who.name} spends no Charm.`),
  spared: ({ silent, who }) =>
    line(
      'story',
      t`${silent ? 'No word is given, and silence does not kill.' : 'The Referee rules it a close call.'} ${who.name} lives.`,
    ),
  died({ charms, who, scenario }) {
    const lost = charms > 0 ? ` ${count(charms, 'Charm')} went unspent.` : '';
    const date = sceneOf(scenario).date.replace('Mid', 'mid');
    return line('story', t`${bold(t`${who.name} is dead.`)} Stalingrad, ${date}.${lost}`, { highlight, weight: 4 });
  },
  'goal-reached': ({ who, goal }) =>
    line('story', t`${bold(who.name)} has reached their Goal, and gains a Charm: “${goal}”`, {
      highlight,
      weight: 3,
      reveals: true,
    }),
  'epilogues-called': () => line('story', 'The dice are put away. What is left is the rest of your lives.'),
  'epilogue-told': ({ who, words }) => ({ ...speech(who.name, words), highlight }),
  closed({ scenario, theme, strand, written }) {
    const text = written
      ? `Closing image: ${strandName(strand)}.`
      : t`The Scenario closes with another image of its Theme, ${bold(THEME_NAMES[theme])}. ${italic(STRANDS[strand].text)}`;
    return line('story', text, { reveals: true, gist: t`Scenario ${scenario} closes.` });
  },
  'vote-called': ({ theme }) =>
    line('story', `The players vote on whose character best played to the Theme, ${THEME_NAMES[theme]}.`),
  voted: ({ voter, choice }) => line('dice', t`${player(voter)} votes for ${choice.name}.`, { fleeting: true }),
  balloted: () => line('note', 'Your ballot is cast. Only the totals will be shown.'),
  counted({ totals }) {
    const shares = totals.flatMap(({ who, votes, voters }) =>
      votes > 0 ? [t`${who.name} ${voters ? t`(${join(voters.map(player))})` : votes}`] : [],
    );
    const isSecret = totals.some(({ voters }) => !voters);
    return line('dice', t`Votes: ${shares.length > 0 ? join(shares) : 'none'}.`, isSecret ? { reveals: true } : {});
  },
  honoured({ who, theme, charm, by }) {
    const prize = charm ? 'gains a Charm' : 'has the last honour';
    const text = t`${MEANS[by]}${bold(who.name)} ${prize} for ${THEME_NAMES[theme]}.`;
    return line('story', text, { highlight, weight: 2 });
  },
  'nobody-honoured': () => line('story', 'Nobody is left here to answer the Theme.', { highlight }),
  joined: ({ seat }) =>
    line('note', t`${player(seat)} may write a character or take a ready-made one, and come in at any time.`),
  departed(event) {
    const dice = event.dice.length > 0 ? t` They leave ${someDice(event.dice)} in the bowl.` : '';
    return line('story', t`${bold(event.who.name)} goes their own way, and is not seen again.${dice}`, { highlight });
  },
  called: ({ who, against, voices, needed }) =>
    line(
      'story',
      t`${who.name} calls for ${bold(against.name)} to be cast out: ${voices} of the ${needed} voices needed.`,
    ),
  relented: ({ who, against }) => line('story', t`${who.name} would let ${against.name} stay.`),
  'cast-out'(event) {
    const dice = event.dice.length > 0 ? t` They leave ${someDice(event.dice)} in the bowl.` : '';
    return line('story', t`${bold(t`${event.who.name} is cast out.`)}${dice}`, { highlight, weight: 4 });
  },
  planned: ({ plan }) => line('note', PLANNED[plan]),
  unplanned: () => line('note', 'It is taken back.'),
  'die-corrected': ({ die, from, to }) =>
    line('decree', t`Correction: the Referee moves ${aDie(die)} from ${placeName(from)} to ${placeName(to)}.`),
  'charms-corrected': ({ who, from, to }) =>
    line('decree', t`Correction: ${who.name} had ${count(from, 'Charm')}, and now has ${to}.`),
  'sheet-corrected': ({ who, field, words }) =>
    line(
      'decree',
      t`Correction to the sheet of ${who.name}, under ${fieldName(field)}${words ? t`: ${words}` : '. It stays secret.'}`,
    ),
});

/** A turning point, with what its player wrote. */
function retold(event: Event, { speaker, text }: Line): Phrase {
  if (event.type === 'miracle') return t`${text} “${event.how}”`;
  return speaker ? t`${bold(speaker)}: ${text}` : text;
}

export function storySoFar(events: readonly Event[], seen: PlayerView): Section[] {
  const chapters: { title: string; lines: Phrase[] }[] = [];
  for (const event of events) {
    const told = narrate(event, seen, 0);
    if (event.type === 'scenario-began') chapters.push({ title: scenarioTitle(event.scenario), lines: [] });
    else if (told.highlight) chapters.at(-1)?.lines.push(retold(event, told));
  }
  return chapters;
}

export function summary(table: Table): Phrase {
  const names = living(table).map(({ name }) => bold(name));
  if (names.length === 0) return 'The battle is over. None of them lived to see the river open.';
  const dead = table.deaths === 0 ? 'None of them died.' : `${count(table.deaths, 'companion')} did not.`;
  return t`The battle is over. ${listed(names)} lived to see the river open. ${dead}`;
}
