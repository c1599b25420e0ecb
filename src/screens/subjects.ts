import { join, type Section } from '../engine/index.ts';
import { idOf } from '../tables/subjects.ts';
import type { Table } from '../tables/table.ts';
import { verb } from './buttons.ts';
import { sentence } from './notice.ts';
import { type Button, blankScreen, type Screen } from './screen.ts';
import { VERB_LABELS } from './text/buttons.ts';
import { subjectListText } from './text/subjects.ts';

/** The list, unless it is empty. */
export function subjectSections({ record }: Table): Section[] {
  const lines = (['out', 'offstage'] as const).flatMap((limit) => {
    const texts = record.subjects.flatMap((subject) => (subject.limit === limit ? subject.text : []));
    return texts.length > 0 ? [subjectListText.limited[limit](join(texts, ' · '))] : [];
  });
  return lines.length > 0 ? [{ title: subjectListText.title, lines }] : [];
}

export function subjectsScreen(table: Table, mayRemove: boolean, news?: 'added'): Screen {
  const { subjects } = table.record;
  const removals = subjects.map(
    (each): Button => ({ label: [each.text], press: { verb: 'unlist', target: idOf(each) } }),
  );
  const said = subjects.length === 0 ? 'none' : news;
  return {
    ...blankScreen(table),
    lines: said && [sentence(subjectListText[said])],
    sections: subjectSections(table).map(table.showSection),
    ...(table.isOpen && { buttons: [verb('avoid')], menu: mayRemove ? removals : [], menuTitle: VERB_LABELS.unlist }),
  };
}
