import { bold, compact, filled, need, type Reader } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { type PlayerView, teacherIn } from '../observe.ts';
import { type Episode, MAX_SHEET_BYTES, mapProse } from '../rules/episode.ts';
import { reply } from '../rules/notices.ts';
import { readSheet } from '../sheet/reader.ts';
import { templateFiles } from '../sheet/template.ts';
import { sheetOf } from '../state.ts';
import { ARGS, TEXT } from '../text/actions.ts';
import { briefing, outlines } from '../text/episodes.ts';
import { PAGES, TEMPLATE_NOTE } from '../text/pages.ts';
import { refuse } from '../text/refusals.ts';
import { titleOf } from '../text/terms.ts';
import { ANYTIME, action, eventNumber, file, lookup } from './builders.ts';
import { unlessTeacher } from './guards.ts';

const filesOf = (episodes: readonly Episode[], { plain }: Reader<Event>) =>
  templateFiles(episodes.map((episode) => mapProse(episode, plain)));

const unlessDraft = (seen: PlayerView) =>
  unlessTeacher(seen) ?? (teacherIn(seen).draft ? undefined : refuse('no-draft'));

const unlessLongEnough = ({ round }: PlayerView, sheet: readonly Episode[] | null | undefined) =>
  sheet && sheet.length <= round ? refuse('sheet-too-short', round) : undefined;

export const template = lookup({
  ...TEXT.template,
  command: 'teacher sheet template',
  refuse: unlessTeacher,
  show: async (seen, _me, _args, reader) => ({
    sections: [TEMPLATE_NOTE],
    files: await filesOf(teacherIn(seen).sheet, reader),
    controls: [{ action: 'upload' }],
  }),
});

export const upload = action({
  ...TEXT.upload,
  ...ANYTIME,
  command: 'teacher sheet upload',
  weight: 0,
  args: { file: file<Episode[]>({ ...ARGS.file, maxBytes: MAX_SHEET_BYTES, parse: readSheet }) },
  refuse: (seen, _me, { file }) => unlessTeacher(seen) ?? unlessLongEnough(seen, file),
  apply(room, me, { file }, ctx) {
    room.draft = file;
    reply(me, { type: 'drafted', events: file.length }, ctx);
  },
});

export const preview = lookup({
  ...TEXT.preview,
  command: 'teacher sheet preview',
  refuse: unlessDraft,
  async show(seen, _me, _args, reader) {
    const draft = need(teacherIn(seen).draft, 'an upload');
    return {
      sections: [{ title: PAGES.preview(draft), lines: outlines(draft, 0) }],
      files: await filesOf(draft, reader),
      controls: [{ action: 'adopt', style: 'primary' }, { action: 'discard' }],
    };
  },
});

export const adopt = action({
  ...TEXT.adopt,
  ...ANYTIME,
  command: 'teacher sheet use',
  refuse: (seen) => unlessDraft(seen) ?? unlessLongEnough(seen, teacherIn(seen).draft),
  apply(room, me, _args, ctx) {
    const played = structuredClone(sheetOf(room).slice(0, room.round));
    room.sheet = [...played, ...need(room.draft, 'an upload').slice(room.round)];
    room.draft = null;
    reply(me, { type: 'adopted', events: room.sheet.length }, ctx);
  },
});

export const discard = action({
  ...TEXT.discard,
  ...ANYTIME,
  command: 'teacher sheet discard',
  refuse: unlessDraft,
  apply(room, me, _args, ctx) {
    room.draft = null;
    reply(me, { type: 'discarded' }, ctx);
  },
});

export const events = lookup({
  ...TEXT.events,
  command: 'teacher events',
  args: { event: eventNumber(ARGS.nextEvent) },
  refuse: (seen, _me, { event = 1 }) =>
    unlessTeacher(seen) ?? (event > seen.rounds ? refuse('no-such-event', seen.rounds) : undefined),
  show(seen, _me, { event = Math.min(seen.round + 1, seen.rounds) }) {
    const { sheet } = teacherIn(seen);
    const episode = need(sheet[event - 1], 'an event');
    return {
      sections: filled([
        { title: PAGES.event(event), lines: compact([bold(titleOf(episode)), briefing(episode), episode.question]) },
        { title: PAGES.coming, lines: outlines(sheet, seen.round) },
      ]),
      controls: [{ action: 'template' }, { action: 'upload' }],
    };
  },
});
