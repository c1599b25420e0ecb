import { compact, count, join, listed, type Phrase, player, seatsOf, t } from '../../../engine/index.ts';
import { FATES } from '../rules/terms.ts';
import type { Sentence, Verdict } from '../state.ts';
import { named, players, quoted, toFate } from './names.ts';

const STATUSES = {
  standing: 'is sentenced',
  'carried-out': 'has been taken away, sentenced',
  'brought-back': 'was taken away and brought back, sentenced',
};

export function sentenceText({ seat, fate, status }: Sentence): Phrase {
  return t`${player(seat)} ${STATUSES[status]} ${toFate(fate)}${typeof fate === 'string' ? '.' : ''}`;
}

/** Whether it is death or the Gulag, and is or will be served. */
const isFinal = ({ fate, status }: Sentence): boolean => typeof fate === 'string' && status !== 'brought-back';

export function verdictText({ enjoyed, condemned, raised, titles }: Verdict): Phrase {
  const fates = FATES.flatMap((fate) => {
    const seats = seatsOf(condemned.filter((sentence) => sentence.fate === fate && isFinal(sentence)));
    return seats.length > 0 ? [t`${listed(seats.map(named))} ${toFate(fate)}`] : [];
  });
  const opening = compact<Phrase>([
    enjoyed ? 'Stalin enjoyed the tale.' : 'Stalin did not enjoy the tale.',
    fates.length > 0 && t`He condemns ${join(fates, ', and ')}.`,
    condemned.length === 0 && 'Everybody goes home, and nobody can quite believe it.',
    raised.length > 0 && t`He raises ${listed(raised.map(named))} from the stage to the court.`,
  ]);
  const others = condemned.filter((sentence) => !isFinal(sentence)).map(sentenceText);
  const honours = titles.map(({ seat, title }) => t`${player(seat)} bears the title ${quoted(title)}`);
  return join([join(opening, ' '), ...others, ...honours], '\n');
}

export function summary({ enjoyed, condemned, raised }: Verdict, scenes: number): Phrase {
  const ended = [...new Set(seatsOf(condemned.filter(isFinal)))];
  const punished = [...new Set(seatsOf(condemned))].filter((seat) => !ended.includes(seat));
  const sentences = compact<Phrase>([
    `A tale in ${count(scenes, 'scene')}, which ${enjoyed ? 'pleased' : 'did not please'} Stalin.`,
    ended.length > 0 && t`It was the end of ${players(ended)}.`,
    punished.length > 0 && t`He passed sentence on ${players(punished)}.`,
    condemned.length === 0 && 'All were spared.',
    raised.length > 0 && t`He raised ${players(raised)} to the court.`,
  ]);
  return join(sentences, ' ');
}
