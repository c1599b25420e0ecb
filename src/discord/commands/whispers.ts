import { MAX_WORDS } from '../../engine/index.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { blankScreen } from '../../screens/screen.ts';
import { whispersSwitchedScreen } from '../../screens/whispers.ts';
import type { Table } from '../../tables/table.ts';
import { addresseesOf, checkWhisper, switchWhispers, whisper } from '../../tables/whispers.ts';
import { KINDS } from '../render/control-id.ts';
import { clip } from '../render/markup.ts';
import { labels } from '../text/labels.ts';
import type { InteractionContext } from './context.ts';
import { type Feature, slash, stringOption, type TypedContext } from './feature.ts';
import { entered, textField } from './form-fields.ts';
import { unlessMayWriteHere } from './permissions.ts';
import { atTable, suggestionFor } from './slash-options.ts';
import type { Suggestion } from './suggestions.ts';

async function send(context: InteractionContext, table: Table, to: string, text: string): Promise<void> {
  const actor = context.actorAt(table);
  const checked = checkWhisper(table, actor.id, to);
  if (isRefusal(checked)) return context.refuse(checked, table);
  const why = await context.unlessMayWrite(table);
  const result =
    why ?? context.spend('lines') ?? context.service.change(table.id, (tx) => whisper(tx, actor, to, text), actor);
  if (isRefusal(result)) return context.refuse(result, table);
  return context.show({ ...blankScreen(table), lines: result.privateLinesFor(checked.from.seat) });
}

/** The button on a whisper, and the form that it opens. */
export function answerWhisper(context: InteractionContext, table: Table, to: string): Promise<void> {
  const { interaction, renderer } = context;
  if (interaction.isModalSubmit()) return send(context, table, to, entered(interaction, 'text'));
  const checked = unlessMayWriteHere(interaction) ?? checkWhisper(table, context.userId, to);
  if (isRefusal(checked)) return context.refuse(checked, table);
  return context.responder.form({
    custom_id: renderer.ids.make(KINDS.verb, table.id, 'answer', to),
    title: clip(labels.whisperTo(table.plain(checked.to.name)), 45),
    components: [textField('text', { label: labels.whisper(table.game.shieldsPlayers === true), max: MAX_WORDS })],
  });
}

export const turnWhispers =
  (to: 'on' | 'off') =>
  (context: InteractionContext, table: Table): Promise<void> => {
    switchWhispers(context.service, context.userId, to);
    return context.show(whispersSwitchedScreen(table, to));
  };

function suggestAddressees(context: TypedContext): Suggestion[] {
  const table = context.tableHere();
  if (isRefusal(table) || !table.isUnderWay) return [];
  const own = table.seatOf(context.userId)?.seat;
  return (own ? addresseesOf(table, own) : []).map(({ id, name, seat }) => ({
    ...suggestionFor(table, { value: id, label: name }),
    isBarred: () => seat === own || table.seat(seat).occupancy !== 'person',
  }));
}

export const whisperCommand: Feature = {
  commands: [
    slash('whisper', {
      options: {
        to: stringOption({ required: true, autocomplete: true }),
        text: stringOption({ required: true, max_length: MAX_WORDS }),
      },
      writing: ['text'],
      suggest: { to: suggestAddressees },
      run: atTable((context, table) => {
        const { options } = context.interaction;
        return send(context, table, options.getString('to', true), options.getString('text', true));
      }),
    }),
  ],
};
