import type { Download } from '../../../engine/view.ts';
import type { LogAccess } from '../../../logs/access.ts';
import { type Format, isFormat } from '../../../logs/exports.ts';
import { packLog } from '../../../logs/packing.ts';
import { type InteractionContext, NO_TABLE, sentence } from '../context.ts';
import type { Feature } from '../feature.ts';
import { stringOption } from '../slash-options.ts';
import { declined, LOG_KINDS, ofLog, suggestTables, tableOption, withLog } from './access.ts';

const FORMAT_CHOICES = [
  { name: 'HTML: an illustrated story', value: 'html' },
  { name: 'Markdown', value: 'md' },
  { name: 'JSON', value: 'json' },
];

/** What every server allows. A boosted one allows more, but a request as a whole may not be much larger. */
const USUAL_UPLOAD = 10 * 2 ** 20;

export const uploadLimit = ({ interaction }: InteractionContext): number =>
  Math.min(interaction.attachmentSizeLimit || USUAL_UPLOAD, USUAL_UPLOAD);

async function pack(context: InteractionContext, access: LogAccess, format: Format): Promise<Download[]> {
  const { log } = context.service;
  const onPictureError = (error: unknown): void =>
    log.warn({ err: error, table: access.table.id }, 'a picture could not be painted');
  const gameLog = await context.services.logs.gameLog(access);
  return packLog(gameLog, format, { pngRenderer: context.services.pngRenderer, onPictureError }, uploadLimit(context));
}

interface Order {
  readonly wanted: string;
  readonly files: Promise<Download[]>;
  /** Whoever asks again takes the order over, since Discord may have dropped their first request. */
  asker: InteractionContext;
}

export function exporting(): Feature {
  const orders = new Map<string, Order>();

  async function send(context: InteractionContext, access: LogAccess, asked: string | null | undefined): Promise<void> {
    const userId = context.interaction.user.id;
    const format = asked && isFormat(asked) ? asked : 'html';
    const wanted = `${access.table.id} ${format}`;
    const order = orders.get(userId) ?? {
      wanted,
      files: pack(context, access, format).finally(() => orders.delete(userId)),
      asker: context,
    };
    if (order.wanted !== wanted) return context.refuse(declined('export-in-hand'));
    order.asker = context;
    orders.set(userId, order);
    const files = await context.responder.withDeferral(order.files);
    if (order.asker !== context) return context.tell('You asked again, so the log comes with that answer.');

    const how = format === 'html' ? ' Download it, and open it in a browser.' : '';
    const care =
      access.seats.length > 0 ? ' It holds every secret that you can read, so mind whom you pass it to.' : '';
    for (const [index, file] of files.entries()) {
      const which = files.length > 1 ? `Part ${index + 1} of ${files.length} of the log.` : 'Here is the log.';
      await context.show({ ...NO_TABLE, lines: [sentence(index === 0 ? which + how + care : which)], files: [file] });
    }
  }

  return {
    commands: [
      {
        path: 'log export',
        describe: "Privately: a game's log, as a file to keep",
        options: [tableOption(), stringOption('format', 'HTML by default', { choices: FORMAT_CHOICES })],
        run: withLog((context, access) => send(context, access, context.interaction.options.getString('format'))),
        suggest: suggestTables,
      },
    ],
    controls: { [LOG_KINDS.export]: ofLog((context, access, [format]) => send(context, access, format)) },
  };
}
