import type { Line, Narrator, Phrase } from '../../../../engine/index.ts';
import { bold, dice, italic, line, player, t, vary } from '../../../../engine/index.ts';
import type { SceneEvent } from '../../events.ts';
import { ownerOf, sizeOf } from '../../rules/secrets.ts';
import { type Character, type SecretId, type Stakes, turnCount, type Village } from '../../state.ts';
import { nameOf, namesOf, secretName } from '../names.ts';
import { extraDice } from '../terms.ts';
import { highlight, playLine, rolls, story } from './lines.ts';
import { APPROACHES, OUT_OF_DICE, PLACES } from './stock-phrases.ts';

function purpose(village: Village, proposer: Character, stakes: Stakes): Phrase {
  if (stakes.kind === 'ask') return t`fishing for ${secretName(village, stakes.secret)}`;
  if (stakes.kind !== 'tell')
    return stakes.kind === 'deal' ? 'with a deal to propose' : 'with a bottle and two glasses';
  if (ownerOf(stakes.secret) === proposer) return `with a ${sizeOf(stakes.secret)} secret to confess`;
  return t`bursting to tell ${secretName(village, stakes.secret)}`;
}

/** How a conversation ends when the other holds out. */
const HELD_OUT: Record<Stakes['kind'], string> = {
  tell: 'hears nothing, so no Love is earned',
  ask: 'gives nothing away',
  deal: 'agrees to nothing',
  invitation: 'goes home sober',
  summons: 'walks out without a stain',
};

const disclosure = ({ secret, text }: { secret: SecretId; text: Phrase }, village: Village): Line =>
  line('story', t`${bold(secretName(village, secret))}: ${italic(text)}`, {
    reveals: true,
    ...(sizeOf(secret) === 'big' && { highlight: true, weight: 3 }),
  });

export const scenes: Narrator<SceneEvent, Village> = {
  proposed({ proposer, other, stakes, place }, village, turn) {
    const verb = vary(turn, ['corners', 'finds', 'waylays', 'happens upon']);
    const where = place ? t`(${place})` : vary(turnCount(village), PLACES);
    const terms = stakes.kind === 'deal' ? t` The terms: ${italic(stakes.terms)}` : '';
    const meeting = t`${bold(nameOf(village, proposer))} ${verb} ${bold(nameOf(village, other))} ${where}`;
    return story(t`${meeting}, ${purpose(village, proposer, stakes)}.${terms}`);
  },
  'gave-in': (event, village, turn) =>
    story(t`${nameOf(village, event.seat)} ${vary(turn, ['gives in', 'does not argue', 'sighs, and agrees'])}.`),
  resisted(event, village) {
    const resists = event.parties.proposer === 'chairman' ? '' : t`${nameOf(village, event.parties.other)} resists. `;
    return playLine(t`${resists}${rolls(village, event.parties, event.hands)}`);
  },
  led: (event, village) => playLine(t`${nameOf(village, event.by)} leads ${dice([event.die])}.`),
  answered(event, village) {
    const next = event.lead ? t`, and leads ${dice([event.lead])}` : '';
    return playLine(t`${nameOf(village, event.by)} answers with ${dice(event.dice)}${next}.`);
  },
  hinted({ seat, secret, dice: faces }, village) {
    const hint = t`${nameOf(village, seat)} lets fall a hint about ${secretName(village, secret)}`;
    const noticed = sizeOf(secret) === 'big' ? ' Such vigilance is noticed.' : '';
    return line('dice', t`${hint}, and gains ${extraDice(faces)}.${noticed}`);
  },
  lost({ loser, winner, stakes, side, cause }, village) {
    const plea =
      village.doom === 'dragon' ? 'pleads guilty gladly, since disgrace keeps the dragon off' : 'pleads guilty';
    const how = {
      conceded: winner === 'chairman' ? plea : 'lets the matter drop',
      stuck: vary(turnCount(village), OUT_OF_DICE),
      stalemate: 'loses the tie, as both are out of dice',
    }[cause];
    const triumph = winner === 'chairman' ? 'writes something down' : 'wins the argument';
    const upshot = side === 'proposer' ? HELD_OUT[stakes] : triumph;
    return story(t`${nameOf(village, loser)} ${how}. ${nameOf(village, winner)} ${upshot}.`);
  },
  learned({ teller, listener, secret, news }, village) {
    const what = secretName(village, secret);
    if (!news) return story(t`Out comes ${what}, which ${nameOf(village, listener)} knew already.`);
    const source = teller === ownerOf(secret) ? ', at first hand' : t` from ${nameOf(village, teller)}`;
    return line('story', t`${nameOf(village, listener)} learns ${what}${source}.`, { highlight: true, reveals: true });
  },
  'came-out': disclosure,
  whispered: disclosure,
  paid(event, village) {
    if (event.broke) return line('dice', t`${nameOf(village, event.from)} has no Love left to give.`);
    return line('dice', t`${nameOf(village, event.to)} earns 1 Love for the secret.`);
  },
  agreed: ({ proposer, other, terms }, village) =>
    highlight(t`${namesOf(village, [proposer, other])} spit and shake on it: ${italic(terms)}`),
  informed({ informer, secret }, village) {
    const what =
      ownerOf(secret) === informer ? `confesses a ${sizeOf(secret)} secret` : t`reports ${secretName(village, secret)}`;
    const how = vary(turnCount(village), APPROACHES);
    const text = t`${bold(nameOf(village, informer))} calls on the Chairman, ${how}, and ${what}.`;
    return { ...highlight(text, sizeOf(secret) === 'big' ? 3 : 2), reveals: true };
  },
  summoned: ({ accused, voice }, village) =>
    story(t`${bold(nameOf(village, accused))} is summoned. ${player(voice)} speaks for the Chairman.`),
  voided: () => story('The scene is struck from the record.'),
};
