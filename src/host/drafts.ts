import type { Command } from '../engine/action.ts';
import type { Args } from '../engine/args.ts';
import { commandOf } from '../engine/game.ts';
import type { Name } from '../engine/text.ts';
import { isUserText } from '../engine/user-text.ts';
import type { Draft } from '../store/drafts.ts';
import type { Table } from './table.ts';

export type { Draft };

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
    if (writtenIn(commandOf(game, action), draft.input).length === 0) store.drafts.discard(draft.id);
  }
}

export function startDraft(table: Table, draft: Omit<Draft, 'id' | 'tableId'>): Draft {
  discardWordlessDrafts(table, draft.userId, draft.action);
  return table.store.drafts.add({ ...draft, tableId: table.id });
}
