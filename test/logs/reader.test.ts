import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/cli/games.ts';
import { castOf } from '../../src/logs/cast.ts';
import { escaped } from '../../src/logs/html/markup.ts';
import { openTables, PEOPLE } from './played-games.ts';

/** A finished game's state, and its public book as a stranger has it. */
async function played(gameId) {
  const { service, begin } = openTables();
  const table = begin(gameId).play();
  const access = { ...table.access({ id: 'stranger' }), isPublic: true };
  const { entries, cast } = JSON.parse(await table.write(access, 'json'));
  const story = entries.flatMap(({ kind, text }) => (['note', 'table'].includes(kind) ? [] : text)).join('\n');
  return { table, access, cast, story, state: service.table(table.id).match.state };
}

describe.each(GAMES)('$title', ({ id, readersKey }) => {
  test('its book has a short key after the cast, and its story does not say how to work the bot', async () => {
    const { table, access, story } = await played(id);
    expect(readersKey.split(' ').length).toBeLessThanOrEqual(90);
    const html = await table.write(access, 'html');
    expect(html).toContain(`</ul></section>\n<section class="front"><h2>How to read it</h2><p>${escaped(readersKey)}`);
    expect(await table.write(access, 'md')).toContain(readersKey);
    expect(story).not.toMatch(/(?:^|\s)\/[a-z]|My seat|The cards that were left/);
  });
});

test.each([
  ['white-dragon', ({ villagers }) => villagers.map(({ name }) => name.first)],
  ['stalingrad', ({ characters }) => characters.map(({ name }) => name.split(' ')[0])],
  ['soviet-survivor', ({ characters }) => characters.map(({ name }) => name.split(' ')[0])],
])('%s deals nobody the name of a player', (id, firstNamesIn) => {
  function dealtTo(names) {
    const { service, begin } = openTables();
    const table = begin(id, { people: names.map((name, index) => ({ ...PEOPLE[index], name })) }).play(12);
    return firstNamesIn(service.table(table.id).match.state).slice(0, 3);
  }
  // The seeds are the same, so these would be dealt again.
  const names = dealtTo(['A', 'B', 'C', 'D']);
  const again = dealtTo([names[0], names[1].toUpperCase(), `${names[2]}_1987`, 'D']);
  expect(again).toHaveLength(3);
  expect(again.filter((name) => names.includes(name))).toEqual([]);
});

test('a class’s cast has every character, by name, and nobody’s player', async () => {
  const { table, access, state, story, cast } = await played('soviet-survivor');
  const { characters } = await castOf([await table.gameLog(access)]);
  expect(characters.map(({ name }) => name)).toEqual(state.characters.map(({ name }) => name).sort());
  expect(characters.flatMap(({ players }) => [...players])).toEqual([]);
  expect(cast).toEqual([]);

  const relatives = state.characters.filter(({ relative }) => relative);
  expect(relatives).not.toEqual([]);
  for (const { name } of relatives) expect(story).toMatch(new RegExp(`with a relative: .*${name} \\(`));
});

test('White Dragon ends with the scores that chose the victim', async () => {
  const { story } = await played('white-dragon');
  expect(story).toMatch(/(?:Dreaming least|least Righteous): \w+ had \d(?:, \w+ \d)+ and \w+ \d\./);
});

test('Stalingrad says what each vote is on', async () => {
  const { story } = await played('stalingrad');
  expect(story.match(/The players vote on whose character best played to the Theme/g)).toHaveLength(
    story.match(/^Votes:/gm).length,
  );
});
