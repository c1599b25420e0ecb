import { type Audience, everyone, only, quietly, type SeatId } from '../../../engine/index.ts';
import type { PlayerView } from '../observe.ts';
import { isAmong, latestResult } from '../rules/record.ts';
import { type Character, type Classroom, characterOf, studentAt } from '../state.ts';
import { refuse } from '../text/refusals.ts';
import { action, anyOfMine, eventNumber, flag, mine, optional, studentIn, text, unlessStudent } from './builders.ts';

const LONGEST_LINE = 200;

/** The channel hears this many with each digest. The chronicle has them all. */
const MOST_TESTIMONIES = 3;

const WRITING = {
  reply: 'private',
  anytime: true,
  evenWhenPaused: true,
  evenWhenFinished: true,
  survivesUndo: true,
} as const;

const withTeachers = (room: Classroom, seat: SeatId): Audience => quietly(only([seat, ...room.teachers], 'never'));

const hasResult = (character: Character, seen: PlayerView): boolean =>
  latestResult(seen, studentIn(seen).student, character) >= character.joined;

export const write = action({
  ...WRITING,
  command: 'survivor write',
  label: 'Write a line',
  describe: 'Say what happened to one of your characters',
  oneForm: true,
  weight: 0.5,
  args: {
    character: mine('Whose story?', hasResult),
    share: optional(flag({ label: 'Share it with the class?', describe: 'Otherwise only the teacher reads it' })),
    line: text({ label: 'What happened?', describe: 'A sentence or two, true to the roll', max: LONGEST_LINE }),
    event: eventNumber('The latest'),
  },
  refuse(seen, _me, { character: who, event }) {
    if (!seen.satchel) return unlessStudent(seen);
    if (!anyOfMine(seen, hasResult)) return refuse('nothing-to-tell');
    if (who === undefined || event === undefined) return undefined;
    const character = characterOf(seen, who);
    const isTheirs = event >= character.joined && event <= latestResult(seen, studentIn(seen).student, character);
    return isTheirs ? undefined : refuse('not-in-event', character.name, event);
  },
  staysPrivate: ({ share }) => !share,
  apply(room, me, { character: who, share = false, line: words, event }, ctx) {
    const student = studentAt(room, me);
    const round = event ?? latestResult(room, student, characterOf(room, who));
    const audience = share ? quietly(everyone) : withTeachers(room, me);
    ctx.emit({ type: 'wrote', seat: me, round, who, words, shared: share }, audience);
    if (round !== room.round) return;
    room.testimonies = room.testimonies.filter((testimony) => testimony.who !== who);
    if (share && room.testimonies.length < MOST_TESTIMONIES) room.testimonies.push({ who, words });
  },
});

export const unshare = action({
  ...WRITING,
  command: 'survivor unshare',
  label: 'Withdraw shared lines',
  describe: 'Take lines that you shared back from the class. The teacher keeps them',
  weight: 0.05,
  args: {
    character: optional({ ...mine('About whom?', () => true), describe: 'All of your characters, if left out' }),
    event: eventNumber('Every event'),
  },
  refuse: (seen, _me, { event = 0 }) =>
    unlessStudent(seen) ?? (event > seen.round ? refuse('no-such-event', seen.round) : undefined),
  apply(room, me, { character: who, event: round }, ctx) {
    const chosen = { who, round };
    const { characters } = studentAt(room, me);
    const to = withTeachers(room, me);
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
