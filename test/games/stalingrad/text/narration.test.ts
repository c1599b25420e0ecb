import { expect, test } from 'vitest';
import { opened, pageText } from '../table.ts';

test('the story so far has each Scenario’s turning points', async () => {
  const table = opened({ scenario: 3 });
  const page = await table.look('s2', 'story');
  expect(page.sections.map(({ title }) => title.slice(0, 10))).toEqual(['Scenario 1', 'Scenario 2', 'Scenario 3']);
  expect(pageText(table, page)).toMatch(/Boris, played by.*gains a Charm.*The Theme of Scenario 3 is Echo/s);
});
