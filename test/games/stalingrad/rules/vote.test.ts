import { describe, expect, test } from 'vitest';
import { stalingrad } from '../../../../src/games/stalingrad/index.ts';
import { channel, opened } from '../table.ts';

describe('the vote', () => {
  function voted(choices) {
    const table = opened();
    table.act('s1', 'close');
    for (const [seat, character] of Object.entries(choices)) table.act(seat, 'vote', { character });
    return table;
  }
  const charms = (table) => table.state.characters.map((character) => character.charms);

  test('goes to the most votes, the Referee’s among them', () => {
    expect(charms(voted({ s1: 's3', s2: 's3', s3: 's4', s4: 's2' }))).toEqual([0, 1, 0]);
  });

  test('when open is on the board as it goes, and in the channel as one line', () => {
    const table = voted({ s1: 's3', s2: 's3', s3: 's4' });
    expect(table.shownTo('public')).toContain('Player 3 for Danil');
    table.act('s4', 'vote', { character: 's3' });
    expect(channel(table).filter((text) => /vote/i.test(text))).toEqual([
      'Votes: Clara (Player 1, Player 2, Player 4), Danil (Player 3).',
    ]);
  });

  test('does not wait for a player who has only one character to vote for', () => {
    const table = opened({ players: 3 });
    table.act('s1', 'close');
    expect(table.prompt.waitingOn).toEqual(['s1']);
    table.act('s1', 'vote', { character: 's3' });
    expect(channel(table)).toContain('Votes: Boris (Player 3), Clara (Player 2, Player 1).');
  });

  test('is once each, and never for yourself', () => {
    const table = voted({ s3: 's2' });
    expect(['s2', 's3'].map((seat) => table.refused(seat, 'vote', { character: 's2' }))).toEqual([
      'own-character',
      'no-vote',
    ]);
  });

  test.each([
    ['open', 'vote', 'public', 'ballot', 'vote-is-open'],
    ['secret', 'ballot', 'private', 'vote', 'vote-is-secret'],
  ])('when %s is cast by %s, whose reply is %s', (ballot, action, reply, other, code) => {
    const table = opened();
    table.act('s1', 'close', { ballot });
    expect(stalingrad.view(table.seen('public')).controls.map((each) => each.action)).toEqual(Array(3).fill(action));
    expect(stalingrad.actions[action].reply).toBe(reply);
    expect(table.refused('s2', other, { character: 's3' })).toBe(code);
  });

  test('when tied is the Referee’s, or else drawn by lot, among the leaders', () => {
    const [chosen, drawn] = [0, 1].map(() => voted({ s1: 's3', s2: 's3', s3: 's2', s4: 's2' }));
    expect(chosen.refused('s1', 'breakTie', { character: 's4' })).toBe('not-offered');
    chosen.act('s1', 'breakTie', { character: 's2' });
    drawn.dice.script(2);
    drawn.deadline();
    expect([charms(chosen), charms(drawn)]).toEqual([
      [1, 0, 0],
      [0, 1, 0],
    ]);
  });

  test('counts what has been cast at the deadline, less any votes for a leaver', () => {
    const table = voted({ s1: 's3', s2: 's3', s3: 's4' });
    table.leave('s3');
    table.deadline();
    expect(charms(table)).toEqual([0, 1]);
  });
});
