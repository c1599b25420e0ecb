import { randomInt } from 'node:crypto';
import { ComponentType, TextInputStyle } from 'discord.js';
import { isRefusal } from '../../engine/refusal.ts';
import { t } from '../../engine/text.ts';
import { said } from '../../engine/words.ts';
import { houseRoll, MAX_FORMULA, parseDice, rollTerms } from '../../host/house-roll.ts';
import { MAX_SPEECH, say, voiceOf } from '../../host/speaking.ts';
import type { Table } from '../../host/table.ts';
import { type Call, NO_TABLE, sentence } from '../call.ts';
import { change, conclude } from '../conclusion.ts';
import { KINDS } from '../control-id.ts';
import type { Feature, SlashCall } from '../feature.ts';
import { clip } from '../markup.ts';
import { atTable, ofTable, stringOption } from './slash-options.ts';

async function roll(call: SlashCall): Promise<void> {
  const terms = parseDice(call.interaction.options.getString('dice', true));
  if (isRefusal(terms)) return call.refuse(terms);
  const table = call.interaction.guildId ? call.tableHere() : undefined;
  const seat =
    table && !isRefusal(table) && table.isUnderWay ? table.seatOf(call.interaction.user.id)?.seat : undefined;
  if (table && !isRefusal(table) && seat)
    return change(call, table, (sitting) => houseRoll(sitting, seat, terms), { reply: 'public' });

  // Away from a game there is no log to keep it in, and no seed to check it by.
  const text = rollTerms(said(call.actorAt().name), terms, (sides) => randomInt(sides) + 1);
  const [part] = call.renderer.render({ ...NO_TABLE, lines: [sentence(text)] });
  if (part) await call.answer.publicly(part);
}

/** Words that are refused are given back, so that they are not lost. */
function speak(call: Call, table: Table, text: string): Promise<void> {
  const actor = call.actorAt(table);
  const result = call.host.changeCurrent(call.host.current(table), (sitting) => say(sitting, actor, text), actor);
  const kept =
    isRefusal(result) && call.answer.source ? { ...result, text: t`${result.text}\nYou wrote: ${said(text)}` } : result;
  return conclude(call, kept, { reply: 'public', done: 'Said.' }, table);
}

/** The Speak button. */
export function askForSpeech(call: Call, table: Table): Promise<void> {
  const voice = voiceOf(table, call.interaction.user.id);
  if (isRefusal(voice)) return call.refuse(voice, table);
  const component = {
    type: ComponentType.TextInput,
    custom_id: 'text',
    style: TextInputStyle.Paragraph,
    max_length: MAX_SPEECH,
  } as const;
  return call.answer.form({
    custom_id: call.renderer.ids.make(KINDS.speech, table.id),
    title: clip(`Speak as ${table.plain(voice.name)}`, 45),
    components: [{ type: ComponentType.Label, label: 'What do you say?', component }],
  });
}

export const talk: Feature = {
  commands: [
    {
      path: 'say',
      describe: 'Speak in character. It goes into the log',
      options: [stringOption('text', 'What you say', { required: true, max_length: MAX_SPEECH })],
      run: atTable((call, table) => speak(call, table, call.interaction.options.getString('text', true))),
    },
    {
      path: 'roll',
      describe: 'Roll dice for a house rule',
      options: [stringOption('dice', 'Such as d20 or 2d6+1', { required: true, max_length: MAX_FORMULA })],
      run: roll,
    },
  ],
  controls: {
    [KINDS.speech]: ofTable((call, table) =>
      call.interaction.isModalSubmit()
        ? speak(call, table, call.interaction.fields.getTextInputValue('text'))
        : askForSpeech(call, table),
    ),
  },
};
