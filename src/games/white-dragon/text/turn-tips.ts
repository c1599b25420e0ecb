import { bold, compact, italic, join, type Phrase, type SeatId, t } from '../../../engine/index.ts';
import { type Advice, adviceFor, type Purchase, reportsFor, type Sale } from '../rules/advice.ts';
import { NOTCHES } from '../rules/love.ts';
import { type Outlook, outlookFor, threatTo } from '../rules/outlook.ts';
import { INFORMER_GAIN } from '../rules/reports.ts';
import { knows, ownerOf } from '../rules/secrets.ts';
import { disgraceFor } from '../rules/stakes.ts';
import { endangered, pursuer } from '../rules/tracks.ts';
import { type Village, villagerAt } from '../state.ts';
import { argumentOdds, drinkingOdds, nameOf, secretName } from './names.ts';
import { ofReporting } from './stakes.ts';
import { DEFENCE_NAMES, POWERS, PURCHASE_NAMES, TRACK_WORDS } from './terms.ts';

export const purpose = (on: Purchase): string => `${PURCHASE_NAMES[on]}${on in NOTCHES ? '' : ' to break the tie'}`;

const MOTIVES: Record<Sale['reason'], string> = {
  nkvd: 'Love that will buy Righteous',
  dragon: 'Love that will buy Dreaming',
  rash: '1 Love, as reporting one would draw the dragon',
  outmatched: '1 Love',
};

function suggestion(village: Village, seat: SeatId, advice: Advice): Phrase {
  switch (advice.move) {
    case 'invite':
      return t`invite ${nameOf(village, advice.guest)} to a drinking match, which may shake a secret loose. ${drinkingOdds(village, seat, advice.guest)}`;
    case 'ask':
      return t`ask ${nameOf(village, advice.of)} for ${secretName(village, advice.secret)}, which costs nothing and can then be passed on for Love`;
    case 'inform':
      return t`report ${secretName(village, advice.secret)} to the Chairman, for ${ofReporting(village, advice.secret)}`;
    case 'confess':
      return `confess to the Chairman, then give in, as the NKVD is not coming. Confessing costs ${INFORMER_GAIN} Dreaming, but losing to him gives ${disgraceFor(advice.secret)}${village.chairman.love > 0 ? ', and the Love that he pays buys 1 more' : ''}`;
    case 'tell': {
      const isRisky = ownerOf(advice.secret) === seat && !village.doom && !knows(village, 'chairman', advice.secret);
      const listener = t`${nameOf(village, advice.to)} a secret${isRisky ? ' (which they could report)' : ''}`;
      return t`tell ${listener}, for ${MOTIVES[advice.reason]}`;
    }
    case 'spend':
      return `spend Love on ${purpose(advice.on)}, which does not use up the turn`;
    case 'power':
      return t`use ${italic(POWERS[advice.effect].title)} to gain ${DEFENCE_NAMES[advice.against]}, which does not use up the turn`;
    case 'pass':
      return village.doom ? 'pass, as nothing more would help' : 'pass, as no drink or secret promises much';
  }
}

/** The villager to whom the advised scene would be proposed, if it is one. */
function otherParty(advice: Advice): SeatId | undefined {
  if (advice.move === 'invite') return advice.guest;
  if (advice.move === 'ask') return advice.of;
  return advice.move === 'tell' ? advice.to : undefined;
}

/** What a proposer is up against, if the other will not give in. */
function argumentAhead(village: Village, seat: SeatId, advice: Advice): Phrase {
  const other = otherParty(advice);
  if (!other) return '';
  return t` If ${nameOf(village, other)} resists, an argument comes first, with ${argumentOdds(village, seat, other)}.`;
}

function recommendation(village: Village, seat: SeatId, advice: Advice): Phrase {
  const track = pursuer(village);
  const move = t`${suggestion(village, seat, advice)}.${argumentAhead(village, seat, advice)}`;
  const outlook = track && outlookFor(village, seat, track);
  if (outlook === 'safe' && advice.move !== 'pass') return t`To be surer still, ${move}`;
  if (outlook !== 'lost') return t`A good move: ${move}`;
  return advice.move === 'pass' ? 'Pass, or have a last drink.' : t`Too little, most likely, but worth a try: ${move}`;
}

const OUTLOOKS: Record<Outlook, string> = {
  lost: 'will need a miracle',
  last: 'is in danger, but can still get away',
  overtaken: 'is safe only until the others spend their Love',
  ahead: 'is safe for now, but could be caught up',
  safe: 'looks safe',
};

function situation(village: Village, seat: SeatId): Phrase | undefined {
  if (village.doom === 'both') return 'Nothing can save anyone.';
  const [name, track, threat] = [nameOf(village, seat), pursuer(village), threatTo(village, seat)];
  if (track) return t`${name} ${OUTLOOKS[outlookFor(village, seat, track)]}.`;
  if (!threat) return undefined;
  return endangered(village, threat).includes(seat)
    ? t`${name} is in danger from the ${TRACK_WORDS[threat]}.`
    : t`Only a tie-break keeps the ${TRACK_WORDS[threat]} off ${name}.`;
}

/** The advice, and a word on what it passes over, since a button cannot explain itself. */
export function turnTip(village: Village, seat: SeatId): Phrase {
  const [advice, [secret]] = [adviceFor(village, seat), reportsFor(village, seat)];
  const isSaving = !village.doom && villagerAt(village, seat).love.received > 0;
  return join(
    compact([
      situation(village, seat),
      recommendation(village, seat, advice),
      secret &&
        advice.move !== 'inform' &&
        t`${bold('Report')} would bring ${ofReporting(village, secret)}. ${nameOf(village, ownerOf(secret))} would be summoned, and might lose Righteous.`,
      advice.move === 'tell' &&
        advice.reason === 'outmatched' &&
        t`${bold('Drink')} may shake a secret loose, but everyone worth drinking with has more dice.`,
      isSaving && 'Love can wait: there is always time to spend it once a track is full.',
    ]),
    '\n',
  );
}
