import { ascending, everyone, need, type SeatId, type Setup, without } from '../../../engine/index.ts';
import type { Ctx } from '../events.ts';
import { actors, type Court, courtiers, type Room } from '../state.ts';
import { DECK } from './cards.ts';
import { setHand } from './hands.ts';
import type { Role } from './terms.ts';

/** By the number of players: how many are courtiers, and how many cards each role is dealt. */
const DEALS: Readonly<Record<number, { readonly courtiers: number } & Readonly<Record<Role, number>>>> = {
  4: { courtiers: 1, courtier: 8, actor: 8 },
  5: { courtiers: 2, courtier: 6, actor: 7 },
  6: { courtiers: 2, courtier: 5, actor: 5 },
  7: { courtiers: 3, courtier: 4, actor: 5 },
  8: { courtiers: 3, courtier: 4, actor: 4 },
};

function chooseStalin({ seats, host, options }: Setup<Court>, ctx: Ctx): SeatId {
  const named = seats.find((seat) => seat === options.stalin);
  if (named) return named;
  if (options.role === 'stalin') return host;
  return ctx.dice.pick(options.role === 'lots' ? seats : without(seats, host));
}

/** Everyone but Stalin, in the order that they are made courtiers. */
function precedence({ seats, host, options }: Setup<Court>, stalin: SeatId, ctx: Ctx): SeatId[] {
  const drawn = ctx.dice.shuffle(without(seats, stalin));
  if (host === stalin) return drawn;
  if (options.role === 'courtier') return [host, ...without(drawn, host)];
  return options.role === 'actor' ? [...without(drawn, host), host] : drawn;
}

export function startGame(lobby: Setup<Court>, ctx: Ctx): Court {
  const deal = need(DEALS[lobby.seats.length], 'a table of 4 to 8');
  const stalin = chooseStalin(lobby, ctx);
  const atCourt = precedence(lobby, stalin, ctx).slice(0, deal.courtiers);
  const room: Room = {
    stalin,
    subjects: without(lobby.seats, stalin).map((seat) => ({
      seat,
      role: atCourt.includes(seat) ? 'courtier' : 'actor',
      cards: 0,
      post: null,
      part: null,
      earlier: [],
    })),
    dead: [],
    steppedOut: [],
    isByPost: ctx.pace === 'daily',
    leader: null,
    standIn: null,
    votes: {},
    step: { kind: 'preparations' },
    steps: 0,
    played: [],
    current: null,
    staged: null,
    interlude: null,
    nextCast: [],
    shown: [],
    refused: [],
    reopened: false,
    ledger: [],
    entries: 0,
    sentences: [],
    overrides: [],
  };
  const court: Court = {
    room,
    hands: {},
    undealt: ctx.dice.shuffle(DECK),
    answers: {},
    aims: {},
    lastPleas: {},
    preference: null,
    traces: [],
    spared: [],
  };
  for (const { seat, role } of room.subjects) setHand(court, seat, court.undealt.splice(0, deal[role]), ctx);
  court.undealt = ascending(court.undealt);

  ctx.emit({ type: 'evening-began' }, everyone);
  ctx.emit({ type: 'gathered', stalin, actors: actors(room), courtiers: courtiers(room) }, everyone);
  ctx.sendHand(stalin, 'end');
  return court;
}
