import { expect, test } from 'vitest';
import { poisonedCup as cup } from '../../../examples/poisoned-cup.ts';
import { everyone, only } from '../../../src/engine/index.ts';
import { conformance } from '../../../src/engine/testing/index.ts';

const { accuse } = cup.actions;
const withAccuse = (changes) => ({ actions: { accuse: { ...accuse, ...changes } } });
const withView = (changes) => ({ view: (seen) => ({ ...cup.view(seen), ...changes }) });

/** Keeps an accuser's words in the state, where only the poisoner may know them, and tells them to `audience`. */
const keepsWords = (audience) =>
  withAccuse({
    reply: 'private',
    apply(feast, me, { suspect, words }, ctx) {
      if (words) {
        feast.note = words;
        ctx.emit({ type: 'spoke', by: me, words }, audience(me));
      }
      accuse.apply(feast, me, { suspect }, ctx);
    },
  });

function scramble(feast, viewer, random) {
  if (feast.poisoner === viewer) return;
  feast.poisoner = random.pick(feast.guests.filter((guest) => guest !== viewer));
  feast.note = undefined;
}

async function check(changes, options = {}) {
  for (const { run } of conformance({ ...cup, ...changes }, { sizes: [8], games: 30, scramble, ...options }))
    await run();
}

test.each([
  ['is longer than 45', withAccuse({ label: 'x'.repeat(46) })],
  ['/cup has no description', { commands: {} }],
  ['there is no help on accusing', { help: {} }],
  ['with no button', withView({ controls: [] })],
  ['broken text', withView({ prompt: 'Who is undefined?' })],
  ['a deadline changed nothing', { onDeadline() {} }],
  ['does not survive JSON', { setup: (...given) => ({ ...cup.setup(...given), seen: new Set() }) }],
  ['is shown something secret', { observe: (feast) => feast }],
  ['is told "Words', keepsWords(() => everyone)],
  ['rolls, and survives an undo', withAccuse({ survivesUndo: true, apply: (_, __, ___, ctx) => ctx.dice.roll() })],
])('a faulty game fails with: %s', async (complaint, changes) => {
  await expect(check(changes)).rejects.toThrow(complaint);
});

test('a substitute who is shown what the last player kept to themselves is found', async () => {
  const observe = (feast, viewer) => ({ ...cup.observe(feast, viewer), note: feast.note });
  const game = { ...keepsWords((me) => only([me], 'never')), observe };
  await expect(check(game, { scramble() {} })).rejects.toThrow(/the substitute for s\d reads "Words/);
});

test('a scramble that hides nothing proves nothing', async () => {
  await expect(check({}, { scramble() {} })).rejects.toThrow('never found anything to hide');
});
