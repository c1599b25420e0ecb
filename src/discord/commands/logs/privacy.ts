import { zippedToFit } from '../../../logs/exports.ts';
import { GRACE_DAYS } from '../../../logs/retention.ts';
import { notice } from '../../../screens/notice.ts';
import { forgetScreen, policyScreen } from '../../../screens/privacy.ts';
import { forget } from '../../../tables/forgetting.ts';
import { button, row } from '../../render/components.ts';
import { labels } from '../../text/labels.ts';
import { replies } from '../../text/replies.ts';
import type { InteractionContext } from '../context.ts';
import { type Feature, slash } from '../feature.ts';
import { LOG_KINDS } from './access.ts';
import { uploadLimit } from './exporting.ts';

async function sendCopy(context: InteractionContext): Promise<void> {
  const copy = context.services.logs.personalCopy(context.userId);
  const pack = (json: string) => zippedToFit({ name: 'my-data.json', bytes: Buffer.from(json) }, uploadLimit(context));
  const file = await context.responder.withDeferral(copy.then(pack));
  return context.show({ ...notice(replies.personalCopy), files: [file] });
}

function askFirst(context: InteractionContext): Promise<void> {
  const seated = context.service.openTablesOf(context.userId).length;
  const rows = [row(button(context.renderer.ids.make(LOG_KINDS.forget, 0), labels.forget, 'danger'))];
  return context.show(forgetScreen(seated), { rows });
}

async function erase(context: InteractionContext): Promise<void> {
  const wasKnown = forget(context.service, context.userId);
  await context.responder.withDeferral(context.services.logs.wipeAfter(context.userId));
  return context.show(notice(wasKnown ? replies.forgotten : replies.nothingKept), { where: 'in-place' });
}

export const privacyCommands = (retentionDays: number | undefined): Feature => ({
  commands: [
    slash('privacy policy', {
      run: (context) => context.show(policyScreen(context.service.canReadChat, retentionDays, GRACE_DAYS)),
    }),
    slash('privacy export', { run: sendCopy }),
    slash('privacy forget', { run: askFirst }),
  ],
  controls: { [LOG_KINDS.forget]: erase },
});
