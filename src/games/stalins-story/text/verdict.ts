import { count, join, listed, type Phrase, seatsOf, t } from '../../../engine/index.ts';
import { FATES, type Verdict } from '../state.ts';
import { FATE_NAMES, named, players } from './names.ts';

export function verdictText({ enjoyed, condemned, raised }: Verdict): Phrase {
  const fates = FATES.flatMap((fate) => {
    const seats = condemned.filter((sentence) => sentence.fate === fate).map(({ seat }) => named(seat));
    return seats.length > 0 ? [t`${listed(seats)} to ${FATE_NAMES[fate]}`] : [];
  });
  return join(
    [
      enjoyed ? 'Stalin enjoyed the tale.' : 'Stalin did not enjoy the tale.',
      fates.length > 0
        ? t`He condemns ${join(fates, ', and ')}.`
        : 'Everybody goes home, and nobody can quite believe it.',
      ...(raised.length > 0 ? [t`He raises ${listed(raised.map(named))} from the stage to the court.`] : []),
    ],
    ' ',
  );
}

export function summary({ enjoyed, condemned, raised }: Verdict, scenes: number): Phrase {
  const cost = condemned.length > 0 ? t`It was the end of ${players(seatsOf(condemned))}.` : 'All were spared.';
  const reward = raised.length > 0 ? t` He raised ${players(raised)} to the court.` : '';
  return t`A tale in ${count(scenes, 'scene')}, which ${enjoyed ? 'pleased' : 'did not please'} Stalin. ${cost}${reward}`;
}
