import { bold, capital, compact, join, listed, type Phrase, type Text, t } from '../../../engine/index.ts';
import { CLASSES, type Class, type Episode, type Extra, rangeFor } from '../rules/episode.ts';
import { totalsIn } from '../rules/odds.ts';
import { hasNkvd, hasPrisoners, type PublicState } from '../state.ts';
import { firstLines, plural, spans, titleOf } from './terms.ts';

/** The extras that change a fate roll. */
const EXTRA_NOTES: Partial<Record<Extra, string>> = {
  requisition: 'Grain is requisitioned: peasants and workers roll a die, and if it is odd lose a pip (one safe total).',
  'party-rations': 'The Party feeds its own: supporters of Stalin or Trotsky gain a pip (one safe total).',
  gulag: 'A miss by one means the gulag, a labour camp.',
  trotskyists: 'Trotsky’s supporters are hunted, and lose two pips (two safe totals).',
};

/** Classes with the same odds share a line. Given a class in play, odds that touch nobody in it are left out. */
export function oddsLines(episode: Episode, board?: PublicState): Text[] {
  const oddsOf = (rank: Class): string => spans(totalsIn(rangeFor(episode, rank)));
  const ranks = CLASSES.filter((rank) => rank !== 'nkvd' || !board || hasNkvd(board));
  const lines = [...new Set(ranks.map(oddsOf))].map(
    (odds) => t`${bold(odds)} ${listed(ranks.filter((rank) => oddsOf(rank) === odds).map(plural))}`,
  );
  const { prisoner } = episode.odds;
  return prisoner && (!board || hasPrisoners(board))
    ? [...lines, t`${bold(spans(totalsIn(prisoner)))} prisoners, as well as their class’s`]
    : lines;
}

export const warnings = ({ extras }: Episode): string[] => compact(extras.map((extra) => EXTRA_NOTES[extra]));

function rulesOf(episode: Episode): string {
  const odds = [...CLASSES, 'prisoner' as const].flatMap((column) => {
    const range = episode.odds[column];
    return range ? [`${column} ${spans(totalsIn(range))}`] : [];
  });
  const extras = episode.extras.length > 0 ? ` ${capital(episode.extras.join(', '))}.` : '';
  return `${odds.join(', ')}.${extras}`;
}

/** One line, for a teacher who is checking a sheet. */
function outline(episode: Episode, index: number, before?: Episode): Text {
  const rules = rulesOf(episode);
  return before && rulesOf(before) === rules
    ? t`${index + 1}. ${titleOf(episode)}: same odds.`
    : t`${index + 1}. ${bold(titleOf(episode))}: ${rules}`;
}

const MOST_OUTLINES = 12;

/** Odds and extras that are as in `inUse` are left out, so that the changes stand out. */
export function outlines(sheet: readonly Episode[], from: number, inUse: readonly Episode[] = []): Phrase[] {
  const lines = sheet.slice(from).map((episode, index) => outline(episode, from + index, inUse[from + index]));
  return firstLines(MOST_OUTLINES, lines);
}

export function briefing(episode: Episode, board?: PublicState): Text {
  const odds = join(['To survive, on two dice:', ...oddsLines(episode, board), ...warnings(episode)], '\n');
  return join(compact([episode.synopsis, odds]), '\n\n');
}
