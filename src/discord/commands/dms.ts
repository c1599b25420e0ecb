import { dmsSwitchedScreen } from '../../screens/dms.ts';
import { switchDms } from '../../tables/dms.ts';
import { KINDS } from '../render/control-id.ts';
import { DM_CHOICES } from '../text/commands.ts';
import type { InteractionContext } from './context.ts';
import { type Feature, slash, stringOption } from './feature.ts';

function turn(context: InteractionContext, wanted: string | undefined): Promise<void> {
  const to = wanted === 'off' ? 'off' : 'on';
  switchDms(context.service, context.userId, to);
  context.services.outbox.wake([`user:${context.userId}`]);
  return context.show(dmsSwitchedScreen(to));
}

/** The button needs no table, so it still works on a DM from a game that has been deleted. */
export const dmCommands: Feature = {
  commands: [
    slash('game dms', {
      options: { turn: stringOption({ required: true, choices: DM_CHOICES }) },
      run: (context) => turn(context, context.interaction.options.getString('turn', true)),
    }),
  ],
  controls: { [KINDS.dms]: (context, _table, [wanted]) => turn(context, wanted) },
};
