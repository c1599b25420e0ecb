import {
  bold,
  command,
  count,
  dice,
  join,
  listed,
  type Phrase,
  player,
  type Scene,
  type SeatId,
  t,
  until,
} from '../../engine/index.ts';
import { type Duration, formatDuration, type GameTime } from '../../engine/time.ts';
import type { SeatRecord } from '../../store/seats.ts';
import type { TableRecord } from '../../store/tables.ts';

/** What the table itself tells its channel. */
export const announcements = {
  // Opening and closing
  opened: (name: Phrase, title: string) => t`${name} opens a table of ${title}.`,
  clearedAway: 'The empty table is cleared away.',
  sequel: (sequel: string) => `${sequel}: the table is laid again, with the same seats.`,
  storyClosed: 'The story is closed. Its players can now read every secret in the log.',
  begins: (title: string, seats: SeatRecord[]) => t`${title} begins, with ${whoIsSeated(seats)}.`,
  seedHash: (hash: string) => `The dice are sealed. SHA-256: ${hash}`,
  newSeedHash: (hash: string) => `This game was restored from a backup, so its dice are sealed anew. SHA-256: ${hash}`,
  over: 'The game is over.',
  overByDm: (summary: Phrase) => t`The game is over. ${summary}`,
  ended: (isByHost: boolean) => `${isByHost ? 'The host' : 'A server manager'} has ended the game. Its log is kept.`,
  lobbyEmpty: 'Everyone has left, so the lobby is closed.',
  channelGone: 'The channel is gone, so the game has ended.',
  closedIdle: 'Nobody came back, so the table is closed.',
  idle: (days: number, hasBegun: boolean) =>
    t`Nobody has played here for a while. The table closes in ${count(days, 'day')}, unless someone ${hasBegun ? t`uses ${command('game resume')}` : 'joins or starts it'}.`,

  // Seats
  joined: (seat: SeatRecord) => t`${newcomer(seat)} joins the table.`,
  tookSeat: (seat: SeatRecord, from: Phrase) => t`${newcomer(seat)} takes the seat of ${from}.`,
  back: (name: Phrase) => t`${name} is back.`,
  offered: (name: Phrase) => t`The seat of ${name} has been offered to someone, who can accept it below.`,
  declined: (name: Phrase) => t`The seat of ${name} has been declined.`,
  invited: 'A seat has been offered to someone, who can accept it below.',
  invitationDeclined: 'The offer of a seat has been declined.',
  leftServer: (name: Phrase) => t`${name} has left the server.`,
  left: (name: Phrase) => t`${name} leaves the table.`,
  removed: (name: Phrase, isByHost: boolean) =>
    t`${name} is unseated by ${isByHost ? 'the host' : 'a server manager'}.`,
  goesOnWithout: (name: Phrase) => t`The game goes on without ${name}.`,
  newHost: (name: Phrase) => t`${name} is the host now.`,

  // Pauses and deadlines
  pausedEmpty: 'Nobody is left at the table, so it is paused.',
  paused: 'Someone has paused the game. Nobody needs to say who, or why.',
  resumed: 'The game goes on.',
  pausedSilent: 'A whole round has passed with no move from anyone, so the game is paused.',
  pausedVacant: (why: Phrase) => t`${why} The table is paused until the seat is filled.`,
  halfTime: 'Half the time has gone.',
  stillWaiting: 'The table is still waiting, whenever you are ready.',
  waiting: 'The table is waiting.',
  nudge: 'A gentle nudge: the table is waiting.',
  nudgeHeld: 'The nudge will wait until they are back.',
  moreTime: (name: Phrase = 'Someone') => t`${name} asks for more time.`,
  yourTurns: t`These wait for you. ${command('game list')} leads to each.`,
  turnAt: (game: string, { id, title }: TableRecord, due: GameTime | undefined) =>
    t`${bold(title ? t`${game}: ${title}` : game)} (table ${id})${due === undefined ? '' : t`: time is up ${until(due)}`}`,
  timeUp: 'Time is up.',
  skipped: 'The host moves things along.',
  whileAway: 'While I was away:',

  // Other changes
  optionChanged: (label: string, value: Phrase) => t`The host changes “${label}” to ${value}.`,
  undone: (move: Phrase, rolled: boolean, revealed: boolean, maker?: SeatId) =>
    t`${maker ? player(maker) : 'The host'} takes back ${move}, and all that followed from it.${rolled ? ' Dice were rolled, and will fall the same way again.' : ''}${revealed ? ' A secret was shown, and cannot be unseen.' : ''}`,
  wordsUnused: (lost: Phrase[]) => t`What you wrote ahead was not used:\n${join(lost, '\n')}`,
  wordsLeft: (left: Phrase[]) => t`Before you left your seat, you wrote ahead:\n${join(left, '\n')}`,
  ownMoveUndone: (label: string) => `A move of yours was taken back: “${label}”.`,
  newsUndone: 'A move was taken back, so this no longer stands:',
  wordsReturned: (lost: Phrase[]) => t`A move of yours was taken back. You wrote:\n${join(lost, '\n')}`,

  // House rolls
  rolls: (who: Phrase, formula: string, label?: Phrase) => t`${who} rolls ${formula}${label ? t` (${label})` : ''}:`,
  diceKept: (kept: number[], dropped: number[]) =>
    dropped.length > 0 ? t`${dice(kept)} (dropped ${dice(dropped)})` : dice(kept),
  total: (working: Phrase, total: number) => t`${working} = ${bold(total)}`,
  asTheyFell: (faces: Phrase) => t`(as they fell: ${faces})`,
  noTotal: (faces: Phrase) => t`${faces}, with no total: the dice would not stop, or the sum cannot be done.`,

  // Faults
  fault: (reference: string) =>
    t`I hit a fault (${reference}), so this table is paused. The host can try ${command('game undo')} and ${command('game resume')}, or ${command('game end')} it.`,
  cannotPost: (remedy: string) =>
    `I cannot post at your table. ${remedy} Nothing is lost: what I could not post follows when I can.`,
  tooLate: 'I was cut off from Discord when you sent this, so it was not done. You wrote:',
};

export const recapText = { title: 'Previously…' };

/** How an undo names what it takes back. */
export const undoLabels = {
  named: (label: string, name: Phrase) => t`“${label}” by ${name}`,
  inScene: (label: Phrase, scene: Scene | undefined) => (scene ? t`${label} (${scene.title})` : label),
  unnamed: 'the last move',
  secret: 'a move that was made in private',
  deadline: 'the missed deadline',
  skip: 'the skip',
};

/** "Anna, Boris and 2 understudies (automatic players): Magpie and Lantern". */
function whoIsSeated(seats: SeatRecord[]): Phrase {
  const namesOf = (kind: string) => seats.filter(({ occupancy }) => occupancy === kind).map(({ seat }) => player(seat));
  const [people, understudies] = [namesOf('person'), namesOf('understudy')];
  if (understudies.length === 0) return listed(people);
  const automatic = count(understudies.length, 'understudy (an automatic player)', 'understudies (automatic players)');
  return t`${listed([...people, automatic])}: ${listed(understudies)}`;
}

/** The subject of a sentence that seats someone. */
const newcomer = ({ seat, occupancy }: SeatRecord): Phrase =>
  occupancy === 'understudy' ? t`${player(seat)}, an understudy,` : player(seat);

/** In place of a countdown, while the clock is stopped. */
export const stoppedCountdown = (left: Duration): string => `after ${formatDuration(left)} more of play`;
