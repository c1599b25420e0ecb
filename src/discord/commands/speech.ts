import { randomInt } from 'node:crypto';
import { ComponentType, type MessageContextMenuCommandInteraction, TextInputStyle } from 'discord.js';
import { MAX_WORDS, userText } from '../../engine/index.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { leavingDmNotice, notice } from '../../screens/notice.ts';
import { addToLog } from '../../tables/chat.ts';
import { type Draft, discardDraft, findDraft, saveDraft } from '../../tables/drafts.ts';
import { unlessPlayer } from '../../tables/guards.ts';
import { houseRoll, MAX_FORMULA, parseDice, rollFormula } from '../../tables/house-roll.ts';
import { say, voiceOf } from '../../tables/speech.ts';
import type { Table } from '../../tables/table.ts';
import { refused } from '../../tables/text/refusals.ts';
import { chatMessageOf } from '../events/chat.ts';
import { button, row } from '../render/components.ts';
import { KINDS } from '../render/control-id.ts';
import { clip } from '../render/markup.ts';
import { ADD_TO_LOG } from '../text/commands.ts';
import { labels } from '../text/labels.ts';
import { replies } from '../text/replies.ts';
import type { InteractionContext } from './context.ts';
import { type Feature, type Fields, type SlashContext, slash, stringOption } from './feature.ts';
import { unlessMayWriteHere } from './permissions.ts';
import { change, respond } from './respond.ts';
import { atTable, ofTable } from './slash-options.ts';

async function roll(context: SlashContext): Promise<void> {
  const formula = await parseDice(context.interaction.options.getString('dice', true));
  if (isRefusal(formula)) return context.refuse(formula);
  const silenced = unlessMayWriteHere(context.interaction);
  if (silenced && formula.label) return context.refuse(silenced, undefined, [formula.label]);
  const table = context.interaction.guildId ? context.tableHere() : undefined;
  const { id } = context.interaction.user;
  const seat = table && !isRefusal(table) && table.isUnderWay && !unlessPlayer(table, id) && table.seatOf(id)?.seat;
  if (seat) return change(context, table, (tx, actor) => houseRoll(tx, actor, seat, formula), { reply: 'public' });

  // Away from a game there is no log to keep it in, and no seed to check it by.
  const text = rollFormula(userText(context.actorAt().name), formula, (sides) => randomInt(sides) + 1);
  if (silenced) return context.tell(text);
  const [part] = context.renderer.render(notice(text));
  if (part) await context.responder.publicly(part);
}

/** A draft's action, which no game can have. */
const SAY = '/say';

async function speak(context: InteractionContext, table: Table, text: string, draft?: Draft): Promise<void> {
  const actor = context.actorAt(table);
  const why = isRefusal(voiceOf(table, actor.id)) ? undefined : await context.unlessMayWrite(table);
  const result = why ?? context.service.change(table.id, (tx) => say(tx, actor, text, draft), actor);
  if (isRefusal(result)) return context.refuse(result, table, [text]);
  return respond(context, result, { reply: 'public', done: replies.said });
}

/** Words that are typed in a DM wait until their author has seen where they go. */
function speakOrAsk(context: InteractionContext, table: Table, text: string): Promise<void> {
  const { guildId, user } = context.interaction;
  if (guildId || isRefusal(voiceOf(table, user.id))) return speak(context, table, text);
  const { id } = saveDraft(table, user.id, { action: SAY, input: { text } });
  const idOf = (step: string): string => context.renderer.ids.make(KINDS.speechDraft, table.id, id, step);
  const rows = [row(button(idOf('post'), labels.post, 'primary'), button(idOf('cancel'), labels.cancel))];
  return context.show(leavingDmNotice(table, [text]), { rows });
}

function answerDraft(context: InteractionContext, table: Table, [id, step]: Fields): Promise<void> {
  const draft = findDraft(table, context.userId, Number(id));
  if (!draft) return context.refuse(refused('no-draft'), table);
  if (step === 'post') return speak(context, table, String(draft.input.text), draft);
  discardDraft(table, draft);
  return context.responder.dismiss();
}

/** The Speak button. */
export function askForSpeech(context: InteractionContext, table: Table): Promise<void> {
  const voice = unlessMayWriteHere(context.interaction) ?? voiceOf(table, context.userId);
  if (isRefusal(voice)) return context.refuse(voice, table);
  const component = {
    type: ComponentType.TextInput,
    custom_id: 'text',
    style: TextInputStyle.Paragraph,
    max_length: MAX_WORDS,
  } as const;
  return context.responder.form({
    custom_id: context.renderer.ids.make(KINDS.speech, table.id),
    title: clip(labels.speakAs(table.plain(voice.name)), 45),
    components: [{ type: ComponentType.Label, label: labels.speech, component }],
  });
}

function addMessageToLog(context: InteractionContext<MessageContextMenuCommandInteraction>): Promise<void> {
  const table = context.tableHere();
  if (isRefusal(table)) return context.refuse(table);
  const message = chatMessageOf(context.interaction.targetMessage);
  const options = { reply: 'private', done: replies.addedToLog } as const;
  return change(context, table, (tx, actor) => addToLog(tx, actor, message), options);
}

/** What players add to the log that is no move: speech, chat, and dice for house rules. */
export const speechCommands: Feature = {
  messageCommands: [{ name: ADD_TO_LOG, run: addMessageToLog }],
  commands: [
    slash('say', {
      options: { text: stringOption({ required: true, max_length: MAX_WORDS }) },
      writing: ['text'],
      run: atTable((context, table) => speakOrAsk(context, table, context.interaction.options.getString('text', true))),
    }),
    slash('roll', {
      options: { dice: stringOption({ required: true, max_length: MAX_FORMULA }) },
      writing: ['dice'],
      run: roll,
    }),
  ],
  controls: {
    [KINDS.speechDraft]: ofTable(answerDraft),
    [KINDS.speech]: ofTable((context, table) =>
      context.interaction.isModalSubmit()
        ? speakOrAsk(context, table, context.interaction.fields.getTextInputValue('text'))
        : askForSpeech(context, table),
    ),
  },
};
