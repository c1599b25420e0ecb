import { everyone, MAX_WORDS, quietly, without } from '../../../engine/index.ts';
import { type PlayerView, studentIn } from '../observe.ts';
import type { Character } from '../rules/character.ts';
import { teachersLog } from '../rules/notices.ts';
import { isAmong, latestResult } from '../rules/record.ts';
import { characterOf, studentAt } from '../state.ts';
import { ARGS, TEXT } from '../text/actions.ts';
import { refuse } from '../text/refusals.ts';
import { ANYTIME, action, eventNumber, flag, mine, optional, text } from './builders.ts';
import { myMatching, unlessStudent } from './guards.ts';

const WRITING = { ...ANYTIME, evenWhenFinished: true, looksBack: true, survivesUndo: true } as const;

const hasResult = (character: Character, seen: PlayerView): boolean =>
  latestResult(seen, studentIn(seen), character) >= character.joined;

export const write = action({
  ...TEXT.write,
  ...WRITING,
  command: 'survivor write',
  oneForm: true,
  weight: 0.5,
  args: {
    character: mine(ARGS.whoseStory, hasResult),
    share: optional(flag({ ...ARGS.share })),
    line: text({ ...ARGS.line, max: MAX_WORDS }),
    event: eventNumber(ARGS.latestEvent),
  },
  refuse(seen, _me, { character: who, event }) {
    if (!seen.student) return unlessStudent(seen);
    if (myMatching(seen, hasResult).length === 0) return refuse('nothing-to-tell');
    if (who === undefined || event === undefined) return undefined;
    const character = characterOf(seen, who);
    const isTheirs = event >= character.joined && event <= latestResult(seen, studentIn(seen), character);
    return isTheirs ? undefined : refuse('not-in-event', character.name, event);
  },
  staysPrivate: ({ share }) => !share,
  apply(room, me, { character: who, share = false, line: words, event }, ctx) {
    const student = studentAt(room, me);
    const round = event ?? latestResult(room, student, characterOf(room, who));
    const audience = share ? quietly(everyone) : teachersLog(room, me);
    ctx.emit({ type: 'wrote', seat: me, round, who, words, shared: share }, audience);
    if (round !== room.round) return;
    student.written = [...without(student.written ?? [], who), who];
    if (share) room.testimonies.push({ who, words });
    else room.testimonies = room.testimonies.filter((testimony) => testimony.who !== who);
  },
});

export const unshare = action({
  ...TEXT.unshare,
  ...WRITING,
  command: 'survivor unshare',
  weight: 0.05,
  args: { character: optional(mine(ARGS.aboutWhom, () => true)), event: eventNumber(ARGS.anyEvent) },
  refuse: (seen, _me, { event = 0 }) =>
    unlessStudent(seen) ?? (event > seen.round ? refuse('no-such-event', seen.round) : undefined),
  withdraws: {
    isChosen: (event, { character: who, event: round }) => event.type === 'wrote' && isAmong({ who, round }, event),
    drop(room, isWithdrawn) {
      room.testimonies = room.testimonies.filter(({ words }) => !isWithdrawn(words));
    },
  },
  apply(room, me, { character: who, event: round }, ctx) {
    const chosen = { who, round };
    const { characters } = studentAt(room, me);
    const to = teachersLog(room, me);
    ctx.withdraw(
      me,
      (event) =>
        event.type === 'wrote' && (event.seat === me || characters.includes(event.who)) && isAmong(chosen, event),
      to,
    );
    ctx.emit({ type: 'unshared', seat: me, ...chosen }, to);
    room.testimonies = room.testimonies.filter(
      (waiting) => !(characters.includes(waiting.who) && isAmong(chosen, { who: waiting.who, round: room.round })),
    );
  },
});
