// What a game is written with. The rest of this folder is for whoever runs one.

export type { Action, Command, Context, Lookup, Reader } from './action.ts';
export type { Option, Preset } from './args.ts';
export { type Audience, everyone, type Opens, only, quietly } from './audience.ts';
export type { Choice, Game, Lobby, Outcome, Prompt, Setting, Setup, Topic, Understudy, Voice } from './game.ts';
export { kit, type TypedArg } from './kit.ts';
export { canDo, randomArgs } from './legal.ts';
export { type Line, line, speech, vary } from './line.ts';
export { need } from './need.ts';
export type { Illustrator, Picture } from './picture.ts';
export * as art from './poster-kit.ts';
export type { Random } from './random.ts';
export { highest, mostVoted, sum, votesFor } from './ranking.ts';
export { isRefusal, type Refusal, refusal, refusals } from './refusal.ts';
export { type RussianName, russianName, type Sex } from './russian-names.ts';
export type { SeatId, Viewer } from './seat.ts';
export type { Name, Phrase, Text } from './text.ts';
export { bold, capital, command, count, dice, italic, join, listed, player, signed, t, until } from './text.ts';
export { DAY, type Duration, formatDuration, type GameTime, HOUR, MINUTE, type Pace, SECOND } from './time.ts';
export type { Control, Download, Page, Section, View } from './view.ts';
export { without } from './without.ts';
export { said, type Words } from './words.ts';
