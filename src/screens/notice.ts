import type { Section } from '../engine/index.ts';
import type { ShownLine } from '../engine/line.ts';
import { bold, join, type Name, type Phrase, resolveText, type Shown, type TextContext } from '../engine/text.ts';
import type { Table } from '../tables/table.ts';
import { blankScreen, NO_TABLE, originOf, type Screen } from './screen.ts';
import { noticeText } from './text/replies.ts';

// Screens that only say something.

/** For text that is shown away from any table, and so names no seat or countdown. */
const NO_CONTEXT: TextContext = { player: () => [noticeText.anyPlayer], until: () => [noticeText.anyTime] };

const show = (text: Phrase, table?: Table): Shown => resolveText(text, table?.textContext ?? NO_CONTEXT);

export const sentence = (text: Phrase, table?: Table): ShownLine => ({ kind: 'story', text: show(text, table) });

/** A sentence, and whatever its reader wrote that they would otherwise lose. In a section, it would lose its paragraphs. */
export const notice = (text: Phrase, table?: Table, written: readonly Name[] = []): Screen => ({
  ...NO_TABLE,
  lines: [
    sentence(text, table),
    ...(written.length > 0 ? [sentence(join(['', bold(noticeText.youWrote), ...written], '\n'))] : []),
  ],
});

/** Says where words that were typed in a DM will be posted. */
export const leavingDmNotice = (table: Table, written?: readonly Name[]): Screen => ({
  ...notice(noticeText.leavesDm, table, written),
  ...blankScreen(table),
  origin: originOf(table),
});

export const sectionsScreen = (sections: readonly Section[], table?: Table): Screen => ({
  ...NO_TABLE,
  sections: sections.map(({ title, lines }) => ({ title, lines: lines.map((line) => show(line, table)) })),
});
