import type { Line, Phrase } from '../../../../engine/index.ts';
import { bold, dice, italic, join, line, type Narrator, player, t, vary } from '../../../../engine/index.ts';
import type { SceneEvent } from '../../events.ts';
import { ownerOf, sizeOf } from '../../rules/secrets.ts';
import { type Character, type SecretId, SIDES, type Side, type Stakes, turnCount, type Village } from '../../state.ts';
import { extraDice, mention, nameOf, secretName } from '../names.ts';
import { APPROACHES, PLACES, RETREATS } from './stock-phrases.ts';

function purpose(village: Village, proposer: Character, stakes: Stakes): Phrase {
  switch (stakes.kind) {
    case 'tell':
      if (ownerOf(stakes.secret) === proposer) return `with a ${sizeOf(stakes.secret)} secret to confess`;
      return t`bursting to tell ${secretName(village, stakes.secret)}`;
    case 'ask':
      return t`fishing for ${secretName(village, stakes.secret)}`;
    case 'deal':
      return 'with a deal to propose';
    default:
      return 'with a bottle and two glasses';
  }
}

/** How a conversation ends when the other holds out. */
const HELD_OUT: Record<Stakes['kind'], string> = {
  tell: 'hears nothing, so no Love is earned',
  ask: 'gives nothing away',
  deal: 'agrees to nothing',
  invitation: 'goes home sober',
  summons: 'walks out without a stain',
};

/** One play of the many in an argument or a match. */
export const blow = (text: Phrase): Line => line('dice', text, { fleeting: true });

export const rolls = (village: Village, parties: Record<Side, Character>, hands: Record<Side, number[]>): Phrase =>
  join(
    SIDES.map((side) => t`${nameOf(village, parties[side])} rolls ${dice(hands[side])}.`),
    ' ',
  );

const disclosure = ({ secret, text }: { secret: SecretId; text: Phrase }, village: Village): Line =>
  line('story', t`${bold(secretName(village, secret))}: ${italic(text)}`, {
    reveals: true,
    ...(sizeOf(secret) === 'big' && { highlight: true, weight: 3 }),
  });

export const scenes: Narrator<SceneEvent, Village> = {
  proposed(event, village, turn) {
    const { proposer, other, stakes, place } = event;
    const verb = vary(turn, ['corners', 'finds', 'waylays', 'happens upon']);
    const where = place ? t`(${place})` : vary(turnCount(village), PLACES);
    const terms = stakes.kind === 'deal' ? t` The terms: ${italic(stakes.terms)}` : '';
    const why = purpose(village, proposer, stakes);
    return line(
      'story',
      t`${bold(nameOf(village, proposer))} ${verb} ${bold(nameOf(village, other))} ${where}, ${why}.${terms}`,
    );
  },
  'gave-in': (event, village, turn) =>
    line(
      'story',
      t`${nameOf(village, event.seat)} ${vary(turn, ['gives in', 'does not argue', 'sighs, and agrees'])}.`,
    ),
  resisted(event, village) {
    const resists = event.parties.proposer === 'chairman' ? '' : t`${nameOf(village, event.parties.other)} resists. `;
    return blow(t`${resists}${rolls(village, event.parties, event.hands)}`);
  },
  led: (event, village) => blow(t`${nameOf(village, event.by)} leads ${dice([event.die])}.`),
  answered(event, village) {
    const next = event.lead ? t`, and leads ${dice([event.lead])}` : '';
    return blow(t`${nameOf(village, event.by)} answers with ${dice(event.dice)}${next}.`);
  },
  hinted(event, village) {
    const secret = secretName(village, event.secret);
    return line(
      'dice',
      t`${nameOf(village, event.seat)} lets fall a hint about ${secret}, and gains ${extraDice(event.dice)}.${sizeOf(event.secret) === 'big' ? ' Such vigilance is noticed.' : ''}`,
    );
  },
  lost(event, village) {
    const { loser, winner, stakes, side, cause } = event;
    const plea =
      village.doom === 'dragon' ? 'pleads guilty gladly, since disgrace keeps the dragon off' : 'pleads guilty';
    const how = {
      conceded: winner === 'chairman' ? plea : 'lets the matter drop',
      stuck: vary(turnCount(village), RETREATS),
      stalemate: 'loses the tie, as both are out of dice',
    }[cause];
    const triumph = winner === 'chairman' ? 'writes something down' : 'wins the argument';
    const upshot = side === 'proposer' ? HELD_OUT[stakes] : triumph;
    return line('story', t`${nameOf(village, loser)} ${how}. ${nameOf(village, winner)} ${upshot}.`);
  },
  learned(event, village) {
    const { teller, listener, secret, news } = event;
    const what = secretName(village, secret);
    if (!news) return line('story', t`Out comes ${what}, which ${nameOf(village, listener)} knew already.`);
    const source = teller === ownerOf(secret) ? ', at first hand' : t` from ${nameOf(village, teller)}`;
    return line('story', t`${nameOf(village, listener)} learns ${what}${source}.`, { highlight: true, reveals: true });
  },
  'came-out': disclosure,
  whispered: disclosure,
  paid(event, village) {
    if (event.broke) return line('dice', t`${nameOf(village, event.from)} has no Love left to give.`);
    return line('dice', t`${nameOf(village, event.to)} earns 1 Love for the secret.`);
  },
  agreed(event, village) {
    const parties = t`${nameOf(village, event.proposer)} and ${nameOf(village, event.other)}`;
    return line('story', t`${parties} spit and shake on it: ${italic(event.terms)}`, { highlight: true });
  },
  informed(event, village) {
    const { informer, secret } = event;
    const what = ownerOf(secret) === informer ? `confesses a ${sizeOf(secret)} secret` : undefined;
    const how = vary(turnCount(village), APPROACHES);
    const report = what ?? t`reports ${secretName(village, secret)}`;
    return line('story', t`${bold(nameOf(village, informer))} calls on the Chairman, ${how}, and ${report}.`, {
      highlight: true,
      weight: sizeOf(secret) === 'big' ? 3 : 2,
      reveals: true,
    });
  },
  summoned(event, village) {
    const accused = bold(mention(village, event.accused));
    return line('story', t`${accused} is summoned. ${player(event.voice)} speaks for the Chairman.`);
  },
  voided: () => line('story', 'The scene is struck from the record.'),
};
