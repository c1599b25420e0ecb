import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  ComponentType,
  type Interaction,
} from 'discord.js';
import type { Phrase } from '../../engine/index.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { notice } from '../../screens/notice.ts';
import { followRename } from '../../tables/channel-events.ts';
import { returnWords } from '../../tables/lost-words.ts';
import { refused } from '../../tables/text/refusals.ts';
import { onFormOpened, onFormSent } from '../../tables/time/forms.ts';
import { KINDS } from '../render/control-id.ts';
import { InteractionContext, type Services } from './context.ts';
import { errorReplyFor } from './error-reply.ts';
import type { ControlContext, ControlHandler, Feature, MessageCommand, SlashCommand } from './feature.ts';
import { autocomplete, NamedOptions } from './named-options.ts';
import { mayWriteHere } from './permissions.ts';
import type { Replays } from './replays.ts';
import { type InteractionRoutes, Responder, ResponseError } from './responder.ts';
import { subjectFormId } from './subjects.ts';

const pathOf = ({ commandName, options }: ChatInputCommandInteraction | AutocompleteInteraction): string =>
  [commandName, options.getSubcommandGroup(false), options.getSubcommand(false)].filter(Boolean).join(' ');

/** Hands each interaction to its handler. It is the one place that times them, and tells a bug from a refusal. */
export class Router {
  readonly #commands: Map<string, SlashCommand>;
  readonly #messageCommands: Map<string, MessageCommand>;
  readonly #controls: Map<string, ControlHandler>;
  readonly #namedOptions = new NamedOptions();
  readonly #pending = new Set<Promise<void>>();

  constructor(
    private readonly services: Services,
    private readonly routes: InteractionRoutes,
    features: readonly Feature[],
    private readonly replays: Replays,
  ) {
    this.#commands = new Map(features.flatMap(({ commands = [] }) => commands.map((each) => [each.path, each])));
    const messageCommands = features.flatMap((feature) => feature.messageCommands ?? []);
    this.#messageCommands = new Map(messageCommands.map((each) => [each.name, each]));
    this.#controls = new Map(features.flatMap(({ controls = {} }) => Object.entries(controls)));
    this.#controls.set(KINDS.which, (context, _table, fields) => this.#namedOptions.answer(context, fields));
  }

  handle(interaction: Interaction): Promise<void> {
    const handling = this.#handle(interaction).finally(() => this.#pending.delete(handling));
    this.#pending.add(handling);
    return handling;
  }

  /** Resolves when every interaction so far has been answered. */
  async idle(): Promise<void> {
    await Promise.all(this.#pending);
  }

  async #handle(interaction: Interaction): Promise<void> {
    const { service } = this.services;
    const started = performance.now();
    const responder = new Responder(this.routes, interaction);
    try {
      if (this.replays.hasExpired(interaction)) return this.#drop(this.#context(interaction, responder));
      await this.#dispatch(interaction, responder);
      this.#followForms(interaction, responder);
      const ms = performance.now() - started;
      service.metrics.answered(ms, 'answered');
      service.log.debug({ interaction: interaction.id, type: interaction.type, ms }, 'answered');
    } catch (error) {
      service.metrics.answered(performance.now() - started, error instanceof ResponseError ? 'lost' : 'failed');
      const reply = errorReplyFor(service, interaction.id, error);
      if (error instanceof ResponseError && !responder.isOpen && !error.isForUploads) return;
      await this.#say(interaction, responder, reply).catch(() =>
        service.log.warn({ interaction: interaction.id }, 'an error reply did not arrive'),
      );
    }
  }

  /** A deadline waits for someone who is writing. Not for one who names a subject, since its moving would point to them. */
  #followForms(interaction: Interaction, { formId }: Responder): void {
    const { service, renderer } = this.services;
    const sentId = interaction.isModalSubmit() ? interaction.customId : undefined;
    const id = formId ?? sentId;
    const tableId = id && renderer.ids.parse(id)?.tableId;
    if (!tableId || id.startsWith(subjectFormId(renderer, tableId))) return;
    (sentId ? onFormSent : onFormOpened)(service, tableId, interaction.user.id);
  }

  /** Its sender has seen it fail, and may have done something else since. It can no longer be answered. */
  #drop(context: InteractionContext): void {
    const { service, renderer, interaction, written } = context;
    service.log.info({ interaction: interaction.id }, 'an interaction arrived too late');
    if (written.length === 0 || service.hasActedOn(interaction.id)) return;
    const named = interaction.isModalSubmit() && renderer.ids.parse(interaction.customId)?.tableId;
    const table = named ? service.table(named) : context.tableHere();
    if (table && !isRefusal(table)) returnWords(service, table.id, context.userId, written);
  }

  /** Answers in private, without reading any table. */
  #say(interaction: Interaction, responder: Responder, text: Phrase): Promise<void> {
    if (interaction.isAutocomplete()) return responder.suggest([]);
    const context = this.#context(interaction, responder);
    return context.show(notice(text, undefined, context.written));
  }

  #context<Kind extends Interaction>(interaction: Kind, responder: Responder): InteractionContext<Kind> {
    const written = this.#written(interaction).filter((text) => text.trim() !== '');
    return new InteractionContext(this.services, interaction, responder, written);
  }

  #written(interaction: Interaction): string[] {
    if (interaction.isModalSubmit())
      return [...interaction.fields.fields.values()].flatMap((field) =>
        field.type === ComponentType.TextInput ? field.value : [],
      );
    if (!interaction.isChatInputCommand()) return [];
    const { writing = [] } = this.#commands.get(pathOf(interaction)) ?? {};
    return writing.flatMap((name) => interaction.options.getString(name) ?? []);
  }

  async #dispatch(interaction: Interaction, responder: Responder): Promise<void> {
    // Pausing is the safety tool.
    const isPause = interaction.isChatInputCommand() && pathOf(interaction) === 'game pause';
    const kind = interaction.isAutocomplete() ? 'suggestions' : 'commands';
    const tooOften = isPause ? undefined : this.services.limits.spend(interaction.user.id, kind);
    const contextOf = <Kind extends Interaction>(each: Kind) => this.#context(each, responder);
    if (tooOften) return interaction.isAutocomplete() ? responder.suggest([]) : contextOf(interaction).refuse(tooOften);
    const unknown = (): Promise<void> => contextOf(interaction).refuse(refused('bad-control'));
    if (interaction.isAutocomplete())
      return autocomplete(this.#commands.get(pathOf(interaction)), contextOf(interaction));
    if (interaction.guildId && interaction.channelId && mayWriteHere(interaction))
      followRename(this.services.service, interaction.channelId, contextOf(interaction).actorAt());
    if (interaction.isChatInputCommand()) {
      const command = this.#commands.get(pathOf(interaction));
      return command ? this.#namedOptions.run(command, contextOf(interaction)) : unknown();
    }
    if (interaction.isMessageContextMenuCommand())
      return this.#messageCommands.get(interaction.commandName)?.run(contextOf(interaction)) ?? unknown();
    if (interaction.isMessageComponent() || interaction.isModalSubmit())
      return this.#control(contextOf(interaction), interaction.customId) ?? unknown();
    return unknown();
  }

  #control(context: ControlContext, customId: string): Promise<void> | undefined {
    const { service, renderer } = context;
    const id = renderer.ids.parse(customId);
    if (!id) return undefined;
    // Each option of the menu of other moves is a control's id itself.
    const [picked] = context.picked;
    if (id.kind === KINDS.menu)
      return picked && renderer.ids.parse(picked)?.kind !== KINDS.menu ? this.#control(context, picked) : undefined;
    return this.#controls.get(id.kind)?.(context, service.table(id.tableId), id.fields);
  }
}
