import { InMemoryTable } from '../../../src/engine/testing/in-memory-table.ts';
import { scriptedDice } from '../../../src/engine/testing/scripted-dice.ts';
import { stalingrad } from '../../../src/games/stalingrad/index.ts';
import { repeatUntil } from '../../support/repeat.ts';

export const NAMES = { s1: 'Agafya', s2: 'Boris', s3: 'Clara', s4: 'Danil', s5: 'Elena' };

/** A campaign whose characters are still to be made. The Referee is `s1`. */
export function casting({ players = 4, ...options } = {}) {
  const dice = scriptedDice();
  const table = new InMemoryTable(stalingrad, { players, options, roll: dice.roll });
  return Object.assign(table, {
    dice,
    sheet: (seat) => table.state.characters.find((character) => character.seat === seat),
    refused: (seat, action, input = {}) => table.attempt(seat, action, input)?.code,
    /** Lets deadlines pass until this phase comes, in this Scenario or a later one. */
    skipTo: (phase, scenario = 1) =>
      repeatUntil(
        () => table.state.phase.name === phase && table.state.scenario >= scenario,
        () => table.deadline(),
      ),
    /** Everything that a viewer has been told, and is shown now. */
    shownTo(viewer) {
      const { prompt, board, hand = [] } = stalingrad.view(table.seen(viewer));
      const told = table.told.filter(({ audience }) => audience.to === 'all' || audience.to.includes(viewer));
      const shown = [prompt, ...[...board, ...hand].flatMap(({ lines }) => lines)];
      return [...told.map(({ line }) => table.plainLine(line)), ...shown.map(table.plain)].join('\n');
    },
  });
}

/** Writes and introduces a character, whose second and third strengths, second fear and Goal stay secret. */
export function cast(table, seat, name = NAMES[seat] ?? seat) {
  const mine = (what) => `${name} ${what}`;
  table.act(seat, 'write', {
    exemption: 'old',
    name,
    personality: 'Quiet.',
    background: 'A clerk.',
    goal: mine('goal'),
  });
  const [strength1, strength2, strength3, fear1, fear2] = ['skill 1', 'skill 2', 'skill 3', 'dread 1', 'dread 2'].map(
    mine,
  );
  table.act(seat, 'traits', { strength1, strength2, strength3, fear1, fear2 });
  table.act(seat, 'introduce', { strengths: [1], fears: [1] });
}

/** A Scenario that has just been opened, with nobody holding a Charm. */
export function opened({ scenario = 1, ...setup } = {}) {
  const table = casting(setup);
  table.act('s1', 'gather', { words: 'A cellar.' });
  for (const seat of table.prompt.waitingOn) cast(table, seat);
  table.skipTo('story', scenario);
  for (const character of table.state.characters) character.charms = 0;
  return table;
}

export function pose(table, terms = {}) {
  table.act(table.state.referee, 'challenge', {
    who: ['s2'],
    difficulty: 8,
    task: 'Cross.',
    stakes: 'Much.',
    ...terms,
  });
  return table;
}

export function roll(table, seat, dice, faces, more = {}) {
  table.dice.script(...faces);
  table.act(seat, 'roll', { dice, ...more });
  table.dice.release();
  return table.events('public').findLast(({ type }) => type === 'rolled');
}

/** Every die in the game, wherever it lies. */
export function allDice({ bowl, spent, characters, phase }) {
  const lent = (phase.danger?.challenges ?? []).flatMap(({ helps }) => helps.flatMap(({ die }) => die ?? []));
  return [...bowl, ...spent, ...characters.flatMap(({ pool }) => pool), ...lent].sort((a, b) => a - b);
}

export const pageText = (table, { sections }) => sections.flatMap(({ lines }) => lines.map(table.plain)).join('\n');

export const warning = (table, action, args = {}) => stalingrad.actions[action].warn(table.seen('s2'), 's2', args);

export const shown = (table, viewer = 'public') => stalingrad.view(table.seen(viewer));

/** The buttons, without the menu below them. */
export const actionsAt = (table, viewer) =>
  shown(table, viewer).controls.flatMap(({ action, folded }) => (folded ? [] : action));

/** The lines that have been posted. */
export const channel = (table) =>
  table.told.flatMap(({ audience, line }) => (audience.to === 'all' && !audience.quiet ? table.plainLine(line) : []));

export const glanceAt = (table) =>
  shown(table).board.flatMap(({ glance, lines }) => (glance ? lines.map(table.plain) : []));

export function emptyTheDice({ state }) {
  for (const dice of [state.bowl, ...state.characters.map(({ pool }) => pool)]) state.spent.push(...dice.splice(0));
}

export const identity = (name) => ({
  exemption: 'old',
  name,
  personality: 'Wry.',
  background: 'A baker.',
  goal: 'An oven',
});
