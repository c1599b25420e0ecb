import {
  bold,
  command,
  compact,
  count,
  dice,
  howMany,
  join,
  line,
  listed,
  type Narration,
  type Phrase,
  sum,
  type Text,
  t,
} from '../../../engine/index.ts';
import type { Digest, Entry } from '../events.ts';
import type { CharacterId } from '../rules/character.ts';
import { isWon, loserOf, winnerOf } from '../rules/contest.ts';
import { CLASSES, type Class } from '../rules/episode.ts';
import { isSwapped } from '../rules/fate.ts';
import { fortuneFor, isCaught, isKilledFleeing } from '../rules/gambles.ts';
import { margin } from '../rules/odds.ts';
import { characterOf, type Fate, type Gamble, type PublicState, type Question } from '../state.ts';
import { contestText, fortuneText, throwOf } from './deeds.ts';
import { boldName, CLASS_NAMES, FACTION_NAMES, nameOf, namesOf, spans, upTo } from './terms.ts';

const MOST_DEAD = 16;
const MOST_OTHERS = 6;

export const FATE_NAMES: Readonly<Record<Fate, string>> = { lives: 'Lives', gulag: 'The gulag', dies: 'Dies' };

const MARGINS = {
  brush: 'It was a brush with death.',
  comfortable: 'It was comfortable.',
  hard: 'It was not easy.',
};

function verdictText(entry: Entry): Text {
  const verdict = bold(`${FATE_NAMES[entry.fate]}.`);
  if (entry.switched) return t`${verdict} A switch of fates decided it.`;
  return entry.fate === 'lives' ? t`${verdict} ${MARGINS[margin(sum(entry.dice), entry.safe)]}` : verdict;
}

export function entryText(board: PublicState, entry: Entry): Text {
  const levy = entry.levy
    ? t` draws ${dice([entry.levy])} for grain (${entry.levy % 2 ? 'a pip lost' : 'spared'}),`
    : '';
  const rolls = entry.first === undefined ? 'rolls' : 're-rolls';
  const caveat = isSwapped(board, entry.who)
    ? ' But fates are switched: this one goes to the other character, and theirs comes here when the event closes.'
    : '';
  return t`${boldName(board, entry.who)}${levy} needs ${spans(entry.safe)} and ${rolls} ${dice(entry.dice)} = ${sum(entry.dice)}. ${verdictText(entry)}${caveat}`;
}

/** A result that stands, for a student who may not have seen it rolled. */
export function recordText(board: PublicState, entry: Entry): Text {
  const roller = entry.absent ? 'the teacher rolled' : 'rolled';
  const spent = entry.first === undefined ? '' : ` on your re-roll, after ${entry.first}`;
  return t`${boldName(board, entry.who)} needed ${spans(entry.safe)}, and ${roller} ${sum(entry.dice)}${spent}. ${verdictText(entry)}`;
}

/** What a sheet's row notes besides its odds and total. */
export function entryNotes({ levy, first, absent, switched, released, royalties, faction }: Entry): string[] {
  return compact([
    levy && `Requisition: rolled ${levy}.`,
    absent && 'Rolled by the teacher.',
    first && `Used a re-roll on ${first}.`,
    switched && 'A switch of fates decided it.',
    released && 'Released from the gulag.',
    royalties && 'The book won a re-roll.',
    faction && `Now supports ${FACTION_NAMES[faction]}.`,
  ]);
}

export function gambleText(board: PublicState, { kind, who, dice: faces }: Gamble): Text {
  const total = sum(faces);
  const result = {
    flight: () => (isKilledFleeing(total) ? 'is killed at the border' : 'is turned back at the border'),
    breakout: () => (isCaught(total) ? 'is caught, and serves one more event' : 'stays in the gulag'),
    fortune: () => fortuneText(fortuneFor(characterOf(board, who), total), total),
  }[kind]();
  return t`You rolled ${bold(total)}. If it stands, ${boldName(board, who)} ${result}.`;
}

export function questionText(board: PublicState, question: Question): Text {
  const name = boldName(board, question.who);
  switch (question.kind) {
    case 'reroll': {
      const { contest } = question;
      const risk = contest.over === 'battle' ? ' A beaten leader with no re-roll left risks death.' : '';
      const winner = winnerOf(contest);
      return t`${name} is losing, with ${throwOf(contest, loserOf(contest))}. ${nameOf(board, winner.who)} has ${throwOf(contest, winner)}. If that stands, ${contestText(board, contest, isWon(contest))}. Will you spend a re-roll, or keep it to save a life?${risk}`;
    }
    case 'spoils':
      return t`${name} has won the battle. You may take a re-roll from each loser, for your side. If you take none, your side gets one new one.`;
    case 'forfeit':
      return t`${name} has caught ${nameOf(board, question.thief)} stealing. Does the thief lose a re-roll, or two pips?`;
    case 'favour':
      return t`${name} is to be executed. Stalin’s favour would make it the gulag. Will you use it?`;
  }
}

/** "3 peasants, 1 Cossack". */
export const byClass = (ranks: readonly Class[]): string =>
  CLASSES.filter((rank) => ranks.includes(rank))
    .map((rank) => count(howMany(ranks, rank), CLASS_NAMES[rank]))
    .join(', ');

export const tollText = (title: Phrase, { rolled, died }: Digest): Text =>
  died.length === 0 && rolled > 1
    ? t`${bold(title)}: all ${rolled} characters lived.`
    : t`${bold(title)}: ${rolled - died.length} of ${count(rolled, 'character')} lived.`;

export function digestLine(board: PublicState, digest: Digest): Narration {
  const { died, imprisoned, resentenced = [], released, factions } = digest;
  const roll = (heading: string, ids: readonly CharacterId[], most = MOST_OTHERS): Text[] =>
    ids.length > 0 ? [t`${heading}: ${upTo(most, namesOf(board, ids))}.`] : [];
  const classOf = (id: CharacterId) => characterOf(board, id).class;
  const fallen = died.map((id) => t`${nameOf(board, id)} (${CLASS_NAMES[classOf(id)]})`);
  const dead =
    died.length > 0 && died.length <= MOST_OTHERS
      ? [t`Dead: ${listed(fallen)}.`]
      : roll(`Dead (${byClass(died.map(classOf))})`, died, MOST_DEAD);
  const arrested = imprisoned.filter((who) => !resentenced.includes(who));
  const isCut = died.length > MOST_DEAD || Math.max(imprisoned.length, released.length) > MOST_OTHERS;
  const text = join(
    compact([
      ...dead,
      ...roll('Sent to the gulag', arrested),
      ...roll('Their term starts again', resentenced),
      ...roll('Released', released),
      factions &&
        `By lot, ${count(factions.stalin, 'character now backs', 'characters now back')} Stalin, and ${factions.trotsky} Trotsky.`,
    ]),
    '\n',
  );
  const notes = compact<Phrase>([
    isCut && t`Every name is in ${command('survivor chronicle')}.`,
    factions && 'My seat shows whom yours back.',
  ]);
  return { ...line('story', text), ...(notes.length > 0 && { footnote: join(notes, ' ') }) };
}
