import { need } from '../../engine/index.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { notLiftedScreen, pauserScreen } from '../../screens/pausing.ts';
import { currentPause, holdOn, pause, resume } from '../../tables/pausing.ts';
import type { Work } from '../../tables/service.ts';
import type { Table } from '../../tables/table.ts';
import { replies } from '../text/replies.ts';
import type { InteractionContext } from './context.ts';
import { type Feature, slash } from './feature.ts';
import { respond } from './respond.ts';
import { atTable } from './slash-options.ts';

// Who paused is never written down. Their private button carries their right to resume, in its signed id. Until the
// bot restarts it is also remembered, so that the command and the channel's button work for them too.

function pauseGame(context: InteractionContext, table: Table): Promise<void> {
  const actor = context.actorAt(table);
  const result = context.service.change(table.id, (tx) => pause(tx, actor), actor);
  if (isRefusal(result)) return context.refuse(result, table);
  context.services.pausers.set(table.id, actor.id);
  return context.show(pauserScreen(result.table, need(currentPause(result.table), 'a pause').from));
}

export function resumeGame(context: InteractionContext, table: Table, pausedAt = ''): Promise<void> {
  const { pausers } = context.services;
  const actor = context.actorAt(table);
  const isPauser = pausers.get(table.id) === actor.id || pausedAt === String(currentPause(table)?.from);
  // Only one that lifts the pause counts against the limit, so nobody is locked out by pressing while they wait.
  const work: Work = (tx) => resume(tx, actor, isPauser) ?? (currentPause(tx) ? undefined : context.spend('resumes'));
  const result = context.service.change(table.id, work, actor);
  if (isRefusal(result)) return context.refuse(result, table);
  const hold = holdOn(result.table);
  if (hold) return context.show(notLiftedScreen(result.table, actor.id, hold.hostMayLiftAt), { where: 'in-place' });
  pausers.delete(table.id);
  return respond(context, result, { reply: 'private', done: replies.resumed });
}

export const pauseCommands: Feature = {
  commands: [slash('game pause', { run: atTable(pauseGame) }), slash('game resume', { run: atTable(resumeGame) })],
};
