import type { APILabelComponent } from 'discord.js';
import { MENU_SIZE } from '../../engine/args.ts';
import { foldName } from '../../engine/names.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { tidy } from '../../engine/value.ts';
import { partsOf } from '../../tables/characters.ts';
import { MAX_BYSTANDER, nameOf, personaOf, type Request, readPersona } from '../../tables/personas.ts';
import { type Speaker, usualVoiceOf } from '../../tables/speech.ts';
import type { Table } from '../../tables/table.ts';
import { ONESELF } from '../../tables/text/speech.ts';
import { menuOption } from '../render/components.ts';
import { labels } from '../text/labels.ts';
import type { InteractionContext } from './context.ts';
import type { TypedContext } from './feature.ts';
import { menuField, textField } from './form-fields.ts';
import { readingsOf, type Suggestion } from './suggestions.ts';

// Asking whom to speak as. A choice travels as its name, so one that has lapsed is never taken for another.

const LONGEST_VALUE = 100;

export function requestFor(
  { services: { client } }: InteractionContext,
  { record }: Table,
  typed: string,
): Request | undefined {
  const bot = [client.user, client.guilds.cache.get(record.guildId)?.members.me];
  return tidy(typed, 'one') === '' ? undefined : { typed, botNames: bot.flatMap((each) => each?.displayName ?? []) };
}

/** Their usual voice, their parts, and the bystander that they are speaking as. */
function knownNames(table: Table, { seat, name }: Speaker): (Suggestion & { isChosen: boolean })[] {
  const persona = personaOf(table, seat);
  const chosen = persona && table.plain(nameOf(persona));
  const others = new Set([...partsOf(table, seat).map(table.plain), ...(chosen ? [chosen] : [])]);
  return [
    { name: table.plain(name), value: ONESELF[0], hint: labels.usualVoice, isChosen: !persona },
    ...[...others].map((other) => ({ name: other, value: other, isChosen: other === chosen })),
  ].filter(({ value }) => value.length <= LONGEST_VALUE);
}

/** Whatever begins no word of a known name is a new bystander: "Eva" is not short for "Lebedeva". */
export function suggestPersonas(context: TypedContext): Suggestion[] {
  const table = context.tableHere();
  if (isRefusal(table)) return [];
  const voice = usualVoiceOf(table, context.userId);
  if (isRefusal(voice)) return [];
  const known = knownNames(table, voice);
  const request = requestFor(context, table, context.interaction.options.getString('as') ?? '');
  if (!request) return known;
  const typed = request.typed.trim();
  const start = ` ${foldName(typed).split(' ')[0]}`;
  const meanings = readingsOf(typed, known).flatMap((reading) => reading.meanings);
  if (meanings.some(({ shown, value }) => ` ${foldName(shown)} ${value}`.includes(start))) return known;
  const isBarred = (): boolean => isRefusal(readPersona(table, voice.seat, voice.name, request));
  return [{ name: typed, value: typed, isBarred }, ...known];
}

/** The menu is left out while there is nothing to choose. */
export function personaFields(table: Table, voice: Speaker): APILabelComponent[] {
  const options = knownNames(table, voice)
    .slice(0, MENU_SIZE)
    .map(({ value, name, hint, isChosen }) => menuOption(value, name, hint, isChosen));
  const bystander = { label: labels.bystander, description: labels.bystanderHint, max: MAX_BYSTANDER, required: false };
  return [...(options.length > 1 ? [menuField('as', labels.as, options)] : []), textField('bystander', bystander)];
}
