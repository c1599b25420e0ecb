// What a game is written with. The rest of this folder is for whoever runs one.

export type { Action, Command, Context, Holder, Lookup, PastEvent, Reader } from './action.ts';
export type { Option, Preset } from './args.ts';
export { type Audience, everyone, type Opens, only, quietly, replyTo } from './audience.ts';
export type { Aside, Choice, Game, Lobby, Outcome, Prompt, Setting, Setup, Topic, Understudy, Voice } from './game.ts';
export { pickFresh } from './invention.ts';
export { kit } from './kit.ts';
export { canDo, randomArgs } from './legal.ts';
export { type Line, line, speech, vary } from './line.ts';
export { ascending, compact, without } from './lists.ts';
export { type Narrator, narrateWith } from './narrator.ts';
export { need } from './need.ts';
export { labelled, seatOptions } from './options.ts';
export type { Illustrator, Picture } from './picture.ts';
export * as art from './poster-kit.ts';
export type { Random } from './random.ts';
export { highest, howMany, mostVoted, sum } from './ranking.ts';
export { type Refusal, refusal, refusals } from './refusal.ts';
export { russianName, type Sex } from './russian-names.ts';
export { atSeat, nextSeat, type SeatId, seatNumber, seatsOf, type Viewer, withoutSeat } from './seat.ts';
export type { Name, Phrase, Text } from './text.ts';
export { bold, capital, command, count, dice, italic, join, listed, player, signed, t, until } from './text.ts';
export { DAY, type Duration, type GameTime, HOUR, MINUTE, type Pace, SECOND } from './time.ts';
export { anyone, type Control, type Download, filled, type Page, primaryIf, type Section, type View } from './view.ts';
export { said, type Words } from './words.ts';
