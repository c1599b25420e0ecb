import { everyone, seatOptions, seatsOf, withoutSeat } from '../../../engine/index.ts';
import { actors, type Fate, fateOf, isInPlay, isTold, mayGiveVerdict, stepTo, subjects } from '../court.ts';
import { exit } from '../exit.ts';
import { handOf } from '../hands.ts';
import { changeRole } from '../troupe.ts';
import { refusal } from '../wording/refusals.ts';
import { WARNINGS } from '../wording/warnings.ts';
import {
  action,
  choice,
  flag,
  list,
  optional,
  override,
  seat,
  text,
  unlessAsked,
  unlessSubject,
} from './declaration.ts';

export const plead = action({
  command: 'story plead',
  label: 'Make my last plea',
  describe: 'After the Wedding, say your last words to Stalin, or nothing',
  reply: 'public',
  args: { text: optional(text({ label: 'What do you say to Stalin?', max: 400 })) },
  refuse(seen, me) {
    const hasPleaded = seen.step.kind === 'pleas' && seen.step.heard.includes(me);
    return unlessSubject(seen, me) ?? unlessAsked(seen, 'pleas') ?? (hasPleaded ? refusal('has-pleaded') : undefined);
  },
  apply({ room: { step } }, me, { text: words }, ctx) {
    if (step.kind === 'pleas') step.heard.push(me);
    ctx.emit(words ? { type: 'spoke', seat: me, words } : { type: 'kept-silent', seat: me }, everyone);
  },
});

export const sentence = override({
  command: 'stalin sentence',
  label: 'Sentence',
  describe: 'Condemn a player to death or the Gulag. They play on until the end, unless you say now',
  reply: 'public',
  anytime: true,
  oneForm: true,
  args: {
    player: seat({ label: 'Who is condemned?', among: subjects }),
    fate: choice<Fate>({
      label: 'To what?',
      options: () => [
        { value: 'death', label: 'Death' },
        { value: 'gulag', label: 'The Gulag' },
      ],
    }),
    when: optional(
      choice<'curtain' | 'now'>({
        label: 'When?',
        describe: 'Left out: when the evening ends, after your verdict',
        options: () => [
          { value: 'curtain', label: 'When the evening ends', hint: 'They keep playing, and may yet earn a pardon' },
          { value: 'now', label: 'At once', hint: 'They are out of the game for good' },
        ],
      }),
    ),
  },
  refuse: () => undefined,
  warn: (_seen, _me, { player, when }) => (when === 'now' ? WARNINGS.atOnce(player) : undefined),
  apply(court, _me, { player, fate, when }, ctx) {
    const { room } = court;
    room.sentences = [...withoutSeat(room.sentences, player), { seat: player, fate }];
    ctx.emit({ type: 'sentenced', seat: player, fate, atOnce: when === 'now' }, everyone);
    if (when !== 'now') return;
    exit(court, player, 'taken-away', ctx);
    ctx.dismiss(player);
  },
});

export const pardon = override({
  command: 'stalin pardon',
  label: 'Pardon',
  describe: 'Lift a sentence. It brings back nobody who has been taken away',
  reply: 'public',
  anytime: true,
  args: {
    player: seat({
      label: 'Who is pardoned?',
      among: (seen) => seatsOf(seen.sentences),
      absent: 'They are under no sentence.',
    }),
  },
  refuse: (seen) => (seen.sentences.length > 0 ? undefined : refusal('nobody-condemned')),
  apply({ room }, _me, { player }, ctx) {
    room.sentences = withoutSeat(room.sentences, player);
    ctx.emit({ type: 'pardoned', seat: player, tooLate: !isInPlay(room, player) }, everyone);
  },
});

export const mercy = override({
  command: 'stalin mercy',
  label: 'Show mercy',
  describe: 'Waive the rule that somebody must be condemned before the verdict',
  reply: 'public',
  anytime: true,
  args: {},
  refuse: (seen) => (seen.mercy ? refusal('has-shown-mercy') : undefined),
  apply({ room }, _me, _args, ctx) {
    room.mercy = true;
    ctx.emit({ type: 'showed-mercy' }, everyone);
  },
});

export const verdict = override({
  command: 'stalin verdict',
  label: 'Give the verdict',
  describe: 'End the game: say whether you enjoyed the tale, and who is raised to courtier',
  reply: 'public',
  anytime: true,
  oneForm: true,
  weight: 0.03,
  args: {
    enjoyed: flag({ label: 'Did you enjoy the tale?' }),
    raise: optional(
      list({
        label: 'Which actors are raised to courtier?',
        options: (seen) => seatOptions(actors(seen).filter((actor) => !fateOf(seen, actor))),
        absent: 'Only an actor under no sentence can be raised.',
      }),
    ),
    text: optional(text({ label: 'Your closing words', max: 400 })),
  },
  refuse: (seen) => (mayGiveVerdict(seen) ? undefined : refusal('rule-of-death')),
  warn: (seen) => (isTold(seen) || seen.step.kind === 'verdict' ? undefined : WARNINGS.earlyVerdict),
  apply(court, _me, { enjoyed, raise: raised = [], text: words }, ctx) {
    const { room } = court;
    const given = { enjoyed, raised, condemned: structuredClone(room.sentences) };
    const hands = subjects(room).map((seat) => ({ seat, cards: handOf(court, seat) }));
    for (const actor of raised) changeRole(room, actor, 'courtier', ctx);
    stepTo(room, { kind: 'over', verdict: given });
    if (words) ctx.emit({ type: 'pronounced', words }, everyone);
    ctx.emit({ type: 'judged', verdict: given }, everyone);
    ctx.emit({ type: 'hands-shown', hands, undealt: court.undealt }, everyone);
  },
});
