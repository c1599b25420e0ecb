import type { Download } from '../../../engine/index.ts';
import type { LogAccess } from '../../../logs/access.ts';
import { type Format, isFormat, packLog } from '../../../logs/exports.ts';
import { notice } from '../../../screens/notice.ts';
import { FORMAT_CHOICES } from '../../text/commands.ts';
import { logText } from '../../text/logs.ts';
import { declined } from '../../text/refusals.ts';
import type { InteractionContext } from '../context.ts';
import { AUTOCOMPLETED, type Feature, slash, stringOption } from '../feature.ts';
import { LOG_KINDS, ofLog, suggestTables, withLog } from './access.ts';

/** What every server allows. A boosted one allows more, but a request as a whole may not be much larger. */
const USUAL_UPLOAD = 10 * 2 ** 20;

export const uploadLimit = ({ interaction }: InteractionContext): number =>
  Math.min(interaction.attachmentSizeLimit || USUAL_UPLOAD, USUAL_UPLOAD);

async function pack(context: InteractionContext, access: LogAccess, format: Format): Promise<Download[]> {
  const { log } = context.service;
  const onPictureError = (error: unknown): void =>
    log.warn({ err: error, table: access.table.id }, 'a picture could not be rendered');
  const gameLog = await context.services.logs.gameLog(access);
  return packLog(gameLog, format, { pngRenderer: context.services.pngRenderer, onPictureError }, uploadLimit(context));
}

interface Job {
  readonly wanted: string;
  readonly files: Promise<Download[]>;
  /** Whoever asks again takes the job over, since Discord may have dropped their first request. */
  requester: InteractionContext;
}

export function exportCommand(): Feature {
  const jobs = new Map<string, Job>();

  async function send(context: InteractionContext, access: LogAccess, asked: string | null | undefined): Promise<void> {
    const { userId } = context;
    const format = asked && isFormat(asked) ? asked : 'html';
    const wanted = `${access.table.id} ${format}`;
    const job = jobs.get(userId) ?? {
      wanted,
      files: pack(context, access, format).finally(() => jobs.delete(userId)),
      requester: context,
    };
    if (job.wanted !== wanted) return context.refuse(declined('export-pending'));
    job.requester = context;
    jobs.set(userId, job);
    const files = await context.responder.withDeferral(job.files);
    if (job.requester !== context) return context.tell(logText.askedAgain);

    const advice = (format === 'html' ? logText.howToOpen : '') + (access.seats.length > 0 ? logText.holdsSecrets : '');
    for (const [index, file] of files.entries()) {
      const text = logText.file(index + 1, files.length) + (index === 0 ? advice : '');
      await context.show({ ...notice(text), files: [file] });
    }
  }

  return {
    commands: [
      slash('log export', {
        options: { table: AUTOCOMPLETED, format: stringOption({ choices: FORMAT_CHOICES }) },
        run: withLog((context, access) => send(context, access, context.interaction.options.getString('format'))),
        suggest: suggestTables,
      }),
    ],
    controls: { [LOG_KINDS.export]: ofLog((context, access, [format]) => send(context, access, format)) },
  };
}
