import { zippedToFit } from '../../../logs/files.ts';
import { GRACE_DAYS } from '../../../logs/retention.ts';
import { notice } from '../../../screens/notice.ts';
import { forgetScreen, policyScreen } from '../../../screens/privacy.ts';
import { forget } from '../../../tables/forgetting.ts';
import { button, row } from '../../render/components.ts';
import { CONTENT_SIZE, textPart } from '../../render/renderer.ts';
import { split } from '../../render/split.ts';
import { labels } from '../../text/labels.ts';
import { replies } from '../../text/replies.ts';
import type { InteractionContext } from '../context.ts';
import { type Feature, slash } from '../feature.ts';
import { LOG_KINDS } from './access.ts';
import { uploadLimit } from './exporting.ts';

async function sendCopy(context: InteractionContext): Promise<void> {
  const tooOften = context.spend('exports');
  if (tooOften) return context.refuse(tooOften);
  const copy = context.services.logs.personalCopy(context.userId);
  const pack = (json: string) => zippedToFit({ name: 'my-data.json', bytes: Buffer.from(json) }, uploadLimit(context));
  const file = await context.responder.withDeferral(copy.then(pack));
  await context.show({ ...notice(replies.personalCopy), files: [file] });
  for await (const pictures of context.services.logs.personalPictures(context.userId))
    await context.show({ ...notice(replies.personalPictures), files: [pictures] });
}

function askFirst(context: InteractionContext): Promise<void> {
  const seated = context.service.openTablesOf(context.userId).length;
  const rows = [row(button(context.renderer.ids.make(LOG_KINDS.forget, 0), labels.forget, 'danger'))];
  return context.show(forgetScreen(seated), { rows });
}

async function erase(context: InteractionContext): Promise<void> {
  const wasKnown = forget(context.service, context.userId);
  context.services.threadNames.removeOutdated();
  await context.responder.withDeferral(context.services.logs.wipeAfter(context.userId));
  return context.show(notice(wasKnown ? replies.forgotten : replies.nothingKept), { where: 'in-place' });
}

/** What the operator has set, for the privacy policy to state. */
export interface Policy {
  readonly retentionDays?: number;
  readonly contact?: string;
}

/** The contact is the operator's own text, so a link or a mention in it works. */
async function showPolicy({ service, renderer, responder }: InteractionContext, policy: Policy): Promise<void> {
  const parts = renderer.render(policyScreen(service.canReadChat, policy.retentionDays, GRACE_DAYS));
  const markup = [replies.contact(policy.contact), ...parts.map(({ content }) => content)].join('\n\n');
  await responder.privately(split(markup, CONTENT_SIZE).map(textPart));
}

export const privacyCommands = (policy: Policy): Feature => ({
  commands: [
    slash('privacy policy', { run: (context) => showPolicy(context, policy) }),
    slash('privacy export', { run: sendCopy }),
    slash('privacy forget', { run: askFirst }),
  ],
  controls: { [LOG_KINDS.forget]: erase },
});
