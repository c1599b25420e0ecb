import { randomInt } from 'node:crypto';
import type { MessageContextMenuCommandInteraction, ModalSubmitInteraction } from 'discord.js';
import { MAX_WORDS, userText } from '../../engine/index.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { leavingDmNotice, notice } from '../../screens/notice.ts';
import { addToLog } from '../../tables/chat.ts';
import { type Draft, discardDraft, findDraft, saveDraft } from '../../tables/drafts.ts';
import { unlessPlayer } from '../../tables/guards.ts';
import { houseRoll, MAX_FORMULA, parseDice, rollFormula } from '../../tables/house-roll.ts';
import { nameOf, personaOf } from '../../tables/personas.ts';
import { say, usualVoiceOf } from '../../tables/speech.ts';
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
import { AUTOCOMPLETED, type Feature, type Fields, type SlashContext, slash, stringOption } from './feature.ts';
import { entered, textField } from './form-fields.ts';
import { unlessMayWriteHere } from './permissions.ts';
import { personaFields, requestFor, suggestPersonas } from './personas.ts';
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

/** `as` is empty where they have not said whom to speak as. */
type Words = { readonly text: string; readonly as: string };

async function speak(context: InteractionContext, table: Table, { text, as }: Words, draft?: Draft): Promise<void> {
  const actor = context.actorAt(table);
  const why = isRefusal(usualVoiceOf(table, actor.id)) ? undefined : await context.unlessMayWrite(table);
  const options = { as: requestFor(context, table, as), draft };
  const result =
    why ?? context.spend('lines') ?? context.service.change(table.id, (tx) => say(tx, actor, text, options), actor);
  if (isRefusal(result)) return context.refuse(result, table, [text]);
  // A public answer would show a class who plays that character.
  return respond(context, result, { reply: table.game.shieldsPlayers ? 'private' : 'public', done: replies.said });
}

/** Words that are typed in a DM wait until their author has seen where they go. */
function speakOrAsk(context: InteractionContext, table: Table, words: Words): Promise<void> {
  const { guildId, user } = context.interaction;
  if (guildId || isRefusal(usualVoiceOf(table, user.id))) return speak(context, table, words);
  const { id } = saveDraft(table, user.id, { action: SAY, input: words });
  const idOf = (step: string): string => context.renderer.ids.make(KINDS.speechDraft, table.id, id, step);
  const rows = [row(button(idOf('post'), labels.post, 'primary'), button(idOf('cancel'), labels.cancel))];
  return context.show(leavingDmNotice(table, [words.text]), { rows });
}

function answerDraft(context: InteractionContext, table: Table, [id, step]: Fields): Promise<void> {
  const draft = findDraft(table, context.userId, Number(id));
  if (!draft) return context.refuse(refused('no-draft'), table);
  const { text, as = '' } = draft.input;
  if (step === 'post') return speak(context, table, { text: String(text), as: String(as) }, draft);
  discardDraft(table, draft);
  return context.responder.dismiss();
}

/** The Speak button, which an ending calls Last words. */
export function askForSpeech(context: InteractionContext, table: Table): Promise<void> {
  const voice = unlessMayWriteHere(context.interaction) ?? usualVoiceOf(table, context.userId);
  if (isRefusal(voice)) return context.refuse(voice, table);
  const persona = personaOf(table, voice.seat);
  const label = table.isOpen ? labels.speech : labels.lastWords;
  return context.responder.form({
    custom_id: context.renderer.ids.make(KINDS.speech, table.id),
    title: clip(labels.speakAs(table.plain(persona ? nameOf(persona) : voice.name)), 45),
    components: [textField('text', { label, max: MAX_WORDS }), ...personaFields(table, voice)],
  });
}

function readForm(form: ModalSubmitInteraction): Words {
  return { text: entered(form, 'text'), as: entered(form, 'bystander').trim() || entered(form, 'as') };
}

function sayTyped(context: SlashContext, table: Table): Promise<void> {
  const { options } = context.interaction;
  return speakOrAsk(context, table, { text: options.getString('text', true), as: options.getString('as') ?? '' });
}

function addMessageToLog(context: InteractionContext<MessageContextMenuCommandInteraction>): Promise<void> {
  const table = context.tableHere();
  if (isRefusal(table)) return context.refuse(table);
  const message = chatMessageOf(context.interaction.targetMessage);
  const options = { reply: 'private', done: replies.addedToLog } as const;
  context.services.pictureFetcher.wake();
  return change(context, table, (tx, actor) => addToLog(tx, actor, message), options);
}

/** What players add to the log that is no move: speech, chat, and dice for house rules. */
export const speechCommands: Feature = {
  messageCommands: [{ name: ADD_TO_LOG, run: addMessageToLog }],
  commands: [
    slash('say', {
      options: { text: stringOption({ required: true, max_length: MAX_WORDS }), as: AUTOCOMPLETED },
      writing: ['text'],
      suggest: { as: suggestPersonas },
      run: atTable(sayTyped),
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
        ? speakOrAsk(context, table, readForm(context.interaction))
        : askForSpeech(context, table),
    ),
  },
};
