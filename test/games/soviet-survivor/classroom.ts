import { parse } from 'csv-parse/sync';
import { InMemoryTable } from '../../../src/engine/testing/in-memory-table.ts';
import { scriptedDice } from '../../../src/engine/testing/scripted-dice.ts';
import { sovietSurvivor } from '../../../src/games/soviet-survivor/index.ts';

export const TEACHER = 's1';

export const range = (low, high) => ({ low, high });

/** An event in which every class needs 4-10, and prisoners 5-9. */
export function episode(extras = '', odds = {}) {
  const ranks = ['peasant', 'kulak', 'worker', 'cossack', 'soldier', 'officer'];
  const even = Object.fromEntries(ranks.map((rank) => [rank, range(4, 10)]));
  return {
    title: 'An event',
    odds: { ...even, prisoner: range(5, 9), ...odds },
    extras: extras.split(' ').filter(Boolean),
  };
}

/** Two dice with this total. */
export const total = (sum) => [Math.floor(sum / 2), Math.ceil(sum / 2)];

export const pageText = (table, { sections }) => sections.flatMap(({ lines }) => lines.map(table.plain)).join('\n');

export const csvOf = ({ files }) => files.find(({ name }) => name.endsWith('.csv')).bytes;

/**
 * A class whose first event has been read out. Each of `classes` is one student's, with one character, so character 0
 * is s2's and character 1 is s3's; a pair gives a student two. Dice must be scripted. Nobody has a re-roll, unless
 * `rerolls` says so.
 */
export function classroom(classes, { events = [episode('powers battle')], rerolls = [], options = {} } = {}) {
  const dice = scriptedDice();
  const table = new InMemoryTable(sovietSurvivor, { players: classes.length + 1, roll: dice.roll, options });
  const { state } = table;
  if (events) state.sheet = [...events, episode(), episode(), episode()];
  delete state.undealt;
  state.characters = [];
  state.students.forEach((student, index) => {
    student.rerolls = rerolls[index] ?? 0;
    student.characters = [classes[index]].flat().map((rank) => {
      const id = state.characters.length;
      state.characters.push({ id, name: `C${id}`, class: rank, born: rank, status: 'free', pips: 0, joined: 1 });
      return id;
    });
  });
  table.told.length = 0;
  dice.script();

  const act = (seat, action, input = {}, ...faces) => {
    dice.script(...faces.flat());
    table.act(seat, action, input);
    if (dice.left().length > 0) throw new Error(`${action} left dice unrolled: ${dice.left()}`);
  };
  const next = (...faces) => act(TEACHER, 'next', {}, ...faces);
  next();
  return {
    table,
    state,
    dice,
    act,
    next,
    /** Closes the event, with these totals for the living who have not rolled. */
    close: (...totals) => next(...totals.map(total)),
    refusal: (seat, action, input = {}) => table.attempt(seat, action, input)?.code,
    of: (field) => table.state.characters.map((character) => character[field]),
    rerolls: () => state.students.map((student) => student.rerolls),
    last: (viewer, type) => table.events(viewer).findLast((event) => event.type === type),
    read: async (seat, lookup, input = {}) => pageText(table, await table.look(seat, lookup, input)),
    /** The teacher's workbook, as a list of these columns for each row. */
    workbook: async (...columns) =>
      parse(csvOf(await table.look(TEACHER, 'workbook')), { bom: true, columns: true }).map((row) =>
        columns.map((column) => row[column]),
      ),
    text: () => table.told.map(({ line }) => table.plainLine(line)).join('\n'),
  };
}
