import type { Context, Game, SeatId, UserText, View } from 'tamada/engine';
import {
  builders,
  everyone,
  line,
  MINUTE,
  narrateWith,
  only,
  player,
  refusal,
  speech,
  t,
  until,
  without,
} from 'tamada/engine';

// The Poisoned Cup: one guest has poisoned a cup, and the others have until the candle dies to say who.

interface Feast {
  guests: SeatId[];
  poisoner: SeatId;
  candleDies: number;
  accused: Partial<Record<SeatId, SeatId>>;
  ending: 'caught' | 'escaped' | null;
}

interface PlayerView extends Omit<Feast, 'poisoner'> {
  /** Unknown to the public. */
  amPoisoner?: boolean;
}

type Event =
  | { type: 'poured' }
  | { type: 'dealt'; poisoner: boolean }
  | { type: 'accused'; by: SeatId; suspect: SeatId }
  | { type: 'spoke'; by: SeatId; words: UserText }
  | { type: 'ended'; poisoner: SeatId; caught: boolean };

type ActionKey = 'accuse';

const { action, seat, text, optional } = builders<Feast, PlayerView, Event, ActionKey>();

const undecided = ({ guests, accused }: Omit<Feast, 'poisoner'>): SeatId[] => guests.filter((guest) => !accused[guest]);

function end(feast: Feast, ctx: Context<Event>): void {
  const fingers = feast.guests.filter((guest) => feast.accused[guest] === feast.poisoner);
  const caught = fingers.length * 2 > feast.guests.length;
  feast.ending = caught ? 'caught' : 'escaped';
  ctx.emit({ type: 'ended', poisoner: feast.poisoner, caught }, everyone);
}

const accuse = action({
  command: 'cup accuse',
  label: 'Accuse',
  describe: 'Name the guest who poisoned the cup',
  reply: 'public',
  args: {
    suspect: seat({ label: 'Who did it?', among: (seen) => seen.guests }),
    words: optional(text({ label: 'What do you say?', max: 200 })),
  },
  refuse(seen, me, { suspect }) {
    if (seen.accused[me]) return refusal('has-accused', 'You have made your accusation. Wait for the others.');
    return suspect === me ? refusal('own-name', 'Nobody confesses at a feast. Name someone else.') : undefined;
  },
  apply(feast, me, { suspect, words }, ctx) {
    feast.accused[me] = suspect;
    ctx.emit({ type: 'accused', by: me, suspect }, everyone);
    if (words) ctx.emit({ type: 'spoke', by: me, words }, everyone);
    if (undecided(feast).length === 0) end(feast, ctx);
  },
});

const role = (poisoner: boolean): string => (poisoner ? 'You poisoned the cup.' : 'You are innocent.');

const narrate = narrateWith<Event>({
  poured: () => line('chapter', 'The wine smells of almonds'),
  dealt: ({ poisoner }) => line('story', role(poisoner)),
  accused: ({ by, suspect }) => line('story', t`${player(by)} points at ${player(suspect)}.`),
  spoke: ({ by, words }) => speech(player(by), words),
  ended({ poisoner, caught }) {
    const fate = caught ? 'is caught' : 'slips away';
    return line('story', t`The poisoner, ${player(poisoner)}, ${fate}.`, { highlight: true, reveals: true });
  },
});

const view = (seen: PlayerView): View<ActionKey> => ({
  prompt: t`Who poisoned the cup? The candle dies ${until(seen.candleDies)}.`,
  board: [{ title: 'Yet to accuse', lines: undecided(seen).map(player) }],
  hand: seen.amPoisoner === undefined ? undefined : [{ title: 'Your secret', lines: [role(seen.amPoisoner)] }],
  controls: [{ action: 'accuse', style: 'primary' }],
});

export const poisonedCup: Game<Feast, PlayerView, Event, ActionKey> = {
  id: 'poisoned-cup',
  title: 'The Poisoned Cup',
  pitch: 'find the poisoner before the candle dies',
  credit: 'An example game',
  premise: 'One of you has poisoned the wine. Talk it over, then point.',
  contentNote: 'Attempted murder.',
  seats: { min: 3, best: 4, max: 8 },
  settings: {},
  commands: { cup: 'Play The Poisoned Cup' },
  actions: { accuse },
  help: {
    accusing: { title: 'Accusing', gist: 'Each guest accuses once.', more: 'More than half must name the poisoner.' },
  },
  format: 1,
  narrate,
  view,

  setup({ seats }, ctx) {
    const poisoner = ctx.dice.pick(seats);
    const candleDies = ctx.now + ctx.stretch(10 * MINUTE);
    ctx.emit({ type: 'poured' }, everyone);
    for (const guest of seats) ctx.emit({ type: 'dealt', poisoner: guest === poisoner }, only([guest], 'end'));
    ctx.schedule('candle', candleDies);
    return { guests: [...seats], poisoner, candleDies, accused: {}, ending: null };
  },
  observe: ({ guests, poisoner, candleDies, accused, ending }, viewer) => ({
    guests,
    candleDies,
    accused,
    ending,
    ...(viewer !== 'public' && { amPoisoner: viewer === poisoner }),
  }),
  prompts: (feast) => [{ key: 'accuse', waitingOn: undecided(feast), deadline: false, topic: 'accusing' }],
  outcome({ ending, poisoner, guests }) {
    if (!ending) return undefined;
    const losers = guests.filter((guest) => (guest === poisoner) === (ending === 'caught'));
    return {
      ending,
      losers,
      summary: t`${player(poisoner)} poisoned the cup, and ${ending === 'caught' ? 'was caught' : 'escaped'}.`,
    };
  },
  voice: (_seen, me) => ({ name: player(me), to: everyone }),
  onTimer: (feast, _key, ctx) => end(feast, ctx),
  onDeadline: end,
  refuseLeave: ({ guests }) => (guests.length > 3 ? undefined : refusal('too-few', 'A feast needs three guests.')),
  onLeave(feast, leaver, ctx) {
    feast.guests = without(feast.guests, leaver);
    if (leaver === feast.poisoner || undecided(feast).length === 0) end(feast, ctx);
  },
  understudy: {
    move: ({ guests }, me, random) => ({ action: 'accuse', args: { suspect: random.pick(without(guests, me)) } }),
  },
};
