import { isAction } from '../../engine/action.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { isUserText } from '../../engine/user-text.ts';
import { lookUp } from '../../screens/seat-screen.ts';
import { type CheckedMove, checkMove, makeMove } from '../../tables/moves.ts';
import type { Table } from '../../tables/table.ts';
import { refused } from '../../tables/text/refusals.ts';
import { withdrawOutsideRules, withdrawsOutsideRules } from '../../tables/withdrawing.ts';
import { replies } from '../text/replies.ts';
import type { InteractionContext } from './context.ts';
import { type Attempt, askForTheRest, refuseAttempt } from './questions.ts';
import { change, respond } from './respond.ts';

/** The whole path of a move, whether it was pressed, typed or sent in a form. */
export async function handleMove(context: InteractionContext, found: Table, attempt: Attempt): Promise<void> {
  const { service, responder, services } = context;
  const actor = context.actorAt(found);

  // Load the table, with its overdue timers fired, and check the move against the rules.
  const table = service.current(found);
  if (withdrawsOutsideRules(table, actor.id, attempt)) return withdraw(context, table, attempt);
  const move = checkMove(table, actor.id, attempt);
  if (isRefusal(move)) return refuseAttempt(context, table, attempt, move);

  // Ask for whatever it still needs: a choice, words or a confirmation.
  const asking = askForTheRest(context, attempt, move);
  if (asking) return asking;
  if (!isAction(move.command))
    return context.show(await responder.withDeferral(lookUp(move.command, move)), {
      where: attempt.draft && 'in-place',
    });

  // Words are posted only for someone who may write in the channel. Finding out takes time, so check the move again.
  if (!attempt.mayWrite && !context.isFreeToWrite(table) && postsWords(move)) {
    const why = await context.unlessMayWrite(table);
    const latest = service.table(table.id) ?? table;
    return why
      ? refuseAttempt(context, latest, attempt, why)
      : handleMove(context, latest, { ...attempt, mayWrite: true });
  }

  // Apply and commit it, with its log entries, timers and messages. A double click counts once.
  const press = pressOf(context, attempt);
  if (press && services.recentPresses.has(press)) return context.refuse(refused('repeated'), table);
  const made = service.changeCurrent(table, (tx) => makeMove(tx, actor, move), actor);
  if (isRefusal(made)) return refuseAttempt(context, table, attempt, made);
  if (press) services.recentPresses.set(press, true);

  // Answer the interaction. The outbox sends the rest.
  return respond(context, made, { reply: move.command.reply, withSeatScreen: true });
}

const withdraw = (context: InteractionContext, table: Table, attempt: Attempt): Promise<void> =>
  change(context, table, (tx, by) => withdrawOutsideRules(tx, by.id, attempt), {
    reply: 'private',
    done: replies.withdrawn(table.id),
  });

/** Text that a form began with, and that has come back unchanged, is nothing new. */
const postsWords = ({ table, command, seen, seat, args, fields }: CheckedMove): boolean =>
  isAction(command) &&
  !command.staysPrivate?.(args) &&
  fields.some(({ name, arg, earlier, status }) => {
    const text = args[name];
    if (!isUserText(text)) return arg.kind === 'file' && status === 'given';
    return arg.kind !== 'text' || table.plain(text) !== table.plain(arg.prefill?.(seen, seat, earlier) ?? '');
  });

const pressOf = ({ interaction }: InteractionContext, { action, input, prompt }: Attempt): string | undefined =>
  interaction.isMessageComponent()
    ? JSON.stringify([interaction.user.id, interaction.message.id, action, input, prompt])
    : undefined;
