import type { Game } from '../game.ts';
import { seededRandom } from '../random.ts';
import { type Control, wholePrompt } from '../view.ts';
import { InMemoryTable, type TableSetup } from './in-memory-table.ts';
import { playOut } from './simulation.ts';

const indented = (text: string, margin: string): string => text.replace(/^(?=.)/gm, margin);

/** A whole game between understudies, with every line, prompt, [button] and (menu option), to be read and checked in. */
export function playthrough<State>(game: Game<State>, setup: TableSetup<State>): string {
  const table = new InMemoryTable(game, setup);
  const pages = [`${game.title}, for ${setup.players}. "»" is a prompt and its buttons; "|" is private.`];
  const taught = new Set<string | undefined>();
  let printed = 0;

  const printControl = ({ action, label, folded }: Control): string => {
    const text = table.plain(label ?? game.actions[action]?.label ?? action);
    return folded ? `(${text})` : `[${text}]`;
  };

  const printLines = (): void => {
    for (const { audience, line } of table.told.slice(printed)) {
      const text = (line.scene ? `(${table.plain(line.scene.title)}) ` : '') + table.plainLine(line);
      const quiet = audience.quiet ? ' (log only)' : '';
      if (audience.to !== 'all') pages.push(indented(`To ${audience.to.join(', ')}${quiet}: ${text}`, '    | '));
      else pages.push(line.kind === 'chapter' ? `\n## ${text}\n` : text + quiet);
    }
    printed = table.told.length;
  };

  const outcome = playOut(table, seededRandom(`players ${setup.seed}`), {
    onPrompt() {
      printLines();
      const view = game.view(table.seen('public'));
      const lesson = table.prompts.find(({ topic }) => !taught.has(topic))?.topic;
      taught.add(lesson);
      const glance = view.board.filter((section) => lesson && section.glance);
      const parts = [
        ...glance.map(({ title, lines }) => `${title}:\n${indented(lines.map(table.plain).join('\n'), '  ')}`),
        table.plain(wholePrompt(view)),
        ...Object.values(view.scenes ?? {}).map(table.plain),
        lesson && table.plain(game.help[lesson]?.gist ?? ''),
        view.controls.map(printControl).join(' '),
      ];
      pages.push(indented(parts.filter(Boolean).join('\n'), '  » '));
    },
  });
  printLines();
  return `${[...pages, '', table.plain(outcome.summary)].join('\n')}\n`;
}
