import type { Download } from '../../../engine/index.ts';
import { type LogAccess, publicAccess } from '../../../logs/access.ts';
import { type Format, isFormat, packBook } from '../../../logs/exports.ts';
import { notice } from '../../../screens/notice.ts';
import { FORMAT_CHOICES } from '../../text/commands.ts';
import { logText } from '../../text/logs.ts';
import { declined } from '../../text/refusals.ts';
import type { InteractionContext } from '../context.ts';
import { AUTOCOMPLETED, type Feature, FLAG, type SlashContext, slash, stringOption } from '../feature.ts';
import { LOG_KINDS, ofLog, seriesOf, suggestTables, withLog } from './access.ts';

/** What every server allows. A boosted one allows more, but a request as a whole may not be much larger. */
const USUAL_UPLOAD = 10 * 2 ** 20;

export const uploadLimit = ({ interaction }: InteractionContext): number =>
  Math.min(interaction.attachmentSizeLimit || USUAL_UPLOAD, USUAL_UPLOAD);

export interface Wanted {
  readonly format: Format;
  readonly isPublic?: boolean;
  readonly isSeries?: boolean;
}

export async function pack(context: InteractionContext, access: LogAccess, wanted: Wanted): Promise<Download[]> {
  const { logs, pngRenderer, service } = context.services;
  const onPictureError = (error: unknown): void =>
    service.log.warn({ err: error, table: access.table.id }, 'a picture could not be rendered');
  const own = wanted.isSeries ? await seriesOf(context, access) : [access];
  const book = await logs.book(wanted.isPublic ? own.map(({ table }) => publicAccess(table)) : own);
  return packBook(book, wanted.format, { pngRenderer, onPictureError }, uploadLimit(context));
}

const asFormat = (name: string | null | undefined): Format => (name && isFormat(name) ? name : 'html');

const wantedIn = ({ interaction: { options } }: SlashContext): Wanted => ({
  format: asFormat(options.getString('format')),
  isPublic: options.getBoolean('public') ?? false,
  isSeries: options.getBoolean('series') ?? false,
});

interface Job {
  readonly key: string;
  readonly files: Promise<Download[]>;
  /** Whoever asks again takes the job over, since Discord may have dropped their first request. */
  requester: InteractionContext;
}

export function exportCommand(): Feature {
  const jobs = new Map<string, Job>();

  async function send(context: InteractionContext, access: LogAccess, wanted: Wanted): Promise<void> {
    const { userId } = context;
    const { format, isPublic = false, isSeries = false } = wanted;
    const key = [access.table.id, format, isPublic, isSeries].join();
    const tooOften = context.spend('exports');
    if (tooOften) return context.refuse(tooOften);
    const job = jobs.get(userId) ?? {
      key,
      files: pack(context, access, wanted).finally(() => jobs.delete(userId)),
      requester: context,
    };
    if (job.key !== key) return context.refuse(declined('export-pending'));
    job.requester = context;
    jobs.set(userId, job);
    const files = await context.responder.withDeferral(job.files);
    if (job.requester !== context) return context.tell(logText.askedAgain);

    const contents = isPublic ? logText.holdsNoSecrets : access.seats.length > 0 ? logText.holdsSecrets : '';
    const advice = (format === 'html' ? logText.howToOpen : '') + contents;
    for (const [index, file] of files.entries()) {
      const text = logText.file(index + 1, files.length) + (index === 0 ? advice : '');
      await context.show({ ...notice(text), files: [file] });
    }
  }

  return {
    commands: [
      slash('log export', {
        options: {
          table: AUTOCOMPLETED,
          format: stringOption({ choices: FORMAT_CHOICES }),
          public: FLAG,
          series: FLAG,
        },
        run: withLog((context, access) => send(context, access, wantedIn(context))),
        suggest: suggestTables,
      }),
    ],
    controls: {
      [LOG_KINDS.export]: ofLog((context, access, [format]) => send(context, access, { format: asFormat(format) })),
    },
  };
}
