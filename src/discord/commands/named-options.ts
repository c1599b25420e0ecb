import { LRUCache } from 'lru-cache';
import { MENU_SIZE } from '../../engine/args.ts';
import { MINUTE } from '../../engine/index.ts';
import type { Reading } from '../../engine/reading.ts';
import { notice } from '../../screens/notice.ts';
import { menu, menuOption, row } from '../render/components.ts';
import { KINDS } from '../render/control-id.ts';
import { clip } from '../render/markup.ts';
import { labels } from '../text/labels.ts';
import { declined } from '../text/refusals.ts';
import { replies } from '../text/replies.ts';
import { InteractionContext } from './context.ts';
import type {
  AutocompleteContext,
  ControlContext,
  Fields,
  SlashCommand,
  SlashContext,
  TypedContext,
} from './feature.ts';
import { choicesFor, readingsOf, valueOfReadings, wordChoices } from './suggestions.ts';

interface Doubt {
  readonly option: string;
  readonly readings: readonly Reading[];
  /** The one that may mean several things. */
  readonly unclear: Reading;
}

/** Every handler reads its options from the interaction, so that is where a value replaces what was typed. */
function setOption({ interaction }: TypedContext, name: string, value: string): void {
  const option = interaction.options.get(name);
  if (option && value !== '') option.value = value;
}

/** Goes as far as the option `until`, or the first that is in doubt. */
async function resolve(command: SlashCommand, context: TypedContext, until?: string): Promise<Doubt | undefined> {
  for (const [option, suggest] of Object.entries(command.suggest ?? {})) {
    if (option === until) break;
    const typed = context.interaction.options.getString(option);
    if (typed === null) continue;
    const readings = readingsOf(typed, await suggest(context));
    setOption(context, option, valueOfReadings(readings));
    const unclear = readings.find(({ meanings }) => meanings.length > 1);
    if (unclear) return { option, readings, unclear };
  }
  return undefined;
}

export async function autocomplete(command: SlashCommand | undefined, context: AutocompleteContext): Promise<void> {
  const { name, value } = context.interaction.options.getFocused(true);
  const suggest = command?.suggest?.[name];
  if (!command || !suggest) return context.responder.suggest(wordChoices(value, command?.usualWords?.[name] ?? []));
  await resolve(command, context, name);
  return context.responder.suggest(choicesFor(value, await suggest(context)));
}

/** Runs a slash command with a value for each thing that its options name. Where several match, it asks first. */
export class NamedOptions {
  /** By the interaction that was answered with the question. */
  readonly #asked = new LRUCache<string, Doubt & { command: SlashCommand; context: SlashContext }>({
    max: 1000,
    ttl: 15 * MINUTE,
  });

  async run(command: SlashCommand, context: SlashContext): Promise<void> {
    const doubt = await resolve(command, context);
    if (!doubt) return command.run(context);
    const { id } = context.responder.interaction;
    this.#asked.set(id, { ...doubt, command, context });
    const { typed, meanings } = doubt.unclear;
    const options = meanings.slice(0, MENU_SIZE).map(({ value, shown }) => menuOption(value, shown));
    const rows = [row(menu(context.renderer.ids.make(KINDS.which, 0, id), labels.pick, options))];
    const question = replies.which(clip(typed, 50), meanings.length, options.length);
    return context.show(notice(question, undefined, context.written), { where: 'in-place', rows });
  }

  /** The command goes on as it was typed, and is answered through the pick. */
  answer(pick: ControlContext, [id = '']: Fields): Promise<void> {
    const asked = this.#asked.get(id);
    if (asked?.context.userId !== pick.userId) return pick.refuse(declined('question-expired'));
    const { command, context, option, readings, unclear } = asked;
    const meanings = unclear.meanings.filter(({ value }) => pick.picked.includes(value));
    setOption(
      context,
      option,
      valueOfReadings(readings.map((each) => (each === unclear ? { ...each, meanings } : each))),
    );
    return this.run(
      command,
      new InteractionContext(pick.services, context.interaction, pick.responder, context.written),
    );
  }
}
