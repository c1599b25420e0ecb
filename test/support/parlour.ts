import { expect } from 'vitest';
import {
  anyone,
  builders,
  everyone,
  line,
  only,
  player,
  quietly,
  refusal,
  speech,
  t,
  until,
} from '../../src/engine/index.ts';
import { openBot, textOf } from './bot.ts';

// A game with one of everything that the table service and the Discord code must handle, and rules too plain to get in the way.
// Players take turns to throw a die; the first to 100 wins.

const { action, lookup, choice, list, text, duration, number, optional, when, seat } = builders();

const unlessMyTurn = (seen, me) =>
  seen.seats[0] === me ? undefined : refusal('not-your-turn', t`It is ${player(seen.seats[0])}'s turn.`);

const tell = (ctx, phrase, to = everyone) => ctx.emit({ line: line('story', phrase) }, to);

function passTurn(state) {
  state.seats.push(state.seats.shift());
  state.turn++;
}

const numbered = (amount) =>
  Array.from({ length: amount }, (_, index) => ({ value: index + 1, label: `No. ${index + 1}` }));

const anytime = (name, spec) =>
  action({
    command: `parlour ${name}`,
    label: name,
    describe: name,
    reply: 'public',
    anytime: true,
    args: {},
    refuse() {},
    ...spec,
  });

const onTurn = (name, spec) => anytime(name, { anytime: false, refuse: unlessMyTurn, ...spec });

const actions = {
  throw: onTurn('throw', {
    args: { words: optional(text({ label: 'Say', max: 3000 })) },
    apply(state, me, { words }, ctx) {
      const face = ctx.dice.roll();
      state.scores[me] += face;
      tell(ctx, t`${player(me)} throws ${face}.`);
      if (words) ctx.emit({ line: speech(player(me), words) }, everyone);
      passTurn(state);
    },
  }),
  win: onTurn('win', {
    warn: () => 'That ends the game.',
    apply(state, me, _args, ctx) {
      state.scores[me] = 100;
      ctx.emit({ line: line('story', t`${player(me)} wins.`, { highlight: true }) }, everyone);
    },
  }),
  order: onTurn('order', {
    args: {
      course: choice({ label: 'Course', options: () => ['soup', 'cake'].map((value) => ({ value, label: value })) }),
      dish: choice({ label: 'Dish', options: (_seen, _me, { course }) => numbered(course === 'soup' ? 3 : 80) }),
      slices: when((_seen, _me, { course }) => course === 'cake', number({ label: 'Slices', min: 1, max: 99 })),
    },
    refuse: (seen, me, { dish }) =>
      unlessMyTurn(seen, me) ?? (dish === 2 ? refusal('off', 'No. 2 is off.') : undefined),
    apply: (_state, me, { course, dish, slices }, ctx) =>
      tell(ctx, t`${player(me)} orders ${course} ${dish} × ${slices ?? 1}.`),
  }),
  invite: anytime('invite', {
    args: { guests: list({ label: 'Guests', options: () => numbered(40) }) },
    apply: (_state, _me, { guests }, ctx) => tell(ctx, `Invited: ${[...guests].sort((a, b) => a - b)}.`),
  }),
  clap: anytime('clap', { apply: (_state, me, _args, ctx) => tell(ctx, t`${player(me)} claps.`) }),
  confide: anytime('confide', {
    reply: 'private',
    args: { to: seat({ label: 'To', among: (seen) => seen.seats }), secret: text({ label: 'Secret', max: 100 }) },
    apply(state, me, { to, secret }, ctx) {
      state.hands[to] = secret;
      tell(ctx, 'Confided.', quietly(only([me], 'end')));
      tell(ctx, t`Psst: ${secret}`, only([to], 'end'));
      ctx.sendHand(to, 'end');
    },
  }),
  ballot: anytime('ballot', {
    reply: 'private',
    apply: (_state, me, _args, ctx) => tell(ctx, t`A ballot by ${player(me)}.`, only([me], 'never')),
  }),
  candle: anytime('candle', {
    args: { for: duration({ label: 'For' }) },
    apply(state, _me, args, ctx) {
      ctx.schedule(`candle ${++state.candles}`, ctx.now + args.for);
      tell(ctx, t`Candle ${state.candles} dies ${until(ctx.now + args.for)}.`);
    },
  }),
  crash: anytime('crash', {
    apply(state, me, _args, ctx) {
      state.scores[me] = 50;
      tell(ctx, 'This is never seen.');
      throw new Error('A bug in the rules');
    },
  }),
  flee: anytime('flee', {
    evenWhenPaused: true,
    apply(state, me, _args, ctx) {
      parlour.onLeave(state, me, ctx);
      ctx.dismiss(me);
    },
  }),
  diary: lookup({
    command: 'parlour diary',
    label: 'diary',
    describe: 'diary',
    args: {},
    refuse() {},
    show: (_seen, _me, _args, reader) => ({
      sections: [{ title: 'Diary', lines: reader.events().map((event) => event.line.text) }],
    }),
  }),
};

export const parlour = {
  id: 'parlour',
  title: 'Parlour',
  pitch: 'a game for tests',
  credit: 'For tests',
  premise: 'Throw in turn.',
  contentNote: 'None.',
  seats: { min: 2, best: 3, max: 4 },
  settings: {
    room: {
      label: 'Room',
      describe: 'Where it is played',
      choices: () => ['red', 'blue'].map((value) => ({ value, label: `The ${value} room` })),
      fallback: () => 'red',
    },
  },
  commands: { parlour: 'Play Parlour' },
  actions,
  help: { turns: { title: 'Turns', gist: 'Throw when it is your turn.', more: 'The first to 100 wins.' } },
  sequel: 'Play again',
  format: 1,
  setup({ seats, options, previous }, ctx) {
    tell(ctx, `In the ${options.room} room, round ${(previous?.round ?? 0) + 1}.`);
    for (const each of seats) ctx.sendHand(each, 'end');
    const each = (value) => Object.fromEntries(seats.map((id) => [id, value(id)]));
    return {
      seats: [...seats],
      turn: 0,
      candles: 0,
      round: (previous?.round ?? 0) + 1,
      scores: each(() => 0),
      hands: each((id) => `Card of ${id}`),
    };
  },
  outcome({ seats, scores }) {
    const winner = seats.find((each) => scores[each] >= 100);
    return winner && { ending: 'won', losers: [], summary: t`${player(winner)} has won.` };
  },
  prompts: ({ turn, seats }) => [{ key: `${turn} ${seats[0]}`, waitingOn: [seats[0]], deadline: true, topic: 'turns' }],
  observe: ({ seats, scores, hands }, viewer) => ({ seats, scores, hand: hands[viewer] }),
  view: ({ seats, scores, hand }) => ({
    prompt: t`${player(seats[0])} to throw.`,
    board: [
      { title: 'Scores', glance: true, lines: [...seats].sort().map((each) => t`${player(each)}: ${scores[each]}`) },
    ],
    hand: hand && [{ title: 'Hand', lines: [hand] }],
    controls: [
      { action: 'throw', label: 'Throw', atOnce: true },
      ...['throw', 'order', 'invite', 'clap', 'win'].map((action) => ({
        action,
        by: ['invite', 'clap'].includes(action) ? anyone : undefined,
      })),
    ],
  }),
  narrate: (event) => event.line,
  voice: (_seen, me) => ({ name: t`Lord ${player(me)}`, to: everyone }),
  onDeadline(state, ctx) {
    tell(ctx, t`${player(state.seats[0])} passes.`);
    passTurn(state);
  },
  onTimer: (_state, key, ctx) => tell(ctx, `Out goes ${key}.`),
  refuseLeave: ({ seats }) => (seats.length > 2 ? undefined : refusal('too-few', 'It takes two.')),
  onLeave(state, leaver) {
    state.seats = state.seats.filter((each) => each !== leaver);
  },
  understudy: { move: () => ({ action: 'throw' }) },
};

/** Options for `openParlour`, with some of the game's parts or actions changed. */
export const varied = ({ actions: changed = {}, ...parts }) => ({
  bot: { games: [{ ...parlour, ...parts, actions: { ...actions, ...changed } }] },
});

/** A lobby or a running game of Parlour, for Anna (the host), Boris and Clara. Dmitri has no seat. */
export async function openParlour({ begun = true, bot = {}, loopback = {}, voices = false, ...opening } = {}) {
  const world = await openBot({ loopback, voices, bot: { games: [parlour], ...bot } });
  const [anna, boris, clara, dmitri] = world.people;
  if (begun) await world.begin('parlour', { players: [anna, boris, clara], ...opening });
  else await world.run(anna, 'game new', { game: 'parlour', ...opening });

  /** Expects a private sentence, and no change to the table. */
  const refuses = async (attempt, sentence) => {
    const before = world.table().record;
    const { message } = await attempt();
    expect(message.onlyFor).toBeDefined();
    expect(textOf(message)).toMatch(sentence);
    expect(world.table().record).toEqual(before);
    return message;
  };
  const dms = (person) => person.sees(person.dm).map(textOf).join('\n');
  const times = (pattern) => world.publicText().split(pattern).length - 1;
  const logOf = async (person) => {
    await world.run(person, 'log export', { format: 'json' });
    const [file] = person.sees(world.channel).findLast(({ attachments }) => attachments.length > 0).attachments;
    return world.discord.file(file).toString();
  };
  const forget = async (person) =>
    world.click(person, 'Forget me', (await world.run(person, 'privacy forget')).message);
  return { world, anna, boris, clara, dmitri, refuses, dms, times, logOf, forget };
}
