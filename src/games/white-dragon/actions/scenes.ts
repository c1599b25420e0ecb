import { everyone, need, type Option, player, t, without } from '../../../engine/index.ts';
import { beginConversation } from '../rules/conversation.ts';
import { finishWith } from '../rules/ending.ts';
import { consequencesOfInforming, isOfficeOpen, inform as report } from '../rules/reports.ts';
import { grantStakes, propose, speak } from '../rules/scenes.ts';
import { allSecrets, askable, knows, ownerOf, secretsKnownTo, tellable } from '../rules/secrets.ts';
import { consequencesOfPassing, pass as passTurn, proceed } from '../rules/turns.ts';
import { type PlayerView, type Proposal, type SecretId, seatsIn, type Village } from '../state.ts';
import { argumentOdds, nameOf, secretName } from '../text/names.ts';
import { refusal } from '../text/refusals.ts';
import { warning } from '../text/warnings.ts';
import { action, choice, optional, spokenWords, text, villagerOptions } from './builders.ts';
import { isAskedIn, notNow, unlessMyTurn } from './guards.ts';

/** These spell out the secret, so an action that offers them must reply privately. */
const secretOptions = (seen: PlayerView, ids: readonly SecretId[]): Option<SecretId>[] =>
  ids.map((id) => ({ value: id, label: secretName(seen, id), hint: seen.readable[id] }));

const anySecret = (label: string) =>
  choice({
    label,
    describe: 'Either size earns its teller 1 Love. A big one hurts its owner more if it is reported',
    options: (seen) => secretOptions(seen, allSecrets(seen)),
  });

const neighbour = (label: string) =>
  choice({
    label,
    alwaysAsk: true,
    absent: 'A scene takes two villagers.',
    options: (seen, me) =>
      villagerOptions(seen, without(seatsIn(seen), me)).map((option) => ({
        ...option,
        hint: t`${player(option.value)}. If they resist, you argue with ${argumentOdds(seen, me, option.value)}`,
      })),
  });

const staging = {
  place: optional(text({ label: 'Where?', describe: 'Such as: behind the tractor shed', max: 80 })),
  words: spokenWords('How do you begin?'),
};

export const tell = action({
  command: 'dragon tell',
  label: 'Tell a secret',
  describe: 'Propose to tell a secret that you know. The listener pays you a Love die',
  reply: 'private',
  args: { to: neighbour('Tell whom?'), secret: anySecret('Which secret?'), ...staging },
  refuse(seen, me, { to, secret }) {
    if (!isAskedIn(seen, me, 'turn')) return notNow(seen, me, 'tell a secret');
    if (!to) return seatsIn(seen).some((seat) => tellable(seen, me, seat)[0]) ? undefined : refusal('nothing-to-tell');
    if (secret && !knows(seen, me, secret)) return refusal('unknown-secret');
    const isNews = secret ? !knows(seen, to, secret) : tellable(seen, me, to).length > 0;
    return isNews ? undefined : refusal('old-news', nameOf(seen, to));
  },
  apply(evening, me, { to, secret, ...staged }, ctx) {
    propose(evening, me, { kind: 'tell', secret }, { other: to, ...staged }, ctx);
    proceed(evening, ctx);
  },
});

export const ask = action({
  command: 'dragon ask',
  label: 'Ask for a secret',
  describe: 'Press someone for a third party’s secret. If they tell, you pay them a Love die',
  reply: 'private',
  args: { of: neighbour('Ask whom?'), secret: anySecret('For which secret?'), ...staging },
  refuse(seen, me, { of, secret }) {
    if (!isAskedIn(seen, me, 'turn')) return notNow(seen, me, 'ask for a secret');
    if (!of) return seatsIn(seen).some((seat) => askable(seen, me, seat)[0]) ? undefined : refusal('nothing-to-ask');
    if (secret && ownerOf(secret) === of) return refusal('own-secret');
    const theirs = askable(seen, me, of);
    return (secret ? theirs.includes(secret) : theirs.length > 0)
      ? undefined
      : refusal('cannot-tell', nameOf(seen, of));
  },
  apply(evening, me, { of, secret, ...staged }, ctx) {
    propose(evening, me, { kind: 'ask', secret }, { other: of, ...staged }, ctx);
    proceed(evening, ctx);
  },
});

export const deal = action({
  command: 'dragon deal',
  label: 'Offer a deal',
  describe: 'Propose a deal in your own words. If it is struck, it binds and stays on the board',
  reply: 'public',
  args: { to: neighbour('With whom?'), terms: text({ label: 'What are the terms?', max: 150 }), ...staging },
  refuse: (seen, me) => unlessMyTurn(seen, me, 'offer a deal'),
  apply(evening, me, { to, terms, ...staged }, ctx) {
    propose(evening, me, { kind: 'deal', terms }, { other: to, ...staged }, ctx);
    proceed(evening, ctx);
  },
});

export const invite = action({
  command: 'dragon invite',
  label: 'Invite to drink',
  describe: 'Propose a drinking match, the only way to force out a villager’s own secrets',
  reply: 'public',
  args: { guest: neighbour('Drink with whom?'), ...staging },
  refuse: (seen, me) => unlessMyTurn(seen, me, 'invite anyone to drink'),
  apply(evening, me, { guest, ...staged }, ctx) {
    propose(evening, me, { kind: 'invitation' }, { other: guest, ...staged }, ctx);
    proceed(evening, ctx);
  },
});

export const inform = action({
  command: 'dragon inform',
  label: 'Call on the Chairman',
  describe: 'Report a secret to the Chairman: +1 Righteous and a Love die, and its owner is summoned',
  reply: 'private',
  args: {
    secret: choice({
      label: 'Report which secret?',
      describe: 'A big one marks the NKVD track twice, and costs its owner 2 Righteous, not 1, if the summons is lost',
      alwaysAsk: true,
      options: (seen, me) => secretOptions(seen, [...new Set([...secretsKnownTo(seen, me), ...allSecrets(seen)])]),
    }),
    words: spokenWords('What do you tell the Chairman?'),
  },
  refuse(seen, me, { secret }) {
    if (!isAskedIn(seen, me, 'turn')) return notNow(seen, me, 'inform');
    if (!isOfficeOpen(seen)) return refusal('office-shut');
    if (secret && !knows(seen, me, secret)) return refusal('unknown-secret');
    return secret && knows(seen, 'chairman', secret) ? refusal('already-reported') : undefined;
  },
  warn: (seen, me, { secret }) => warning(seen, consequencesOfInforming(me, secret)),
  apply(evening, me, { secret, words }, ctx) {
    report(evening, me, secret, words, ctx);
    proceed(evening, ctx);
  },
});

export const pass = action({
  command: 'dragon pass',
  label: 'Pass',
  describe: 'Let your turn go by, or keep the Love that you have left',
  reply: 'public',
  args: {},
  refuse: (seen, me) => (isAskedIn(seen, me, 'turn', 'reckoning', 'epilogue') ? undefined : notNow(seen, me, 'pass')),
  warn: (seen) => warning(seen, consequencesOfPassing(seen)),
  apply(evening, me, _args, ctx) {
    if (evening.step.kind === 'turn') {
      passTurn(evening, ctx);
      proceed(evening, ctx);
    } else {
      ctx.emit({ type: 'stood', seat: me }, everyone);
      finishWith(evening, [me], ctx);
    }
  },
});

const proposalOf = ({ step }: Village): Proposal => need(step.kind === 'proposal' ? step : null, 'a proposal');

export const resist = action({
  command: 'dragon resist',
  label: 'Resist',
  describe: 'Resist the proposed scene: your Humility against their Nobility',
  reply: 'public',
  args: { words: spokenWords() },
  refuse: (seen, me) => (isAskedIn(seen, me, 'proposal') ? undefined : notNow(seen, me, 'resist')),
  apply(evening, me, { words }, ctx) {
    speak(evening, me, 'refusing', words, ctx);
    beginConversation(evening, proposalOf(evening), ctx);
    proceed(evening, ctx);
  },
});

export const giveIn = action({
  command: 'dragon give-in',
  label: 'Give in',
  describe: 'Let the proposer have what they came for',
  reply: 'public',
  args: { words: spokenWords() },
  refuse: (seen, me) => (isAskedIn(seen, me, 'proposal') ? undefined : notNow(seen, me, 'give in')),
  apply(evening, me, { words }, ctx) {
    speak(evening, me, 'refusing', words, ctx);
    ctx.emit({ type: 'gave-in', seat: me }, everyone);
    grantStakes(evening, proposalOf(evening), ctx);
    proceed(evening, ctx);
  },
});

export const epilogue = action({
  command: 'dragon epilogue',
  label: 'Tell the dragon’s end',
  describe: 'After the village is razed, add your part of the dragon’s end',
  reply: 'public',
  args: { words: text({ label: 'What becomes of the dragon?', max: 600 }) },
  refuse: (seen, me) => (isAskedIn(seen, me, 'epilogue') ? undefined : notNow(seen, me, 'tell the dragon’s end')),
  apply(evening, me, { words }, ctx) {
    speak(evening, me, 'epilogue', words, ctx);
    finishWith(evening, [me], ctx);
  },
});
