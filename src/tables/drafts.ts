import type { Args, Input } from '../engine/args.ts';
import { commandOf } from '../engine/game.ts';
import type { Command, Name } from '../engine/index.ts';
import { isUserText } from '../engine/user-text.ts';
import type { Draft } from '../store/drafts.ts';
import type { Table } from './table.ts';

export type { Draft };

/** What a person is asking to do. */
export interface Intent {
  readonly action: string;
  readonly input: Input;
  /** The prompt that its button or draft answers. A slash command answers whichever is open. */
  readonly prompt?: number | null;
  readonly draft?: Draft;
}

export interface Written {
  readonly label: string;
  readonly text: Name;
}

/** What a player typed as text, in a move's input or in its checked arguments. */
export const writtenIn = (command: Command | undefined, given: Args): Written[] =>
  Object.entries(command?.args ?? {}).flatMap(([name, { kind, label }]) => {
    const text = given[name];
    return kind === 'text' && (isUserText(text) || (typeof text === 'string' && text.trim())) ? [{ label, text }] : [];
  });

/** A person's earlier drafts of an action are out of date. Those that hold words stay, until they are sent or cancelled. */
export function discardWordlessDrafts({ store, id, game }: Table, userId: string, action: string): void {
  for (const draft of store.drafts.ofAction(id, userId, action)) {
    const command = commandOf(game, action);
    if (command && writtenIn(command, draft.input).length === 0) store.drafts.discard(draft.id);
  }
}

/** Stores what has been chosen so far, in its draft or a new one, so that it outlives a restart. */
export function saveDraft(table: Table, userId: string, { action, input, prompt, draft }: Intent): Draft {
  const { drafts } = table.store;
  if (draft && input !== draft.input) drafts.revise(draft.id, input);
  if (draft) return { ...draft, input };
  discardWordlessDrafts(table, userId, action);
  return drafts.add({
    tableId: table.id,
    userId,
    action,
    input,
    prompt: prompt ?? table.promptNumberFor(table.seatOf(userId)?.seat),
  });
}

export function findDraft({ store }: Table, userId: string, id: number): Draft | undefined {
  const draft = store.drafts.get(id);
  return draft?.userId === userId ? draft : undefined;
}

export const discardDraft = ({ store }: Table, { id }: Draft): void => store.drafts.discard(id);

/** The same draft, for the prompt that is open now. */
export function renewDraft(table: Table, draft: Draft): Draft {
  if (draft.prompt !== null && table.isOpenPrompt(draft.prompt)) return draft;
  discardDraft(table, draft);
  return table.store.drafts.add({ ...draft, prompt: table.promptNumberFor(table.seatOf(draft.userId)?.seat) });
}
