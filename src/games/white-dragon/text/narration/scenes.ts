import type { Line, Narrator, Phrase } from '../../../../engine/index.ts';
import { bold, dice, italic, line, player, t, vary } from '../../../../engine/index.ts';
import type { Disclosure, SceneEvent } from '../../events.ts';
import { ownerOf, sizeOf } from '../../rules/secrets.ts';
import { type Size, turnCount, type Village } from '../../state.ts';
import { nameOf, namesOf, secretName } from '../names.ts';
import { ORDER_NAMES } from '../terms.ts';
import { highlight, playLine, rolls, story } from './lines.ts';
import { APPROACHES, PLACES } from './stock-phrases.ts';

function proposal(village: Village, { proposer, other, stakes }: SceneEvent & { type: 'proposed' }): Phrase {
  const [name, rival] = [bold(nameOf(village, proposer)), bold(nameOf(village, other))];
  if (stakes.kind === 'ask') return t`${name} asks ${rival} for ${secretName(village, stakes.secret)}`;
  if (stakes.kind === 'deal') return t`${name} offers ${rival} that deal`;
  if (stakes.kind !== 'tell') return t`${name} invites ${rival} to drink`;
  const isOwn = ownerOf(stakes.secret) === proposer;
  return t`${name} offers ${rival} ${isOwn ? `a ${sizeOf(stakes.secret)} secret` : secretName(village, stakes.secret)}`;
}

/** A secret that passes is a turning point, and has its text with it the first time that it comes out. */
function disclosure(told: Phrase, { secret, text }: Disclosure, weights: Record<Size, number>): Line {
  const marks = { highlight: true, reveals: true, weight: weights[sizeOf(secret)] } as const;
  return line('story', text ? t`${told}: ${italic(text)}` : t`${told}.`, marks);
}

export const scenes: Narrator<SceneEvent, Village> = {
  proposed(event, village) {
    const invented = event.written ? '' : `, ${vary(village.speeches.start + village.scenesProposed, PLACES)}`;
    return story(t`${proposal(village, event)}${event.place ? t` (${event.place})` : invented}.`);
  },
  queued: ({ seat, answer }, village) =>
    story(t`${nameOf(village, seat)} will ${answer === 'resist' ? 'resist' : 'give in'}, once both are free.`),
  'gave-in': (event, village) => story(t`${nameOf(village, event.seat)} gives in.`),
  resisted: (event, village) => playLine(rolls(village, event.parties, event.hands)),
  led: (event, village) => playLine(t`${nameOf(village, event.by)} leads ${dice([event.die])}.`),
  answered(event, village) {
    const next = event.lead ? t`, leads ${dice([event.lead])}` : '';
    return playLine(t`${nameOf(village, event.by)} answers ${dice(event.dice)}${next}.`);
  },
  hinted: ({ seat, dice: faces }, village) =>
    line('dice', t`${nameOf(village, seat)} hints, and gains ${dice(faces)}.`),
  lost: ({ winner, side }, village) =>
    story(t`${nameOf(village, winner)} ${side === 'proposer' ? 'holds out' : 'wins'}.`),
  learned(event, village) {
    const { teller, listener, secret, news, paid } = event;
    const [name, what] = [nameOf(village, listener), secretName(village, secret)];
    if (!news) return disclosure(t`${name} already knew ${what}`, event, { little: 0, big: 0 });
    const weights = { little: 1, big: event.text ? 3 : 1 };
    const seller = teller === ownerOf(secret) ? '' : t` ${nameOf(village, teller)}`;
    const how = paid ? t`pays${seller} 1 Love for` : 'learns';
    return disclosure(t`${name} ${how} ${what}`, event, weights);
  },
  whispered: ({ secret, text }, village) =>
    line('story', t`${bold(secretName(village, secret))}: ${italic(text)}`, { reveals: true }),
  lapsed: ({ teller, secret }, village) =>
    story(t`${nameOf(village, teller)} no longer remembers ${secretName(village, secret)}.`),
  agreed: ({ proposer, other, terms }, village) =>
    highlight(t`${namesOf(village, [proposer, other])} shake on it${terms ? t`: ${italic(terms)}` : '.'}`),
  informed(event, village) {
    const { informer, secret, paid, written } = event;
    const what =
      ownerOf(secret) === informer ? `confesses a ${sizeOf(secret)} secret` : t`reports ${secretName(village, secret)}`;
    const how = written ? '' : ` calls on the Chairman, ${vary(turnCount(village), APPROACHES)}, and`;
    const told = t`${bold(nameOf(village, informer))}${how} ${what}${paid ? ', for 1 Love' : ''}`;
    return disclosure(told, event, { little: 2, big: 3 });
  },
  summoned: ({ accused, voice }, village) =>
    story(t`${player(voice)}, as Chairman, summons ${bold(nameOf(village, accused))}.`),
  bribed: (event, village) => story(t`${nameOf(village, event.seat)} bribes the Chairman with 1 Love.`),
  blackmailed: (event, village) => story(t`${nameOf(village, event.seat)} tries blackmail.`),
  ordered: ({ orders }) => line('note', `Your orders: ${ORDER_NAMES[orders].label}.`),
  'left-unwritten': () => line('note', 'That scene stands as it is.'),
  voided: () => story('The scene is struck from the record.'),
};
