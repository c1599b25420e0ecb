import { everyone, MAX_WORDS, need, type Option, type SeatId } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { finishWith } from '../rules/ending.ts';
import { answerProposal, propose } from '../rules/proposals.ts';
import { consequencesOfInforming, isOfficeOpen, report } from '../rules/reports.ts';
import { allSecrets, askable, knows, ownerOf, secretsKnownTo, tellable } from '../rules/secrets.ts';
import { speak } from '../rules/speech.ts';
import { consequencesOfPassing, passTurn } from '../rules/turns.ts';
import { type Answer, othersThan, type Proposal, type SecretId, type Village } from '../state.ts';
import { ARGS, disgraceWarning, neighbourHint, TEXT, WORDS, type Wording, warning } from '../text/actions.ts';
import { nameOf, secretName } from '../text/names.ts';
import { refusal } from '../text/refusals.ts';
import {
  action,
  choice,
  type InScene,
  move,
  optional,
  sceneIn,
  sceneMove,
  spokenWords,
  text,
  villagerOptions,
  whichScene,
} from './builders.ts';
import { notNow, unlessAsked, unlessMyTurn } from './guards.ts';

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

const opening = { words: spokenWords(WORDS.opening), place: optional(text({ ...ARGS.place, max: 80 })) };

export const tell = move({
  ...TEXT.tell,
  command: 'dragon tell',
  reply: 'private',
  oneForm: true,
  args: { to: neighbour(ARGS.listener), secret: anySecret(ARGS.told), ...opening },
  refuse(seen, me, { to, secret }) {
    const why = unlessMyTurn(seen, me, 'tell');
    if (why) return why;
    if (secret && !knows(seen, me, secret)) return refusal('unknown-secret');
    const news = (to ? [to] : othersThan(seen, me)).flatMap((seat) => tellable(seen, me, seat));
    if (secret ? news.includes(secret) : news.length > 0) return undefined;
    return to ? refusal('old-news', nameOf(seen, to)) : refusal('nothing-to-tell');
  },
  apply: (evening, me, { to, secret, ...rest }, ctx) =>
    propose(evening, me, { kind: 'tell', secret }, { other: to, ...rest }, ctx),
});

export const ask = move({
  ...TEXT.ask,
  command: 'dragon ask',
  reply: 'private',
  oneForm: true,
  args: { of: neighbour(ARGS.teller), secret: anySecret(ARGS.asked), ...opening },
  refuse(seen, me, { of, secret }) {
    const why = unlessMyTurn(seen, me, 'ask');
    if (why) return why;
    if (secret && ownerOf(secret) === of) return refusal('own-secret');
    const theirs = (of ? [of] : othersThan(seen, me)).flatMap((seat) => askable(seen, me, seat));
    if (secret ? theirs.includes(secret) : theirs.length > 0) return undefined;
    return of ? refusal('cannot-tell', nameOf(seen, of)) : refusal('nothing-to-ask');
  },
  apply: (evening, me, { of, secret, ...rest }, ctx) =>
    propose(evening, me, { kind: 'ask', secret }, { other: of, ...rest }, ctx),
});

export const deal = move({
  ...TEXT.deal,
  command: 'dragon deal',
  reply: 'public',
  args: { to: neighbour(ARGS.partner), terms: text({ ...ARGS.terms, max: 1000 }), ...opening },
  refuse: (seen, me) => unlessMyTurn(seen, me, 'deal'),
  apply: (evening, me, { to, terms, ...rest }, ctx) =>
    propose(evening, me, { kind: 'deal', terms }, { other: to, ...rest }, ctx),
});

export const invite = move({
  ...TEXT.invite,
  command: 'dragon invite',
  reply: 'public',
  args: { guest: neighbour(ARGS.guest), ...opening },
  refuse: (seen, me) => unlessMyTurn(seen, me, 'invite'),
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
    const why = unlessMyTurn(seen, me, 'inform');
    if (why) return why;
    if (!isOfficeOpen(seen)) return refusal('office-shut');
    if (secret && !knows(seen, me, secret)) return refusal('unknown-secret');
    return secret && knows(seen, 'chairman', secret) ? refusal('already-reported') : undefined;
  },
  warn: (seen, me, { secret }) => warning(seen, consequencesOfInforming(me, secret)),
  apply: (evening, me, { secret, words }, ctx) => report(evening, me, secret, words, ctx),
});

const isAskedAt = ({ step }: Village, me: SeatId, kind: 'reckoning' | 'epilogue'): boolean =>
  step.kind === kind && step.waiting.includes(me);

export const pass = move({
  ...TEXT.pass,
  command: 'dragon pass',
  reply: 'public',
  args: { words: spokenWords(WORDS.pass) },
  refuse: (seen, me) =>
    isAskedAt(seen, me, 'reckoning') || isAskedAt(seen, me, 'epilogue') ? undefined : unlessMyTurn(seen, me, 'pass'),
  warn: (seen) => warning(seen, consequencesOfPassing(seen)),
  apply(evening, me, { words }, ctx) {
    if (evening.step.kind === 'day') return passTurn(evening, me, words, ctx);
    speak(evening, me, 'refusing', words, ctx);
    if (!words) ctx.emit({ type: 'stood', seat: me }, everyone);
    finishWith(evening, [me], ctx);
  },
});

function proposalIn(village: Village, args: InScene): Proposal {
  const scene = sceneIn(village, args);
  return need(scene.kind === 'proposal' ? scene : null, 'a proposal');
}

const answering = (answer: Answer, command: string) =>
  sceneMove({
    ...TEXT[answer],
    command,
    reply: 'public',
    args: { scene: whichScene(), words: spokenWords() },
    refuse: (seen, me, args) => unlessAsked(seen, me, answer, args, 'proposal'),
    warn: (seen, me, args) => (answer === 'giveIn' ? disgraceWarning(seen, sceneIn(seen, args), me) : undefined),
    apply: (evening, _me, args, ctx) => answerProposal(evening, proposalIn(evening, args), answer, args.words, ctx),
  });

export const resist = answering('resist', 'dragon resist');

export const giveIn = answering('giveIn', 'dragon give-in');

export const epilogue = action({
  ...TEXT.epilogue,
  command: 'dragon epilogue',
  reply: 'public',
  args: { words: text({ ...ARGS.epilogue, max: MAX_WORDS }) },
  refuse: (seen, me) => (isAskedAt(seen, me, 'epilogue') ? undefined : notNow(seen, me, 'epilogue')),
  apply(evening, me, { words }, ctx) {
    speak(evening, me, 'epilogue', words, ctx);
    finishWith(evening, [me], ctx);
  },
});
