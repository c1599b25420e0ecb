import { expect, test } from 'vitest';
import { GAMES } from '../../src/cli/games.ts';
import { openTables } from './played-games.ts';

const MOVES = 60;

test.each(GAMES)('the log of $title has at each entry the board that its move left', async (game) => {
  const { service, begin } = openTables();
  const table = begin(game.id);
  const boardNow = () => {
    const now = service.table(table.id);
    return now.view('public').board.map(now.showSection);
  };
  const left = new Map([[table.record().lastMove, boardNow()]]);
  for (let move = 0; move < MOVES && table.record().endedAt === null; move++)
    left.set(table.play(1).record().lastMove, boardNow());

  const { entries } = await table.gameLog(table.access(table.people[0]));
  const checked = entries.filter(({ move }) => left.has(move));
  expect(checked.length).toBeGreaterThan(MOVES / 4);
  for (const { move, board } of checked) expect(board).toEqual(left.get(move));
});
