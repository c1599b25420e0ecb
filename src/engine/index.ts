// What a game is written with. The rest of this folder is for whoever runs one.

export type { Action, Command, Context, Holder, Lookup, PastEvent, Reader, Remark } from './action.ts';
export type { Option, Preset } from './args.ts';
export * as art from './art/index.ts';
export { type Audience, announcedTo, everyone, type Opens, only, quietly, replyTo } from './audience.ts';
export { builders, MAX_WORDS, type TypedArg } from './builders.ts';
export type { Aside, Choice, Game, Lobby, Outcome, Prompt, Setting, Setup, Topic, Understudy, Voice } from './game.ts';
export { ascending, compact, without } from './helpers/lists.ts';
export { type Narrator, narrateWith } from './helpers/narrator.ts';
export { labelled, seatOptions } from './helpers/options.ts';
export { pickFresh } from './helpers/pick-fresh.ts';
export { russianName, type Sex } from './helpers/russian-names.ts';
export { highest, howMany, mostVoted, sum } from './helpers/tallies.ts';
export { canDo, randomArgs } from './legal.ts';
export { type Line, line, type Narration, type Scene, speech, vary } from './line.ts';
export { need } from './need.ts';
export type { Picture, Pictures } from './picture.ts';
export type { Random } from './random.ts';
export { type Refusal, refusal, refusals } from './refusal.ts';
export { atSeat, nextSeat, type SeatId, seatNumber, seatsOf, type Viewer, withoutSeat } from './seat.ts';
export { endSlice, mapInSlices } from './slices.ts';
export type { Name, Phrase, Text } from './text.ts';
export { bold, capital, command, count, dice, italic, join, listed, player, signed, t, until } from './text.ts';
export {
  DAY,
  type Duration,
  formatDuration,
  type GameTime,
  HOUR,
  MINUTE,
  type Pace,
  parseDuration,
  SECOND,
} from './time.ts';
export { isUserText, type UserText, userText } from './user-text.ts';
export { anyone, type Control, type Download, filled, type Page, primaryIf, type Section, type View } from './view.ts';
