import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  ComponentType,
  type Interaction,
  type REST,
} from 'discord.js';
import type { Phrase } from '../engine/text.ts';
import { followRename } from '../host/names.ts';
import { refused } from '../host/refusals.ts';
import { Answer, Unanswered } from './answer.ts';
import { apologyFor } from './apology.ts';
import { Call, type Services } from './call.ts';
import { KINDS } from './control-id.ts';
import type { ControlCall, ControlHandler, Feature, MessageCommand, SlashCommand } from './feature.ts';
import type { Throttle } from './throttle.ts';

const pathOf = ({ commandName, options }: ChatInputCommandInteraction | AutocompleteInteraction): string =>
  [commandName, options.getSubcommandGroup(false), options.getSubcommand(false)].filter(Boolean).join(' ');

/** Hands each interaction to its handler. It is the one place that times them, and tells a bug from a refusal. */
export class Router {
  readonly #commands: Map<string, SlashCommand>;
  readonly #messageCommands: Map<string, MessageCommand>;
  readonly #controls: Map<string, ControlHandler>;
  readonly #inHand = new Set<Promise<void>>();

  /** `rest` is for interactions' own routes, which Discord exempts from the limit that the client's keeps to. */
  constructor(
    private readonly services: Services,
    private readonly rest: REST,
    features: readonly Feature[],
    private readonly throttle: Throttle,
  ) {
    this.#commands = new Map(features.flatMap(({ commands = [] }) => commands.map((each) => [each.path, each])));
    this.#messageCommands = new Map(
      features.flatMap(({ messageCommands = [] }) => messageCommands.map((each) => [each.name, each])),
    );
    this.#controls = new Map(features.flatMap(({ controls = {} }) => Object.entries(controls)));
  }

  handle(interaction: Interaction): void {
    const handling = this.#handle(interaction).finally(() => this.#inHand.delete(handling));
    this.#inHand.add(handling);
  }

  /** Resolves when every interaction so far has been answered. */
  async idle(): Promise<void> {
    await Promise.all(this.#inHand);
  }

  async #handle(interaction: Interaction): Promise<void> {
    const { host } = this.services;
    const started = performance.now();
    // A handler runs within the shared commit until it first waits, which for most is to send its answer.
    let handling: Promise<void> | undefined;
    const saved = host.share(() => {
      handling = this.#dispatch(interaction, answer);
    });
    const answer: Answer = new Answer(this.rest, interaction, saved);
    try {
      await saved.finally(() => handling);
      const ms = performance.now() - started;
      host.meter.answered(ms, 'answered');
      host.log.debug({ interaction: interaction.id, type: interaction.type, ms }, 'answered');
    } catch (error) {
      host.meter.answered(performance.now() - started, error instanceof Unanswered ? 'lost' : 'failed');
      await this.#apologise(interaction, answer, error).catch(() =>
        host.log.warn({ interaction: interaction.id }, 'an apology did not arrive'),
      );
    }
  }

  async #apologise(interaction: Interaction, answer: Answer, error: unknown): Promise<void> {
    const apology = apologyFor(this.services.host, interaction.id, error);
    if (error instanceof Unanswered && !answer.isOpen) return;
    // An answer whose commit failed has sent nothing, and never will.
    const usable = await answer.saved.then(
      () => answer,
      () => new Answer(this.rest, interaction),
    );
    return this.#say(interaction, usable, apology);
  }

  /** Answers in private, without reading any table. */
  #say(interaction: Interaction, answer: Answer, text: Phrase): Promise<void> {
    return interaction.isAutocomplete() ? answer.suggest([]) : this.#call(interaction, answer).fail(text);
  }

  #call<Kind extends Interaction>(interaction: Kind, answer: Answer): Call<Kind> {
    const written = this.#written(interaction).filter((text) => text.trim() !== '');
    return new Call(this.services, interaction, answer, written);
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

  async #dispatch(interaction: Interaction, answer: Answer): Promise<void> {
    if (!this.throttle.admits(interaction.user.id)) {
      const limit = `One person can use ${this.throttle.allowance.perSecond} commands or buttons a second`;
      return this.#say(interaction, answer, `${limit}, so that one was not done. Wait a moment, and try again.`);
    }
    const callOf = <Kind extends Interaction>(each: Kind): Call<Kind> => this.#call(each, answer);
    const unknown = (): Promise<void> => callOf(interaction).refuse(refused('bad-control'));
    if (interaction.isAutocomplete()) {
      const { name, value } = interaction.options.getFocused(true);
      return answer.suggest(this.#commands.get(pathOf(interaction))?.suggest?.(callOf(interaction), name, value) ?? []);
    }
    if (interaction.guildId && interaction.channelId)
      followRename(this.services.host, interaction.channelId, callOf(interaction).actorAt());
    if (interaction.isChatInputCommand())
      return this.#commands.get(pathOf(interaction))?.run(callOf(interaction)) ?? unknown();
    if (interaction.isMessageContextMenuCommand())
      return this.#messageCommands.get(interaction.commandName)?.run(callOf(interaction)) ?? unknown();
    if (interaction.isMessageComponent() || interaction.isModalSubmit())
      return this.#control(callOf(interaction), interaction.customId) ?? unknown();
    return unknown();
  }

  #control(call: ControlCall, customId: string): Promise<void> | undefined {
    const { host, renderer, interaction } = call;
    const id = renderer.ids.parse(customId);
    if (!id) return undefined;
    // Each option of the menu of other moves is a control's id itself.
    const [picked] = interaction.isStringSelectMenu() ? interaction.values : [];
    if (id.kind === KINDS.menu)
      return picked && renderer.ids.parse(picked)?.kind !== KINDS.menu ? this.#control(call, picked) : undefined;
    return this.#controls.get(id.kind)?.(call, host.table(id.tableId), id.fields);
  }
}
