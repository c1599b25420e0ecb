import assert from 'node:assert/strict';
import { isAction } from '../action.ts';
import { isMenu } from '../args.ts';
import type { Game } from '../game.ts';
import { readInput } from '../input.ts';
import { canDo, legalControls, otherControls, randomArgs } from '../legal.ts';
import type { Random } from '../random.ts';
import type { SeatId, Viewer } from '../seat.ts';
import type { Control } from '../view.ts';
import type { InMemoryTable } from './in-memory-table.ts';

/** What a button's id has left for an action's key and arguments. */
const ROOM_IN_BUTTON = 70;

export const json = (value: unknown): string => JSON.stringify(value);
export const copy = <T>(value: T): T => JSON.parse(json(value));

const within = (text: string, most: number): void => assert(text.length <= most, `"${text}" is longer than ${most}`);

export function checkText(text: string): void {
  assert(text.trim() !== '' && !/\bundefined\b|\bNaN\b|\[object /.test(text), `broken text: "${text}"`);
}

export function checkDeclarations(game: Game): void {
  const commands = Object.values(game.actions);
  assert.equal(new Set(commands.map(({ command }) => command)).size, commands.length, 'two actions share a command');
  within(game.title + game.pitch, 98);
  assert(Object.keys(game.help).length <= 25, 'there are more than 25 help topics');

  const sizes = new Map<string | undefined, number>();
  const children = new Map<string, Set<string | undefined>>();
  for (const { command, label, describe, args } of commands) {
    const path = command.split(' ');
    within(label, 45);
    within(describe, 100);
    for (const name of [...path, ...Object.keys(args)]) assert.match(name, /^[a-z][a-z0-9_-]{0,31}$/);
    for (let depth = 1; depth < path.length; depth++) {
      const parent = path.slice(0, depth).join(' ');
      within(game.commands[parent] ?? assert.fail(`/${parent} has no description`), 100);
      children.set(parent, new Set(children.get(parent)).add(path[depth]));
    }
    let size = (sizes.get(path[0]) ?? 0) + command.length + describe.length;
    for (const [name, arg] of Object.entries(args)) {
      within(arg.label, 45);
      within(arg.describe ?? '', 100);
      size += name.length + (arg.describe ?? arg.label).length;
    }
    assert(size <= 7500, `/${path[0]} has more text than Discord takes`);
    sizes.set(path[0], size);
  }
  for (const [parent, { size }] of children) assert(size <= 25, `/${parent} has more than 25 subcommands`);
}

export function checkPrompt(table: InMemoryTable, random: Random): void {
  const { game, seats, prompts } = table;
  const scenes = prompts.map(({ scene }) => scene?.id);
  assert(prompts.length > 0 && new Set(scenes).size === prompts.length, 'each scene needs one prompt');
  const shown = game.view(table.seen('public'));
  for (const id of scenes) assert(id === undefined || shown.scenes?.[id], `the view has no prompt for scene ${id}`);
  for (const { scene } of shown.controls)
    assert(scene === undefined || scenes.includes(scene), `a button is for ${scene}, which is over`);
  const { key, waitingOn, named = [], topic } = random.pick(prompts);
  assert(game.help[topic], `there is no help on ${topic}`);
  assert(waitingOn.length > 0, `${key} waits on nobody`);
  for (const seat of [...waitingOn, ...named]) assert(seats.includes(seat), `${key} waits on ${seat}, who has gone`);
  const seat = random.pick(waitingOn);
  const seen = table.seen(seat);
  const featured = legalControls(game, seen, seat, game.view(seen).controls);
  const commands = featured.flatMap(({ action }) => game.actions[action] ?? []);
  assert(commands.some(isAction), `${seat} is awaited at ${key}, with no button`);
}

export function checkView(table: InMemoryTable, viewer: Viewer): readonly Control[] {
  const { prompt, tip, board, hand = [], controls } = table.game.view(table.seen(viewer));
  if (viewer === 'public' && table.game.board)
    assert.deepEqual(table.game.board(table.seen(viewer)), board, "the board is not the view's");
  checkText(table.plain(prompt));
  if (tip !== undefined) checkText(table.plain(tip));
  for (const sections of [board, hand]) {
    assert.equal(new Set(sections.map(({ title }) => title)).size, sections.length, 'two sections share a title');
    for (const { lines } of sections) for (const phrase of lines) checkText(table.plain(phrase));
  }
  assert(controls.filter(({ folded }) => !folded).length <= 15, 'there are too many buttons');
  for (const { action, args = {}, hint = '' } of controls) {
    within(hint, 100);
    assert(table.game.actions[action], `a button names ${action}, which is no action`);
    assert(action.length + json(args).length <= ROOM_IN_BUTTON, `the button for ${action} carries too much`);
  }
  return controls;
}

/** Whatever is offered can be filled in and is accepted; whatever is not offered is refused. */
export async function checkOffers(table: InMemoryTable, viewer: Viewer, random: Random): Promise<void> {
  const controls = checkView(table, viewer);
  if (viewer === 'public') return;
  const seen = table.seen(viewer);
  const featured = legalControls(table.game, seen, viewer, controls);
  const others = otherControls(table.game, seen, viewer, featured);
  const offered = [...featured, ...others];
  if (offered.length > 0) await checkOffer(table, viewer, random.pick(offered), random);
  const [name, command] = random.pick(Object.entries(table.game.actions));
  if (!isAction(command) || canDo(command, seen, viewer)) return;
  assert(!randomArgs(command, seen, viewer, random), `${name} is legal for ${viewer}, and not offered`);
  checkText(table.plain(table.attempt(viewer, name)?.text ?? assert.fail(`${name} is not offered, and is accepted`)));
}

async function checkOffer(table: InMemoryTable, seat: SeatId, control: Control, random: Random): Promise<void> {
  const { action } = control;
  const command = table.game.actions[action];
  if (!command || Object.values(command.args).some(({ kind }) => kind === 'file')) return;
  const seen = table.seen(seat);
  const input = randomArgs(command, seen, seat, random, control.args);
  assert(input, `${action} is offered to ${seat}, and cannot be filled in`);
  const { ready, refusal, args, fields } = readInput(command, seen, seat, input, table.plain);
  assert(ready, `${action} ${json(input)} is offered to ${seat}, and refused: ${refusal?.code}`);
  assert(fields.filter(({ arg }) => !isMenu(arg)).length <= 5, `${action} overflows a form`);
  for (const phrase of [command.preview?.(seen, seat, args), isAction(command) && command.warn?.(seen, seat, args)]) {
    if (phrase) checkText(table.plain(phrase));
  }
  if (!isAction(command)) assert('sections' in (await table.look(seat, action, input)), `${action} shows nothing`);
}

/** JSON would lose anything but plain data, and would turn one shared object into two. */
export function checkJson(value: unknown, path: string, met: Set<object>): void {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return;
  const isArray = Array.isArray(value);
  const isPlain = typeof value === 'object' && (isArray || Object.getPrototypeOf(value) === Object.prototype);
  assert(isPlain, `${path} does not survive JSON`);
  if ('$' in value) return;
  assert(!met.has(value), `${path} is shared with another part of the state: copy it`);
  met.add(value);
  for (const [key, item] of Object.entries(value)) {
    if (isArray || item !== undefined) checkJson(item, `${path}.${key}`, met);
  }
}
