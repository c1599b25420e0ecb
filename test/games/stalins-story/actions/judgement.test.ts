import { describe, expect, test } from 'vitest';
import { userText } from '../../../../src/engine/index.ts';
import { stalinsStory } from '../../../../src/games/stalins-story/index.ts';
import { begun, STALIN } from '../table.ts';

const HANDS = { s2: [10, 13], s3: [9], s4: [12, 20], s5: [11, 17], s6: [5, 30] };

const warningOf = (table) => stalinsStory.actions.verdict.warn(table.seen(STALIN), STALIN, {});

function verdictOf(table) {
  table.stalin('verdict', { enjoyed: false });
  return table.plainLine(table.told.find(({ event }) => event?.type === 'judged').line);
}

test('the condemned play on until the curtain, and a pardoned sentence does not meet the rule of death', () => {
  const table = begun(HANDS).stalin('sentence', { player: 's2', fate: 'death' });
  expect([table.prompt.waitingOn[0], warningOf(table)]).toEqual(['s2', expect.not.stringContaining('mercy')]);
  expect(warningOf(table.stalin('pardon', { player: 's2' }))).toContain('showing mercy');
  expect([table.stalin('verdict', { enjoyed: true }).outcome.losers, table.ledger]).toEqual([
    [],
    [expect.stringContaining('shows mercy')],
  ]);
});

test('a sentence in his own words stands in the ledger, beside the name and in the verdict', async () => {
  const table = begun(HANDS).stalin('sentence', { player: 's2', fate: 'Ten years of turnips' });
  const room = stalinsStory.view(table.seen('public')).board.find(({ title }) => title === 'The room');
  const shown = [(await table.wholeLedger()).Sentences[0], table.plain(room.lines[0]), verdictOf(table)];
  for (const text of shown) expect(text).toMatch(/Player 2.*“Ten years of turnips”/);
});

describe('someone who is executed', () => {
  const executed = () => begun(HANDS).stalin('sentence', { player: 's2', fate: 'to death', when: 'now' });

  test('keeps their seat, has last words once, and speaks again only when the game is over', () => {
    const table = executed();
    expect([table.seats.includes('s2'), table.prompt.waitingOn.includes('s2')]).toEqual([true, false]);
    table.act('s2', 'plead', { text: 'Long live…' });
    expect(table.refusal('s2', 'plead', { text: 'Also…' })).toMatch(/^is-dead/);
    expect(table.say('s2', userText('Boo')).code).toBe('is-dead');
    expect(table.stalin('verdict', { enjoyed: true }).say('s2', userText('Boo'))).toBeUndefined();
  });

  test('stays in the verdict after a late pardon and mercy', () => {
    const table = executed().stalin('pardon', { player: 's2' }).stalin('mercy');
    expect(verdictOf(table)).toContain('He condemns Player 2 to death.');
    expect(table.plain(table.outcome.summary)).toContain('It was the end of Player 2.');
  });

  test.each(['s2', 'Everyone', 'The courtiers'])('comes back, if they agree, after a pardon for %s', (player) => {
    const table = executed();
    expect(table.refusal('s2', 'comeBack')).toMatch(/^not-recalled/);
    expect(table.special(13).stalin('pardon', { player }).subject('s2')).toBeUndefined();
    table.act('s2', 'comeBack');
    expect([table.subject('s2').role, table.hand('s2'), table.ledger]).toEqual(['courtier', [10], []]);
    expect(verdictOf(table)).toContain('Player 2 was taken away and brought back');
    expect(table.outcome.losers).toEqual([]);
  });

  test('can step out, and is then beyond recall', () => {
    const table = executed().stalin('pardon', { player: 's2' });
    table.act('s2', 'stepOut');
    expect([table.ledger, table.refusal(STALIN, 'pardon', { player: 's2' })]).toEqual([
      [],
      expect.stringMatching(/^stepped-out/),
    ]);
    expect(verdictOf(table)).toContain('He condemns Player 2');
  });
});

test('with everyone executed, Stalin can have them back and go on', () => {
  const table = begun(HANDS).stalin('sentence', { player: 'everyone', fate: 'death', when: 'now' });
  expect(table.question).toBe('draft');
  table.stalin('pardon', { player: 'everyone' }).act('s5', 'comeBack');
  expect([table.question, table.room.leader]).toEqual(['offers', 's5']);
});
