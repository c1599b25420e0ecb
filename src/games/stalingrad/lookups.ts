import type { Control } from '../../engine/index.ts';
import { byName, choice, lookup, number, optional, unlessReferee } from './kit.ts';
import { characterOf } from './party.ts';
import { unplayed } from './situations.ts';
import { at } from './step.ts';
import { promptCards, strangerCard } from './wording/desk.ts';
import { storySoFar } from './wording/narration.ts';
import { refusal } from './wording/refusals.ts';
import { sheetSection } from './wording/sheets.ts';

const A_PAGE = 2;
const PAGES = 24;

export const prompter = lookup({
  command: 'charmed referee prompter',
  label: 'Ready-made dangers',
  describe: 'Privately: situations and a stranger to suit this Scenario',
  args: { page: optional(number({ label: 'Which page?', min: 1, max: PAGES })) },
  refuse: unlessReferee,
  show(seen, _me, { page = 1 }) {
    const left = unplayed(seen);
    const first = ((page - 1) % Math.max(1, Math.ceil(left.length / A_PAGE))) * A_PAGE;
    const shown = left.slice(first, first + A_PAGE);
    const each = (action: string, verb: string, style?: Control['style']): Control[] =>
      shown.map(({ id, title }) => ({ action, label: `${verb}: ${title}`, args: { situation: id }, style }));
    const poses = [...each('poseNext', 'Pose', 'primary'), ...each('pose', 'Adjust')];
    return {
      sections: [...promptCards(seen, shown), strangerCard(seen.scenario, page - 1 + (at(seen, 'story')?.posed ?? 0))],
      controls: [
        ...(at(seen, 'story') ? poses : []),
        { action: 'prompter', label: 'Other ideas', args: { page: (page % PAGES) + 1 } },
      ],
    };
  },
});

export const sheets = lookup({
  command: 'charmed character sheets',
  label: 'Sheets',
  describe: 'Privately: all that you know of each character. The Referee knows everything',
  args: { character: optional(choice({ label: 'Only one character?', options: (seen) => byName(seen.characters) })) },
  refuse: (seen) => (seen.characters.length > 0 ? undefined : refusal('no-sheets')),
  show: (seen, _me, { character }) => ({
    sections: (character ? [characterOf(seen, character)] : seen.characters).map((sheet) => sheetSection(seen, sheet)),
  }),
});

export const story = lookup({
  command: 'charmed story',
  label: 'The story so far',
  describe: 'Privately: what has happened in each Scenario',
  args: {},
  refuse: () => undefined,
  show: (_seen, _me, _args, reader) => ({ sections: storySoFar(reader.events()) }),
});
