import { InMemoryTable } from '../../../src/engine/testing/in-memory-table.ts';
import { scriptedDice } from '../../../src/engine/testing/scripted-dice.ts';
import { wholePrompt } from '../../../src/engine/view.ts';
import { whiteDragon } from '../../../src/games/white-dragon/index.ts';
import { villagerAt } from '../../../src/games/white-dragon/state.ts';
import { repeatUntil } from '../../support/repeat.ts';

/**
 * A table at s1's first turn, with every die to be scripted. Each villager has Righteous 3, three dice in everything,
 * Snow blinder and Look, shiny!, except as `given` says. There, `knows` lists other people's secrets.
 */
export function village(given = {}, { players = 3, pace = 'live', ...options } = {}) {
  const dice = scriptedDice();
  const table = new InMemoryTable(whiteDragon, { players, pace, options, roll: dice.roll });
  const at = (seat) => villagerAt(table.state, seat);
  table.deadline();
  for (const seat of table.seats) {
    const { lesser = 'snow', greater = 'shiny', knows = [], received = 0, toGive, ...stats } = given[seat] ?? {};
    const villager = Object.assign(at(seat), { righteous: 3, nobility: 3, humility: 3, soil: 3 }, stats);
    villager.powers.lesser.effect = lesser;
    villager.powers.greater.effect = greater;
    villager.love = { received, toGive: toGive ?? villager.love.toGive };
    for (const [owner, size] of knows.map((id) => id.split('-'))) at(owner).secrets[size].knownBy.push(seat);
  }
  for (const [score, to] of Object.entries(given.tracks ?? {})) table.act('s1', 'correct', { score, to });
  dice.script();

  return Object.assign(table, {
    dice,
    at,
    scene: () => table.state.scenes[0],
    hands: () => [table.scene().hands.proposer, table.scene().hands.other],
    said: () =>
      table.told.flatMap(({ audience, line }) =>
        audience.to === 'all' && !audience.quiet ? table.plainLine(line) : [],
      ),
    primary: (seat) => whiteDragon.view(table.seen(seat)).controls.find(({ style }) => style === 'primary'),
    refused: (seat, action, args = {}) => table.attempt(seat, action, args)?.code,
    controls: () => whiteDragon.view(table.seen('public')).controls,
    question: () => table.plain(wholePrompt(whiteDragon.view(table.seen('public')))),
    buttons: () => table.controls().map(({ action, label }) => table.plain(label ?? action)),
    name: (seat) => at(seat).name.first,
    warns(seat, action, args = {}) {
      const warning = whiteDragon.actions[action].warn(table.seen(seat), seat, args);
      return warning && table.plain(warning);
    },
    /** s1 offers s2 a deal, and is resisted. */
    talk(...faces) {
      dice.script(...faces);
      table.act('s1', 'deal', { to: 's2', terms: 'One hen' });
      table.act('s2', 'resist');
    },
    /** s1 and s2 sit down with nothing but threes, this many boxes in. */
    drink(proposer = 0, other = 0) {
      dice.script(...Array(12).fill(3));
      table.act('s1', 'invite', { guest: 's2' });
      table.act('s2', 'giveIn');
      table.scene().boxes = { proposer, other };
    },
    /** Everyone passes, and keeps their Love, until the game is over. */
    runOut() {
      repeatUntil(
        () => table.outcome,
        () => table.act(table.prompt.waitingOn[0], 'pass'),
      );
      return table.outcome;
    },
  });
}
