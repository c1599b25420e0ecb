import { isRefusal, type Refusal, refusal } from '../../engine/refusal.ts';
import { command, t } from '../../engine/text.ts';
import { findOption } from '../../engine/value.ts';
import type { Actor, Person } from '../../host/actor.ts';
import { nudge, skip } from '../../host/deadlines.ts';
import { hurry } from '../../host/lingering.ts';
import { start } from '../../host/lobby.ts';
import { acceptSeat, declineSeat, join, offerSeat } from '../../host/offers.ts';
import { declineSequel, openSequel } from '../../host/opening.ts';
import { pause, resume } from '../../host/pausing.ts';
import { titleOf } from '../../host/placard.ts';
import { refused } from '../../host/refusals.ts';
import type { Verb } from '../../host/screen.ts';
import { dropVacant, end, handOver, leave, readmit, remove, seatUnderstudies } from '../../host/seating.ts';
import type { Sitting } from '../../host/sitting.ts';
import type { SeatRecord, Table } from '../../host/table.ts';
import { undo } from '../../host/undo.ts';
import type { Call } from '../call.ts';
import { change, conclude, type Manner } from '../conclusion.ts';
import { KINDS } from '../control-id.ts';
import type { AutocompleteCall, Feature, SlashCall, SlashCommand } from '../feature.ts';
import { showOptions } from './options.ts';
import { atTable, flagOption, matching, ofTable, stringOption, userOption, withSeats } from './slash-options.ts';
import { askForSpeech } from './talk.ts';
import { showBoard, showHelp, showSeat, tablesInSight } from './viewing.ts';

type Deed = (sitting: Sitting, actor: Actor) => Refusal | undefined;
type Handler = (call: Call, table: Table) => Promise<void>;

const doing =
  (deed: Deed, done?: Manner['done'], reply: Manner['reply'] = 'public'): Handler =>
  (call, table) =>
    change(call, table, (sitting) => deed(sitting, call.actorAt(table)), { reply, done });

const SEATED = t`You have a seat. ${command('game me')} always shows what you can do.`;
const OFFERED = 'The seat is on offer. I call nobody who has not agreed, so ask them to press Accept the seat.';

const joining = doing(join, SEATED);
const leaving = doing(leave, 'You have left the table.');
const starting = doing(start, 'The game has begun.');
const resuming = doing(resume, 'The game goes on.', 'private');
const ending = doing(end, 'The game has been ended. Its log is kept.');
const understudying = (wanted: { seat?: string; fill?: boolean }): Handler =>
  doing(
    (sitting, actor) => seatUnderstudies(sitting, actor, wanted),
    wanted.fill ? 'Understudies have filled the empty seats.' : 'An understudy is seated.',
  );

const seatChoices = (table: Table, isWanted: (seat: SeatRecord) => boolean = () => true) =>
  table.seats
    .filter(isWanted)
    .map(({ seat, name, occupancy }) => ({ value: seat, label: table.plain(name), isAway: occupancy === 'vacant' }));

const suggestSeats =
  (isWanted?: (seat: SeatRecord) => boolean) => (call: AutocompleteCall, _option: string, typed: string) => {
    const table = call.tableHere();
    const seats = isRefusal(table) ? [] : seatChoices(table, isWanted);
    return matching(
      typed,
      seats.map(({ value, label, isAway }) => ({ name: isAway ? `${label} (away)` : label, value })),
    );
  };

/** The seat that an option names, by id, name or mention. Anything else is passed on, for the host to refuse. */
function seatNamed(call: SlashCall, table: Table, option: string): string | undefined {
  const typed = call.interaction.options.getString(option);
  return typed === null
    ? undefined
    : (findOption(seatChoices(table), withSeats(table, typed), table.plain)?.value ?? '');
}

function personNamed({ interaction: { options } }: SlashCall, option: string): Person | Refusal {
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
    run: atTable((call, table) =>
      understudying({
        seat: seatNamed(call, table, 'player'),
        fill: call.interaction.options.getBoolean('fill') ?? false,
      })(call, table),
    ),
    suggest: suggestSeats(({ occupancy }) => occupancy === 'vacant'),
  },
  {
    path: 'game replace',
    describe: 'As the host, offer a seat to someone else',
    options: [seatOption('Whose seat'), userOption('with', 'Whom to offer it to')],
    run: atTable((call, table) => {
      const successor = personNamed(call, 'with');
      if (isRefusal(successor)) return call.refuse(successor);
      const seat = seatNamed(call, table, 'player') ?? '';
      const done = successor.id === call.interaction.user.id ? SEATED : OFFERED;
      return doing((sitting, actor) => offerSeat(sitting, actor, seat, successor), done, 'private')(call, table);
    }),
    suggest: suggestSeats(),
  },
  {
    path: 'game remove',
    describe: 'As the host, or with Manage Server, put a player out, or go on without an empty seat',
    options: [seatOption('Who')],
    run: atTable((call, table) =>
      doing((sitting, actor) => remove(sitting, actor, seatNamed(call, table, 'player') ?? ''))(call, table),
    ),
    suggest: suggestSeats(),
  },
  {
    path: 'game readmit',
    describe: 'As the host, or with Manage Server, let a removed player join again',
    options: [userOption('player', 'Who')],
    run: atTable((call, table) => {
      const person = personNamed(call, 'player');
      if (isRefusal(person)) return call.refuse(person);
      const done = t`They can take a seat again with ${command('game join')}.`;
      return doing((sitting, actor) => readmit(sitting, actor, person), done, 'private')(call, table);
    }),
  },
  {
    path: 'game host',
    describe: 'Hand the hosting to another player',
    options: [userOption('player', 'The new host')],
    run: atTable((call, table) => {
      const heir = personNamed(call, 'player');
      return isRefusal(heir)
        ? call.refuse(heir)
        : doing((sitting, actor) => handOver(sitting, actor, heir))(call, table);
    }),
  },
  {
    path: 'game end',
    describe: 'As the host, or with Manage Server, end a game. Its log is kept',
    options: [stringOption('table', "Which table, if not this channel's", { autocomplete: true })],
    run(call) {
      const id = call.interaction.options.getString('table');
      if (id === null) return atTable(ending)(call);
      const table = call.host.table(Number(/\d{1,12}/.exec(id)?.[0] ?? 0));
      const isKnown =
        table &&
        (table.record.guildId === call.interaction.guildId || table.record.hostId === call.interaction.user.id);
      return isKnown ? ending(call, table) : call.refuse(refused('no-such-table'));
    },
    suggest(call, _option, typed) {
      const endable = tablesInSight(call).filter(
        (table) => table.record.hostId === call.interaction.user.id || call.actorAt(table).isManager,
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
  const verbs: Record<Verb, (call: Call, table: Table, target: string) => Promise<void>> = {
    ...{ join: joining, leave: leaving, start: starting, resume: resuming, end: ending, log: showLog },
    ...{ me: showSeat, board: showBoard, fill: understudying({ fill: true }), done: doing(declineSequel) },
    speak: askForSpeech,
    accept: doing(acceptSeat, SEATED),
    decline: doing(declineSeat, 'You have declined the seat.', 'private'),
    help: (call, table) => showHelp(call, table),
    options: (call, table) => showOptions(call, table),
    understudy: (call, table, seat) => understudying({ seat })(call, table),
    drop: (call, table, seat) => doing((sitting, actor) => dropVacant(sitting, actor, seat))(call, table),
    onward: (call, table, prompt) =>
      doing((sitting, actor) => hurry(sitting, actor, Number(prompt)), 'On we go.')(call, table),
    sequel: (call, table) => conclude(call, openSequel(call.host, call.actorAt(table), table), { reply: 'public' }),
  };
  return {
    groups: { game: 'Open, join and run a table' },
    commands,
    controls: { [KINDS.verb]: ofTable((call, table, [name, target = '']) => verbs[name as Verb](call, table, target)) },
  };
}
