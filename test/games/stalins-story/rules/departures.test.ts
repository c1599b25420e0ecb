import { expect, test } from 'vitest';
import { begun, STALIN, StoryTable } from '../table.ts';

const HANDS = { s2: [10, 14, 22], s3: [9], s4: [12, 20], s5: [11, 17], s6: [30] };

const STEPS = {
  election: () => new StoryTable(HANDS),
  offers: () => begun(HANDS),
  stalled: () => begun(HANDS).offers({}),
  pick: () => begun(HANDS).offers({ s2: 10, s4: 12 }),
  special: () => begun(HANDS).special(20),
  casting: () => begun(HANDS).special(12),
  scene: () => begun(HANDS).special(12).stalin('next'),
  pleas: () => begun(HANDS).special(31).finishScene(),
  verdict: () => begun(HANDS).special(31).finishScene().stalin('next'),
};

test.each(Object.keys(STEPS))('anyone can step out during %s, even from outside the room', (question) => {
  for (const seat of ['s2', 's4', 's6']) {
    const table = STEPS[question]();
    expect(table.question).toBe(question);
    table.stalin('banish', { player: seat }).act(seat, 'stepOut');
    expect([table.seats.includes(seat), table.prompt.waitingOn.includes(seat)]).toEqual([false, false]);
    expect([table.ledger.join().includes(`Player ${seat[1]}`), table.state.hands[seat]]).toEqual([false, undefined]);
  }
});

test('obligations end and facts stay, and no override reaches whoever stepped out', () => {
  const table = begun(HANDS).special(14, { player: 's5' }).special(22, { player: 's5' });
  table.stalin('sentence', { player: 's5', fate: 'death' }).act('s5', 'stepOut');
  expect([table.ledger, table.timers]).toEqual([['Player 5 was an anarchist when young.'], []]);
  for (const name of ['decree', 'silence', 'banish', 'appoint', 'sentence', 'inspect', 'confiscate']) {
    expect(table.refusal(STALIN, name, { player: 'Player 5', text: 'Return', fate: 'death' })).toMatch(/^stepped-out/);
  }
  expect(table.room.sentences).toEqual([]);
  expect(table.special(17).question).toBe('scene');
  expect(table.stalin('mercy').stalin('verdict', { enjoyed: true }).events('public').at(-1).hands).toHaveLength(4);
});

test('a ban outlives the courtier who laid it, and a debt does not outlive its beneficiary', () => {
  const table = begun({ s2: [2, 18] })
    .special(2, { player: 's2' }, { ban: 'No hats' })
    .special(18, { player: 's5' });
  table.act('s2', 'stepOut');
  expect(table.room.ledger.map(({ term }) => term)).toEqual(['ban']);
});

test('an offer goes with its owner, and the one that is left is played', () => {
  const table = STEPS.pick();
  table.leave('s2');
  expect(table.played).toEqual([12]);
});

test('a pending Special lapses with its owner, and the actors elect another leader', () => {
  const table = STEPS.special();
  table.act('s4', 'stepOut');
  expect(table.question).toBe('election');
  for (const actor of ['s5', 's6']) table.act(actor, 'vote', { player: 's6' });
  expect([table.question, table.prompt.waitingOn]).toEqual(['casting', ['s6']]);
});

test('an actor whom card 1 sent out is let back in, once no other is left', () => {
  const table = begun({ s2: [1] }).special(1);
  table.act('s2', 'power', { player: 's5' });
  for (const seat of ['s4', 's6']) table.act(seat, 'stepOut');
  expect([table.question, table.prompt.waitingOn, table.ledger]).toEqual(['casting', ['s5'], []]);
});

test('with no actor left, Stalin drafts a courtier or goes on to his verdict', () => {
  const [drafted, silent] = [STEPS.scene(), STEPS.scene()];
  for (const table of [drafted, silent]) for (const seat of ['s4', 's5', 's6']) table.act(seat, 'stepOut');
  expect(drafted.question).toBe('draft');
  drafted.stalin('appoint', { player: 's3', as: 'actor' });
  expect([drafted.question, drafted.room.leader]).toEqual(['scene', 's3']);
  silent.deadline();
  expect(silent.question).toBe('verdict');
});

test('Stalin’s chair is vacated when he steps out, and the table cannot go on without it', () => {
  const table = STEPS.scene();
  const { vacated, dismissed } = table.play({ kind: 'act', seat: STALIN, action: 'stepOut', args: {} });
  expect([vacated, dismissed, table.leave(STALIN).code]).toEqual([[STALIN], [], 'needs-stalin']);
});
