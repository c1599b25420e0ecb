import { randomInt } from 'node:crypto';
import { ComponentType, TextInputStyle } from 'discord.js';
import { isRefusal } from '../../engine/refusal.ts';
import { userText } from '../../engine/user-text.ts';
import { unlessPlayer } from '../../host/guards.ts';
import { houseRoll, MAX_FORMULA, parseDice, rollTerms } from '../../host/house-roll.ts';
import { originOf } from '../../host/panel.ts';
import { refused } from '../../host/refusals.ts';
import { MAX_SPEECH, say, voiceOf } from '../../host/speaking.ts';
import type { Table } from '../../host/table.ts';
import { type Call, NO_TABLE, sentence, youWrote } from '../call.ts';
import { button, row } from '../components.ts';
import { change, conclude } from '../conclusion.ts';
import { KINDS } from '../control-id.ts';
import { WILL_BE_POSTED } from '../draft.ts';
import type { Feature, SlashCall } from '../feature.ts';
import { clip } from '../markup.ts';
import { atTable, ofTable, stringOption } from './slash-options.ts';

async function roll(call: SlashCall): Promise<void> {
  const terms = parseDice(call.interaction.options.getString('dice', true));
  if (isRefusal(terms)) return call.refuse(terms);
  const table = call.interaction.guildId ? call.tableHere() : undefined;
  const { id } = call.interaction.user;
  const seat = table && !isRefusal(table) && table.isUnderWay && !unlessPlayer(table, id) && table.seatOf(id)?.seat;
  if (seat) return change(call, table, (sitting) => houseRoll(sitting, seat, terms), { reply: 'public' });

  // Away from a game there is no log to keep it in, and no seed to check it by.
  const text = rollTerms(userText(call.actorAt().name), terms, (sides) => randomInt(sides) + 1);
  const [part] = call.renderer.render({ ...NO_TABLE, lines: [sentence(text)] });
  if (part) await call.answer.publicly(part);
}

/** A draft's action, which no game can have. */
const SAY = '/say';

function speak(call: Call, table: Table, text: string, draftId?: number): Promise<void> {
  const actor = call.actorAt(table);
  const result = call.host.changeCurrent(call.host.current(table), (sitting) => say(sitting, actor, text), actor);
  if (isRefusal(result)) return call.refuse(result, table, [text]);
  if (draftId !== undefined) call.host.store.drafts.discard(draftId);
  return conclude(call, result, { reply: 'public', done: 'Said.' });
}

/** Words that are typed in a DM wait until their author has seen where they go. */
function speakOrAsk(call: Call, table: Table, text: string): Promise<void> {
  const { guildId, user } = call.interaction;
  if (guildId || isRefusal(voiceOf(table, user.id))) return speak(call, table, text);
  const draft = { tableId: table.id, userId: user.id, action: SAY, prompt: null, input: { text } };
  const { id } = call.host.store.drafts.add(draft);
  const idOf = (step: string): string => call.renderer.ids.make(KINDS.speechDraft, table.id, id, step);
  return call.show(
    {
      ...NO_TABLE,
      tableId: table.id,
      lines: [sentence(WILL_BE_POSTED)],
      origin: originOf(table),
      sections: youWrote([text]),
    },
    { rows: [row(button(idOf('post'), 'Post it', 'primary'), button(idOf('cancel'), 'Cancel'))] },
  );
}

function answerDraft(call: Call, table: Table, [id, step]: readonly string[]): Promise<void> {
  const { drafts } = call.host.store;
  const draft = drafts.get(Number(id));
  if (draft?.userId !== call.interaction.user.id) return call.refuse(refused('no-draft'), table);
  if (step === 'post') return speak(call, table, String(draft.input.text), draft.id);
  drafts.discard(draft.id);
  return call.answer.dismiss();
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
      writing: ['text'],
      run: atTable((call, table) => speakOrAsk(call, table, call.interaction.options.getString('text', true))),
    },
    {
      path: 'roll',
      describe: 'Roll dice for a house rule',
      options: [stringOption('dice', 'Such as d20 or 2d6+1', { required: true, max_length: MAX_FORMULA })],
      run: roll,
    },
  ],
  controls: {
    [KINDS.speechDraft]: ofTable(answerDraft),
    [KINDS.speech]: ofTable((call, table) =>
      call.interaction.isModalSubmit()
        ? speakOrAsk(call, table, call.interaction.fields.getTextInputValue('text'))
        : askForSpeech(call, table),
    ),
  },
};
