import type { Phrase } from '../../engine/index.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { titleOf, type Verb } from '../../screens/screen.ts';
import { end } from '../../tables/closing.ts';
import type { Person } from '../../tables/guards.ts';
import { start } from '../../tables/lobby.ts';
import { declineSequel } from '../../tables/opening.ts';
import { transferHost } from '../../tables/seats/hosting.ts';
import { dropVacant, leave, readmit, remove } from '../../tables/seats/leaving.ts';
import { acceptSeat, declineSeat, invite, join, offerSeat } from '../../tables/seats/offers.ts';
import type { Table } from '../../tables/table.ts';
import { refused } from '../../tables/text/refusals.ts';
import { skip } from '../../tables/time/deadlines.ts';
import { askForMoreTime } from '../../tables/time/extensions.ts';
import { nudge } from '../../tables/time/reminders.ts';
import { endUnderstudyDelay } from '../../tables/understudies/delay.ts';
import { addUnderstudies, seatUnderstudy } from '../../tables/understudies/seating.ts';
import { undo } from '../../tables/undo.ts';
import { KINDS } from '../render/control-id.ts';
import { labels } from '../text/labels.ts';
import { declined } from '../text/refusals.ts';
import { replies } from '../text/replies.ts';
import type { InteractionContext } from './context.ts';
import {
  AUTOCOMPLETED,
  type Feature,
  FLAG,
  type SlashContext,
  slash,
  stringOption,
  type TypedContext,
  USER,
} from './feature.ts';
import { postBook } from './logs/book.ts';
import { showLog } from './logs/reading.ts';
import { newSequel } from './new-game.ts';
import { showOptions } from './options.ts';
import { resumeGame } from './pausing.ts';
import { change, type ReplyOptions, type UseCase } from './respond.ts';
import { atTable, ofTable, suggestionFor, tableIdIn } from './slash-options.ts';
import { askForSpeech } from './speech.ts';
import { askForSubject, unlistSubject } from './subjects.ts';
import type { Suggestion } from './suggestions.ts';
import { showBoard, showHelp, showSeat, visibleTables } from './viewing.ts';
import { answerWhisper, turnWhispers } from './whispers.ts';

type Handler<Args extends unknown[]> = (context: InteractionContext, table: Table, ...args: Args) => Promise<void>;

/** A handler that runs one use case, and says `done` where nothing else shows that it worked. */
const running =
  <Args extends unknown[]>(
    work: UseCase<Args>,
    done?: Phrase,
    reply: ReplyOptions['reply'] = 'public',
  ): Handler<Args> =>
  (context, table, ...args) =>
    change(context, table, (tx, actor) => work(tx, actor, ...args), { reply, done });

/** What the table's own buttons do. `target` is what the button applies to. */
export const VERBS = {
  join: running(join, replies.seated),
  leave: running(leave, replies.left),
  start: running(start, replies.begun),
  resume: resumeGame,
  end: running(end, replies.ended),
  accept: running(acceptSeat, replies.seated),
  decline: running(declineSeat, replies.declined, 'private'),
  fill: running((tx, actor) => addUnderstudies(tx, actor, true), replies.filled),
  done: running(declineSequel),
  me: showSeat,
  board: showBoard,
  book: postBook,
  log: (context, table) => showLog(context, table.id),
  speak: askForSpeech,
  help: (context, table) => showHelp(context, table),
  options: (context, table) => showOptions(context, table),
  understudy: running(seatUnderstudy, replies.understudySeated),
  drop: running(dropVacant),
  onward: running((tx, actor, prompt: string) => endUnderstudyDelay(tx, actor, Number(prompt)), replies.onward),
  more: running(askForMoreTime, replies.moreTime, 'private'),
  sequel: newSequel,
  answer: answerWhisper,
  hush: turnWhispers('off'),
  listen: turnWhispers('on'),
  avoid: askForSubject,
  unlist: unlistSubject,
} satisfies Record<Verb, Handler<[target: string]>>;

const suggestSeats = (only?: 'vacant') => ({
  player(context: TypedContext): Suggestion[] {
    const table = context.tableHere();
    if (isRefusal(table)) return [];
    return table.seats.map(({ seat, name, occupancy }) => ({
      ...suggestionFor(table, { value: seat, label: occupancy === 'vacant' ? labels.away(table.plain(name)) : name }),
      isBarred: () => occupancy !== (only ?? occupancy),
    }));
  },
});

/** What names no seat stays as it was typed, and is refused. */
const seatNamed = ({ interaction }: SlashContext): string => interaction.options.getString('player', true);

/** A command about this channel's table and the person that an option names. */
const withPerson = (option: string, run: (context: SlashContext, table: Table, person: Person) => Promise<void>) =>
  atTable((context, table) => {
    const user = context.interaction.options.getUser(option, true);
    const member = context.interaction.options.getMember(option);
    if (user.bot || !member) return context.refuse(declined('not-a-player'));
    const name = ('nickname' in member ? member.nickname : member.nick) ?? user.displayName;
    return run(context, table, user.id === context.userId ? context.actorAt(table) : { id: user.id, name });
  });

function understudy(context: SlashContext, table: Table): Promise<void> {
  const { options } = context.interaction;
  const fill = options.getBoolean('fill') ?? false;
  const done = fill ? replies.filled : replies.understudySeated;
  if (options.getString('player') === null) return running(addUnderstudies, done)(context, table, fill);
  return running(seatUnderstudy, done)(context, table, seatNamed(context));
}

function replace(context: SlashContext, table: Table, successor: Person): Promise<void> {
  const done = successor.id === context.userId ? replies.seated : replies.offered;
  return running(offerSeat, done, 'private')(context, table, seatNamed(context), successor);
}

function endNamed(context: SlashContext): Promise<void> {
  const id = context.interaction.options.getString('table');
  if (id === null) return atTable(VERBS.end)(context);
  const table = context.service.table(tableIdIn(id));
  const isKnown = table?.record.guildId === context.interaction.guildId || table?.record.hostId === context.userId;
  return table && isKnown ? VERBS.end(context, table) : context.refuse(refused('no-such-table'));
}

const suggestEndable = async (context: TypedContext): Promise<Suggestion[]> =>
  (await visibleTables(context))
    .filter((table) => table.record.hostId === context.userId || context.actorAt(table).isManager)
    .map((table) => ({ name: `${table.id}. ${table.plain(titleOf(table))}`, value: String(table.id) }));

const SEAT = stringOption({ required: true, autocomplete: true });
const PERSON = { ...USER, required: true };

/** The `/game` subcommands that change a table, and the table's own buttons. */
export const tableCommands: Feature = {
  commands: [
    slash('game join', { run: atTable(VERBS.join) }),
    slash('game leave', { run: atTable(VERBS.leave) }),
    slash('game start', { run: atTable(VERBS.start) }),
    slash('game undo', { run: atTable(running(undo)) }),
    slash('game nudge', { run: atTable(running(nudge)) }),
    slash('game skip', { run: atTable(running(skip)) }),
    slash('game understudy', {
      options: { player: { ...SEAT, required: false }, fill: FLAG },
      run: atTable(understudy),
      suggest: suggestSeats('vacant'),
    }),
    slash('game invite', {
      options: { player: PERSON },
      run: withPerson('player', running(invite, replies.offered, 'private')),
    }),
    slash('game replace', {
      options: { player: SEAT, with: PERSON },
      run: withPerson('with', replace),
      suggest: suggestSeats(),
    }),
    slash('game remove', {
      options: { player: SEAT },
      run: atTable((context, table) => running(remove)(context, table, seatNamed(context))),
      suggest: suggestSeats(),
    }),
    slash('game readmit', {
      options: { player: PERSON },
      run: withPerson('player', running(readmit, replies.readmitted, 'private')),
    }),
    slash('game host', { options: { player: PERSON }, run: withPerson('player', running(transferHost)) }),
    slash('game end', { options: { table: AUTOCOMPLETED }, run: endNamed, suggest: { table: suggestEndable } }),
  ],
  controls: {
    [KINDS.verb]: ofTable((context, table, [name, target = '']) => VERBS[name as Verb](context, table, target)),
  },
};
