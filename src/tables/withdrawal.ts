import { type Withdrawal, withdrawnFrom } from '../engine/withdrawal.ts';
import { holdersAt } from '../store/holders.ts';
import type { Table } from './table.ts';

/** Narrows the audience of the entries that a person withdraws. Pages, searches and exports all go by it. */
export function withdraw({ store, id }: Table, withdrawal: Withdrawal): void {
  const { by, to } = withdrawal;
  const holder = holdersAt(store, id);
  const entries = withdrawnFrom(
    store.history.entries(id),
    withdrawal,
    ({ seq }) => holder(by, seq).id === holder(by).id,
  );
  for (const entry of entries) store.history.setAudience(entry.id, to);
}
