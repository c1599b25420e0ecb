import { bold, count, need, type Reader } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { type PlayerView, teacherIn } from '../observe.ts';
import { type Episode, MAX_SHEET_BYTES } from '../rules/episode.ts';
import { reply } from '../rules/notices.ts';
import { readSheet } from '../sheet/reader.ts';
import { template as toFiles } from '../sheet/template.ts';
import { sheetOf } from '../state.ts';
import { briefing, outlines } from '../text/episodes.ts';
import { refuse } from '../text/refusals.ts';
import { titleOf } from '../text/terms.ts';
import { action, eventNumber, file, lookup, unlessTeacher } from './builders.ts';

const PLANNING = { reply: 'private', anytime: true, evenWhenPaused: true } as const;

const opened = (episodes: readonly Episode[], { plain }: Reader<Event>): Episode<string>[] =>
  episodes.map(({ title, years, synopsis, question, ...rest }) => ({
    ...rest,
    title: plain(title),
    years: years && plain(years),
    synopsis: synopsis && plain(synopsis),
    question: question && plain(question),
  }));

const unlessDraft = (seen: PlayerView) =>
  unlessTeacher(seen) ?? (teacherIn(seen).draft ? undefined : refuse('no-draft'));

const unlessLongEnough = ({ round }: PlayerView, sheet: readonly Episode[] | null | undefined) =>
  sheet && sheet.length <= round ? refuse('sheet-too-short', round) : undefined;

export const template = lookup({
  command: 'teacher sheet template',
  label: 'Download the events sheet',
  describe: 'The sheet in use, as XLSX and CSV, to edit',
  args: {},
  refuse: unlessTeacher,
  show: async (seen, _me, _args, reader) => ({
    sections: [
      {
        title: 'The events sheet',
        lines: ['Edit either file, one event to a row, and upload it. You see a preview first.'],
      },
    ],
    files: await toFiles(opened(teacherIn(seen).sheet, reader)),
    controls: [{ action: 'upload' }],
  }),
});

export const upload = action({
  ...PLANNING,
  command: 'teacher sheet upload',
  label: 'Upload an events sheet',
  describe: 'Send your own events as XLSX, CSV or TSV. You confirm them after a preview',
  weight: 0,
  args: { file: file<Episode[]>({ label: 'The events sheet', maxBytes: MAX_SHEET_BYTES, parse: readSheet }) },
  refuse: (seen, _me, { file }) => unlessTeacher(seen) ?? unlessLongEnough(seen, file),
  apply(room, me, { file }, ctx) {
    room.draft = file;
    reply(me, { type: 'drafted', events: file.length }, ctx);
  },
});

export const preview = lookup({
  command: 'teacher sheet preview',
  label: 'The upload in full',
  describe: 'The uploaded sheet exactly as it was read, before you use it',
  args: {},
  refuse: unlessDraft,
  async show(seen, _me, _args, reader) {
    const draft = need(teacherIn(seen).draft, 'an upload');
    return {
      sections: [{ title: `As it was read: ${count(draft.length, 'event')}`, lines: outlines(draft, 0) }],
      files: await toFiles(opened(draft, reader)),
      controls: [{ action: 'adopt', style: 'primary' }, { action: 'discard' }],
    };
  },
});

export const adopt = action({
  ...PLANNING,
  command: 'teacher sheet use',
  label: 'Use this sheet',
  describe: 'Play the uploaded sheet from the next event on',
  args: {},
  refuse: (seen) => unlessDraft(seen) ?? unlessLongEnough(seen, teacherIn(seen).draft),
  apply(room, me, _args, ctx) {
    const played = structuredClone(sheetOf(room).slice(0, room.round));
    room.sheet = [...played, ...need(room.draft, 'an upload').slice(room.round)];
    room.draft = null;
    reply(me, { type: 'adopted', events: room.sheet.length }, ctx);
  },
});

export const discard = action({
  ...PLANNING,
  command: 'teacher sheet discard',
  label: 'Discard the upload',
  describe: 'Drop the uploaded sheet, and keep the one in use',
  args: {},
  refuse: unlessDraft,
  apply(room, me, _args, ctx) {
    room.draft = null;
    reply(me, { type: 'discarded' }, ctx);
  },
});

export const events = lookup({
  command: 'teacher events',
  label: 'Coming events',
  describe: 'What is still to come, with the next event or any other in full',
  args: {
    event: eventNumber('The next'),
  },
  refuse: (seen, _me, { event = 1 }) =>
    unlessTeacher(seen) ?? (event > seen.rounds ? refuse('no-such-event', seen.rounds) : undefined),
  show(seen, _me, { event = Math.min(seen.round + 1, seen.rounds) }) {
    const { sheet } = teacherIn(seen);
    const episode = need(sheet[event - 1], 'an event');
    const question = episode.question ? [episode.question] : [];
    return {
      sections: [
        { title: `Event ${event}`, lines: [bold(titleOf(episode)), briefing(episode), ...question] },
        ...(seen.round < seen.rounds ? [{ title: 'Still to come', lines: outlines(sheet, seen.round) }] : []),
      ],
      controls: [{ action: 'template' }, { action: 'upload' }],
    };
  },
});
