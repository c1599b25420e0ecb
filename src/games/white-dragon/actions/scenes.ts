import { everyone, need, type Option } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { beginConversation } from '../rules/conversation.ts';
import { finishWith } from '../rules/ending.ts';
import { consequencesOfInforming, isOfficeOpen, report } from '../rules/reports.ts';
import { grantStakes, propose } from '../rules/scenes.ts';
import { allSecrets, askable, knows, ownerOf, secretsKnownTo, tellable } from '../rules/secrets.ts';
import { speak } from '../rules/speech.ts';
import { consequencesOfPassing, passTurn, proceed } from '../rules/turns.ts';
import { othersThan, type Proposal, type SecretId, seatsIn, type Village } from '../state.ts';
import { ARGS, neighbourHint, TEXT, WORDS, type Wording, warning } from '../text/actions.ts';
import { nameOf, secretName } from '../text/names.ts';
import { refusal } from '../text/refusals.ts';
import { action, choice, move, optional, spokenWords, text, villagerOptions } from './builders.ts';
import { isAskedIn, notNow, unlessAsked } from './guards.ts';

/** These spell out the secret, so an action that offers them must reply privately. */
const secretOptions = (seen: PlayerView, ids: readonly SecretId[]): Option<SecretId>[] =>
  ids.map((id) => ({ value: id, label: secretName(seen, id), hint: seen.readable[id] }));

const anySecret = (wording: Wording) =>
  choice({ ...wording, options: (seen) => secretOptions(seen, allSecrets(seen)) });

const neighbour = (wording: Wording) =>
  choice({
    ...wording,
    alwaysAsk: true,
    options: (seen, me) => villagerOptions(seen, othersThan(seen, me), (seat) => neighbourHint(seen, me, seat)),
  });

const opening = { place: optional(text({ ...ARGS.place, max: 80 })), words: spokenWords(WORDS.opening) };

export const tell = move({
  ...TEXT.tell,
  command: 'dragon tell',
  reply: 'private',
  args: { to: neighbour(ARGS.listener), secret: anySecret(ARGS.told), ...opening },
  refuse(seen, me, { to, secret }) {
    if (!isAskedIn(seen, me, 'turn')) return notNow(seen, me, 'tell');
    if (!to) return seatsIn(seen).some((seat) => tellable(seen, me, seat)[0]) ? undefined : refusal('nothing-to-tell');
    if (secret && !knows(seen, me, secret)) return refusal('unknown-secret');
    const isNews = secret ? !knows(seen, to, secret) : tellable(seen, me, to).length > 0;
    return isNews ? undefined : refusal('old-news', nameOf(seen, to));
  },
  apply: (evening, me, { to, secret, ...rest }, ctx) =>
    propose(evening, me, { kind: 'tell', secret }, { other: to, ...rest }, ctx),
});

export const ask = move({
  ...TEXT.ask,
  command: 'dragon ask',
  reply: 'private',
  args: { of: neighbour(ARGS.teller), secret: anySecret(ARGS.asked), ...opening },
  refuse(seen, me, { of, secret }) {
    if (!isAskedIn(seen, me, 'turn')) return notNow(seen, me, 'ask');
    if (!of) return seatsIn(seen).some((seat) => askable(seen, me, seat)[0]) ? undefined : refusal('nothing-to-ask');
    if (secret && ownerOf(secret) === of) return refusal('own-secret');
    const theirs = askable(seen, me, of);
    const isKnown = secret ? theirs.includes(secret) : theirs.length > 0;
    return isKnown ? undefined : refusal('cannot-tell', nameOf(seen, of));
  },
  apply: (evening, me, { of, secret, ...rest }, ctx) =>
    propose(evening, me, { kind: 'ask', secret }, { other: of, ...rest }, ctx),
});

export const deal = move({
  ...TEXT.deal,
  command: 'dragon deal',
  reply: 'public',
  args: { to: neighbour(ARGS.partner), terms: text({ ...ARGS.terms, max: 150 }), ...opening },
  refuse: (seen, me) => unlessAsked(seen, me, 'deal', 'turn'),
  apply: (evening, me, { to, terms, ...rest }, ctx) =>
    propose(evening, me, { kind: 'deal', terms }, { other: to, ...rest }, ctx),
});

export const invite = move({
  ...TEXT.invite,
  command: 'dragon invite',
  reply: 'public',
  args: { guest: neighbour(ARGS.guest), ...opening },
  refuse: (seen, me) => unlessAsked(seen, me, 'invite', 'turn'),
  apply: (evening, me, { guest, ...rest }, ctx) =>
    propose(evening, me, { kind: 'invitation' }, { other: guest, ...rest }, ctx),
});

export const inform = move({
  ...TEXT.inform,
  command: 'dragon inform',
  reply: 'private',
  args: {
    secret: choice({
      ...ARGS.reported,
      alwaysAsk: true,
      options: (seen, me) => secretOptions(seen, [...new Set([...secretsKnownTo(seen, me), ...allSecrets(seen)])]),
    }),
    words: spokenWords(WORDS.report),
  },
  refuse(seen, me, { secret }) {
    if (!isAskedIn(seen, me, 'turn')) return notNow(seen, me, 'inform');
    if (!isOfficeOpen(seen)) return refusal('office-shut');
    if (secret && !knows(seen, me, secret)) return refusal('unknown-secret');
    return secret && knows(seen, 'chairman', secret) ? refusal('already-reported') : undefined;
  },
  warn: (seen, me, { secret }) => warning(seen, consequencesOfInforming(me, secret)),
  apply: (evening, me, { secret, words }, ctx) => report(evening, me, secret, words, ctx),
});

export const pass = action({
  ...TEXT.pass,
  command: 'dragon pass',
  reply: 'public',
  refuse: (seen, me) => unlessAsked(seen, me, 'pass', 'turn', 'reckoning', 'epilogue'),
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

export const resist = move({
  ...TEXT.resist,
  command: 'dragon resist',
  reply: 'public',
  args: { words: spokenWords() },
  refuse: (seen, me) => unlessAsked(seen, me, 'resist', 'proposal'),
  apply(evening, me, { words }, ctx) {
    speak(evening, me, 'refusing', words, ctx);
    beginConversation(evening, proposalOf(evening), ctx);
  },
});

export const giveIn = move({
  ...TEXT.giveIn,
  command: 'dragon give-in',
  reply: 'public',
  args: { words: spokenWords() },
  refuse: (seen, me) => unlessAsked(seen, me, 'giveIn', 'proposal'),
  apply(evening, me, { words }, ctx) {
    speak(evening, me, 'refusing', words, ctx);
    ctx.emit({ type: 'gave-in', seat: me }, everyone);
    grantStakes(evening, proposalOf(evening), ctx);
  },
});

export const epilogue = action({
  ...TEXT.epilogue,
  command: 'dragon epilogue',
  reply: 'public',
  args: { words: text({ ...ARGS.epilogue, max: 600 }) },
  refuse: (seen, me) => unlessAsked(seen, me, 'epilogue', 'epilogue'),
  apply(evening, me, { words }, ctx) {
    speak(evening, me, 'epilogue', words, ctx);
    finishWith(evening, [me], ctx);
  },
});
