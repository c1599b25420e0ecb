import { isRefusal, type Refusal, refusal } from '../../engine/refusal.ts';
import { command, t } from '../../engine/text.ts';
import { findOption } from '../../engine/value.ts';
import type { Verb } from '../../screens/screen.ts';
import { titleOf } from '../../screens/status-message.ts';
import type { Actor, Person } from '../../tables/actor.ts';
import { end } from '../../tables/closing.ts';
import { start } from '../../tables/lobby.ts';
import { declineSequel, openSequel } from '../../tables/opening.ts';
import { pause, resume } from '../../tables/pausing.ts';
import { transferHost } from '../../tables/seats/hosting.ts';
import { dropVacant, leave, readmit, remove } from '../../tables/seats/leaving.ts';
import { acceptSeat, declineSeat, join, offerSeat } from '../../tables/seats/offers.ts';
import type { SeatRecord, Table } from '../../tables/table.ts';
import { refused } from '../../tables/text/refusals.ts';
import { nudge, skip } from '../../tables/time/deadlines.ts';
import type { TableTransaction } from '../../tables/transaction.ts';
import { endUnderstudyDelay } from '../../tables/understudies/delay.ts';
import { addUnderstudies, seatUnderstudy } from '../../tables/understudies/seating.ts';
import { undo } from '../../tables/undo.ts';
import { KINDS } from '../render/control-id.ts';
import type { InteractionContext } from './context.ts';
import type { AutocompleteContext, Feature, SlashCommand, SlashContext } from './feature.ts';
import { showOptions } from './options.ts';
import { change, type ReplyOptions, respond } from './respond.ts';
import { atTable, flagOption, matching, ofTable, stringOption, userOption, withSeats } from './slash-options.ts';
import { askForSpeech } from './speech.ts';
import { showBoard, showHelp, showSeat, tablesInSight } from './viewing.ts';

type TableChange = (tx: TableTransaction, actor: Actor) => Refusal | undefined;
type Handler = (context: InteractionContext, table: Table) => Promise<void>;

const doing =
  (work: TableChange, done?: ReplyOptions['done'], reply: ReplyOptions['reply'] = 'public'): Handler =>
  (context, table) =>
    change(context, table, (tx) => work(tx, context.actorAt(table)), { reply, done });

const SEATED = t`You have a seat. ${command('game me')} always shows what you can do.`;
const OFFERED = 'The seat is on offer. I call nobody who has not agreed, so ask them to press Accept the seat.';

const joining = doing(join, SEATED);
const leaving = doing(leave, 'You have left the table.');
const starting = doing(start, 'The game has begun.');
const resuming = doing(resume, 'The game goes on.', 'private');
const ending = doing(end, 'The game has been ended. Its log is kept.');
const understudying = (wanted: { seat?: string; fill?: boolean }): Handler =>
  doing(
    (tx, actor) =>
      wanted.seat === undefined
        ? addUnderstudies(tx, actor, wanted.fill ?? false)
        : seatUnderstudy(tx, actor, wanted.seat),
    wanted.fill ? 'Understudies have filled the empty seats.' : 'An understudy is seated.',
  );

const seatChoices = (table: Table, isWanted: (seat: SeatRecord) => boolean = () => true) =>
  table.seats
    .filter(isWanted)
    .map(({ seat, name, occupancy }) => ({ value: seat, label: table.plain(name), isAway: occupancy === 'vacant' }));

const suggestSeats =
  (isWanted?: (seat: SeatRecord) => boolean) => (context: AutocompleteContext, _option: string, typed: string) => {
    const table = context.tableHere();
    const seats = isRefusal(table) ? [] : seatChoices(table, isWanted);
    return matching(
      typed,
      seats.map(({ value, label, isAway }) => ({ name: isAway ? `${label} (away)` : label, value })),
    );
  };

/** The seat that an option names, by id, name or mention. Anything else is passed on, for the host to refuse. */
function seatNamed(context: SlashContext, table: Table, option: string): string | undefined {
  const typed = context.interaction.options.getString(option);
  return typed === null
    ? undefined
    : (findOption(seatChoices(table), withSeats(table, typed), table.plain)?.value ?? '');
}

function personNamed({ interaction: { options } }: SlashContext, option: string): Person | Refusal {
  const user = options.getUser(option, true);
  const member = options.getMember(option);
  if (user.bot || !member) return refusal('not-a-player', 'Pick a person who is in this server.');
  return { id: user.id, name: ('nickname' in member ? member.nickname : member.nick) ?? user.displayName };
}

const seatOption = (description: string, required = true) =>
  stringOption('player', description, { required, autocomplete: true });

const commands: SlashCommand[] = [
  { path: 'game join', describe: 'Take a seat, or take yours back', run: atTable(joining) },
  { path: 'game leave', describe: 'Leave the table, at any moment', run: atTable(leaving) },
  { path: 'game start', describe: 'As the host, begin the game', run: atTable(starting) },
  {
    path: 'game pause',
    describe: 'Stop the game and its clocks. Nobody is told who asked',
    run: atTable(doing(pause, 'The game is paused. Nobody has been told that it was you.', 'private')),
  },
  { path: 'game resume', describe: 'Go on with a paused game', run: atTable(resuming) },
  { path: 'game undo', describe: 'As the host, take back the last move', run: atTable(doing(undo)) },
  { path: 'game nudge', describe: 'Remind whoever the table is waiting on', run: atTable(doing(nudge)) },
  { path: 'game skip', describe: 'As the host, move on as if the deadline had passed', run: atTable(doing(skip)) },
  {
    path: 'game understudy',
    describe: 'As the host, seat an automatic player',
    options: [
      seatOption('Whose empty seat it takes', false),
      flagOption('fill', "Fill the table to the game's best size"),
    ],
    run: atTable((context, table) =>
      understudying({
        seat: seatNamed(context, table, 'player'),
        fill: context.interaction.options.getBoolean('fill') ?? false,
      })(context, table),
    ),
    suggest: suggestSeats(({ occupancy }) => occupancy === 'vacant'),
  },
  {
    path: 'game replace',
    describe: 'As the host, offer a seat to someone else',
    options: [seatOption('Whose seat'), userOption('with', 'Whom to offer it to')],
    run: atTable((context, table) => {
      const successor = personNamed(context, 'with');
      if (isRefusal(successor)) return context.refuse(successor);
      const seat = seatNamed(context, table, 'player') ?? '';
      const done = successor.id === context.interaction.user.id ? SEATED : OFFERED;
      return doing((tx, actor) => offerSeat(tx, actor, seat, successor), done, 'private')(context, table);
    }),
    suggest: suggestSeats(),
  },
  {
    path: 'game remove',
    describe: 'As the host, or with Manage Server, put a player out, or go on without an empty seat',
    options: [seatOption('Who')],
    run: atTable((context, table) =>
      doing((tx, actor) => remove(tx, actor, seatNamed(context, table, 'player') ?? ''))(context, table),
    ),
    suggest: suggestSeats(),
  },
  {
    path: 'game readmit',
    describe: 'As the host, or with Manage Server, let a removed player join again',
    options: [userOption('player', 'Who')],
    run: atTable((context, table) => {
      const person = personNamed(context, 'player');
      if (isRefusal(person)) return context.refuse(person);
      const done = t`They can take a seat again with ${command('game join')}.`;
      return doing((tx, actor) => readmit(tx, actor, person), done, 'private')(context, table);
    }),
  },
  {
    path: 'game host',
    describe: 'Hand the hosting to another player',
    options: [userOption('player', 'The new host')],
    run: atTable((context, table) => {
      const heir = personNamed(context, 'player');
      return isRefusal(heir)
        ? context.refuse(heir)
        : doing((tx, actor) => transferHost(tx, actor, heir))(context, table);
    }),
  },
  {
    path: 'game end',
    describe: 'As the host, or with Manage Server, end a game. Its log is kept',
    options: [stringOption('table', "Which table, if not this channel's", { autocomplete: true })],
    run(context) {
      const id = context.interaction.options.getString('table');
      if (id === null) return atTable(ending)(context);
      const table = context.service.table(Number(/\d{1,12}/.exec(id)?.[0] ?? 0));
      const isKnown =
        table &&
        (table.record.guildId === context.interaction.guildId || table.record.hostId === context.interaction.user.id);
      return isKnown ? ending(context, table) : context.refuse(refused('no-such-table'));
    },
    suggest(context, _option, typed) {
      const endable = tablesInSight(context).filter(
        (table) => table.record.hostId === context.interaction.user.id || context.actorAt(table).isManager,
      );
      return matching(
        typed,
        endable.map((table) => ({ name: `${table.id}. ${table.plain(titleOf(table))}`, value: String(table.id) })),
      );
    },
  },
];

/** Running a table: the `/game` subcommands that change it, and the table's own buttons. */
export function runningTables(showLog: Handler): Feature {
  const verbs: Record<Verb, (context: InteractionContext, table: Table, target: string) => Promise<void>> = {
    ...{ join: joining, leave: leaving, start: starting, resume: resuming, end: ending, log: showLog },
    ...{ me: showSeat, board: showBoard, fill: understudying({ fill: true }), done: doing(declineSequel) },
    speak: askForSpeech,
    accept: doing(acceptSeat, SEATED),
    decline: doing(declineSeat, 'You have declined the seat.', 'private'),
    help: (context, table) => showHelp(context, table),
    options: (context, table) => showOptions(context, table),
    understudy: (context, table, seat) => understudying({ seat })(context, table),
    drop: (context, table, seat) => doing((tx, actor) => dropVacant(tx, actor, seat))(context, table),
    onward: (context, table, prompt) =>
      doing((tx, actor) => endUnderstudyDelay(tx, actor, Number(prompt)), 'On we go.')(context, table),
    sequel: (context, table) =>
      respond(context, openSequel(context.service, context.actorAt(table), table), { reply: 'public' }),
  };
  return {
    groups: { game: 'Open, join and run a table' },
    commands,
    controls: {
      [KINDS.verb]: ofTable((context, table, [name, target = '']) => verbs[name as Verb](context, table, target)),
    },
  };
}
