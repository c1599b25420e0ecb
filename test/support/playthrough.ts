import { seededRandom } from '../../src/engine/random.ts';
import { Rehearsal } from '../../src/engine/rehearsal.ts';
import { playOut } from '../../src/engine/simulation.ts';

const indented = (text, margin) => text.replace(/^(?=.)/gm, margin);

/** A whole game between understudies, with every line, prompt and button, to be read and checked in. */
export function playthrough(game, setup) {
  const table = new Rehearsal(game, setup);
  const pages = [`${game.title}, for ${setup.players}. "»" is a prompt and its buttons; "|" is private.`];
  let printed = 0;

  const printLines = () => {
    for (const { audience, line } of table.told.slice(printed)) {
      const text = table.plainLine(line);
      const quiet = audience.quiet ? ' (log only)' : '';
      if (audience.to !== 'all') pages.push(indented(`To ${audience.to.join(', ')}${quiet}: ${text}`, '    | '));
      else pages.push(line.kind === 'chapter' ? `\n## ${text}\n` : text + quiet);
    }
    printed = table.told.length;
  };

  const outcome = playOut(table, seededRandom(`players ${setup.seed}`), {
    onPrompt() {
      printLines();
      const { prompt, board, controls } = game.view(table.seen('public'));
      const { lesson } = table.match;
      const glance = board.filter((section) => lesson && section.glance);
      const parts = [
        ...glance.map(({ title, lines }) => `${title}:\n${indented(lines.map(table.plain).join('\n'), '  ')}`),
        table.plain(prompt),
        lesson && table.plain(game.help[lesson].gist),
        controls.map(({ action, label }) => `[${table.plain(label ?? game.actions[action].label)}]`).join(' '),
      ];
      pages.push(indented(parts.filter(Boolean).join('\n'), '  » '));
    },
  });
  printLines();
  return `${[...pages, '', table.plain(outcome.summary)].join('\n')}\n`;
}
